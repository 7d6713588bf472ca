"""The taggers of one run."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from os import PathLike, fspath

from obvious_tagger.errors import ObviousError, TaggerError

from .. import progress
from ..corpus import Corpus
from ..names import free_name
from ..options import AUTO, Options
from ..outputs import named_files
from ..privacy import without_secrets
from ..tagsets.registry import Tagsets
from .adapter import Context
from .entries import entries
from .placeholders import fill, placeholders_of
from .protocol import BadInput, Tagger
from .registry import Located, as_rules, folder_of, make_tagger
from .rules import Rules


@dataclass(eq=False)
class _Slot:
    """The place of one tagger, started or not. Corpora that need the same tagger share it."""

    typed: object  # the spec as the user gave it
    spec: object  # with its placeholders filled, and loaded if it names rules
    context: Context
    started: Tagger | TaggerError | None = None


class Pool(ExitStack):
    """Starts taggers when they are first needed, and stops their processes on exit.

    `taggers` is whatever `entries` takes.
    """

    def __init__(self, taggers: object, options: Options, corpora: Sequence[Corpus]) -> None:
        super().__init__()
        self.entries, self._options = entries(taggers), options
        self._words, self._slots = sum(map(len, corpora)), list[_Slot]()
        seeds = [spec for entry in self.entries for spec in entry.seeds]
        for corpus in corpora:
            for spec in (self._baseline(corpus), *seeds):
                self._slot(spec, corpus)
        specs = [slot.spec for slot in self._slots]
        self.tagsets = Tagsets(options.bridges, [s.rules for s in specs if isinstance(s, Rules)])
        for context in (slot.context for slot in self._slots):
            for name in filter(None, (context.tagset, context.prediction_tagset)):
                self.tagsets.check_name(name)
        files = [path for spec in specs for path in named_files(spec, folder_of(spec))]
        texts = [path for corpus in corpora for path in corpus.inputs]
        self.inputs = (*self.tagsets.inputs, *files, *texts)

    def baseline(self, corpus: Corpus) -> Tagger | None:
        """The baseline to try first."""
        if (spec := self._baseline(corpus)) is None:
            return None
        if isinstance(tagger := self.tagger(spec, corpus), TaggerError):
            raise type(tagger)(f"the baseline {_title(spec)} failed: {tagger}")
        return tagger

    def taggers(self, corpus: Corpus) -> dict[str, Tagger | TaggerError]:
        """Each tagger by its name, or why it could not start."""
        return {name: first for name, (first, *_) in self.seeds(corpus).items()}

    def seeds(self, corpus: Corpus) -> dict[str, list[Tagger | TaggerError]]:
        """The same, with every seed of each."""
        started: dict[str, list[Tagger | TaggerError]] = {}
        for given, specs in self.entries:
            taggers, first = [self.tagger(spec, corpus) for spec in specs], specs[0]
            # Placeholders stay in the name, so that it is the same for every corpus.
            goes_by_spec = self._slot(first, corpus).context.placeholders
            own = _title(first)
            if isinstance(taggers[0], Tagger) and not goes_by_spec:
                own = taggers[0].name
            started[free_name(given or own, started)] = taggers
        return started

    def tagger(self, spec: object, corpus: Corpus) -> Tagger | TaggerError:
        slot = self._slot(spec, corpus)
        slot.started = slot.started or self._start(slot)
        return slot.started

    def rest(self) -> None:
        """Stop the processes of taggers that were made for one corpus. They restart if needed."""
        for slot in self._slots:
            if slot.context.placeholders and isinstance(slot.started, Tagger):
                slot.started.close()

    def _baseline(self, corpus: Corpus) -> object:
        options = self._options.with_own(corpus.settings)
        if options.baseline_is("none"):
            return None
        return "obvious" if options.baseline_is(AUTO) else options.baseline

    def _slot(self, typed: object, corpus: Corpus) -> _Slot:
        options = self._options.with_own(corpus.settings)
        placeholders = placeholders_of(typed, corpus, options.train)
        context = Context(
            timeout=options.timeout,
            encoding=options.reading.encoding,
            tagsets=_NOT_YET,
            tagset=options.tagset,
            prediction_format=options.prediction_format,
            prediction_tagset=options.prediction_tagset,
            prediction_columns=options.prediction_columns,
            words=len(corpus) if placeholders else self._words,
            placeholders=placeholders,
            annotated=options.annotated,
            shelve=corpus.shelf is not None,
        )
        for slot in self._slots:
            if (slot.typed is typed or slot.typed == typed) and slot.context == context:
                return slot
        spec = typed
        if placeholders and isinstance(typed, str | PathLike):
            text = fill(fspath(typed), placeholders)
            spec = replace(typed, spec=text) if isinstance(typed, Located) else text
        self._slots.append(_Slot(typed, as_rules(spec) or spec, context))
        return self._slots[-1]

    def _start(self, slot: _Slot) -> Tagger | TaggerError:
        # A command fills its own placeholders, once it is split, so that each stays one argument.
        spec = slot.typed if _title(slot.typed).lower().startswith("cmd:") else slot.spec
        try:
            with progress.task(f"Starting {_title(spec)}"):
                tagger = make_tagger(spec, replace(slot.context, tagsets=self.tagsets))
        except TaggerError as error:
            # Its traceback would keep the failed tagger, and so its processes, alive.
            return type(error).of(error)
        except ObviousError as error:
            if not slot.context.placeholders:
                raise
            return BadInput.of(error)  # the other corpora's files may be good
        if tagger is not spec:
            self.callback(tagger.close)
        return tagger


# The run's tagsets are known only when its rule files have been loaded.
_NOT_YET = Tagsets()


def _title(spec: object) -> str:
    if isinstance(spec, str | PathLike):
        return without_secrets(fspath(spec)).removeprefix("file:")
    return getattr(spec, "name", "a tagger")
