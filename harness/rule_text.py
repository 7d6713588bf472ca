"""Words, roles and patterns as a rule file must spell them, for the commands that write one."""

import re
from collections.abc import Collection, Iterable

import yaml

from obvious_tagger.labels import compose
from obvious_tagger.language.wordtests import RESERVED

WIDTH = 100
_PLAIN = re.compile(r"[^\W\d_][\w'.-]*")
_PLAIN_LINE = re.compile(r"[\w<(][^#:]*(?<! )")
# Our loader takes every scalar as text, but other programs that read YAML do not.
_NOT_TEXT = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def quoted(text: str) -> str:
    """A word or a role as a pattern must spell it."""
    if re.fullmatch(r"\w[\w-]*", text):
        return text
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def nameable(text: str) -> bool:
    """Whether a rule file can name a word. It refuses what looks like a slip, such as `a, b`."""
    return text.isalnum() or (text == text.strip() != "" and not re.search(r"[,;] |[\t\n\r]", text))


def role_name(tag: str, taken: Collection[str]) -> str:
    """A name for the role of a tag: the tag itself, changed only where a rule file needs it."""
    # An example must be able to write the name after a slash.
    name = compose("".join(c if c.isprintable() and c not in " /" else "-" for c in tag))
    name = f"tag-{name}" if name in RESERVED or name[0] == "!" or name == "_" else name
    while name in taken:
        name += "-"
    return name


def as_role(role: str) -> str:
    """A role as the value of an action. Outside a list, a comma in it would part two roles."""
    return f"[{as_word(role)}]" if "," in role else as_word(role)


def as_word(text: str) -> str:
    """A word as a YAML value that may stand in a list."""
    return (
        text
        if _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT
        else _in_double_quotes(text)
    )


def as_line(text: str) -> str:
    """A pattern, a reason or an example as a YAML value that has a line to itself."""
    if not text.isprintable():
        return _in_double_quotes(text)
    return text if _PLAIN_LINE.fullmatch(text) else "'" + text.replace("'", "''") + "'"


def _in_double_quotes(text: str) -> str:
    if text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    return yaml.dump(text, default_style='"', allow_unicode=True, width=float("inf")).rstrip("\n")


def wrapped(items: Iterable[str]) -> str:
    """The items of a YAML list, with commas between them, in indented lines."""
    lines, line = [], "   "
    for item in items:
        if len(line) + len(item) + 2 > WIDTH and line.strip():
            lines.append(line)
            line = "   "
        line += f" {item},"
    return "\n".join([*lines, line.removesuffix(",")])
