"""The one reader and writer of saved runs: their figures, predictions, words and added studies.

Every format that was ever released must open. A field that an older run lacks takes its default.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, count
from os import PathLike
from os.path import normpath
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import numpy as np
import polars as pl

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.tokens import Column, Flags, Ints, Tokens

from ..corpus import PIECE_WORDS, Corpus
from ..files.frames import intern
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
from ..tagsets.registry import Bridged, Tagsets
from .added_studies import read_studies
from .folder import INDEX, RESULTS, RunFolder, write_json

ROW = TypeVar("ROW", Score, Failure, Comparison)
# Columns of a run's table of words, and the fields of the corpus that they hold.
_DESCRIBED = {"file": "files", "document": "documents", "genre": "genres"}


@public
def save_run(result: Result, folder: str | PathLike[str]) -> Path:
    """Save a result in a folder, with its predictions and the words behind its figures.

    A run that failed or stopped goes beside any better one that is there. Returns the folder used.

    >>> (save_run(evaluate("obvious"), "results") / "predictions/sample/obvious.conllu").exists()
    True
    """
    data = Result.to_dict(result)
    places = chain([Path(folder)], (_beside(Path(folder), number) for number in count(1)))
    target = RunFolder(next(place for place in places if _may_replace(data, place)))
    target.spare(result.inputs)
    corpora: list[dict[str, Any]] = []
    index = {"command": result.command, "settings": result.settings, "corpora": corpora}
    with target.replacing(index) as scratch:
        write_json(scratch / RESULTS, data)
        files = _Files(target, scratch)
        corpora += [_save(scored, files) for scored in result.corpora]
    return target.path


def _beside(folder: Path, number: int) -> Path:
    """A run that is saved in the current folder has nowhere beside it that is ours to use."""
    name = "incomplete" + (f"-{number}" if number > 1 else "")
    if Path.cwd().is_relative_to(folder.resolve()):
        return folder / name
    return Path(f"{normpath(folder)}-{name}")


def _may_replace(run: dict[str, Any], folder: Path) -> bool:
    """An incomplete run replaces only another such, and only if it has all of that one's scores."""

    def is_complete(run: dict[str, Any]) -> bool:
        return STOPPED_EARLY not in run["notes"] and len(scored(run)) == len(run["results"])

    def scored(run: dict[str, Any]) -> set[tuple[str, str]]:
        return {(row["corpus"], row["tagger"]) for row in run["results"] if "error" not in row}

    try:
        earlier = _read_json(folder / RESULTS)
        return is_complete(run) or (not is_complete(earlier) and scored(earlier) <= scored(run))
    except (ObviousError, LookupError, TypeError):
        return True  # no run of ours is there, and `RunFolder` guards anything else


class _Files:
    """Writes a run's files. An output that was scored on several layers is written once."""

    def __init__(self, folder: RunFolder, scratch: Path) -> None:
        self._folder, self._scratch = folder, scratch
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

    def words(self, title: str, scored: ScoredCorpus) -> str:
        """Each string is spelt out only as its row is written."""
        columns = dict(_columns(scored))
        texts = {
            name: pl.Series(list(map(_as_text, column.values)), dtype=pl.String)
            for name, column in columns.items()
            if isinstance(column, Column)
        }

        def spelt(positions: pl.DataFrame) -> pl.DataFrame:
            at = positions.to_series().to_numpy()
            own = {
                name: texts[name].gather(column.ids[at])
                if isinstance(column, Column)
                else column[at]
                for name, column in columns.items()
            }
            return pl.DataFrame({"sentence": scored.gold.corpus.tokens.sentence_of(at) + 1} | own)

        places = pl.DataFrame({"position": scored.gold.word_for_word})
        rows = places.lazy().map_batches(
            spelt, schema=spelt(places.head(1)).schema, streamable=True,
            projection_pushdown=False, predicate_pushdown=False, slice_pushdown=False,
        )  # fmt: skip
        name, file = self._new("words", title, ".parquet")
        with file:
            try:
                rows.sink_parquet(file, row_group_size=1 << 16)
            except pl.exceptions.PolarsError as error:  # which is how it reports a full disk
                raise OSError(None, str(error)) from None
        return name

    def parent(self, corpus: str) -> str:
        if corpus not in self._parents:
            self._parents[corpus] = self._folder.new_name("predictions", corpus, "")
        return self._parents[corpus]

    def prediction(self, gold: Gold, tagger: str, made: Prediction, seed: int) -> str:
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
        "words": files.words(task_name(stem(corpus.name), gold.layer), scored),
        "predictions": {name: first for name, (first, *_) in paths.items()},
        "other_seeds": {name: others for name, (_, *others) in paths.items() if others},
        "unscored": unscored,
        "whys": {name: made.whys for name, made in scored.with_baseline().items() if made.whys},
    }


def _columns(scored: ScoredCorpus) -> Iterator[tuple[str, Column | Ints | Flags]]:
    """A row for each gold word. Tags are as they were scored, so no bridge is needed again."""
    gold, corpus = scored.gold, scored.gold.corpus
    strings = {"word": corpus.tokens.words, "gold": gold.tags}
    strings |= {name: getattr(corpus, key) for name, key in _DESCRIBED.items()}
    yield from ((name, column) for name, column in strings.items() if column)
    yield "scored", gold.scored
    if corpus.lines is not None:
        yield "line", corpus.lines
    for tagger, seeds in scored.with_baseline().items():
        for seed, made in enumerate(seeds.seeds):
            name = _column_name(_as_text(tagger), seed)
            yield f"tag{name}", made.tags
            yield f"partner{name}", made.partner
            if made.last_rules:
                yield f"rule{name}", made.last_rules()


def _column_name(tagger: str, seed: int) -> str:
    """How the names of a tagger's columns end: `tag:mine`, then `tag2:mine` for its second seed."""
    return f"{seed + 1 if seed else ''}:{tagger}"


def _as_text(name: str) -> str:
    """A file's name need not be UTF-8, but all that we save must be."""
    return name if name.isascii() else name.encode(errors="replace").decode()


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
            _row(Failure, row) if "error" in row else _row(Score, _added(row, signatures) | row)
            for row in saved["results"]
        ]
        tests = [_row(Comparison, row) for row in saved["comparisons"]]
        return Result(
            saved["signature"], rows, tests, saved["notes"], corpora, index["settings"],
            [(folder / "words").resolve()], command=index["command"], studies=read_studies(folder),
            derived_rules=saved.get("derived_rules", {}),
        )  # fmt: skip
    except (OSError, LookupError, TypeError, ValueError, pl.exceptions.PolarsError) as error:
        cause = f"the saved run is damaged ({type(error).__name__}: {str(error)[:200]})"
        raise ObviousError(cause, "Run it again with --out.", Place(str(folder))) from None


def _row(kind: type[ROW], saved: dict[str, Any]) -> ROW:
    """Keys that a later version wrote are passed over."""
    return kind(**{key: saved[key] for key in kind.__dataclass_fields__.keys() & saved.keys()})


def _added(row: dict[str, Any], signatures: dict[str, str]) -> dict[str, Any]:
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
    advice = "Name a folder that 'obvious bench --out' or 'obvious score --out' wrote."
    try:
        found = json.loads(path.read_bytes())
    except OSError as error:
        raise ObviousError(f"cannot be read: {error.strerror}", advice, Place(str(path))) from None
    except (ValueError, RecursionError) as error:
        place = Place(str(path), getattr(error, "lineno", 0))
        raise ObviousError("not valid JSON", advice, place) from None
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise ObviousError(f"not a saved run of format {FORMAT}", advice, Place(str(path)))
    return found


def _without_places(output: Corpus) -> Corpus:
    """Where its words stand in our own file would only take memory."""
    return replace(output, files=None, lines=None, documents=None, genres=None)


class _Table:
    """A run's table of words. It is read a column at a time, and strings in pieces."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.schema = self._read(lambda rows: rows.head(0)).schema

    def _read(self, choose: Callable[[pl.LazyFrame], pl.LazyFrame]) -> pl.DataFrame:
        with self._path.open("rb") as file:  # polars would take a name for a pattern or an address
            return choose(pl.scan_parquet(file)).collect()

    def numbers(self, name: str) -> Any:
        return self._read(lambda rows: rows.select(name))[name].to_numpy().copy()

    def strings(self, name: str, size: int) -> Column:
        def piece(start: int) -> Column:
            found = self._read(lambda rows: rows.select(name).slice(start, PIECE_WORDS))
            return intern(found)[name]

        return Column.join(map(piece, range(0, size, PIECE_WORDS)))


def _load(
    folder: Path, entry: dict[str, Any], read: Callable[[str], Corpus] | None
) -> ScoredCorpus:
    table, tagset = _Table(folder / entry["words"]), entry["tagset"]
    numbers = table.numbers("sentence")
    starts = np.concatenate([[0], np.flatnonzero(numbers[1:] != numbers[:-1]) + 1, [len(numbers)]])
    del numbers
    texts = [name for name, kind in table.schema.items() if kind == pl.String]
    strings = {name: table.strings(name, starts[-1]) for name in texts}
    described: dict[str, Any] = {key: strings.get(name) for name, key in _DESCRIBED.items()}
    described |= {key: entry[key] for key in ("language", "credit", "licence")}
    described["lines"] = table.numbers("line") if "line" in table.schema else None
    tokens, tags, tagsets = Tokens(strings["word"], starts), strings["gold"], Tagsets()
    corpus = Corpus(entry["name"], tokens, {"tag": tags}, {"tag": tagset}, **described)
    scored = table.numbers("scored")
    layer = entry.get("layer", UPOS)
    gold = Gold(corpus, tagsets, tagsets.tagset(tagset), Bridged(tags, tagset), scored, layer=layer)

    def prediction(name: str, seed: int, path: str | None) -> Prediction:
        output = read(path) if read and path else corpus.without_answers()
        whys, name = entry.get("whys", {}).get(name, {}), _column_name(name, seed)
        tags, partner = strings[f"tag{name}"], table.numbers(f"partner{name}")
        if np.array_equal(partner, gold.word_for_word):
            partner = gold.word_for_word
        rules = strings[f"rule{name}"].compact if f"rule{name}" in strings else None
        outcomes = gold.outcomes(tags)
        return Prediction(output, tagset, partner, tags, outcomes, last_rules=rules, whys=whys)

    predictions = {}
    for name, path in entry["predictions"].items():
        paths = [path, *entry.get("other_seeds", {}).get(name, [])]
        first, *others = (prediction(name, n, path) for n, path in enumerate(paths))
        predictions[name] = replace(first, other_seeds=tuple(others))
    has_baseline = f"tag:{BASELINE}" in strings
    baseline = prediction(BASELINE, 0, None) if has_baseline else None
    return ScoredCorpus(gold, baseline, predictions)


def check_run(run: str) -> None:
    if not Path(run, RESULTS).is_file():
        raise ObviousError("is not a saved run", "Make one: obvious bench --out DIR", Place(run))
