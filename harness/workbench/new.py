"""`rules new`: a first rule file."""

from __future__ import annotations

from pathlib import Path
from string import Template
from typing import TYPE_CHECKING

from obvious_tagger.errors import ObviousError, Place, RuleFileError
from obvious_tagger.files import shipped
from obvious_tagger.language.locating import link_to

from ..options import FileName, FileOptions
from ..public import public
from ..rule_text import as_word

if TYPE_CHECKING:
    from ..derived.source import Derivation
    from ..taggers.rules import RuleSpec

TEMPLATES = shipped("rules") / "templates"


@public
def new_rules(
    path: FileName, parent: RuleSpec | None = None, *, tagset: str | None = None,
    language: str | None = None, encoding: str = "utf-8",
) -> None:  # fmt: skip
    """Write a rule file that works as it stands, alone or extending `parent`.

    It never replaces a file. With `parent="derived:CORPUS"` it holds rules derived from that
    corpus, and `tagset` and `encoding` say how to read it.

    >>> new_rules("my.yaml", parent="obvious")
    >>> check("my.yaml").errors
    []
    """
    path = Path(path)
    is_derived = isinstance(parent, str) and parent.lower().partition(":")[0] == "derived"
    if tagset and not is_derived:
        raise ObviousError("--tagset is for --from derived:CORPUS", "Leave it out.")
    if language and parent and not is_derived:
        raise ObviousError("a file takes the language of its parent", "Leave out --language.")
    text = first_text(path, parent, FileOptions(language, encoding), tagset)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        advice = "Choose another name. Nothing was changed."
        raise ObviousError("already exists", advice, Place(str(path))) from None
    except OSError as error:
        cause = f"cannot be written: {error.strerror}"
        raise ObviousError(cause, "Choose another path.", Place(str(path))) from None


def first_text(
    path: Path, parent: RuleSpec | None, reading: FileOptions, tagset: str | None
) -> str:
    """What `new_rules` writes."""
    if parent is None:
        return _filled("alone.txt", language=reading.language or "en")
    # This is slow to import, and a file that stands alone does not need it.
    from ..derived.source import derivation

    found = derivation(parent, reading, tagset)
    return derived_text(found) if found else _extending(parent, path)


def derived_text(found: Derivation) -> str:
    """A corpus's rules as a file, each with an example."""
    from ..scoring.training import Training
    from .example_writing import examples_from

    examples = examples_from(found.tokens, found.tagger)
    return found.file.text(examples) + Training(found.tagger.rules.trained_on).as_yaml()


def _extending(parent: RuleSpec, child: Path) -> str:
    """A file that extends `parent`. The ideas in its comments use the parent's own names."""
    from ..taggers.rules import load_rules

    try:
        rules = load_rules(parent).rules
    except RuleFileError as error:
        if Path(str(parent)).suffix.lower() in ("", ".yaml", ".yml"):
            raise
        first = error.problems[0]
        advice = f"To start from a tagged corpus, write --from derived:{parent}"
        raise ObviousError(first.cause, advice, first.place) from None
    ids = [rule.id for rule in rules.rules] or ["some-rule"]
    names = {
        "parent": link_to(rules, child),
        "role": next(iter(rules.roles), "some-role"),
        "list": next(iter(rules.lists), "my-words"),
        "first": rules.steps[0].id if rules.steps else ids[0],
        "last": ids[-1],
    }
    return _filled("extending.txt", **names)


def _filled(template: str, **names: str) -> str:
    text = (TEMPLATES / template).read_text(encoding="utf-8")
    return Template(text).substitute({key: as_word(name) for key, name in names.items()})
