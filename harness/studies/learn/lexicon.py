"""What the corpus says about each word: the guards that choose the words a rule may change."""

import numpy as np
import polars as pl

from obvious_tagger.labels import fold
from obvious_tagger.tokens import Column, Flags, Ints, spans

from ...rule_text import nameable

# Guards that ask whether the word has been seen with the rule's target.
USUALLY, RECASED, OFTEN, SOMETIMES = "usually", "recased", "often", "sometimes"
# Guards that ask how well the word is known.
UNKNOWN, RARE, ANY = "unknown", "rare", "any"

OFTEN_SHARE = 0.2
SOMETIMES_SHARE = 0.02
COMMON_OCCURRENCES = 6


class Rows:
    """Some items for each of `size` rows, from pairs of a row and an item, sorted by row."""

    def __init__(self, rows: Ints, items: Ints, size: int) -> None:
        self.rows, self.items, self.size = rows, items, size
        self._lengths = np.bincount(rows, minlength=size)
        self._starts = np.cumsum(self._lengths) - self._lengths

    def expand(self, rows: Ints) -> tuple[Ints, Ints]:
        """Every item of these rows, after the index in `rows` that it came from."""
        lengths = self._lengths[rows]
        owners = np.repeat(np.arange(len(rows)), lengths)
        return owners, self.items[spans(self._starts[rows], lengths)]

    def holding(self, item: int) -> Ints:
        return np.compress(self.items == item, self.rows)


class WordCounts:
    """The tags that each word was seen with, and so the guards that it passes.

    An entry is a word in one part of the corpus, and knows only what the other parts say.
    So, like a word of a new text, it may be unknown or have a tag that it was never seen with.
    Without `parts`, each distinct word is an entry that knows the whole corpus.
    `tags[guard]` lists the targets that each entry passes for; `passes[guard]` is for any target.
    """

    def __init__(self, words: Column, gold: Ints, named: Rows, parts: Ints | None = None) -> None:
        self._spellings = words.values
        folded = Column.of(map(fold, words.values)).ids
        part = np.zeros(len(words), np.intp) if parts is None else parts
        width = int(part.max()) + 1
        keys, self.entries = np.unique(words.ids * np.int64(width) + part, return_inverse=True)
        self._words = keys // width
        entries = pl.DataFrame(
            {"word": self._words, "part": keys % width, "folded": folded[self._words]}
        ).with_row_index("entry")

        positions = np.flatnonzero(words.where(nameable))
        owners, tags = named.expand(gold[positions])
        seen = entries[self.entries[positions[owners]]].with_columns(tag=tags)
        held_out = parts is not None
        exact, loose = (_counts(entries, seen, by, held_out) for by in ("word", "folded"))

        def rows(pairs: pl.DataFrame) -> Rows:
            pairs = pairs.select("entry", "tag").unique().sort("entry", "tag")
            return Rows(pairs["entry"].to_numpy(), pairs["tag"].to_numpy(), len(keys))

        count, total = pl.col("count"), pl.col("count").sum().over("entry")
        usual = _usual(exact, loose)
        # A new spelling may take the usual tag of any other spelling that its entry knows.
        overall = _usual(*(_counts(entries, seen, by, False) for by in ("word", "folded")))
        recased = loose.join(usual, "entry", "anti").join(overall, ["folded", "tag"], "semi")
        self.tags = {
            USUALLY: rows(usual),
            RECASED: rows(recased),
            OFTEN: rows(exact.filter(count >= OFTEN_SHARE * total, count < total)),
            SOMETIMES: rows(loose.filter(count >= SOMETIMES_SHARE * total)),
        }
        occurrences = np.bincount(exact["entry"], exact["count"], len(keys))
        self.passes: dict[str, Flags] = {
            UNKNOWN: occurrences == 0,
            RARE: occurrences < COMMON_OCCURRENCES,
            ANY: np.ones(len(keys), bool),
        }

    def passing(self, guard: str, target: int) -> Flags:
        """Which entries pass a guard."""
        if guard in self.passes:
            return self.passes[guard]
        passes = np.zeros(self.tags[guard].size, bool)
        passes[self.tags[guard].holding(target)] = True
        return passes

    def words(self, entries: Flags) -> list[str]:
        return sorted(self._spellings[word] for word in self._words[entries].tolist())


def _usual(exact: pl.DataFrame, loose: pl.DataFrame) -> pl.DataFrame:
    """Each entry's commonest tag. A tie goes by its other spellings, then by the whole corpus."""
    counts = exact.join(loose.select("entry", "tag", tie="count"), ["entry", "tag"])
    ranked = counts.sort("entry", -pl.col("count"), -pl.col("tie"), "tag")
    return ranked.filter(pl.col("entry").is_first_distinct())


def _counts(entries: pl.DataFrame, seen: pl.DataFrame, by: str, held_out: bool) -> pl.DataFrame:
    """How often each entry's word was seen with each tag."""
    counts = entries.join(seen.group_by(by, "tag").agg(count=pl.len().cast(pl.Int64)), by)
    if not held_out:
        return counts
    own = seen.group_by(by, "tag", "part").agg(own=pl.len())
    return (
        counts.join(own, [by, "tag", "part"], "left")
        .with_columns(pl.col("count") - pl.col("own").fill_null(0))
        .filter(pl.col("count") > 0)
    )
