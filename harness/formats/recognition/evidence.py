"""Tests of what a column holds, such as words, lemmas or tags. Blank cells are empty strings."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from obvious_tagger.labels import readings
from obvious_tagger.tagsets import tagsets

from ...files.vocabulary import vocabulary

Cells = Sequence[str]
# A column of words has thousands of values, and its commonest are enough to dismiss it.
COMMONEST = 100
# Capitals, digits or marks within a short name: VVFIN, N, Ncms3, subst:sg, N(soort,ev).
_CODE = r"[A-Z]|[A-Z$][A-Z$.,(][^\s=\"<>]*|[A-Za-z]+[\d:_(+][^\s=\"<>/]*"
_NUMBERED = re.compile(r"[\w.:/# -]*\d")


def mostly(flags: Iterable[object], share: float = 0.5) -> bool:
    truths = list(map(bool, flags))
    return sum(truths) > share * len(truths)


@lru_cache(4096)
def tagsets_with(label: str) -> tuple[str, ...]:
    if " " in label:
        return ()
    return tuple(name for name, tagset in tagsets().items() if tagset.spell_label(label))


def is_plain_tag(label: str) -> bool:
    """A known tag that prose would not hold: "in" and "A" are tags too, in some tagsets."""
    tags = [tag for tag in readings(label) if len(tag) > 1]
    return any("upos" in tagsets_with(t) or (t.isupper() and tagsets_with(t)) for t in tags)


def is_code(cell: str) -> bool:
    return bool(re.fullmatch(_CODE, cell))


def lettered(cells: Cells) -> Counter[str]:
    """The cells that have a letter. Marks are their own tags too often to show anything."""
    return Counter({c: n for c, n in Counter(cells).items() if any(map(str.isalpha, c))})


def _share(counts: Counter[str], chosen: Iterable[str]) -> float:
    return sum(counts[cell] for cell in chosen) / max(1, counts.total())


def known_tagset(cells: Cells) -> str | None:
    """The tagset that knows most of the cells, and most of the distinct ones."""
    counts = lettered(cells)
    common = [cell for cell, _ in counts.most_common(COMMONEST)]
    known = {name: [c for c in common if name in tagsets_with(c)] for name in tagsets()}
    best = max(known, key=lambda name: _share(counts, known[name]))
    share = _share(counts, known[best])
    return best if share > 0.9 or (share > 0.5 and 2 * len(known[best]) > len(common)) else None


def are_codes(cells: Cells) -> bool:
    counts = lettered(cells)
    return _share(counts, filter(is_code, counts)) > 0.5


def are_few(cells: Cells, words: Cells) -> bool:
    """Whether a few names recur beside many different words, as tags do."""
    names = lettered(cells)
    plain = [name for name in names if re.fullmatch(r"[\w<][^=\"]*", name) and "</" not in name]
    are_varied = len(lettered(words)) >= max(8, 2 * len(names))
    return are_varied and len(names) > 1 and _share(names, plain) > 0.5


def are_words(cells: Cells) -> bool:
    """Not sentences, lists or markup."""
    counts = Counter(filter(None, cells))
    return _share(counts, (c for c in counts if c.count(" ") > 1 or '="' in c)) <= 0.5


def are_lemmas(cells: Cells, words: Cells) -> bool:
    """Whether they start as the words beside them do."""
    pairs = [(c, w) for c, w in zip(cells, words, strict=True) if c and w[:1].isalnum()]
    return mostly(c[:3].lower() == w[:3].lower() and not (c != w and is_code(c)) for c, w in pairs)


def are_spans(cells: Cells) -> bool:
    """B-NP, I-NP and O mark chunks or entities."""
    values = set(cells) - {""}
    return bool(values) and mostly((re.fullmatch(r"O|[BIESLU]-.+|[BI]", v) for v in values), 0.9)


def are_other_annotation(cells: Cells) -> bool:
    """Features such as Number=Plur, or dependency relations."""
    counts = lettered(cells)
    is_relation = not counts.keys().isdisjoint(vocabulary()["relations"])
    return is_relation or _share(counts, (cell for cell in counts if "=" in cell)) > 0.5


def overlap(first: Cells, second: Cells) -> bool:
    """Whether two columns draw on much the same tags."""
    one, other = lettered(first), lettered(second)
    return min(_share(one, other), _share(other, one)) > 0.5


def numbering(cells: Cells) -> str:
    """What kind of numbers or ids a column holds, or nothing if it holds text.

    It is `id` if they count the words, `group` if each stands for a run of rows, and else `other`.
    """
    filled = list(filter(None, cells))
    runs = [cell for cell, _ in groupby(filled)]
    counts = Counter(runs)
    # A sheet may have the odd cell such as #N/A among its numbers.
    if counts and _share(counts, filter(_NUMBERED.fullmatch, counts)) < 0.95:
        return "group" if len(counts) == len(runs) <= len(cells) / 2 else ""
    numbers = [int(cell) for cell in filled if cell.isdecimal() and len(cell) < 10]
    if 2 * len(numbers) > len(filled):
        start = min(numbers)
        counts_up = all(b != a or b == start for a, b in pairwise(numbers)) and mostly(
            b in (a + 1, start) for a, b in pairwise(numbers)
        )
        if counts_up and (numbers != sorted(numbers) or len(runs) == len(cells)):
            return "id"
    return "group" if 0 < len(runs) < 0.8 * len(cells) else "other"
