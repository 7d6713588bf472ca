"""The one reader and writer of saved runs: an index, the figures, and the files behind them.

Every format that was ever released must open. A field that an older run lacks takes its default.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from itertools import chain, count
from os import PathLike
from os.path import normpath
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import polars as pl

from obvious_tagger.errors import ObviousError, Place

from ..corpus import Corpus
from ..names import stem, task_name
from ..options import UPOS
from ..public import public
from ..report.presentable import FORMAT
from ..scoreboard.board import STOPPED_EARLY
from ..scoreboard.result import Result
from ..scoring.breakdowns import macro_f1
from ..scoring.gold import Gold
from ..scoring.prediction import Prediction
from ..scoring.score import Comparison, Failure, Score
from ..scoring.scored import BASELINE, ScoredCorpus
from ..scoring.signature import Signature
from ..taggers.adapter import Context
from ..taggers.predictions import as_conllu, read_predictions
from .added_studies import read_studies
from .folder import INDEX, RESULTS, RunFolder, write_json
from .sharing import SharedRun
from .word_table import WordTable, write_words

_NAME_A_RUN = "Name a folder that 'obvious bench --out' or 'obvious score --out' wrote."
ROW = TypeVar("ROW", Score, Failure, Comparison)


@public
def save_run(result: Result, folder: str | PathLike[str], sentences: bool = True) -> Path:
    """Save a result in a folder, with its predictions and the words behind its figures.

    A run that failed or stopped goes beside any better one that is there. Returns the folder used.
    Without `sentences`, the folder has no predictions and no words, but still has their tags.

    >>> (save_run(evaluate("obvious"), "results") / "predictions/sample/obvious.conllu").exists()
    True
    """
    sentences = sentences and result.sentences
    run = SharedRun.of(result, sentences)
    places = chain([Path(folder)], (_beside(Path(folder), number) for number in count(1)))
    target = RunFolder(next(place for place in places if _may_replace(run.json, place)))
    target.spare(result.inputs)
    corpora: list[dict[str, Any]] = []
    index = {"command": run.command, "settings": run.settings, "sentences": sentences}
    with target.replacing(index | {"corpora": corpora}) as scratch:
        write_json(scratch / RESULTS, run.json)
        files = _Files(target, scratch, sentences)
        corpora += [_save(scored, files) for scored in run.corpora]
    return target.path


def _beside(folder: Path, number: int) -> Path:
    """The folder for an incomplete run. It is within `folder` if we are working in that one."""
    name = "incomplete" + (f"-{number}" if number > 1 else "")
    if Path.cwd().is_relative_to(folder.resolve()):
        return folder / name
    return Path(f"{normpath(folder)}-{name}")


def _may_replace(run: dict[str, Any], folder: Path) -> bool:
    """An incomplete run replaces only another such, and only if it has all of that one's scores."""

    def is_complete(run: dict[str, Any]) -> bool:
        has_failure = any("error" in row for row in run["results"])
        return STOPPED_EARLY not in run["notes"] and not has_failure

    def scored(run: dict[str, Any]) -> set[tuple[str, str, str]]:
        rows = (row for row in run["results"] if "error" not in row)
        return {(row["corpus"], row.get("layer", UPOS), row["tagger"]) for row in rows}

    try:
        earlier = _read_json(folder / RESULTS)
        return is_complete(run) or (not is_complete(earlier) and scored(earlier) <= scored(run))
    except (ObviousError, LookupError, TypeError):
        return True  # no run of ours is there, and `RunFolder` guards anything else


class _Files:
    """Writes a run's files. An output that was scored on several layers is written once."""

    def __init__(self, folder: RunFolder, scratch: Path, sentences: bool) -> None:
        self._folder, self._scratch, self._sentences = folder, scratch, sentences
        self._parents, self._outputs = dict[str, str](), dict[tuple[str, str, int], str]()

    def _new(self, parent: str, title: str, suffix: str) -> tuple[str, BinaryIO]:
        path = self._scratch / (name := self._folder.new_name(parent, title, suffix))
        path.parent.mkdir(parents=True, exist_ok=True)
        return name, path.open("wb")

    def write(self, parent: str, title: str, suffix: str, pieces: Iterable[str]) -> str:
        name, file = self._new(parent, title, suffix)
        with file:
            file.writelines(text.encode(errors="replace") for text in pieces)
        return name

    def words(self, scored: ScoredCorpus) -> str:
        name, file = self._new("words", task_name(stem(scored.name), scored.gold.layer), ".parquet")
        with file:
            write_words(scored, file)
        return name

    def parent(self, corpus: str) -> str:
        if corpus not in self._parents:
            self._parents[corpus] = self._folder.new_name("predictions", corpus, "")
        return self._parents[corpus]

    def prediction(self, gold: Gold, tagger: str, made: Prediction, seed: int) -> str | None:
        if not self._sentences:
            return None
        if (key := (gold.corpus.name, tagger, seed)) not in self._outputs:
            text = as_conllu(made.output, gold.tagsets.recognise(made.output), made.source)
            self._outputs[key] = self.write(self.parent(key[0]), tagger, ".conllu", text)
        return self._outputs[key]


def _save(scored: ScoredCorpus, files: _Files) -> dict[str, Any]:
    gold, corpus = scored.gold, scored.gold.corpus
    paths = {
        name: [files.prediction(gold, name, seed, n) for n, seed in enumerate(made.seeds)]
        for name, made in scored.predictions.items()
    }
    unscored = {}
    for name, output in scored.unscored.items():
        if isinstance(output, Corpus):
            text, suffix = as_conllu(output, output.tagsets, ""), ".conllu"
        else:
            text, suffix = iter([output]), ".txt"
        unscored[name] = files.write(files.parent(corpus.name), name, suffix, text)
    return {key: getattr(corpus, key) for key in ("name", "language", "credit", "licence")} | {
        "tagset": gold.tagset.name,
        "layer": gold.layer,
        "words": files.words(scored),
        "predictions": {name: first for name, (first, *_) in paths.items()},
        "other_seeds": {name: others for name, (_, *others) in paths.items() if others},
        "unscored": unscored,
        "whys": {name: made.whys for name, made in scored.with_baseline().items() if made.whys},
    }


@public
def load_run(folder: str | PathLike[str]) -> Result:
    """Open a saved run, word by word. It needs no gold file, tagger or bridge.

    >>> load_run(save_run(evaluate("obvious"), "results")).scores[0].words
    3822
    """
    return read_run(Path(folder))


def read_run(folder: Path, outputs: bool = True) -> Result:
    """`load_run`. A report needs only the tags as they were scored, and not the `outputs`."""
    index, saved = _read_json(folder / INDEX), _read_json(folder / RESULTS)
    try:
        context = Context(annotated=index["settings"].get("layer", UPOS) != UPOS)
        read = cache(lambda path: _without_places(read_predictions(str(folder / path), context)))
        corpora = [_load(folder, entry, read if outputs else None) for entry in index["corpora"]]
        signatures = _first_signatures(saved["signature"], corpora)
        rows = [
            _row(Failure, row)
            if "error" in row
            else _row(Score, _worked_out(row, signatures) | row)
            for row in saved["results"]
        ]
        tests = [_row(Comparison, row) for row in saved["comparisons"]]
        return Result(
            saved["signature"], rows, tests, saved["notes"], corpora, index["settings"],
            [(folder / "words").resolve()], command=index["command"], studies=read_studies(folder),
            derived_rules=saved.get("derived_rules", {}), sentences=index.get("sentences", True),
        )  # fmt: skip
    except (OSError, LookupError, TypeError, ValueError, pl.exceptions.PolarsError) as error:
        cause = f"the saved run is damaged ({type(error).__name__}: {str(error)[:200]})"
        raise ObviousError(cause, "Run it again with --out.", Place(str(folder))) from None


def _row(kind: type[ROW], saved: dict[str, Any]) -> ROW:
    """Keys that a later version wrote are passed over."""
    return kind(**{key: saved[key] for key in kind.__dataclass_fields__.keys() & saved.keys()})


def _worked_out(row: dict[str, Any], signatures: dict[str, str]) -> dict[str, Any]:
    """What the first release's scores lack, and can be worked out."""
    return {"signature": signatures.get(row["corpus"]), "macro_f1": macro_f1(row["breakdowns"])}


def _first_signatures(run: str, corpora: list[ScoredCorpus]) -> dict[str, str]:
    """For a run whose scores have no signatures: its own, narrowed to each corpus."""
    whole, found = Signature.parse(run), {}
    for scored, hashed in zip(corpora, whole.get("corpus", "").split(","), strict=False):
        own = whole | {"corpus": hashed, "tagset": scored.gold.tagset.name}
        own |= {} if scored.baseline else {"baseline": "none"}
        kept = (key for key in own if key not in ("version", "seed"))
        found[scored.name] = str(Signature((key, own[key]) for key in kept))
    return found


def _read_json(path: Path) -> dict[str, Any]:
    try:
        found = json.loads(path.read_bytes())
    except OSError as error:
        raise ObviousError(
            f"cannot be read: {error.strerror}", _NAME_A_RUN, Place(str(path))
        ) from None
    except (ValueError, RecursionError) as error:
        place = Place(str(path), getattr(error, "lineno", 0))
        raise ObviousError("not valid JSON", _NAME_A_RUN, place) from None
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise ObviousError(f"not a saved run of format {FORMAT}", _NAME_A_RUN, Place(str(path)))
    return found


def _without_places(output: Corpus) -> Corpus:
    """The lines of our own file of predictions are of no use, and would only take memory."""
    return replace(output, files=None, lines=None, documents=None, genres=None)


def _load(
    folder: Path, entry: dict[str, Any], read: Callable[[str], Corpus] | None
) -> ScoredCorpus:
    table, predictions = WordTable(folder / entry["words"], entry), {}
    for name, path in entry["predictions"].items():
        paths = [path, *entry.get("other_seeds", {}).get(name, [])]
        outputs = (read(path) if read and path else None for path in paths)
        first, *others = (table.prediction(name, *seed) for seed in enumerate(outputs))
        predictions[name] = replace(first, other_seeds=tuple(others))
    baseline = table.prediction(BASELINE) if table.has(BASELINE) else None
    return ScoredCorpus(table.gold, baseline, predictions)


def has_sentences(run: str) -> bool:
    return bool(_read_json(Path(run, INDEX)).get("sentences", True))


def check_run(run: str) -> None:
    if not Path(run, RESULTS).is_file():
        raise ObviousError("is not a saved run", _NAME_A_RUN, Place(run))
