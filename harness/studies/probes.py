"""Probes: sentences in which one test word has a rare role (Entwisle and Powers, section 3)."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath
from typing import Any

import numpy as np

from obvious_tagger.files import shipped
from obvious_tagger.labels import fold
from obvious_tagger.tokens import Column, Flags, Ints

from ..corpus import Corpus
from ..evaluation import evaluate
from ..formats.reading import read_corpus
from ..report.base import Chart, Heading, Report, Table
from ..report.score_charts import dots
from ..scoring.outcomes import CLEAN, OUTCOMES, WRONG
from ..scoring.reference import Marked, Reference
from ..scoring.result import Evidence, Failure
from ..sources.specs import Corpora, corpus_list
from .common import Study, brief_names, failed_row, failure_notes, study_report

BUILT_IN = "built-in probes"
SHOWN_MISSES = 20
# How many words on each side of a miss are quoted.
CONTEXT = 60
ABOUT = (
    "Only the test words are scored. Missed: the right role was not offered. Right: it was, and "
    "no wrong one was."
)
ABOUT_PAIRS = (
    "A pair is a probe and its control, which has the same word in its usual role. Always "
    "giving a word one role gets no pair right."
)


def probe(taggers: object, corpora: Corpora = (), **settings: Any) -> Study:
    """Score taggers on the test words of probe files, by default the built-in ones.

    The arguments are those of `evaluate`.
    """
    result = evaluate(taggers, corpus_list(corpora) or built_in_probes(), **settings)
    found = (item for evidence in result.evidence for item in probe_findings(evidence).items())
    return Study(result, dict(found), probe_report)


def probe_findings(evidence: Evidence) -> dict[tuple[str, str], dict[str, Any]]:
    probes, corpus = Probes(evidence.reference), evidence.reference.corpus.name
    return {(corpus, name): probes.findings(marked) for name, marked in evidence.marked.items()}


def built_in_probes() -> Corpus:
    corpus = read_corpus(shipped("corpora") / "probes", "inline")
    return replace(
        corpus,
        name=BUILT_IN,
        details=corpus.details | {"genre": _families(corpus)},
        language="en",
        credit="Written for obvious, and model-labelled",
        licence="MIT",
    )


def _families(corpus: Corpus) -> Column:
    """A family is a genre where the corpus marks them, and otherwise a file."""
    if "genre" in corpus.details:
        return corpus.details["genre"].map(lambda name: name or "(none)")
    return corpus.detail("file").map(lambda path: PurePath(path or corpus.name).stem)


class Probes:
    """The test words of a corpus. `rare` numbers the probes of pairs; their controls are next."""

    def __init__(self, reference: Reference) -> None:
        self.reference, corpus = reference, reference.corpus
        self.positions = np.flatnonzero(reference.scored)
        self.words = corpus.tokens.words.take(self.positions)
        self.gold = reference.tags.take(self.positions)
        self.families = _families(corpus).take(self.positions)
        self.rare = self._pairs()
        self.is_control = np.zeros(len(self.positions), bool)
        self.is_control[self.rare + 1] = True

    def _pairs(self) -> Ints:
        sentences = self.reference.sentences
        alone = np.bincount(sentences)[sentences] == 1
        fits = alone[:-1] & alone[1:] & (np.diff(self.words.map(fold).ids) == 0)
        fits &= (np.diff(self.gold.map(str).ids) != 0) & (np.diff(self.families.ids) == 0)
        # Where pairs with one word follow each other, every second candidate straddles two.
        numbers = np.arange(len(fits))
        since_misfit = numbers - np.maximum.accumulate(np.where(fits, -1, numbers))
        rare = np.flatnonzero(since_misfit % 2 == 1)
        # In a file that is not made of pairs, such neighbours are an accident.
        return rare if 4 * len(rare) > len(sentences) else rare[:0]

    def figures(self, outcomes: Ints, among: Flags | None = None) -> dict[str, Any]:
        """Counts for the probes, their controls and the pairs, among some of the test words."""
        among = np.ones(len(outcomes), bool) if among is None else among
        rare = self.rare[among[self.rare]]
        right = outcomes == CLEAN
        neither, control, only_probe, both = np.bincount(
            2 * right[rare] + right[rare + 1], minlength=4
        ).tolist()
        pairs = {"both": both, "probe_only": only_probe, "control_only": control}
        return {
            "probes": _share(outcomes[among & ~self.is_control]),
            "controls": _share(outcomes[among & self.is_control]),
            "pairs": {"count": len(rare), **pairs, "neither": neither, "accuracy": both / len(rare)}
            if len(rare)
            else None,
        }

    def findings(self, marked: Marked) -> dict[str, Any]:
        outcomes, said = marked.outcomes, marked.tags.take(self.positions)
        return self.figures(outcomes) | {
            "families": [
                {"name": name, **self.figures(outcomes, among)}
                for number, name in enumerate(self.families.values)
                if (among := self.families.ids == number).any()
            ],
            "by_pair": [
                {
                    "family": self.families.at(n),
                    "word": self.words.at(n),
                    "gold": [self.gold.at(n), self.gold.at(n + 1)],
                    "said": [said.at(n) or None, said.at(n + 1) or None],
                    "right": (outcomes[n : n + 2] == CLEAN).tolist(),
                }
                for n in self.rare.tolist()
            ],
            "misses": [
                self._miss(n, said.at(n), OUTCOMES[outcomes[n]])
                for n in np.flatnonzero(outcomes != CLEAN).tolist()
            ],
        }

    def _miss(self, number: int, said: str, outcome: str) -> dict[str, Any]:
        corpus, position = self.reference.corpus, int(self.positions[number])
        sentence = int(corpus.tokens.sentence_of(self.positions[number]))
        start, end = corpus.tokens.starts[sentence : sentence + 2].tolist()
        start, end = max(start, position - CONTEXT), min(end, position + 1 + CONTEXT)
        words = corpus.tokens.words
        return {
            "family": self.families.at(number),
            "line": corpus.place(position).line or None,
            "kind": "control" if self.is_control[number] else "probe",
            "words": [words.values[n] for n in words.ids[start:end].tolist()],
            "index": position - start,
            "word": self.words.at(number),
            "gold": self.gold.at(number),
            "said": said or None,
            "outcome": outcome,
        }


def _share(outcomes: Ints) -> dict[str, Any] | None:
    if not len(outcomes):
        return None
    right = int(np.count_nonzero(outcomes == CLEAN))
    missed = int(np.count_nonzero(outcomes >= WRONG))
    count = len(outcomes)
    return {"count": count, "right": right, "missed": missed, "accuracy": right / count}


def probe_report(probed: Study) -> Report:
    result, tables, charts = probed.result, list[Table](), list[Chart]()
    names = brief_names(result)
    for corpus in dict.fromkeys(row.corpus for row in result.results):
        found = {names[tagger]: row for tagger, row in probed.on(corpus).items()}
        tables.append(_summary(probed, corpus, names))
        if any(len(row["families"]) > 1 for row in found.values()):
            tables.append(_by_family(found, names[corpus]))
            charts.append(_chart(found, names[corpus]))
        if any(row["pairs"] for row in found.values()):
            tables += _by_pair(found, names[corpus])
        for tagger, row in found.items():
            tables += _misses(row["misses"], f"{tagger} on {names[corpus]}")
    paired = any(row["pairs"] for row in probed.findings.values())
    about = [ABOUT, ABOUT_PAIRS] if paired else [ABOUT]
    report = study_report("Probes", result, probed.to_dict(), tables, about, charts)
    return replace(report, origin=result)


def _summary(probed: Study, corpus: str, names: dict[str, str]) -> Table:
    result = probed.result
    found = probed.on(corpus)
    kinds = ["probes"]
    if any(row["pairs"] for row in found.values()):
        kinds += ["controls", "pairs"]
    headings = [
        Heading("Tagger"),
        Heading("Probes missed", "count"),
        Heading("Of", "count"),
        *(Heading(f"{kind.title()} right", "percent") for kind in kinds),
        Heading("Rebalanced", "percent"),
        Heading("Tags a word", "number"),
    ]
    rows, title, notes = [], names[corpus], failure_notes(result, corpus)
    for score in (row for row in result.results if row.corpus == corpus):
        if isinstance(score, Failure):
            rows.append(failed_row(names[score.tagger], len(headings)))
            continue
        row = found[score.tagger]
        rows.append(
            [
                names[score.tagger],
                row["probes"]["missed"],
                row["probes"]["count"],
                *(row[kind]["accuracy"] for kind in kinds),
                score.rebalanced and score.rebalanced["accuracy"],
                score.tags_per_word,
            ]
        )
        title = f"{names[corpus]}: {score.words:,} test words, {score.tagset} tags"
        notes += [f"{names[score.tagger]}: {warning}." for warning in score.warnings]
    if corpus == BUILT_IN:
        notes.append("The built-in probes are model-labelled.")
    return Table(title, headings, rows, notes)


def _by_family(found: dict[str, dict[str, Any]], corpus: str) -> Table:
    kinds = [k for k in ("probes", "controls", "pairs") if any(row[k] for row in found.values())]
    rows = [
        [
            family["name"],
            family["probes"]["count"],
            tagger,
            *(family[kind] and family[kind]["accuracy"] for kind in kinds),
        ]
        for tagger, row in found.items()
        for family in row["families"]
    ]
    headings = [Heading("Family"), Heading("Probes", "count"), Heading("Tagger")]
    headings += [Heading(f"{kind.title()} right", "percent") for kind in kinds]
    return Table(f"By family: {corpus}", headings, sorted(rows, key=lambda row: row[0]))


def _by_pair(found: dict[str, dict[str, Any]], corpus: str) -> Iterator[Table]:
    kinds = ("both", "control_only", "probe_only", "neither")
    yield Table(
        f"By pair, which of the two is right: {corpus}",
        [Heading("Tagger"), *(Heading(k.replace("_", " ").capitalize(), "count") for k in kinds)],
        [[tagger, *map(row["pairs"].get, kinds)] for tagger, row in found.items()],
    )

    def both(tags: list[str | None]) -> str:
        return ", ".join(tag or "-" for tag in tags)

    yield Table(
        f"The tags of each probe and its control: {corpus}",
        list(map(Heading, ["Word", "Gold", *found])),
        [
            [pair[0]["word"], both(pair[0]["gold"]), *(both(one["said"]) for one in pair)]
            for pair in zip(*(row["by_pair"] for row in found.values()), strict=True)
        ],
        detail=True,
    )


def _misses(misses: list[dict[str, Any]], subject: str) -> Iterator[Table]:
    headings = [Heading("Sentence"), Heading("Gold"), Heading("Said")]
    rows = [
        [
            " ".join(f"[{w}]" if n == miss["index"] else w for n, w in enumerate(miss["words"])),
            miss["gold"],
            miss["said"] or "no tag",
        ]
        for miss in misses
    ]
    shown, rest = rows[:SHOWN_MISSES], rows[SHOWN_MISSES:]
    if shown:
        notes = [f"And {len(rest):,} more, which --details lists."] if rest else []
        yield Table(f"Not right: {subject}", headings, shown, notes, quotes=True)
    if rest:
        yield Table(f"Not right: {subject}, continued", headings, rest, detail=True, quotes=True)


def _chart(found: dict[str, dict[str, Any]], corpus: str) -> Chart:
    points = [
        (family["name"], tagger, family["probes"]["accuracy"])
        for tagger, row in found.items()
        for family in row["families"]
    ]
    about = "The share of the rare roles that each tagger finds."
    return Chart(f"By family: {corpus}", dots(points, list(found), "Probes right"), about)
