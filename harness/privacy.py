"""Text that is safe to pass on: it names no folder of the user's machine, and holds no secret.

Relative paths stay as they are, since a run is repeated with them.
"""

import os
import re
import shlex
from collections.abc import Iterable
from pathlib import Path

HIDDEN = "..."
# The folders of an absolute path in a message, but not those of a URL or of a word such as and/or.
_IN_MESSAGE = re.compile(
    r"(?<![\w/.~<-])(?:~?/|[A-Za-z]:\\)(?:[^\s/\\'\"]+(?: [^\s/\\'\":]+)?[/\\])+"
)
# In a single argument, such as frequent:/data/train.txt, they run to its last slash.
_IN_ARGUMENT = re.compile(r"(?<![^:= ])(?:~?/|[A-Za-z]:\\).*[/\\]")
# One word of a command, with its quotes.
_WORD = re.compile(r"""(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|\S)+""", re.DOTALL)
_BEFORE_PROGRAM = re.compile(r"(?i)\s*cmd\s*:\s*(?:(?:in|out|tagset|spelling)=\S*\s+)*")
# What we add to a name to tell it from another, as in "(2)" or "(last-week)".
_ADDED_TO_NAME = re.compile(r"(?: \([^()]*\))*$")
_OPTION = re.compile(r"-[A-Za-z]{1,3}|--[\w-]+")
_NAMES_A_SECRET = re.compile(r"(?i)key|token|pass|pw|secret|auth|cred|user|login")
_FILE = re.compile(r"[\w./\\{}-]+\.[a-z]{2,7}")
_NUMBER = re.compile(r"[\d.]{1,4}")
_PLAIN_WORD = re.compile(r"[a-z{}_-]{1,20}")
_IN_BRACES = re.compile(r"\{[a-z]{1,20}\}")


def without_folders(message: str, files: Iterable[Path] = ()) -> str:
    """A message in which each absolute path is cut down to its file's name.

    It is hard to tell where a path with spaces ends, so give the `files` that it may name.
    """
    if "/" not in message and "\\" not in message:
        return message
    known = {Path.cwd(), Path.home(), *(file.parent for file in files)}
    for folder in sorted(known, key=lambda path: -len(path.parts)):
        if folder.is_absolute() and len(folder.parts) > 2:
            message = message.replace(f"{folder}{os.sep}", f"{folder.anchor}folder{os.sep}")
    return _IN_MESSAGE.sub("", message)


def safe_cause(cause: str, files: Iterable[Path] = ()) -> str:
    """Why a tagger failed. The indented lines are its program's own, which may echo a secret."""
    return without_folders(re.sub(r"\n    .*", "", cause), files)


def safe_argument(argument: str) -> str:
    """A path or a tagger's spec, without absolute folders or secrets.

    >>> safe_argument("frequent:/home/me/train.txt")
    'frequent:train.txt'
    """
    if _BEFORE_PROGRAM.match(argument):
        return without_secrets(argument)
    return _IN_ARGUMENT.sub("", argument)


def safe_command(command: str) -> str:
    """Our own command line. A path within the current folder starts from there."""
    here = re.compile(rf"(?<![^:= '\"]){re.escape(f'{Path.cwd()}{os.sep}')}")

    def safe(word: re.Match[str]) -> str:
        return _requoted(word[0], safe_argument(here.sub("./", _unquoted(word[0]))))

    return _WORD.sub(safe, command)


def without_secrets(spec: str) -> str:
    """A `cmd:` spec in which every value that could be a secret is hidden. Other specs have none.

    >>> without_secrets("cmd:/opt/bin/tagger --beam 4 --token s3cr3t model.bin")
    'cmd:tagger --beam 4 --token ... model.bin'
    """
    if not (start := _BEFORE_PROGRAM.match(spec)):
        return spec
    end = len(_ADDED_TO_NAME.sub("", spec))
    typed, marks = _WORD.findall(spec, start.end(), end), spec[end:]
    words, shown = list(map(_unquoted, typed)), list[str]()
    for before, word in zip(["", *words], words, strict=False):
        name, equals, value = word.partition("=")
        if equals and re.fullmatch(r"[\w.-]+", name) and value.strip("="):
            shown.append(f"{name}={_value(name, value)}")
        elif not shown:
            program = _IN_ARGUMENT.sub("", word)
            shown.append(HIDDEN if " " in program else program)
        elif _OPTION.fullmatch(word):
            shown.append(word)
        else:
            shown.append(_value(before if _OPTION.fullmatch(before) else "", word))
    return spec if shown == words else start[0] + " ".join(map(_requoted, typed, shown)) + marks


def _value(option: str, value: str) -> str:
    """Only what is clearly no secret is shown.

    That is a file, a small number, a placeholder such as {train}, or a plain word with a name.
    """
    if _NAMES_A_SECRET.search(option):
        return HIDDEN
    value = _IN_ARGUMENT.sub("", value)
    is_named = option.startswith("--") or option == "-m"  # as in python -m MODULE
    if any(kind.fullmatch(value) for kind in (_FILE, _NUMBER, _IN_BRACES)):
        return value
    return value if is_named and _PLAIN_WORD.fullmatch(value) else HIDDEN


def command_words(command: str) -> list[str]:
    """A command's words, without their quotes. Unlike shlex, this refuses no text."""
    return list(map(_unquoted, _WORD.findall(command)))


def _unquoted(word: str) -> str:
    return re.sub(r"""(['"])(.*?)\1""", r"\2", word, flags=re.DOTALL)


def _requoted(typed: str, shown: str) -> str:
    return typed if shown == _unquoted(typed) else shlex.quote(shown)
