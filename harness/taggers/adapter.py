"""An adapter makes one kind of tagger from a spec, such as `spacy:en_core_web_sm`."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

from obvious_tagger.errors import ObviousError, Place, suggest

from ..corpus import Corpus
from ..opening import locate_corpus, open_corpus
from ..options import TIMEOUT, FileOptions
from ..tagsets.registry import Tagsets
from .protocol import Tagger, composed


@dataclass(frozen=True)
class Context:
    """What a run tells an adapter. The paths in a spec start from `folder`.

    >>> Context(folder="project").path("model.bin").as_posix()
    'project/model.bin'
    """

    folder: str = "."
    timeout: float = TIMEOUT
    encoding: str = "utf-8"
    tagsets: Tagsets = field(default_factory=Tagsets)
    tagset: str | None = None  # the one being scored, if the user chose it
    prediction_format: str | None = None
    prediction_tagset: str | None = None
    words: int = 0  # how many there are to tag
    prediction_columns: str | None = None
    placeholders: Mapping[str, str] = field(
        default_factory=dict
    )  # what `{name}` and its kin stand for
    annotated: bool = False  # lemmas and features will be scored
    shelve: bool = False  # a very large file of predictions may stay on disk

    def path(self, name: str) -> Path:
        return Path(self.folder, Path(name).expanduser())

    def training(self, name: str) -> Corpus:
        """A corpus for a tagger to learn from, with its words as the tagger will be given them."""
        path, reading = locate_corpus(name, self.folder), FileOptions(encoding=self.encoding)
        corpus = open_corpus(path, reading, annotated=self.annotated)
        if not corpus.layers:
            advice = "Name a tagged corpus."
            raise ObviousError("there is no tag to learn from", advice, Place(name))
        return composed(self.tagsets.unescaped(corpus))


@dataclass(frozen=True)
class Adapter:
    """A kind of tagger, named by a spec `prefix` or `prefix:ARGUMENT`.

    `create` gets the argument and a `Context`, and returns anything that tags. It is called only
    if the tagger is `available`. `adopt` makes a tagger of a Python object, if it knows its kind.

    >>> always = Adapter("always", "TAG", "One tag", lambda tag, _: lambda ws: [tag] * len(ws))
    >>> always.form
    'always:TAG'
    """

    prefix: str
    argument: str
    about: str
    create: Callable[[str, Context], object]
    install: str = ""
    available: Callable[[], bool] = lambda: True
    adopt: Callable[[object], Tagger | None] = lambda thing: None
    has_data: Callable[[], bool] = lambda: True  # a slower check, made only for the list

    @property
    def form(self) -> str:
        """An argument in brackets may be left out."""
        return f"{self.prefix}:{self.argument}".removesuffix(":").replace(":[", "[:")


def importable(*modules: str) -> Callable[[], bool]:
    """An adapter's `available`, which does not pay for the import."""
    return lambda: all(find_spec(module) for module in modules)


def split_options(spec: str, choices: Mapping[str, Collection[str]]) -> tuple[dict[str, str], str]:
    """The options at the front of an argument, as in `cmd:in=conllu PROGRAM`, and the rest.

    `choices` has each option's values, or none if any will do.
    """
    options = {}
    while found := re.match(r"(\w+)=(\S*)\s*", spec):
        key, value = found[1].lower(), found[2].lower()
        if key not in choices:
            advice = f"{suggest(key, choices, 'options')} Set a variable before running obvious."
            raise ObviousError(f"this tagger has no option '{found[1]}'", advice)
        if choices[key] and value not in choices[key]:
            raise ObviousError(f"'{key}' cannot be '{value}'", suggest(value, choices[key]))
        if key in options:
            raise ObviousError(f"'{key}' is given twice", "Keep one of them.")
        options[key], spec = value, spec[found.end() :]
    return options, spec
