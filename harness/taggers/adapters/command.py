"""Any program that tags its standard input. No shell is involved."""

import re
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from shutil import which

from obvious_tagger.errors import ObviousError, TaggerError
from obvious_tagger.tokens import Column

from ...checksums import files_digest
from ...corpus import Corpus
from ...corpus.respelling import respelled, restored, spellings
from ...files.format import formats
from ...files.reading import parse
from ...files.source import Wanted
from ...formats.inline import NO_BREAK_SPACE
from ...privacy import without_secrets
from ..adapter import Adapter, Context, split_options
from ..placeholders import fill
from ..processes.child import keeping, run_programs
from ..protocol import External, Given
from ..tags_alone import TagsAlone, are_tags

_SHELL = ("|", "||", "&&", "<", ">", ">>", "2>", "2>&1")


def _words(text: Corpus) -> str:
    words = text.tokens.words.map(lambda word: word.replace(" ", NO_BREAK_SPACE))
    return "".join(f"{line}\n" for line in map(" ".join, text.tokens.by_sentence(words.to_list())))


def _inputs() -> dict[str, Callable[[Corpus], str]]:
    return {name: format.write for name, format in formats().items() if format.write} | {
        "words": _words,
        "vertical": lambda text: "\n\n".join(map("\n".join, text.tokens.sentences())) + "\n\n",
        "lines": lambda text: "\n".join(text.texts()) + "\n",
        "text": lambda text: "\n\n".join(text.texts()) + "\n",
    }


class Command(External):
    def __init__(self, argument: str, context: Context) -> None:
        self.name, self.context = without_secrets(f"cmd:{argument}"), context
        readers = [name for name, format in formats().items() if format.read]
        choices = {"in": [*_inputs()], "out": readers, "tagset": [], "spelling": [*spellings()]}
        options, command = split_options(argument, choices)
        self.command = [fill(word, context.placeholders) for word in _split(command)]
        self.input = options.get("in")
        self.has_tokeniser = self.input in (None, "lines", "text")
        self.spelling = options.get("spelling", "")
        self.output = options.get("out", context.prediction_format)
        self.tagset = options.get("tagset", context.prediction_tagset)
        if "tagset" in options:
            context.tagsets.check_name(options["tagset"])
        name, *arguments = self.command
        if not (
            program := which(name if Path(name).name == name else context.path(name).absolute())
        ):
            here = "Make it executable, and write a file in this folder as ./NAME."
            advice = here if context.path(name).is_file() else "Check its name, and your PATH."
            raise TaggerError(f"there is no program '{name}'", advice)
        self.command[0] = program
        # A script or a model among the arguments is part of the tagger.
        named = [Path(context.folder, word) for word in arguments if len(word.encode()) < 250]
        self.version = files_digest(Path(program), *filter(Path.is_file, named))

    def timed(self, text: Given) -> tuple[Corpus, float]:
        spelt = text if isinstance(text, list) else respelled(text, self.spelling)
        given, context = self._write(spelt), self.context
        printed, seconds = run_programs([self.command], given, context.timeout, context.folder)
        with keeping(lambda: printed):
            wanted = Wanted("prediction", context.prediction_columns, context.annotated)
            output = parse(printed, "its output", self.output, wanted=wanted)
            is_echo = printed.split() == given.split()
            if isinstance(spelt, Corpus) and not is_echo and are_tags(output, context.tagsets):
                output = TagsAlone.read_as_words(output, None).tag(spelt)
            if is_echo or not output.layers:
                first = printed.strip().partition("\n")[0][:80]
                advice = "Print word/TAG, or name another format: cmd:out=FORMAT PROGRAM."
                raise TaggerError(f"there are no tags in its output, which begins: {first}", advice)
        output = output.in_tagset(self.tagset)
        if isinstance(text, Corpus) and isinstance(spelt, Corpus):
            output = restored(output, spelt, text)
        return output, seconds

    def _write(self, text: Given) -> str:
        if isinstance(text, list):
            return ("\n\n" if self.input == "text" else "\n").join(text) + "\n"
        blank = text.with_tags({"tag": Column.repeat("", len(text))})
        return _inputs()[self.input or "words"](blank)


def _split(command: str) -> list[str]:
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""  # a backslash is part of a path there
    try:
        words = list(lexer)
    except ValueError as error:
        raise ObviousError(f"cannot split the command {command}", f"{error}.") from None
    if not words:
        raise ObviousError("the tagger 'cmd' names no program", "Write cmd:PROGRAM ARGS.")
    unquoted = re.sub(r"'[^']*'|\"[^\"]*\"", "_", command)
    if bare := [word for word in unquoted.split() if word in _SHELL]:
        advice = f"Quote it, or write cmd:sh -c {shlex.quote(command)}"
        raise ObviousError(f"cmd: runs no shell, so '{bare[0]}' would do nothing", advice)
    return words


CMD = Adapter("cmd", "PROGRAM ARGS", "Any program that tags its standard input", Command)
