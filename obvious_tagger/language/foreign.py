"""Refuses a file that is no rule file, without quoting it, since it may hold secrets."""

import re
from pathlib import Path

from ..errors import ObviousError, Place, nearest
from ..files import read_text
from .document import PastLimit, Value, read_document
from .schema import FILE_KEYS, RULE_KEYS

# Any file may have a name or a format. Few but ours have these.
_TELLING = {"extends", "tagset", "roles", "groups", "lists", "rules"}
_AT_MARGIN = re.compile(r"""^["']?([^\s#:"'-][^\s:"']*)["']?""", re.MULTILINE)


def read_rule_file(path: Path, text: str | None, is_parent: bool) -> Value:
    """Parse a rule file. A parent is judged more strictly, since the user may not have named it."""
    try:
        document = read_document(path, text)
    except ObviousError as error:
        if text is None and not isinstance(error, PastLimit) and (whole := read_text(path).strip()):
            _check_keys(path, _AT_MARGIN.findall(whole), is_parent, parsed=False)
        raise
    if text is None:
        entries = document.entries("a rule file") if document.is_mapping else []
        _check_keys(path, [str(key.node.value) for key, _ in entries], is_parent, parsed=True)
    return document


def _check_keys(path: Path, keys: list[str], is_parent: bool, parsed: bool) -> None:
    if parsed and keys and FILE_KEYS.keys() >= {*keys}:
        return
    known = [*FILE_KEYS, *RULE_KEYS]
    if is_parent:
        words = filter(re.compile(r"\w").match, set(keys))
        # A `token` is far likelier to be a password than a misspelt `tokens`.
        fits = bool(_TELLING & {*keys}) and all(k != "token" and nearest(k, known) for k in words)
    else:
        fits = any(key.lower() in known or nearest(key, _TELLING) for key in set(keys))
    if not fits:
        advice = f"The keys of one start at the left margin, and are: {', '.join(FILE_KEYS)}."
        if is_parent:
            advice = f"If it is one, find its fault with: obvious rules check {path}"
        place = None if is_parent else Place(str(path), 1)
        raise ObviousError(f"{path.name} is not a rule file", advice, place)
