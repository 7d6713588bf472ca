"""Finds the modules of a folder, so that adding a format, tagger or command is adding a file."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


def modules(package: str) -> list[ModuleType]:
    names = [found.name for found in iter_modules(import_module(package).__path__)]
    return [import_module(f"{package}.{name}") for name in names]


def instances(package: str, kind: type[T]) -> list[T]:
    """The objects of a class that the package's modules define at their top level."""
    found = (item for module in modules(package) for item in vars(module).values())
    return list({id(item): item for item in found if isinstance(item, kind)}.values())
