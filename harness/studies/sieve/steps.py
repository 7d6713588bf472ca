"""A tagger's scores on a corpus and on probes at each step of the sieve."""

from typing import TypedDict

from obvious_tagger.tokens import Flags, Ints

from ...scoring.outcomes import CLEAN
from ...scoring.statistics import holm, is_significant, paired_p_value
from ...scoring.units import Units
from ..probes.findings import Probes, Shares
from .roles import RARE_SHARES


class SieveStep(Shares):
    """The scores at one step. `mesh` is the share of a word's uses below which a role is gone."""

    mesh: float
    accuracy: float
    p_value: float | None
    probes_p_value: float | None


class Sieve(TypedDict):
    """Every step, and the verdict on the one with the best corpus score."""

    counted_in: str
    held_out: bool  # each part of the corpus was sieved by the counts in the other parts
    meshes: list[SieveStep]
    best_mesh: float
    corpus_change: float
    probes_change: float
    corpus_rises: bool
    probes_fall: bool


class Sieved(TypedDict):
    sieve: Sieve


def steps_of(on_corpus: Ints, units: Units, on_probes: Ints, probes: Probes) -> list[SieveStep]:
    """`on_corpus` and `on_probes` are rows of outcomes, as `sieved_outcomes` gives them."""
    right = on_corpus == CLEAN
    p_values = _p_values(right, units)
    probes_p_values = _p_values((on_probes == CLEAN) & ~probes.is_control, probes.gold.units)
    return [
        {
            "mesh": least,
            "accuracy": float(right[n].mean()),
            **probes.figures(on_probes[n]),
            "p_value": p_values[n],
            "probes_p_value": probes_p_values[n],
        }
        for n, least in enumerate((0, *RARE_SHARES))
    ]


def _p_values(right: Flags, units: Units) -> list[float | None]:
    """Each step against the first. Holm's correction allows for choosing the best of them."""
    return [None, *holm([paired_p_value(units, right[0], row) for row in right[1:]])]


def changes(first: SieveStep, step: SieveStep) -> tuple[float, float]:
    """How far a step moves the corpus score and the probe score."""
    probes = step["probes"]["accuracy"] - first["probes"]["accuracy"]
    return step["accuracy"] - first["accuracy"], probes


def judged(steps: list[SieveStep], counted_in: str, held_out: bool) -> Sieve:
    """The verdict is on the step that someone who only watched the corpus score would choose."""
    best = max(steps[1:], key=lambda step: step["accuracy"])
    corpus, probes = changes(steps[0], best)
    return Sieve(
        counted_in=counted_in,
        held_out=held_out,
        meshes=steps,
        best_mesh=best["mesh"],
        corpus_change=corpus,
        probes_change=probes,
        corpus_rises=corpus > 0 and is_significant(best["p_value"]),
        probes_fall=probes < 0 and is_significant(best["probes_p_value"]),
    )
