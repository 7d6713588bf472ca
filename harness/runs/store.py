"""The one reader and writer of saved runs: their figures, predictions, words and added studies.

Every format that was ever released must open. A field that an older run lacks takes its default.
"""

import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import chain, count
from os import PathLike
from os.path import normpath
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import polars as pl

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import read_text, written_whole
from obvious_tagger.tokens import Tokens

from ..corpus import Corpus
from ..formats.frames import intern, series
from ..names import stem, task_name
from ..options import UPOS
from ..public import public
from ..report.blocks import Chart, Content, Credit, Failed, Heading, Standing, Table
from ..report.presentable import FORMAT, plain
from ..scoreboard.board import STOPPED_EARLY
from ..scoreboard.result import Result
from ..scoring.breakdowns import macro_f1
from ..scoring.gold import Gold
from ..scoring.prediction import BASELINE, Prediction, ScoredCorpus
from ..scoring.score import Comparison, Failure, Score
from ..scoring.signature import Signature
from ..taggers.predictions import as_conllu, read_predictions
from ..taggers.protocol import Context
from ..tagsets.registry import Bridged, Tagsets
from .folder import INDEX, RESULTS, STUDIES, RunFolder, write_json

ROW = TypeVar("ROW", Score, Failure, Comparison)
# Columns of a run's table of words, and the fields of the corpus that they hold.
_DESCRIBED = {"file": "files", "document": "documents", "genre": "genres"}
# The fields of other commands' reports that are saved as they are.
_TEXTS = ("title", "explanations", "notes", "signature", "command")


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

    def write(self, parent: str, title: str, suffix: str, content: str | bytes) -> str:
        path = self._scratch / (name := self._folder.new_name(parent, title, suffix))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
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
    pl.DataFrame(list(_columns(scored))).write_parquet(table := BytesIO())
    paths = {
        name: [files.prediction(gold, name, seed, n) for n, seed in enumerate(made.seeds)]
        for name, made in scored.predictions.items()
    }
    unscored = {}
    for name, output in scored.unscored.items():
        if isinstance(output, Corpus):
            text, suffix = as_conllu(output, output.tagsets, ""), ".conllu"
        else:
            text, suffix = output, ".txt"
        unscored[name] = files.write(files.parent(corpus.name), name, suffix, text)
    return {key: getattr(corpus, key) for key in ("name", "language", "credit", "licence")} | {
        "tagset": gold.tagset.name,
        "layer": gold.layer,
        "words": files.write(
            "words", task_name(stem(corpus.name), gold.layer), ".parquet", table.getvalue()
        ),
        "predictions": {name: first for name, (first, *_) in paths.items()},
        "other_seeds": {name: others for name, (_, *others) in paths.items() if others},
        "unscored": unscored,
    }


def _columns(scored: ScoredCorpus) -> Iterator[pl.Series]:
    """A row for each gold word. Tags are as they were scored, so no bridge is needed again."""
    gold, corpus = scored.gold, scored.gold.corpus
    yield pl.Series("sentence", corpus.tokens.sentence_of(np.arange(len(corpus))) + 1)
    strings = {"word": corpus.tokens.words, "gold": gold.tags}
    strings |= {name: getattr(corpus, key) for name, key in _DESCRIBED.items()}
    yield from (series(column.map(_as_text)).alias(n) for n, column in strings.items() if column)
    yield pl.Series("scored", gold.scored)
    if corpus.lines is not None:
        yield pl.Series("line", corpus.lines)
    for tagger, seeds in scored.with_baseline().items():
        for seed, made in enumerate(seeds.seeds):
            name = _column_name(_as_text(tagger), seed)
            yield series(made.tags).alias(f"tag{name}")
            yield pl.Series(f"partner{name}", made.partner)
            if made.last_rules:
                yield series(made.last_rules()).alias(f"rule{name}")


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
    folder = Path(folder)
    index, saved = _read_json(folder / INDEX), _read_json(folder / RESULTS)
    try:
        context = Context(annotated=index["settings"].get("layer", UPOS) != UPOS)
        read = cache(lambda path: read_predictions(str(folder / path), context))
        corpora = [_load(folder, entry, read) for entry in index["corpora"]]
        signatures = _first_signatures(saved["signature"], corpora)
        rows = [
            _row(Failure, row) if "error" in row else _row(Score, _added(row, signatures) | row)
            for row in saved["results"]
        ]
        tests = [_row(Comparison, row) for row in saved["comparisons"]]
        return Result(
            saved["signature"], rows, tests, saved["notes"], corpora, index["settings"],
            [(folder / "words").resolve()], command=index["command"], studies=_studies(folder),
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


def _load(folder: Path, entry: dict[str, Any], read: Callable[[str], Corpus]) -> ScoredCorpus:
    table, tagset = pl.read_parquet((folder / entry["words"]).read_bytes()), entry["tagset"]
    strings = intern(table.select(pl.col(pl.String)))
    starts = np.flatnonzero(np.diff(table["sentence"].to_numpy(), prepend=0, append=0))
    described: dict[str, Any] = {key: strings.get(name) for name, key in _DESCRIBED.items()}
    described |= {key: entry[key] for key in ("language", "credit", "licence")}
    described["lines"] = table["line"].to_numpy() if "line" in table else None
    tokens, tags, tagsets = Tokens(strings["word"], starts), strings["gold"], Tagsets()
    corpus = Corpus(entry["name"], tokens, {"tag": tags}, {"tag": tagset}, **described)
    scored = table["scored"].to_numpy()
    layer = entry.get("layer", UPOS)
    gold = Gold(corpus, tagsets, tagsets.tagset(tagset), Bridged(tags, tagset), scored, layer=layer)

    def prediction(name: str, seed: int, output: Corpus) -> Prediction:
        name = _column_name(name, seed)
        tags, partner = strings[f"tag{name}"], table[f"partner{name}"].to_numpy()
        rules = strings[f"rule{name}"].compact if f"rule{name}" in table else None
        return Prediction(output, tagset, partner, tags, gold.outcomes(tags), last_rules=rules)

    predictions = {}
    for name, path in entry["predictions"].items():
        paths = [path, *entry.get("other_seeds", {}).get(name, [])]
        first, *others = (prediction(name, n, read(path)) for n, path in enumerate(paths))
        predictions[name] = replace(first, other_seeds=tuple(others))
    has_baseline = f"tag:{BASELINE}" in table
    baseline = prediction(BASELINE, 0, corpus.without_answers()) if has_baseline else None
    return ScoredCorpus(gold, baseline, predictions)


def check_run(run: str) -> None:
    if not Path(run, RESULTS).is_file():
        raise ObviousError("is not a saved run", "Make one: obvious bench --out DIR", Place(run))


def add_study(report: Content, run: str) -> None:
    """Keep a report beside a run, for its page. The same command replaces its earlier report."""
    saved = {"format": FORMAT} | {key: getattr(report, key) for key in _TEXTS}
    saved |= plain({"tables": report.tables(), "charts": report.charts()})
    saved["corpora"] = report.credits
    digest = hashlib.sha256(report.command.encode(errors="replace")).hexdigest()[:8]
    path = Path(run, STUDIES, f"{report.command.split()[1]}-{digest}.json")
    path.parent.mkdir(exist_ok=True)
    with written_whole(path) as scratch:
        # A cell may be one of numpy's numbers.
        scratch.write_text(json.dumps(saved, default=lambda number: number.tolist()))


def _studies(run: Path) -> list[Content]:
    found = []
    for path in sorted(Path(run, STUDIES).glob("*.json")):
        try:
            found.append(_study(json.loads(read_text(path))))
        except (ValueError, LookupError, TypeError):
            advice = "Delete it, and run its command again with --add-to."
            raise ObviousError("is not a saved report", advice, Place(str(path))) from None
    return found


def _study(saved: dict[str, Any]) -> Content:
    def note(text: str | dict[str, str]) -> str | Failed:
        if isinstance(text, dict):
            return Failed(**text)
        # The first release had no `format` here, and wrote a failure as a sentence.
        tagger, failed, cause = text.partition(" failed: ")
        return Failed(tagger, cause) if failed and "format" not in saved else text

    def table(t: dict[str, Any]) -> Table:
        headings, notes = [Heading(**h) for h in t["headings"]], list(map(note, t["notes"]))
        rows = [
            [Standing(**c) if isinstance(c, dict) and "mark" in c else c for c in row]
            for row in t["rows"]
        ]
        return Table(t["title"], headings, rows, notes, t["detail"], t["quotes"])

    return Content(
        blocks=[*map(table, saved["tables"]), *(Chart(**chart) for chart in saved["charts"])],
        credits=[Credit(*credit) for credit in saved["corpora"]],
        **{key: saved[key] for key in _TEXTS},
    )
