"""`obvious search`: the words of a corpus that a pattern marks, listed and counted."""

from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Unpack

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.tokens import Column, Flags, Ints

from ..names import how_many
from ..opening import SAMPLE, Corpora
from ..options import GoldKeywords, Options
from ..public import public
from ..report.blocks import Heading, Records, Table
from ..report.presentable import Presentable, Report
from ..scoring.outcomes import CLEAN
from ..taggers.rules import RuleSpec, load_rules
from . import concordance
from .command_setup import Setup
from .query import Query
from .rule_runs import RuleRun
from .tables import shortened

LINES = 20
SHOWN_COUNTS = 12


@dataclass(frozen=True, repr=False)
class Search(Presentable):
    """The words that a pattern marks. `matches` is their number, and `lines` shows the first few.

    `by_gold` and `by_spelling` count them all, commonest first. `positions` says where they are.
    """

    pattern: str
    corpus: str
    rules: str | None
    wrong: bool
    words: int
    matches: int
    by_gold: dict[str, int]
    by_spelling: dict[str, int]
    lines: list[concordance.Line]
    positions: Ints = field(repr=False, compare=False)
    about: Report = field(repr=False)  # the notes, credits and inputs of its report

    def report(self) -> Report:
        title = f"{self.corpus}: {self.matches:,} of {how_many(self.words, 'word')} match"
        title += f" and are wrong by {self.rules}" if self.wrong else ""
        left_out = self.matches - sum(len(line.marked) for line in self.lines)
        notes = [f"And {how_many(left_out, 'more word')}: raise --limit."] if left_out else []
        listed = concordance.table(self.lines, notes if self.lines else [])
        counts = [
            *self._counts("Gold", self.by_gold),
            *self._counts("Spelling", self.by_spelling),
        ]
        tables = [Table(title), *(table for table in (listed, *counts) if table.rows)]
        return replace(self.about, title="Search", blocks=[*tables, Records(listed)])

    def _counts(self, name: str, counts: dict[str, int]) -> list[Table]:
        headings = [Heading(name), Heading("Words", "count"), Heading("Share", "percent")]
        rows = [[key, count, count / self.matches] for key, count in counts.items()]
        return shortened(Table("", headings, rows), SHOWN_COUNTS)


@public
def search(
    pattern: str,
    corpora: Corpora = SAMPLE,
    rules: RuleSpec | None = None,
    wrong: bool = False,
    limit: int | None = LINES,
    **keywords: Unpack[GoldKeywords],
) -> Search:
    """Find the words that a pattern marks. With no <...>, it marks all that it matches.

    With `rules` it may use their names, and sees each word's final roles. `wrong` keeps the words
    that those rules get wrong. The concordance has at most `limit` lines.

    >>> found = search("word(the) <any>", [[("the", "DET"), ("old", "ADJ"), ("man", "VERB")]])
    >>> found.matches, found.by_gold, found.lines[0].marked
    (1, {'ADJ': 1}, ['old'])
    """
    if limit is not None and limit < 0:
        raise ObviousError(f"the limit cannot be {limit}", "Give a number of lines, or None.")
    if wrong and rules is None:
        raise ObviousError("--wrong needs a rule set", "Name one with --rules.")
    options, tagger = Options.among(keywords), None if rules is None else load_rules(rules)
    query = Query(pattern, tagger.rules if tagger else None)
    setup = Setup({"rules": tagger} if tagger else {}, corpora, options, query.needs_annotations)
    corpus, run = setup.corpus, next(iter(setup.runs()), None)
    positions, gold, notes = query.find(corpus, setup.tagsets, run, options.tagset)
    if not options.punct:
        positions = positions[~setup.gold.left_out[positions]]
    name, roles, about = None, None, setup.about()
    if run:
        # Tagging is most of the work, so only the sentences that matter are tagged.
        listed = positions[: None if wrong or limit is None else limit * concordance.LONGEST]
        name, roles = run.rules.name, run.roles_around(listed)
        if wrong:
            positions = positions[_is_wrong(setup, run, roles)[positions]]
    lines = concordance.lines(corpus, positions, not query.marks_one_word, gold, roles)
    return Search(
        pattern, corpus.name, name, wrong, len(corpus), len(positions),
        _tally(corpus.or_blank(gold).take(positions)), _tally(corpus.tokens.words.take(positions)),
        list(islice(lines, limit)), positions, replace(about, notes=[*about.notes, *notes]),
    )  # fmt: skip


def _is_wrong(setup: Setup, run: RuleRun, roles: Column) -> Flags:
    """The words that count against the rules' accuracy."""
    if not setup.has_gold:
        advice = "Search a tagged corpus, or leave out --wrong."
        raise ObviousError("--wrong needs gold tags", advice, Place(setup.corpus.name))
    gold = setup.gold
    tags = gold.bridge(run.rules.output(run.corpus, roles)).tags
    is_wrong = gold.scored.copy()
    is_wrong[gold.scored] = gold.outcomes(tags) != CLEAN
    return is_wrong


def _tally(column: Column) -> dict[str, int]:
    """How many words have each value, commonest first."""
    return {value: count for value, count in column.counter().most_common() if value}
