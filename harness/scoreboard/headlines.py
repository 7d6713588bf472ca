"""What a scoring run found, in plain words, for the top of each part of its page."""

from collections.abc import Iterator, Mapping, Sequence

from ..names import how_many, listed
from ..report.plots import percent
from ..scoring.agreement import MOST_SUSPECTS, Agreement
from ..scoring.contrast import p_in_words
from ..scoring.figures import rate
from ..scoring.gaps import Gap
from ..scoring.score import Comparison, Score
from .averages import Average
from .board import Scoreboard, ranked

Names = Mapping[str, str]


def lead(ranking: Sequence[Score | Average], tests: Sequence[Comparison], names: Names) -> str:
    """Who is best, by how much, and which rivals may be as good. `ranking` has the best first."""
    best, second, *_ = (row.tagger for row in ranking)
    rivals = {
        t.second if t.first == best else t.first: t for t in tests if best in (t.first, t.second)
    }
    name, gap = names[best], (ranking[0].accuracy or 0) - (ranking[1].accuracy or 0)
    if not gap:
        level = (names[row.tagger] for row in ranking if row.accuracy == ranking[0].accuracy)
        return f"{listed(level)} share the highest score."
    ahead = f"it is {100 * gap:.2f} points ahead of {names[second]}"
    if second not in rivals or (p_value := rivals[second].holm_p_value) is None:
        return f"{name} scores highest, on too little text for a test: {ahead}."
    close = [rival for rival, test in rivals.items() if not test.significant]
    verdict = "but its lead is not" if second in close else "and its lead is"
    said = f"{name} scores highest, {verdict} significant: {ahead} ({p_in_words(p_value)})."
    if others := [names[rival] for rival in close if rival != second]:
        said += f" Its lead over {listed(others)} could be chance."
    return said


def on_one_task(scores: list[Score], tests: list[Comparison], names: Names) -> str:
    best = scores[0]
    subject = f"{lead(scores, tests, names)} " if scores[1:] else ""
    subject += names[best.tagger]
    right = f"gets {percent(best.accuracy)} of the words right"
    if best.zero_level is None:
        return f"{subject} {right}. There is no zero level, so the figures are raw."
    both = f"{right}, and the baseline {percent(best.zero_level['accuracy'])}"
    share = rate(best.rebalanced)
    if share is None:
        return f"{subject} {both}, which leaves nothing to rebalance."
    if share <= 0:
        return f"{subject} {both}, so it gains nothing."
    return f"{subject} does {percent(share)} of the work that the baseline leaves: it {both}."


def on_all_tasks(board: Scoreboard, averages: list[Average], tests: list[Comparison]) -> list[str]:
    """The best on average for each layer, and then where each tagger is best."""
    names, said, layers = board.names, [], board.by_layer()
    for layer in layers:
        own = [
            average
            for average in averages
            if average.layer == layer and average.accuracy is not None
        ]
        if own := sorted(own, key=lambda average: -(average.accuracy or 0)):
            start = f"On average over {own[0].corpora} corpora"
            start += f", in {layer}" if len(layers) > 1 else ""
            alone = f"{names[own[0].tagger]} gets {percent(own[0].accuracy)} of the words right."
            found = lead(own, [t for t in tests if t.layer == layer], names) if own[1:] else alone
            said.append(f"{start}, {found}")
    return [*said, *_wins(board)]


def _wins(board: Scoreboard) -> Iterator[str]:
    """Where each tagger scores highest, and where that is more than chance."""
    wins: dict[str, dict[str, bool]] = {}
    one_corpus = len({row.corpus for row in board.results}) == 1
    for task, rows in board.by_task().items():
        if (scores := ranked(rows))[1:] and scores[0].accuracy > scores[1].accuracy:
            best = scores[0]
            tests = (t for t in board.comparisons if t.task == task)
            is_clear = all(t.significant for t in tests if best.tagger in (t.first, t.second))
            place = best.layer if one_corpus else board.names[task]
            wins.setdefault(board.names[best.tagger], {})[place] = is_clear
    for tagger, places in wins.items():
        clear = [place for place, is_clear in places.items() if is_clear]
        if len(clear) == len(places):
            verdict = "and its lead is significant"
        else:
            verdict = f"significantly so on {listed(clear)}" if clear else "but not significantly"
        yield f"{tagger} scores highest on {listed(places)}, {verdict}."


def on_agreement(found: Agreement, best: Score, board: Scoreboard) -> str:
    ceiling = (
        f"On {board.names[found.task]}, at least one of the {found.taggers} taggers is right on "
        f"{percent(found.ceiling)} of the words. That is the ceiling for any choice among them; "
        f"the best alone gets {percent(best.accuracy)}."
    )
    if not board.sentences:
        return ceiling
    size = len(found.suspects)
    doubts = f"{how_many(size, 'gold label')} look{'s' if size == 1 else ''} wrong"
    if size in (0, MOST_SUSPECTS):
        doubts = f"At least {doubts}" if size else "No gold label looks wrong"
    return f"{ceiling} {doubts}, to judge by the taggers and the rest of the corpus."


def on_gap(gap: Gap, scores: list[Score], names: Names) -> str:
    """`scores` are the two taggers', best first."""
    test = Comparison(
        gap.corpus, gap.first, gap.second, gap.difference, gap.p_value, gap.p_value, gap.significant
    )
    first, second = names[gap.first], names[gap.second]
    said = (
        f"On {names[gap.task]}, {lead(scores, [test], names)} Only {first} is right on "
        f"{how_many(gap.only_first, 'word')}, and only {second} on {gap.only_second:,}."
    )
    for tagger, sign in (first, 1), (second, -1):
        if part := next((p for p in gap.breakdowns["tags"] if sign * p["net"] > 0), None):
            gain = how_many(abs(part["net"]), "word")
            said += f" {tagger} gains most where the gold is {part['gold']} ({gain})."
    return said
