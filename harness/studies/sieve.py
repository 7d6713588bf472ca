"""Takes rare roles away from a tagger's words, to see what that does to its scores (section 5)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.labels import is_negated, label_of, readings
from obvious_tagger.tokens import Column, Ints, pair_up

from ..evaluation import Evaluation
from ..report.base import Chart, Heading, Report, Table
from ..report.scores import brief_names
from ..scoring.outcomes import CLEAN, tag_sets
from ..scoring.reference import Marked, Reference
from ..scoring.result import Evidence
from ..scoring.statistics import SIGNIFICANCE, holm, paired_p_value
from ..settings import Settings
from ..sources.specs import Corpora, CorpusSpec, corpus_list, open_corpus
from .common import Study, failure_notes, study_report
from .probes import Probes, built_in_probes

# A role is rare if it has less than this share of a word's uses. Above a half, one role is left.
MESHES = (0.01, 0.05, 0.1, 0.25, 0.5)
# With fewer uses than this, a word's roles would just be its answers.
ENOUGH_USES = 5
ABOUT = (
    f"Each word seen at least {ENOUGH_USES} times loses the roles that have less than the given "
    "share of its uses. If the tagger offered only those, the word gets its commonest role."
)


def sieve(
    taggers: object,
    corpora: Corpora,
    probes: CorpusSpec | None = None,
    **settings: Any,
) -> Study:
    """Score taggers on corpora and on probes, as ever commoner roles are taken from their words.

    Roles are counted in the corpus `train` or, as the paper supposes, in the scored corpus itself.
    """
    given = Settings(**settings)
    texts = [open_corpus(spec, given) for spec in corpus_list(corpora)]
    # What the options say of the corpus's format and tags is not true of the probes.
    given = replace(given, gold_format=None, gold_tagset=None)
    with Evaluation(given) as evaluation:
        result = evaluation.run(taggers, [*texts, built_in_probes() if probes is None else probes])
    *scored, probed = result.evidence
    findings = {}
    for evidence in scored:
        reference = evidence.reference
        if reference.tagset.name != probed.reference.tagset.name:
            cause = "the corpus and the probes are in different tagsets"
            raise ObviousError(cause, "Choose one with --tagset.", Place(reference.corpus.name))
        counted = reference
        if evaluation.train is not None:
            counted = Reference(evaluation.train, reference.bridges, reference.tagset.name)
        uses = RoleCounts(counted)
        for name in evidence.marked.keys() & probed.marked.keys():
            rows = _meshes(uses, evidence, probed, name, given.seed)
            findings[reference.corpus.name, name] = {
                "sieve": {"counted_in": counted.corpus.name, "meshes": rows, **_verdict(rows)}
            }
    return Study(result, findings, sieve_report)


class RoleCounts:
    """How often each word has each role in a corpus. Letter case is kept: Bill is not bill."""

    def __init__(self, reference: Reference) -> None:
        words = reference.corpus.tokens.words.take(reference.scored)
        tags = reference.tags.take(reference.scored)
        numbers, word_ids, tag_ids = pair_up(words, tags)
        totals = words.counts().tolist()
        self.shares: dict[str, dict[str, float]] = {}
        for w, t, count in zip(word_ids, tag_ids, np.bincount(numbers).tolist(), strict=True):
            if totals[w] >= ENOUGH_USES and not is_negated(label := tags.values[t]):
                shares = self.shares.setdefault(words.values[w], {})
                for role in readings(label):
                    shares[role] = shares.get(role, 0) + count / totals[w]

    def outcomes(self, reference: Reference, marked: Marked, mesh: float) -> Ints:
        """The outcomes of a tagger's words once their rare roles are gone."""
        words, tags = reference.corpus.tokens.words, marked.tags
        offers = tag_sets(tags, reference.tagset.tags)
        numbers, word_ids, tag_ids = pair_up(words, tags)
        labels = Column.of(
            self._sift(words.values[w], offers[t], mesh)
            for w, t in zip(word_ids.tolist(), tag_ids.tolist(), strict=True)
        )
        return reference.outcomes(labels.take(numbers))

    def _sift(self, word: str, offered: frozenset[str], mesh: float) -> str:
        if not (offered and (shares := self.shares.get(word))):
            return label_of(offered)
        kept = [role for role in offered if shares.get(role, 0) >= mesh]
        return label_of(kept) or max(sorted(shares), key=shares.__getitem__)


def _meshes(
    uses: RoleCounts, corpus: Evidence, probed: Evidence, name: str, seed: int
) -> list[dict[str, Any]]:
    probes = Probes(probed.reference)
    runs = [
        [
            uses.outcomes(e.reference, e.marked[name], mesh) if mesh else e.marked[name].outcomes
            for mesh in (0, *MESHES)
        ]
        for e in (corpus, probed)
    ]
    rows = [
        {"mesh": mesh, "accuracy": float(np.mean(text == CLEAN)), **probes.figures(tests)}
        for mesh, text, tests in zip((0, *MESHES), *runs, strict=True)
    ]
    for key, reference, counted, (before, *sieved) in (
        ("p_value", corpus.reference, True, runs[0]),
        ("probes_p_value", probed.reference, ~probes.is_control, runs[1]),
    ):
        gains = [((after == CLEAN) * 1 - (before == CLEAN)) * counted for after in sieved]
        by_sentence = [np.bincount(reference.sentences, gain).astype(int) for gain in gains]
        p_values = holm([paired_p_value(gain, seed) for gain in by_sentence])
        for row, p_value in zip(rows, [None, *p_values], strict=True):
            row[key] = p_value
    return rows


def _verdict(rows: list[dict[str, Any]]) -> dict[str, Any]:
    """What happens at the mesh that someone who only watched the corpus score would choose."""
    before, best = rows[0], max(rows[1:], key=lambda row: row["accuracy"])
    gain = best["accuracy"] - before["accuracy"]
    change = best["probes"]["accuracy"] - before["probes"]["accuracy"]
    return {
        "best_mesh": best["mesh"],
        "corpus_change": gain,
        "probes_change": change,
        "corpus_rises": gain > 0 and best["p_value"] < SIGNIFICANCE,
        "probes_fall": change < 0 and best["probes_p_value"] < SIGNIFICANCE,
    }


def sieve_report(sieved: Study) -> Report:
    result, names = sieved.result, brief_names(sieved.result)
    found = {
        (names[row.tagger], names[row.corpus]): finding["sieve"]
        for row in result.scores
        if (finding := sieved.findings.get((row.corpus, row.tagger)))
    }
    tables = [_table(" on ".join(subject), finding) for subject, finding in found.items()]
    if result.failures:
        tables.append(Table("Taggers that failed", [], [], failure_notes(result)))
    about = [ABOUT, *dict.fromkeys(_sources(sieved, names))]
    charts = [_chart(found)] if found else []
    return study_report("Sieving rare roles", result, sieved.to_dict(), tables, about, charts)


def _sources(sieved: Study, names: dict[str, str]) -> Iterator[str]:
    for (corpus, _), finding in sieved.findings.items():
        if (source := finding["sieve"]["counted_in"]) == corpus:
            yield (
                "The uses are counted in the scored corpus itself, as the paper supposes, which "
                "flatters the sieve. --train CORPUS counts them elsewhere."
            )
        else:
            yield f"The uses are counted in {names.get(source, source)}."


def _table(subject: str, finding: dict[str, Any]) -> Table:
    meshes = finding["meshes"]
    kinds = [kind for kind in ("probes", "controls", "pairs") if meshes[0][kind]]
    headings = [
        Heading("Roles removed"),
        Heading("Corpus accuracy", "percent"),
        Heading("p of change", "p"),
        *(Heading(f"{kind.title()} right", "percent") for kind in kinds),
    ]
    rows = [
        [
            f"under {row['mesh']:.0%}" if row["mesh"] else "none",
            row["accuracy"],
            row["p_value"],
            *(row[kind]["accuracy"] for kind in kinds),
        ]
        for row in meshes
    ]
    corpus = "rises" if finding["corpus_rises"] else "does not rise significantly"
    probes = "falls" if finding["probes_fall"] else "does not fall significantly"
    verdict = (
        f"At the best sieve (under {finding['best_mesh']:.0%}) the corpus score {corpus} "
        f"({100 * finding['corpus_change']:+.2f} points), and the probe score {probes} "
        f"({100 * finding['probes_change']:+.2f} points)."
    )
    return Table(f"Sieving {subject}", headings, rows, [verdict])


def _chart(found: dict[tuple[str, str], dict[str, Any]]) -> Chart:
    several = len({corpus for _, corpus in found}) > 1
    values = [
        {
            "subject": f"{tagger} on {corpus}" if several else tagger,
            "mesh": row["mesh"],
            "corpus": 100 * (row["accuracy"] - meshes[0]["accuracy"]),
            "probes": 100 * (row["probes"]["accuracy"] - meshes[0]["probes"]["accuracy"]),
        }
        for (tagger, corpus), finding in found.items()
        for meshes in [finding["meshes"]]
        for row in meshes
    ]
    change = {"type": "quantitative", "axis": {"format": "+~f"}}
    spec = {
        "data": {"values": values},
        "mark": {"type": "line", "point": True, "tooltip": {"content": "data"}},
        "encoding": {
            "x": {"field": "corpus", "title": "Change in corpus accuracy (points)", **change},
            "y": {"field": "probes", "title": "Change in probes right (points)", **change},
            "color": {"field": "subject", "type": "nominal", "title": None},
            "order": {"field": "mesh", "type": "quantitative"},
        },
    }
    about = "Each line starts unsieved at zero, and each step removes commoner roles."
    return Chart("What sieving does to the corpus score and the probe score", spec, about)
