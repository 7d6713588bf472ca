"""`rules stats` on text with no gold tags: what fired, and what no rule tagged."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import astuple, dataclass

import numpy as np

from obvious_tagger.language.model import Rule
from obvious_tagger.tokens import Column, Flags, Ints

from ..corpus.example import Example, typical_examples
from ..names import how_many
from ..report.blocks import Heading, Table, columns
from ..report.presentable import Report
from .command_setup import OnText, Setup
from .rule_runs import RuleRun

UNTAGGED_WORDS = 20
ABOUT = (
    "Fires: the words that the rule changed. Final: those that no later rule changed. "
    "The text has no gold tags, so nothing is called right or wrong."
)


@dataclass(frozen=True)
class UntaggedWord:
    word: str
    count: int
    gold: str | None  # its usual gold tag


@dataclass(frozen=True)
class RuleFirings:
    """What one rule did to a text. `final` counts the words that it was the last to change."""

    id: str
    file: str
    line: int
    action: str
    fires: int
    final: int
    examples: list[Example]


@dataclass(frozen=True, repr=False)
class Firings(OnText):
    """What each of a rule set's `rules` did to a text. `tagged` counts the words with a role."""

    name: str
    tagged: int
    rules: list[RuleFirings]
    never_fire: list[str]
    untagged: list[UntaggedWord]

    def report(self) -> Report:
        firing = sorted((rule for rule in self.rules if rule.fires), key=lambda rule: -rule.fires)
        share = f"{self.tagged / self.words:.2%} of {how_many(self.words, 'word')}"
        counts = Table(
            f"{self.name} on {self.corpus}: {share} have a role (no gold tags)",
            [*columns("text", "Rule", "Action"), *columns("count", "Fires", "Final")],
            [[rule.id, rule.action, rule.fires, rule.final] for rule in firing],
        )
        first = _quotes("An example of each", ((rule, rule.examples[:1]) for rule in firing))
        more = _quotes("More examples", ((rule, rule.examples[1:]) for rule in firing), detail=True)
        others = [first, more, *left_over(self.never_fire, self.untagged)]
        return self.report_of("Rule statistics", [counts, *(t for t in others if t.rows)], ABOUT)


def firings(setup: Setup) -> Firings:
    [run] = setup.runs()
    finals, changed = Counter[str](), defaultdict[Rule, list[Ints]](list)
    for place, piece in run.pieces():
        finals += piece.trace.last_rules().counter()
        for rule, words in piece.trace.words().items():
            changed[rule].append(words.astype(np.int32) + place.start)
    rows = [
        RuleFirings(
            rule.id, rule.place.path, rule.place.line, rule.action, sum(map(len, parts)),
            finals[rule.id], typical_examples(run.corpus, np.concatenate(parts)),
        )
        for rule, parts in changed.items()
    ]  # fmt: skip
    never, tagged = [row.id for row in rows if not row.fires], run.tagged.labels.where(bool)
    untagged = untagged_words(run, ~tagged)
    return Firings(*setup.on_text(), run.rules.name, int(tagged.sum()), rows, never, untagged)


def untagged_words(run: RuleRun, chosen: Flags, gold: Column | None = None) -> list[UntaggedWord]:
    """The most frequent of the chosen words."""
    words = run.tokens.words.take(chosen).compact().map(run.rules.rules.fold)
    tags, counts, found = run.corpus.or_blank(gold).take(chosen), words.counts(), []
    for n in np.argsort(-counts, kind="stable")[:UNTAGGED_WORDS].tolist():
        usual = tags.values[int(tags.take(words.ids == n).counts().argmax())]
        found.append(UntaggedWord(words.values[n], int(counts[n]), usual or None))
    return found


def left_over(never_fire: list[str], untagged: list[UntaggedWord]) -> list[Table]:
    """Tables of the rules that changed no word, and of the words that no rule tagged."""
    headings = [Heading("Word"), Heading("Count", "count")]
    if any(word.gold for word in untagged):
        headings.append(Heading("Usual gold tag"))
    words = [astuple(word)[: len(headings)] for word in untagged]
    return [
        Table("Rules that never fire here", [Heading("Rule")], [[name] for name in never_fire]),
        Table("The most frequent untagged words", headings, words),
    ]


def _quotes(
    title: str, quoted: Iterable[tuple[RuleFirings, list[Example]]], detail: bool = False
) -> Table:
    rows = [[rule.id, example.text, example.place] for rule, found in quoted for example in found]
    headings = columns("text", "Rule", "Example", "Where")
    return Table(title, headings, rows, detail=detail, quotes=True)
