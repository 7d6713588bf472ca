"""`rules new`: a first rule file."""

from __future__ import annotations

import json
import re
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import shipped
from obvious_tagger.language.loader import link_to

from ..options import FileName, Reading
from ..public import public

if TYPE_CHECKING:
    from ..derived.source import Derivation
    from ..taggers.rules import RuleSpec

TEMPLATES = shipped("rules") / "templates"


@public
def new_rules(
    path: FileName, parent: RuleSpec | None = None, *, tagset: str | None = None,
    language: str | None = None, encoding: str = "utf-8",
) -> None:  # fmt: skip
    """Write a rule file that works as it stands, alone or extending `parent`. None is replaced.

    With `parent="derived:CORPUS"` it holds the rules of that corpus, which the keywords are for.

    >>> new_rules("my.yaml", parent="obvious")
    >>> check("my.yaml").errors
    []
    """
    path = Path(path)
    is_derived = isinstance(parent, str) and parent.lower().partition(":")[0] == "derived"
    if (tagset or language) and not is_derived:
        cause = "--tagset and --language are for --from derived:CORPUS"
        raise ObviousError(cause, "Leave them out.")
    text = first_text(path, parent, Reading(language, encoding), tagset)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        advice = "Choose another name. Nothing was changed."
        raise ObviousError("already exists", advice, Place(str(path))) from None
    except OSError as error:
        advice = "Check that its folder exists and may be written to."
        cause = f"cannot be written: {error.strerror}"
        raise ObviousError(cause, advice, Place(str(path))) from None


def first_text(path: Path, parent: RuleSpec | None, reading: Reading, tagset: str | None) -> str:
    """What `new_rules` writes."""
    if parent is None:
        return (TEMPLATES / "alone.txt").read_text(encoding="utf-8")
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
    """The suggestions in the comments use the parent's own names, so that each of them loads."""
    from ..taggers.rules import load_rules

    rules = load_rules(parent).rules
    ids = [rule.id for rule in rules.rules] or ["some-rule"]
    names = {
        "parent": link_to(rules, child),
        "role": next(iter(rules.roles), "some-role"),
        "list": next(iter(rules.lists), "my-words"),
        "first": rules.steps[0].id if rules.steps else ids[0],
        "last": ids[-1],
    }
    template = Template((TEMPLATES / "extending.txt").read_text(encoding="utf-8"))
    return template.substitute({key: _quoted(name) for key, name in names.items()})


def _quoted(name: str) -> str:
    return name if re.fullmatch(r"[\w./][\w./-]*", name) else json.dumps(name, ensure_ascii=False)
