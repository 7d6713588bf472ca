"""Words in, roles out: taggers compiled from YAML rule files."""

import lazy_loader

# Imported now, so that a later fork is noticed.
from . import forks  # noqa: F401

__version__ = "0.1.0"
# `__init__.pyi` lists the public names. Each is imported on first use, so `--help` stays quick.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__all__ += ["__version__"]
