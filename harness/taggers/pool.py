"""The taggers of one run."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import chain
from os import PathLike, fspath

from obvious_tagger.errors import ObviousError, TaggerError

from .. import progress
from ..corpus import Corpus
from ..names import free_name
from ..options import AUTO, Options
from ..outputs import named_files
from ..tagsets.registry import Tagsets
from .adapter import Context
from .entries import entries
from .placeholders import fill, placeholders_of
from .protocol import BadInput, Tagger
from .registry import Located, as_rules, folder_of, make_tagger
from .rules import Rules


@dataclass(eq=False)
class _Recipe:
    """A tagger's spec as one corpus needs it. Corpora that need the same share a recipe."""

    typed: object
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
        self._words, self._recipes = sum(map(len, corpora)), list[_Recipe]()
        for corpus in corpora:
            for spec in (
                self._baseline(corpus),
                *chain.from_iterable(e.seeds for e in self.entries),
            ):
                self._recipe(spec, corpus)
        specs = [recipe.spec for recipe in self._recipes]
        self.tagsets = Tagsets(options.bridges, [s.rules for s in specs if isinstance(s, Rules)])
        for context in (recipe.context for recipe in self._recipes):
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
            by_spec = self._recipe(first, corpus).context.placeholders
            own = (
                taggers[0].name if isinstance(taggers[0], Tagger) and not by_spec else _title(first)
            )
            started[free_name(given or own, started)] = taggers
        return started

    def tagger(self, spec: object, corpus: Corpus) -> Tagger | TaggerError:
        recipe = self._recipe(spec, corpus)
        recipe.started = recipe.started or self._start(recipe)
        return recipe.started

    def rest(self) -> None:
        """Stop the processes of taggers that were made for one corpus. They start again at need."""
        for recipe in self._recipes:
            if recipe.context.placeholders and isinstance(recipe.started, Tagger):
                recipe.started.close()

    def _baseline(self, corpus: Corpus) -> object:
        spec = self._options.with_own(corpus.settings).baseline
        name = fspath(spec).lower() if isinstance(spec, str | PathLike) else ""
        return {"none": None, AUTO: "obvious"}.get(name, spec)

    def _recipe(self, typed: object, corpus: Corpus) -> _Recipe:
        options = self._options.with_own(corpus.settings)
        placeholders = placeholders_of(typed, corpus, options.train)
        context = Context(
            ".", options.timeout, options.reading.encoding, _NOT_YET, options.tagset,
            options.prediction_format, options.prediction_tagset,
            len(corpus) if placeholders else self._words, options.prediction_columns, placeholders,
            options.annotated, corpus.shelf is not None,
        )  # fmt: skip
        for recipe in self._recipes:
            if (recipe.typed is typed or recipe.typed == typed) and recipe.context == context:
                return recipe
        spec = typed
        if placeholders and isinstance(typed, str | PathLike):
            text = fill(fspath(typed), placeholders)
            spec = replace(typed, spec=text) if isinstance(typed, Located) else text
        self._recipes.append(_Recipe(typed, as_rules(spec) or spec, context))
        return self._recipes[-1]

    def _start(self, recipe: _Recipe) -> Tagger | TaggerError:
        # A command fills its own placeholders, once it is split, so that each stays one argument.
        spec = recipe.typed if _title(recipe.typed).lower().startswith("cmd:") else recipe.spec
        try:
            with progress.task(f"Starting {_title(spec)}"):
                tagger = make_tagger(spec, replace(recipe.context, tagsets=self.tagsets))
        except TaggerError as error:
            # Its traceback would keep the failed tagger, and so its processes, alive.
            return type(error).of(error)
        except ObviousError as error:
            if not recipe.context.placeholders:
                raise
            return BadInput.of(error)  # the other corpora's files may be good
        if tagger is not spec:
            self.callback(tagger.close)
        return tagger


# The run's tagsets are known only when its rule files have been loaded.
_NOT_YET = Tagsets()


def _title(spec: object) -> str:
    if isinstance(spec, str | PathLike):
        return fspath(spec).removeprefix("file:")
    return getattr(spec, "name", "a tagger")
