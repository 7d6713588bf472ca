"""The options of the command line, of a config and of Python, described once."""
# ruff: noqa: RUF009 (`_option` makes a field)

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields
from os import PathLike, fspath
from typing import Any, Literal, NamedTuple, Self, TypedDict

from obvious_tagger.errors import ObviousError, suggest

Grouping = Literal["genre", "document"]
GROUPINGS: tuple[Grouping, ...] = ("genre", "document")
FileName = str | PathLike[str]
FileNames = FileName | Sequence[FileName]
TIMEOUT = 600
# The baseline that is `obvious` where that suits the corpus, and `derived` elsewhere.
AUTO = "auto"
# What can be scored. The first is the part of speech, in whichever tagset is asked for.
UPOS = "upos"
LAYERS = (UPOS, "xpos", "feats", "lemma", "alltags")
EVERY_LAYER = "all"


class Option(NamedTuple):
    """How an option is typed. A default of True or False makes it a switch, and () a list."""

    default: object
    help: str
    metavar: str = "NAME"
    parse: Callable[[str], object] = str

    @property
    def takes_objects(self) -> bool:
        """In Python, a tagger or a corpus need not be a name."""
        return self.metavar in ("TAGGER", "CORPUS")


def _option(default: object, *description: Any) -> Any:
    return field(default=default, metadata={"option": Option(default, *description)})


def _one_of(choices: Sequence[str], what: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text.lower() not in choices:
            raise ObviousError(f"there is no {what} '{text}'", suggest(text, choices, f"{what}s"))
        return text.lower()

    return parse


_grouping = _one_of(GROUPINGS, "grouping")
_layer = _one_of((*LAYERS, EVERY_LAYER), "layer")
_unknown_tags = _one_of(("error", "wrong"), "choice")


def _whole_number(text: str) -> int:
    if not text.isdecimal() or len(text) > 30:
        raise ObviousError(f"'{text}' is not a whole number", "Write one such as 7.")
    return int(text)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= 1e9:
            return float(text)
    raise ObviousError(f"'{text}' is not a number of seconds", "Write one such as 60.")


@dataclass(frozen=True)
class FileOptions:
    """How to read a corpus."""

    language: str | None = _option(None, "The corpus's language, such as en.", "CODE")
    encoding: str = _option("utf-8", "The files' encoding, if not UTF-8 or marked UTF-16.")
    gold_format: str | None = _option(None, "The corpus's format, if not recognised.", "FORMAT")
    gold_tagset: str | None = _option(None, "The corpus's tagset, if it is not recognised.")
    gold_columns: str | None = _option(None, "Its columns, as in word=2,tag=5.", "COLUMNS")


@dataclass(frozen=True)
class Options:
    """How to run and score taggers. `reading` is for the corpora that the user names."""

    reading: FileOptions = field(default_factory=FileOptions)
    raw: bool = _option(False, "Give taggers raw text, not the gold words.")
    timeout: float = _option(TIMEOUT, "How long to wait for another process.", "SECONDS", _seconds)
    baseline: Any = _option(AUTO, "What sets the zero level: any tagger, or none.", "TAGGER")
    by: Sequence[Grouping] = _option((), "Show each one's figures.", "genre|document", _grouping)
    train: Any = _option(None, "The corpus that the taggers learned from.", "CORPUS")
    allow_overlap: bool = _option(False, "Score a tagger even on the text that it learned from.")
    tagset: str | None = _option(None, "Use these tags: upos, core, another tagset, or native.")
    layer: str = _option(UPOS, "Score upos, xpos, feats, lemma, alltags or all.", "NAME", _layer)
    punct: bool = _option(True, "Count punctuation.")
    punct_tags: Sequence[str] = _option((), "The tags that --no-punct leaves out.", "TAGS")
    unknown_tags: str = _option(
        "error",
        "What unknown tags on over 1% of a tagger's words are.",
        "error|wrong",
        _unknown_tags,
    )
    bridges: Sequence[str] = _option((), "Rules that lead from your own tagset.", "FILE")
    seed: int = _option(0, "Seeds any random draws.", "N", _whole_number)
    prediction_format: str | None = _option(None, "The predictions' format.", "FORMAT")
    prediction_tagset: str | None = _option(None, "The predictions' tagset.")
    prediction_columns: str | None = _option(None, "Their columns, as for gold.", "COLUMNS")

    @classmethod
    def among(cls, keywords: Mapping[str, Any], **more: object) -> Self:
        """The options among a function's keywords, checked. The others take their defaults."""
        keywords = {**keywords, **more}
        given = {name: _checked(name, keywords[name]) for name in OPTIONS if name in keywords}
        given["punct_tags"] = " ".join(given.get("punct_tags", ())).split()
        if given.get("tagset") and given.get("layer", UPOS) not in (UPOS, EVERY_LAYER):
            cause = f"--layer {given['layer']} is scored as it is written, in no --tagset"
            raise ObviousError(cause, "Leave out one of the two.")
        if given["punct_tags"] and given.get("punct", True):
            raise ObviousError("--punct-tags names tags to leave out", "Add --no-punct.")
        reading = FileOptions(
            **{f.name: given.pop(f.name) for f in fields(FileOptions) if f.name in given}
        )
        return cls(reading, **given)

    @property
    def annotated(self) -> bool:
        """Whether lemmas and features are needed."""
        return self.layer not in LAYERS[:2]

    def baseline_is(self, word: str) -> bool:
        """Whether the baseline is `auto`, or `none`, in any letter case."""
        return isinstance(self.baseline, str | PathLike) and fspath(self.baseline).lower() == word

    def with_own(self, own: Mapping[str, Any]) -> Self:
        """These options, under those that one corpus has for itself."""
        return self.among(vars(self) | vars(self.reading), **own) if own else self

    def settings(self) -> dict[str, object]:
        """Every option, for the record of a run. A Python object stands as its type's name."""
        values = vars(self) | vars(self.reading)
        return {name: _recorded(name, values[name]) for name in OPTIONS}


def _checked(name: str, value: Any) -> Any:
    """A keyword passes the same check as typed text. None stands for the default."""
    option = OPTIONS[name]
    if option.takes_objects or value is option.default:
        return value
    if value is None:
        return option.default
    if isinstance(option.default, bool):
        if value not in (True, False):
            raise ObviousError(f"{name} cannot be {value!r}", "Give True or False.")
        return bool(value)
    if option.default == ():
        return tuple(map(option.parse, file_names(value)))
    return option.parse(str(value))


def _recorded(name: str, value: object) -> object:
    if not OPTIONS[name].takes_objects or value is None:
        return value
    return fspath(value) if isinstance(value, str | PathLike) else type(value).__name__


def file_names(given: FileNames) -> tuple[str, ...]:
    """One of them need not be in a list."""
    return (fspath(given),) if isinstance(given, str | PathLike) else tuple(map(str, given))


OPTIONS: dict[str, Option] = {
    f.name: f.metadata["option"] for f in (*fields(Options), *fields(FileOptions)) if f.metadata
}

# The options that a corpus may have for itself.
OWN = (
    *(f.name for f in fields(FileOptions)), "baseline", "train", "tagset",
    "prediction_format", "prediction_tagset", "prediction_columns",
)  # fmt: skip


# The same options as keywords of public functions. Each class adds to the one before.
class CorpusKeywords(TypedDict, total=False):
    language: str | None
    bridges: FileNames
    encoding: str
    gold_format: str | None
    gold_tagset: str | None
    gold_columns: str | None


class GoldKeywords(CorpusKeywords, total=False):
    tagset: str | None
    punct: bool
    punct_tags: str | Sequence[str]
    seed: int


class TaggerKeywords(GoldKeywords, total=False):
    raw: bool
    timeout: float
    by: str | Sequence[str]
    train: object
    allow_overlap: bool
    unknown_tags: str
    prediction_format: str | None
    prediction_tagset: str | None
    prediction_columns: str | None


class RunKeywords(TaggerKeywords, total=False):
    baseline: object


class LayerKeywords(RunKeywords, total=False):
    layer: str


class CompareKeywords(TaggerKeywords, total=False):
    layer: str
