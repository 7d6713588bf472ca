"""A saved run's table of words: a row for each gold word, with what each tagger made of it.

Tags are kept as they were scored, so no bridge is needed to read them again.
"""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import polars as pl

from obvious_tagger.tokens import Column, Flags, Ints, Tokens

from ..corpus import PIECE_WORDS, Corpus
from ..files.frames import intern
from ..options import UPOS
from ..scoring.gold import Gold
from ..scoring.prediction import Prediction
from ..scoring.scored import ScoredCorpus
from ..tagsets.registry import Bridged, Tagsets

# Columns of the table, and the fields of the corpus that they hold.
_PLACES = {"file": "files", "document": "documents", "genre": "genres"}


def write_words(scored: ScoredCorpus, file: BinaryIO) -> None:
    """To save memory, each string is spelt out only as its row is written."""
    columns = dict(_columns(scored))
    texts = {
        name: pl.Series(list(map(_as_utf8, column.values)), dtype=pl.String)
        for name, column in columns.items()
        if isinstance(column, Column)
    }

    def spelt(positions: pl.DataFrame) -> pl.DataFrame:
        at = positions.to_series().to_numpy()
        own = {
            name: texts[name].gather(column.ids[at]) if isinstance(column, Column) else column[at]
            for name, column in columns.items()
        }
        return pl.DataFrame({"sentence": scored.gold.corpus.tokens.sentence_of(at) + 1} | own)

    positions = pl.DataFrame({"position": scored.gold.word_for_word})
    rows = positions.lazy().map_batches(
        spelt, schema=spelt(positions.head(1)).schema, streamable=True,
        projection_pushdown=False, predicate_pushdown=False, slice_pushdown=False,
    )  # fmt: skip
    try:
        rows.sink_parquet(file, row_group_size=1 << 16)
    except pl.exceptions.PolarsError as error:  # which is how it reports a full disk
        raise OSError(None, str(error)) from None


def _columns(scored: ScoredCorpus) -> Iterator[tuple[str, Column | Ints | Flags]]:
    gold, corpus = scored.gold, scored.gold.corpus
    strings = {"word": corpus.tokens.words, "gold": gold.tags}
    strings |= {name: getattr(corpus, key) for name, key in _PLACES.items()}
    yield from ((name, column) for name, column in strings.items() if column)
    yield "scored", gold.scored
    if corpus.lines is not None:
        yield "line", corpus.lines
    for tagger, seeds in scored.with_baseline().items():
        for seed, made in enumerate(seeds.seeds):
            ending = _ending(tagger, seed)
            yield f"tag{ending}", made.tags
            yield f"partner{ending}", made.partner
            if made.deciding_rules:
                yield f"rule{ending}", made.deciding_rules


def _ending(tagger: str, seed: int) -> str:
    """How the names of a tagger's columns end: `tag:mine`, then `tag2:mine` for its second seed."""
    return f"{seed + 1 if seed else ''}:{_as_utf8(tagger)}"


def _as_utf8(name: str) -> str:
    """A file's name need not be UTF-8, but all that we save must be."""
    return name if name.isascii() else name.encode(errors="replace").decode()


class WordTable:
    """A table that has been saved. `entry` is what the run's index says of its corpus."""

    def __init__(self, path: Path, entry: Mapping[str, Any]) -> None:
        self._path, self._whys = path, entry.get("whys", {})
        self._names = self._read(lambda rows: rows.head(0)).columns
        tokens, tags, tagset = self._tokens(), self._strings("gold"), entry["tagset"]
        about = {key: entry[key] for key in ("language", "credit", "licence")}
        about |= {key: self._strings(name) for name, key in _PLACES.items() if name in self._names}
        about["lines"] = self._numbers("line") if "line" in self._names else None
        corpus = Corpus(entry["name"], tokens, {"tag": tags}, {"tag": tagset}, **about)
        tagsets, scored = Tagsets(), self._numbers("scored")
        self.gold = Gold(
            corpus, tagsets, tagsets.tagset(tagset), Bridged(tags, tagset), scored,
            layer=entry.get("layer", UPOS),
        )  # fmt: skip

    def has(self, tagger: str) -> bool:
        return f"tag{_ending(tagger, 0)}" in self._names

    def prediction(self, tagger: str, seed: int = 0, output: Corpus | None = None) -> Prediction:
        """`output` is the tagger's own words and tags, which the table does not hold."""
        gold, ending = self.gold, _ending(tagger, seed)
        tags, partner = self._strings(f"tag{ending}"), self._numbers(f"partner{ending}")
        if np.array_equal(partner, gold.word_for_word):
            partner = gold.word_for_word
        rules = self._strings(f"rule{ending}").compact if f"rule{ending}" in self._names else None
        return Prediction(
            output or gold.corpus.without_answers(), gold.tagset.name, partner, tags,
            gold.outcomes(tags), last_rules=rules, whys=self._whys.get(tagger, {}),
        )  # fmt: skip

    def _tokens(self) -> Tokens:
        numbers = self._numbers("sentence")
        breaks = np.flatnonzero(numbers[1:] != numbers[:-1]) + 1
        return Tokens(self._strings("word"), np.concatenate([[0], breaks, [len(numbers)]]))

    def _read(self, choose: Callable[[pl.LazyFrame], pl.LazyFrame]) -> pl.DataFrame:
        with self._path.open("rb") as file:  # polars would take a name for a pattern or an address
            return choose(pl.scan_parquet(file)).collect()

    def _numbers(self, name: str) -> Any:
        return self._read(lambda rows: rows.select(name))[name].to_numpy().copy()

    def _strings(self, name: str) -> Column:
        """They are read in pieces, to save memory."""

        def piece(start: int) -> Column:
            found = self._read(lambda rows: rows.select(name).slice(start, PIECE_WORDS))
            return intern(found)[name]

        size = self._read(lambda rows: rows.select(pl.len())).item()
        return Column.join(map(piece, range(0, size, PIECE_WORDS)))
