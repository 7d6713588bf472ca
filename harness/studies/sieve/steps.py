"""A tagger's scores as ever commoner roles are taken from its words, and their report."""

from typing import TypedDict

import numpy as np

from obvious_tagger.labels import is_negated, label_of, readings
from obvious_tagger.tokens import Column, Flags, Ints, pair_up

from ...report.blocks import Cells, Chart, Opening, Table
from ...report.plots import by_tagger
from ...report.presentable import Report
from ...scoring.gold import Gold
from ...scoring.outcomes import CLEAN, tag_sets
from ...scoring.prediction import Prediction
from ...scoring.scored import ScoredCorpus
from ...scoring.statistics import holm, is_significant, paired_p_value
from ...scoring.units import explanation
from ..charts import category, chart, quantity, view
from ..probes.findings import Probes, Shares, accuracies
from ..sources import entwisle_and_powers
from ..study import Study, failure_tables

# A role is rare if it has less than this share of a word's uses. Above a half, one role is left.
RARE_SHARES = (0.01, 0.05, 0.1, 0.25, 0.5)
# With fewer uses than this, a word's roles would just be its answers.
ENOUGH_USES = 5
SELF_COUNTED = (
    "The uses are counted in the scored corpus itself, as Entwisle and Powers suppose, which "
    "flatters the sieve. --train CORPUS counts them elsewhere."
)
QUESTION = (
    "Can a tagger raise its score by forgetting rare roles, and so get worse at the language?"
)
ABOUT = (
    f"Each word seen at least {ENOUGH_USES} times loses the roles that have less than the given "
    "share of its uses. If the tagger offered only those, the word gets its commonest role."
)


class Step(Shares):
    """The scores without the roles that have under the share `mesh` of a word's uses."""

    mesh: float
    accuracy: float
    p_value: float | None
    probes_p_value: float | None


class Sieve(TypedDict):
    counted_in: str
    meshes: list[Step]
    best_mesh: float
    corpus_change: float
    probes_change: float
    corpus_rises: bool
    probes_fall: bool


class Sieved(TypedDict):
    sieve: Sieve


class RoleCounts:
    """How often each word has each role in a corpus. Letter case is kept: Bill is not bill."""

    def __init__(self, gold: Gold) -> None:
        self.name = gold.corpus.name
        words = gold.corpus.tokens.words.take(gold.scored)
        tags = gold.tags.take(gold.scored)
        numbers, word_ids, tag_ids = pair_up(words, tags)
        totals = words.counts().tolist()
        self.shares: dict[str, dict[str, float]] = {}
        for w, t, count in zip(word_ids, tag_ids, np.bincount(numbers).tolist(), strict=True):
            if totals[w] >= ENOUGH_USES and not is_negated(label := tags.values[t]):
                shares = self.shares.setdefault(words.values[w], {})
                for role in readings(label):
                    shares[role] = shares.get(role, 0) + count / totals[w]

    def outcomes(self, gold: Gold, prediction: Prediction, least: float) -> Ints:
        """The outcomes of a tagger's words once their rare roles are gone."""
        words, tags = gold.corpus.tokens.words, prediction.tags
        offers = tag_sets(tags, gold.tagset.tags)
        numbers, word_ids, tag_ids = pair_up(words, tags)
        labels = Column.of(
            self._sift(words.values[w], offers[t], least)
            for w, t in zip(word_ids.tolist(), tag_ids.tolist(), strict=True)
        )
        return gold.outcomes(labels.take(numbers))

    def _sift(self, word: str, offered: frozenset[str], least: float) -> str:
        if not (offered and (shares := self.shares.get(word))):
            return label_of(offered)
        kept = [role for role in offered if shares.get(role, 0) >= least]
        return label_of(kept) or max(sorted(shares), key=shares.__getitem__)


def changes(first: Step, step: Step) -> tuple[float, float]:
    """How far a step moves the corpus score and the probe score."""
    probes = step["probes"]["accuracy"] - first["probes"]["accuracy"]
    return step["accuracy"] - first["accuracy"], probes


def sieve_one(uses: RoleCounts, corpus: ScoredCorpus, probed: ScoredCorpus, name: str) -> Sieve:
    """The verdict is on the step that someone who only watched the corpus score would choose."""
    probes = Probes(probed.gold)

    def run(scored: ScoredCorpus, counted: Flags | bool) -> tuple[list[Ints], list[float | None]]:
        before = scored.predictions[name]
        sieved = [uses.outcomes(scored.gold, before, least) for least in RARE_SHARES]
        first, *others = ((found == CLEAN) & counted for found in (before.outcomes, *sieved))
        p_values = [paired_p_value(scored.gold.units, first, other) for other in others]
        return [before.outcomes, *sieved], holm(p_values)

    (texts, p_values), (tests, probes_p_values) = run(corpus, True), run(probed, ~probes.is_control)
    steps: list[Step] = [
        {
            "mesh": least, "accuracy": float(np.mean(texts[n] == CLEAN)),
            **probes.figures(tests[n]),
            "p_value": [None, *p_values][n], "probes_p_value": [None, *probes_p_values][n],
        }
        for n, least in enumerate((0, *RARE_SHARES))
    ]  # fmt: skip
    best = max(range(len(RARE_SHARES)), key=lambda n: steps[n + 1]["accuracy"])
    gain, change = changes(steps[0], steps[best + 1])
    return Sieve(
        counted_in=uses.name, meshes=steps, best_mesh=RARE_SHARES[best], corpus_change=gain,
        probes_change=change, corpus_rises=gain > 0 and is_significant(p_values[best]),
        probes_fall=change < 0 and is_significant(probes_p_values[best]),
    )  # fmt: skip


def sieve_report(sieved: Study[Sieved]) -> Report:
    result, names = sieved.result, sieved.result.names
    found = {
        (names[row.tagger], names[row.corpus]): finding["sieve"]
        for row in result.scores
        if (finding := sieved.findings.get((row.corpus, row.tagger)))
    }
    answers = [_answer(" on ".join(key), each) for key, each in found.items()]
    blocks: list[Opening | Table | Chart] = [
        Opening(QUESTION, answers, entwisle_and_powers("section 5")),
        *(_table(" on ".join(key), each) for key, each in found.items()),
    ]
    blocks += failure_tables(result)
    if found:
        blocks.append(_chart(found))
    about = [ABOUT]
    for (corpus, _), finding in sieved.findings.items():
        source = finding["sieve"]["counted_in"]
        elsewhere = f"The uses are counted in {names.get(source, source)}."
        about.append(SELF_COUNTED if source == corpus else elsewhere)
    for scored in result.corpora:
        about.append(f"{names[scored.name]}: {explanation(scored.gold.units.sampling())}")
    return result.report_of("Sieving rare roles", blocks, list(dict.fromkeys(about)))


def _cells(step: Step) -> Cells:
    return [
        ("Roles removed", "text", f"under {step['mesh']:.0%}" if step["mesh"] else "none"),
        ("Corpus accuracy", "percent", step["accuracy"]),
        ("p of change", "p", step["p_value"]),
        *((name, "percent", share) for name, share in accuracies(step).items()),
    ]


def _answer(subject: str, finding: Sieve) -> str:
    both = finding["corpus_rises"] and finding["probes_fall"]
    return (
        f"For {subject}, {'yes' if both else 'not beyond chance'}: at best, the score moves by "
        f"{100 * finding['corpus_change']:+.2f} points, while that on test sentences with rare "
        f"roles moves by {100 * finding['probes_change']:+.2f}."
    )


def _table(subject: str, finding: Sieve) -> Table:
    corpus = "rises" if finding["corpus_rises"] else "does not rise significantly"
    probes = "falls" if finding["probes_fall"] else "does not fall significantly"
    verdict = (
        f"At the best sieve (under {finding['best_mesh']:.0%}) the corpus score {corpus} "
        f"({100 * finding['corpus_change']:+.2f} points), and the probe score {probes} "
        f"({100 * finding['probes_change']:+.2f} points)."
    )
    return Table.of(f"Sieving {subject}", map(_cells, finding["meshes"]), [verdict])


def _chart(found: dict[tuple[str, str], Sieve]) -> Chart:
    several, values = len({corpus for _, corpus in found}) > 1, []
    for (tagger, corpus), finding in found.items():
        subject, first = {"Tagger": tagger, "text": corpus}, finding["meshes"][0]
        for step in finding["meshes"]:
            text, probes = (100 * change for change in changes(first, step))
            values.append({**subject, "mesh": step["mesh"], "corpus": text, "probes": probes})
    x = quantity("corpus", title="Change in corpus accuracy (points)", axis={"format": "+~f"})
    y = quantity("probes", title="Change in probes right (points)", axis={"format": "+~f"})
    series = by_tagger([*dict.fromkeys(tagger for tagger, _ in found)])
    dashes = {"strokeDash": category("text")} if several else {}
    lines = view("line", x=x, y=y, color=series, order=quantity("mesh"), **dashes)
    mark = {"type": "point", "size": 60, "tooltip": {"content": "data"}}
    steps = view(mark, x=x, y=y, color=series, shape=series)
    title = "What sieving does to the corpus score and the probe score"
    about = "Each line starts unsieved at zero, and each step removes commoner roles."
    return chart(title, about, values, layer=[lines, steps])
