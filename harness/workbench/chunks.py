"""The stretches of a text that a rule set brackets, as `obvious tag --brackets` writes them."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple, Unpack

from ..corpus.example import whereabouts
from ..files.brackets import spans
from ..names import how_many
from ..opening import SAMPLE, Corpora
from ..options import CorpusKeywords, Options
from ..public import public
from ..report.blocks import Heading, Records, Table, columns
from ..report.presentable import Report
from ..taggers.rules import RuleSpec
from ..tagging import bracket_names
from .command_setup import OnText, Setup

SHOWN = 20


class Chunk(NamedTuple):
    """A bracket's name and its words. `start` and the exclusive `end` count the corpus's words."""

    name: str
    words: list[str]
    start: int
    end: int
    file: str
    line: int
    place: str


@dataclass(frozen=True, repr=False)
class Chunks(OnText):
    """Every bracket of a text, in the order in which they open."""

    chunks: list[Chunk]

    def report(self) -> Report:
        title = f"{self.corpus}: {how_many(len(self.chunks), 'chunk')}"
        sizes = Counter(chunk.name for chunk in self.chunks).most_common()
        counts = Table(title, [Heading("Bracket"), Heading("Chunks", "count")], sizes)
        rows = [[chunk.name, " ".join(chunk.words), chunk.place] for chunk in self.chunks]
        every = Table("", columns("text", "Bracket", "Words", "Where"), rows, quotes=True)
        first, rest = (
            replace(every, rows=rows[:SHOWN]),
            replace(every, rows=rows[SHOWN:], detail=True),
        )
        more = f"These are the first {SHOWN}. to_frame() has them all." if rest.rows else ""
        return self.report_of("Chunks", [counts, first, rest, Records(every)], more)


@public
def chunks(
    rules: RuleSpec, corpora: Corpora = SAMPLE, **keywords: Unpack[CorpusKeywords]
) -> Chunks:
    """Take out the stretches of words that a rule set brackets.

    >>> rules = loads("{extends: obvious, rules: [{id: np, match: <article noun>, bracket: np}]}")
    >>> [chunk.words for chunk in chunks(rules, [[("the", None), ("end", None)]]).chunks]
    [['the', 'end']]
    """
    setup = Setup({"rules": rules}, corpora, Options.among(keywords))
    [run] = setup.runs()
    bracket_names(run.rules.rules)
    words = run.corpus.tokens.words.to_list()
    found = [
        Chunk(name, words[start:end], start, end, *whereabouts(run.corpus, start))
        for name, start, end in spans(run.tagged).rows()
    ]
    return Chunks(*setup.on_text(), found)
