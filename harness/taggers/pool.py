"""The taggers of one run."""

from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import ExitStack
from functools import cached_property
from os import PathLike, fspath

from obvious_tagger.errors import TaggerError

from .. import progress
from ..corpus import Corpus
from ..names import free_name
from ..options import Options
from ..outputs import named_files
from ..tagsets.registry import Tagsets
from .protocol import Context, Tagger
from .registry import Located, as_rules, folder_of, make_tagger
from .rules import Rules


class Pool(ExitStack):
    """Starts taggers when they are first needed, and stops their processes on exit.

    `taggers` is one tagger, a list of them, or a dict from names to them. Rule files are loaded at
    once, since they may name a tagset that the gold is in.
    """

    def __init__(self, taggers: object, options: Options, corpora: Sequence[Corpus]) -> None:
        super().__init__()
        named, baseline = named_taggers(taggers), options.baseline
        if isinstance(baseline, str | PathLike) and fspath(baseline).lower() == "none":
            baseline = None
        self._baseline = as_rules(baseline) or baseline
        self._specs = [
            (name, self._baseline if spec == baseline else as_rules(spec) or spec)
            for name, spec in named
        ]
        specs = [self._baseline, *(spec for _, spec in self._specs)]
        self.tagsets = Tagsets(options.bridges, [s.rules for s in specs if isinstance(s, Rules)])
        for name in filter(None, (options.tagset, options.prediction_tagset)):
            self.tagsets.check_name(name)
        files = [path for spec in specs for path in named_files(spec, folder_of(spec))]
        texts = [path for corpus in corpora for path in corpus.inputs]
        self.inputs = (*self.tagsets.inputs, *files, *texts)
        self._context = Context(
            ".", options.timeout, options.reading.encoding, self.tagsets, options.tagset,
            options.prediction_format, options.prediction_tagset, sum(map(len, corpora)),
            options.prediction_columns,
        )  # fmt: skip

    @cached_property
    def baseline(self) -> Tagger | None:
        try:
            return None if self._baseline is None else self._start(self._baseline)
        except TaggerError as error:
            raise type(error)(f"the baseline {_title(self._baseline)} failed: {error}") from None

    @cached_property
    def taggers(self) -> dict[str, Tagger | TaggerError]:
        """Each tagger by its name, or why it could not start."""
        started: dict[str, Tagger | TaggerError] = {}
        for given, spec in self._specs:
            try:
                tagger = (spec is self._baseline and self.baseline) or self._start(spec)
                started[free_name(given or tagger.name, started)] = tagger
            except TaggerError as error:
                # Its traceback would keep the failed tagger, and so its processes, alive.
                started[free_name(given or _title(spec), started)] = type(error).of(error)
        return started

    def _start(self, spec: object) -> Tagger:
        with progress.task(f"Starting {_title(spec)}"):
            tagger = make_tagger(spec, self._context)
        if tagger is not spec:
            self.callback(tagger.close)
        return tagger


def named_taggers(taggers: object) -> list[tuple[str | None, object]]:
    """Each tagger's spec, with the name that the user gave it."""
    if isinstance(taggers, Mapping):
        return list(taggers.items())
    specs = taggers if isinstance(taggers, list | tuple | Set | Iterator) else [taggers]
    return [(spec.name if isinstance(spec, Located) else None, spec) for spec in specs]


def _title(spec: object) -> str:
    return (
        fspath(spec).removeprefix("file:")
        if isinstance(spec, str | PathLike)
        else getattr(spec, "name", "a tagger")
    )
