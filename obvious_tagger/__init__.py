"""Words in, roles out: taggers compiled from YAML rule files."""

from __future__ import annotations

from os import PathLike
from typing import TYPE_CHECKING

from .errors import ObviousError

if TYPE_CHECKING:
    from .tagger import RuleTagger

__all__ = ["ObviousError", "__version__", "load"]
__version__ = "0.1.0"


def load(name_or_path: str | PathLike[str] = "obvious") -> RuleTagger:
    """Compile a built-in rule set, or the rule file at a path, into a tagger."""
    from .language.loader import read_rules
    from .tagger import RuleTagger

    return RuleTagger(read_rules(name_or_path))
