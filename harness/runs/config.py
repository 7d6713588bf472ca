"""A bench config: the taggers, corpora and options of a run. Paths start from its folder."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import isfinite
from os import PathLike
from pathlib import Path
from typing import Any

from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.language.document import Value, read_document

from ..formats.base import reader
from ..settings import GROUPINGS, Settings
from ..sources.catalogue import catalogue
from ..sources.specs import SAMPLE, locate_corpus
from ..support.yaml_fields import top_fields
from ..taggers.specs import Located
from .gate import Gate

_SWITCH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


@dataclass(frozen=True)
class Config:
    """`evaluate(config.taggers, config.corpora, **config.settings)` runs it."""

    taggers: list[Located] = field(default_factory=list)
    corpora: list[str] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    out: str | None = None
    gates: list[Gate] = field(default_factory=list)


def read_config(path: str | PathLike[str]) -> Config:
    here = Settings(folder=str(Path(path).parent))

    def tagger(value: Value, name: str | None = None) -> Located:
        if value.is_mapping:
            advice = "Put no space after the colon of a spec, as in spacy:MODEL, or else quote it."
            raise value.error("this is not a tagger's spec", advice)
        return Located(_one(str)(value), here.folder, name, value.place())

    def corpus(name: str) -> str:
        located = locate_corpus(name, here)
        if not Path(located).exists() and located not in (SAMPLE, *catalogue()):
            nearby = [str(Path(name).parent / p.name) for p in Path(located).parent.glob("*")]
            advice = suggest(name, [*nearby, *catalogue()])
            raise ObviousError(f"there is no corpus '{name}', seen from this file", advice)
        return located

    def taggers(value: Value) -> list[Located]:
        if not value.is_mapping:
            return [tagger(item) for item in _items(value)]
        named: dict[str, Located] = {}
        for key, spec in value.entries("'taggers'"):
            if (name := _one(str)(key)) in named:
                raise key.error(f"'{name}' is given twice", "Give each tagger its own name.")
            named[name] = tagger(spec, name)
        return list(named.values())

    def bridge(name: str) -> str:
        return str(here.path(name)) if here.path(name).exists() or "." in name else name

    readers: dict[str, Callable[[Value], Any]] = {
        "taggers": taggers,
        "corpora": _several(corpus),
        "baseline": tagger,
        "train": _one(corpus),
        "bridges": _several(bridge),
        "by": _several(lambda text: _choice(text, GROUPINGS)),
        "seed": _one(_whole_number),
        "timeout": _one(_seconds),
        "out": _one(lambda name: str(here.path(name))),
        "fail-under": _several(Gate.parse),
        **dict.fromkeys(["punct", "raw"], _one(lambda text: _SWITCH[_choice(text, [*_SWITCH])])),
        **dict.fromkeys(["gold-format", "prediction-format"], _one(_format)),
        **dict.fromkeys(
            ["tagset", "gold-tagset", "prediction-tagset", "language", "encoding"], _one(str)
        ),
    }
    document = read_document(Path(path))
    if {"rules", "extends"} & {key.text("a key") for key, _ in document.entries("a config")}:
        raise document.error("this is a rule file, not a config", f"Write -t {path}")
    given = top_fields(document, [], [*readers])
    found = {key.replace("-", "_"): readers[key](value) for key, value in given.items()}
    return Config(
        taggers=found.pop("taggers", []),
        corpora=found.pop("corpora", []),
        out=found.pop("out", None),
        gates=found.pop("fail_under", []),
        settings=found,
    )


def _one(convert: Callable[[str], Any]) -> Callable[[Value], Any]:
    def read(value: Value) -> Any:
        if not (text := value.text("this value").strip()):
            raise value.error("a value is missing", "Add it, or delete the line.")
        try:
            return convert(text)
        except ObviousError as error:
            raise (error if error.place else value.error(error.cause, error.advice)) from None

    return read


def _several(convert: Callable[[str], Any]) -> Callable[[Value], list[Any]]:
    return lambda value: list(map(_one(convert), _items(value)))


def _items(value: Value) -> list[Value]:
    """One item need not be written as a list."""
    if not (items := [value] if value.is_text else value.items("this value")):
        raise value.error("the list is empty", "Add to it, or delete the line.")
    return items


def _choice(text: str, choices: list[str] | tuple[str, ...]) -> str:
    if text.lower() not in choices:
        raise ObviousError(f"'{text}' is not one of: {', '.join(choices)}")
    return text.lower()


def _whole_number(text: str) -> int:
    if not text.isdecimal() or len(text) > 30:
        raise ObviousError(f"'{text}' is not a whole number", "Write one such as 7.")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = 0
    if not (seconds > 0 and isfinite(seconds)):
        raise ObviousError(f"'{text}' is not a number of seconds", "Write one such as 60.")
    return seconds


def _format(name: str) -> str:
    reader(name)
    return name
