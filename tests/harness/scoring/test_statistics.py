"""Intervals and tests: against scipy, against a plain jackknife, and by how often they are true."""

from dataclasses import replace

import numpy as np
import pytest
from numbered import numbered, right_on
from scipy import stats

from obvious_tagger.harness import diff, entropy, evaluate, probe
from obvious_tagger.harness.scoring.counts import outcome_pairs
from obvious_tagger.harness.scoring.distributions import sign_tails, t_critical, t_tails
from obvious_tagger.harness.scoring.figures import figures
from obvious_tagger.harness.scoring.statistics import Jackknife, holm, paired_p_value
from obvious_tagger.harness.scoring.units import Units
from obvious_tagger.tokens import Column


@pytest.mark.parametrize("freedom", [1, 2, 7, 31, 500, 100_000])
def test_students_t_agrees_with_scipy(freedom):
    assert t_critical(freedom) == pytest.approx(stats.t.ppf(0.975, freedom))
    for t in (0, 0.01, 1, 1.8, 3, 12, 30, -2):
        assert t_tails(t, freedom) == pytest.approx(2 * stats.t.sf(abs(t), freedom), 1e-6, 0)


@pytest.mark.parametrize(("wins", "losses"), [(1, 0), (4, 0), (3, 4), (20, 60), (50_400, 50_000)])
def test_the_sign_test_agrees_with_scipy(wins, losses):
    assert sign_tails(wins, losses) == pytest.approx(stats.binomtest(wins, wins + losses).pvalue)


def test_holms_correction():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])


def test_documents_are_left_out_one_at_a_time():
    pick = np.random.default_rng(0)
    documents = np.sort(pick.integers(9, size=300)).repeat(10)
    ours, other, zero = (
        pick.random(3000) < pick.uniform(p, 1, 9)[documents] for p in (0.7, 0.6, 0.2)
    )
    corpus = replace(numbered(3000), documents=Column(documents, list("abcdefghi")))
    result = evaluate([right_on(ours), right_on(other)], corpus, baseline=right_on(zero))

    def jackknife(figure):
        left = [figure(documents != n) for n in range(9)]
        return figure(documents >= 0), np.std(left) * 8**0.5

    def rebalanced(kept):
        return (ours[kept].mean() - zero[kept].mean()) / (1 - zero[kept].mean())

    found = result.scores[0].intervals
    assert found["accuracy"] == pytest.approx(
        stats.t.interval(0.95, 8, *jackknife(lambda kept: ours[kept].mean()))
    )
    assert found["rebalanced"]["accuracy"] == pytest.approx(
        stats.t.interval(0.95, 8, *jackknife(rebalanced))
    )
    gap, error = jackknife(lambda kept: ours[kept].mean() - other[kept].mean())
    assert result.comparisons[0].p_value == pytest.approx(2 * stats.t.sf(abs(gap) / error, 8))
    assert result.scores[0].sampling == {"unit": "documents", "count": 9}
    assert "rest on the 9 documents" in result.to_text()


@pytest.fixture
def gum(data, monkeypatch, started_once):
    monkeypatch.setenv("NLTK_DATA", str(data / "nltk_data"))
    pytest.importorskip("nltk")
    return evaluate(["nltk", "english"], data / "ud" / "en_gum-ud-dev.conllu").corpora[0]


def flat(tree):
    return [leaf for v in tree.values() for leaf in (flat(v) if isinstance(v, dict) else [v])]


@pytest.mark.peer
def test_intervals_hold_the_truth_on_real_documents(gum):
    """Of these taggers, NLTK's errors are the most uneven, and eight documents the hardest case."""
    nltk, english = gum.predictions.values()
    cells, ids = outcome_pairs(nltk, gum.baseline), gum.gold.units.ids
    whole = np.bincount(cells, minlength=16).reshape(4, 4)
    truths = flat(figures(whole, True, lambda value, _: value))
    documents = [np.flatnonzero(ids == n) for n in range(gum.gold.units.count)]
    gaps = english.is_clean.astype(int) - nltk.is_clean
    pick, held = np.random.default_rng(0), {"documents": [], "stretches": []}
    for _ in range(600):
        drawn = [documents[n] for n in pick.integers(len(documents), size=8)]
        words = np.concatenate(drawn)
        marked = Units.given("documents", np.arange(8).repeat(list(map(len, drawn))))
        for units in marked, Units.stretches(len(words)):
            rates = Jackknife(units.table(cells[words], 16))
            gap = Jackknife(units.table(gaps[words] + 1, 3))
            found = flat(figures(rates.counts.reshape(-1, 4, 4), True, rates.interval))
            found.append(gap.interval(gap.counts @ [-1, 0, 1] / gap.counts.sum(1), (-1, 1)))
            ends = zip(found, [*truths, gaps.mean()], strict=True)
            held[units.kind].append([low <= truth <= high for (low, high), truth in ends])
    assert np.mean(held["documents"], axis=0).min() >= 0.89
    assert np.mean(held["stretches"], axis=0).min() >= 0.85


def test_independent_words_cost_under_a_third_in_width():
    pick, widths = np.random.default_rng(0), []
    for _ in range(200):
        jackknife = Jackknife(Units.stretches(5000).table((pick.random(5000) < 0.9).astype(int), 2))
        low, high = jackknife.interval(jackknife.counts[:, 1] / jackknife.counts.sum(1))
        widths.append(high - low)
    assert 1 < np.mean(widths) / (2 * 1.96 * (0.9 * 0.1 / 5000) ** 0.5) < 1.3


def test_equal_taggers_seldom_differ():
    pick, documents = np.random.default_rng(0), np.arange(10).repeat(300)
    units = Units.given("documents", documents)

    def tagger():
        return pick.random(3000) < pick.uniform(0.7, 1, 10)[documents]

    assert np.mean([paired_p_value(units, tagger(), tagger()) < 0.05 for _ in range(400)]) < 0.07


def test_many_taggers_still_differ():
    pick = np.random.default_rng(0)
    taggers = [right_on(pick.random(1000) <= share) for share in np.linspace(1, 0.53, 33)]
    extremes = evaluate(taggers, numbered(1000), baseline=None).comparisons[31]
    assert extremes.significant and 0 < extremes.p_value < 1e-6


def test_a_text_with_no_sentence_breaks():
    regular = [right_on(np.arange(2400) % every > 0) for every in (20, 3)]
    result = evaluate(regular, numbered(2400, 2400), baseline=None)
    half = 1.96 * (0.95 * 0.05 / 2400) ** 0.5
    assert result.scores[0].intervals["accuracy"] == pytest.approx([0.95 - half, 0.95 + half], 1e-4)
    assert result.scores[0].intervals["sentence_accuracy"] is None
    assert result.comparisons[0].significant
    assert "8 stretches" in result.to_text()


def test_too_little_text_gets_no_interval_and_no_verdict():
    corpus = numbered(50)
    result = evaluate([right_on([True] * 50), right_on([False] * 50)], corpus, baseline=None)
    assert result.scores[0].intervals["accuracy"] is None is result.comparisons[0].p_value
    assert "significant" not in result.to_text()
    for found in result, diff("obvious", "english", corpus), entropy(corpus):
        assert "too little text" in found.to_text()


def test_every_command_takes_the_same_units():
    documents = {"unit": "documents", "count": 10}
    assert evaluate("obvious").scores[0].sampling == documents
    assert diff("obvious", "english").sampling == documents
    assert entropy().results[0]["sampling"] == documents


def test_probes_count_by_pairs():
    found = probe("english")
    [findings], [score] = found.findings.values(), found.result.scores
    assert score.sampling == {"unit": "pairs", "count": findings["pairs"]["count"]}


def test_a_perfect_score_is_not_certain():
    taggers, zero = [right_on([True] * 500), right_on([False] * 500)], right_on(np.arange(500) % 2)
    perfect, hopeless = evaluate(taggers, numbered(500), baseline=zero).scores
    exact = stats.binomtest(500, 500).proportion_ci().low
    assert perfect.intervals["accuracy"] == pytest.approx([exact, 1], abs=1e-4)
    assert hopeless.intervals["accuracy"] == pytest.approx([0, 1 - exact], abs=1e-4)
    assert perfect.intervals["rebalanced"]["accuracy"] == pytest.approx(
        [2 * exact - 1, 1], abs=1e-3
    )
