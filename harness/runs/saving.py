"""A run as files: its figures, each tagger's predictions, and the words behind the figures."""

import json
from collections.abc import Iterator
from dataclasses import fields, replace
from functools import partial
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.tokens import Column, Tokens

from ..corpus import DETAILS, Corpus
from ..formats.base import intern, series
from ..scoring.bridge import Bridged, Bridges
from ..scoring.reference import Marked, Reference, on_gold_words
from ..scoring.result import BASELINE, Comparison, Evidence, Failure, Result, Score
from ..settings import Settings
from ..taggers.predictions import as_conllu, read_predictions
from .folder import FORMAT, INDEX, RESULTS, RunFolder, write_json


def save_run(
    result: Result, folder: RunFolder | str | PathLike[str], settings: Settings | None = None
) -> None:
    folder = folder if isinstance(folder, RunFolder) else RunFolder(Path(folder))
    chosen = {f.name: getattr(settings, f.name) for f in fields(settings)} if settings else {}
    for own in ("folder", "expected_words"):
        chosen.pop(own, None)
    index: dict[str, Any] = {
        "command": result.command,
        "settings": json.loads(json.dumps(chosen, default=str)),
        "corpora": [],
    }
    with folder.replacing(index) as scratch:
        write_json(scratch / RESULTS, result.to_dict())
        index["corpora"] += [_save(evidence, folder, scratch) for evidence in result.evidence]


def _save(evidence: Evidence, folder: RunFolder, scratch: Path) -> dict[str, Any]:
    def write(name: str, content: bytes) -> str:
        (scratch / name).parent.mkdir(parents=True, exist_ok=True)
        (scratch / name).write_bytes(content)
        return name

    reference, corpus = evidence.reference, evidence.reference.corpus
    pl.DataFrame(list(_columns(evidence))).write_parquet(table := BytesIO())
    words = write(folder.new_name("words", corpus.name, ".parquet"), table.getvalue())
    parent, predictions = folder.new_name("predictions", corpus.name, ""), {}
    for name, output in evidence.outputs.items():
        text = as_conllu(
            output, reference.bridges.recognise(output), evidence.marked[name].bridged.source
        )
        path = folder.new_name(parent, name, ".conllu")
        predictions[name] = write(path, text.encode(errors="replace"))
    described = {key: getattr(corpus, key) for key in ("name", "language", "credit", "licence")}
    return described | {"tagset": reference.tagset.name, "words": words, "predictions": predictions}


def _columns(evidence: Evidence) -> Iterator[pl.Series]:
    """A row for each gold word. Tags are as they were scored, so no bridge is needed again."""
    reference, corpus = evidence.reference, evidence.reference.corpus
    yield pl.Series("sentence", corpus.tokens.sentence_of(np.arange(len(corpus))) + 1)
    strings = {"word": corpus.tokens.words, "gold": reference.tags, **corpus.details}
    yield from (series(column).alias(key) for key, column in strings.items())
    yield pl.Series("scored", reference.scored)
    baseline = {BASELINE: evidence.baseline} if evidence.baseline else {}
    for name, marked in (baseline | evidence.marked).items():
        yield series(marked.tags).alias(f"tag:{name}")
        yield pl.Series(f"partner:{name}", marked.partner)
        if name in evidence.deciders:
            rules = on_gold_words(evidence.deciders[name](), marked.partner)
            yield series(rules).alias(f"rule:{name}")


def load_run(folder: str | PathLike[str]) -> Result:
    """A saved run, word by word. It needs no gold file, tagger or bridge."""
    folder = Path(folder)
    index, saved = _read_json(folder / INDEX), _read_json(folder / RESULTS)
    try:
        return Result(
            saved["signature"],
            [Failure(**row) if "error" in row else Score(**row) for row in saved["results"]],
            [Comparison(**row) for row in saved["comparisons"]],
            saved["notes"],
            [_load(folder, entry) for entry in index["corpora"]],
            index["command"],
        )
    except (OSError, LookupError, TypeError, ValueError, pl.exceptions.PolarsError) as error:
        cause = f"the saved run is damaged ({type(error).__name__}: {str(error)[:200]})"
        raise ObviousError(cause, "Run it again with --out.", Place(str(folder))) from None


def saved_settings(folder: str | PathLike[str]) -> dict[str, Any]:
    return dict(_read_json(Path(folder, INDEX)).get("settings", {}))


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


def _load(folder: Path, entry: dict[str, Any]) -> Evidence:
    table, tagset = pl.read_parquet((folder / entry["words"]).read_bytes()), entry["tagset"]
    columns = intern(table.select(pl.col(pl.String)))
    starts = np.flatnonzero(np.diff(table["sentence"].to_numpy(), prepend=0, append=0))
    corpus = Corpus(
        entry["name"], Tokens(columns["word"], starts), {"tag": columns["gold"]},
        {key: columns[key] for key in DETAILS if key in table}, None, {"tag": tagset},
        entry["language"], entry["credit"], entry["licence"],
    )  # fmt: skip
    reference = Reference(corpus, Bridges(), tagset)
    reference.scored = table["scored"].to_numpy()
    outputs = {
        name: replace(read_predictions(folder / path, Settings()), name=name)
        for name, path in entry["predictions"].items()
    }

    def on_own_words(key: str, name: str) -> Column:
        """A column of the table for the tagger's words. One that matched no gold word is blank."""
        partner = table[f"partner:{name}"].to_numpy()
        rows = np.full((len(outputs[name]) if name in outputs else partner.max() + 1) + 1, -1)
        rows[partner] = np.arange(len(partner))
        return on_gold_words(columns[f"{key}:{name}"], rows[:-1])

    def marked(name: str) -> Marked:
        tags, partner = columns[f"tag:{name}"], table[f"partner:{name}"].to_numpy()
        own = Bridged(on_own_words("tag", name), tagset)
        return Marked(tags, partner, reference.outcomes(tags), own)

    traced = [name for name in (BASELINE, *outputs) if f"rule:{name}" in table]
    return Evidence(
        reference,
        marked(BASELINE) if f"tag:{BASELINE}" in table else None,
        {name: marked(name) for name in outputs},
        outputs,
        {name: partial(on_own_words, "rule", name) for name in traced},
    )
