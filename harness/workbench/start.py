"""`rules new`: a first rule file."""

import json
import re
from os import PathLike
from pathlib import Path
from string import Template

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import shipped
from obvious_tagger.language.loader import read_rule_file

TEMPLATES = shipped("rules") / "templates"


def start(path: str | PathLike[str], parent: str | None = None) -> None:
    """Write a file that works as it stands: by itself, or extending `parent`."""
    path = Path(path)
    if parent is None:
        text = (TEMPLATES / "alone.txt").read_text(encoding="utf-8")
    else:
        text = _extending(parent, path)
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


def _extending(parent: str, child: Path) -> str:
    """The suggestions in the comments use the parent's own names, so that each of them loads."""
    file = read_rule_file(parent)
    rules = file.checked()
    ids = [rule.id for rule in rules.rules] or ["some-rule"]
    names = {
        "parent": file.link(parent, child),
        "role": next(iter(rules.roles), "some-role"),
        "list": next(iter(rules.lists), "my-words"),
        "first": rules.steps[0].id if rules.steps else ids[0],
        "last": ids[-1],
    }
    template = Template((TEMPLATES / "extending.txt").read_text(encoding="utf-8"))
    return template.substitute({key: _quoted(name) for key, name in names.items()})


def _quoted(name: str) -> str:
    return name if re.fullmatch(r"[\w./][\w./-]*", name) else json.dumps(name, ensure_ascii=False)
