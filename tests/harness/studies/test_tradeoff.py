"""`obvious tradeoff`: every point of a curve is what `bench` gives for such a tagger."""

import json
import tracemalloc

import numpy as np
import pytest

from obvious_tagger.harness import evaluate
from obvious_tagger.harness.corpus import Corpus
from obvious_tagger.harness.studies.tradeoff import tradeoff
from obvious_tagger.harness.taggers.protocol import Probabilities, Tagger
from obvious_tagger.tokens import Column

RATES = ("missing_role", "wrong_extra", "tags_per_word")
TAGS = ["NOUN", "VERB", "ADJ", "AUX"]


class Table(Tagger):
    """Has a row of probabilities for each word, and offers those that reach a threshold."""

    name = "table"

    def __init__(self, values, tags=TAGS, threshold=1):
        self.values, self.tags, self.threshold = np.array(values), tags, threshold

    def tag(self, text):
        kept = self.values / self.values.max(axis=1, keepdims=True) >= self.threshold
        labels = ("|".join(np.array(self.tags)[row]) for row in kept)
        return text.with_tags({"tag": Column.of(labels)})

    def probabilities(self, text):
        return Probabilities(self.tags, self.values)


def rates(point):
    return tuple(point[key] for key in RATES)


def only(study):
    [found] = study.findings.values()
    return found


@pytest.mark.parametrize("seed", range(3))
def test_thresholds_agree_with_bench(seed):
    random = np.random.default_rng(seed)
    gold = random.choice([*TAGS, "NOUN|VERB", "!VERB|AUX", ""], (40, 10)).tolist()
    corpus = Corpus.of_pairs("random", [[("w", tag) for tag in row] for row in gold])
    values = random.dirichlet([0.4] * 4, 400)
    found = only(tradeoff(Table(values), corpus, baseline=None))
    for point in found["curve"][::5]:
        [score] = evaluate(Table(values, TAGS, point["at"]), corpus, baseline=None).scores
        assert rates(point) == pytest.approx(rates(vars(score)))
    for needed in found["needed"]:
        # Any stricter threshold misses the target.
        stricter = Table(values, TAGS, needed["at"] * 1.000001)
        [score] = evaluate(stricter, corpus, baseline=None).scores
        assert needed["missing_role"] <= needed["target"] < score.missing_role


def test_a_tag_of_no_probability_is_never_offered(write):
    tagger = Table([[0.8, 0.2, 0, 0], [1, 0, 0, 0]])
    found = only(tradeoff(tagger, write("c.txt", "a/VERB b/VERB\n")))
    assert rates(found["curve"][-1]) == (0.5, 1, 1.5)
    assert [needed["reached"] for needed in found["needed"]] == [False, False]


def test_probabilities_add_up_across_a_bridge(write):
    tagger = Table([[0.2, 0.2, 0.2, 0.4]], ["VB", "VBP", "VBZ", "NN"])
    found = only(tradeoff(tagger, write("c.txt", "dog/NOUN\n")))
    assert rates(found["curve"][0]) == (1, 1, 1)
    assert found["curve"][-1]["at"] == pytest.approx(0.4 / 0.6)


GRAMMAR = """\
format: 1
name: tiny
roles: {article: DET, noun: NOUN, name: PROPN, verb: VERB}
rules:
  - {id: articles, match: <word(the)>, set: article}
  - {id: open, match: <untagged>, set: [noun, name, verb]}
  - {id: idle, match: <article>, keep: article}
  - {id: no-names, match: <not capitalised>, remove: name}
  - {id: after-article, match: article <any>, remove: verb}
  - {id: guess, match: <verb>, keep: noun}
"""
GOLD = "the/DET dog/NOUN barks/VERB\nfish/NOUN\n"


@pytest.mark.parametrize(
    ("tagset", "start"),
    [
        ("upos", [("open", 0, 0.75, 2.5), ("no-names", 0, 0.75, 1.75)]),
        ("core", [("open", 0, 0.75, 1.75)]),
    ],
)
def test_stages(obvious, rule_file, write, tagset, start):
    options = "-t", rule_file(GRAMMAR), "-c", write("c.txt", GOLD), "--tagset", tagset
    [row] = json.loads(obvious("tradeoff", *options, "--json").stdout)["results"]
    assert [(point["at"], *rates(point)) for point in row["curve"]] == [
        *start,
        ("after-article", 0, 0.5, 1.5),
        ("guess", 0.25, 0.25, 1),
    ]
    assert [needed["tags_per_word"] for needed in row["needed"]] == [1.5, 1.5]


def test_the_stages_of_a_rule_set_pass_through_a_file_of_its_first_rules(write):
    first = write("first.yaml", "extends: [english/start, english/function-constraints]")
    study = tradeoff(["english", first], "sample")
    curve = [rates(point) for point in study.findings["sample", "english"]["curve"]]
    english, stopped = (rates(vars(score)) for score in study.result.scores)
    assert curve[-1] == english
    assert stopped in curve


def test_the_short_table_of_a_curve_has_the_points_that_the_summary_quotes():
    study = tradeoff("english")
    found, (_, short) = only(study), study.report().tables(details=False)
    assert len(short.rows) < len(found["curve"])
    assert min(row[1] for row in short.rows) == found["lowest_missing_role"]
    assert found["needed"][0]["tags_per_word"] in [row[3] for row in short.rows]


def test_a_one_tag_tagger_is_a_point(write):
    found = only(tradeoff(lambda words: ["NOUN"] * len(words), write("c.txt", GOLD)))
    assert (found["kind"], list(map(rates, found["curve"]))) == ("point", [(0.5, 0.5, 1)])


def test_bad_probabilities_are_a_failure(write):
    tagger = Table([[1, 0, 0, 0]] * 4)
    tagger.probabilities = lambda text: Probabilities(TAGS, np.full((4, 4), np.nan))
    study = tradeoff([tagger, "obvious"], write("c.txt", GOLD))
    assert [failure.tagger for failure in study.result.failures] == ["table"]
    assert [score.tagger for score in study.result.scores] == ["obvious"]


def test_the_command(obvious):
    run = obvious("tradeoff", "-t", "obvious", "-t", "frequent:sample", "--allow-overlap")
    assert "not reached" in run.stdout
    assert "Threshold" in run.stdout


def test_a_late_default_does_not_hide_the_earlier_stages(rule_file, write):
    grammar = GRAMMAR.replace("<untagged>", "<untagged and not word(fish)>")
    grammar += "  - {id: rest, match: <untagged>, set: noun}\n"
    found = only(tradeoff(rule_file(grammar), write("c.txt", GOLD)))
    stages = [point["at"] for point in found["curve"]]
    assert stages == ["open", "no-names", "after-article", "guess", "rest"]


@pytest.mark.parametrize("tagset", ["ptb", "native"])
def test_probabilities_of_another_layer_make_no_curve(write, tagset):
    tagger = Table([[1, 0]] * 2, ["NN", "VB"])
    tagger.probabilities = lambda text: Probabilities(TAGS, np.eye(4)[:2])
    study = tradeoff(tagger, write("c.txt", "dog/NN bites/VBZ\n"), tagset=tagset, baseline=None)
    assert only(study)["kind"] == "point"
    assert "its probabilities are not for" in study.result.notes[0]


def test_memory_does_not_grow_with_words_times_tags(write):
    pick = np.random.default_rng(0)

    def corpus(name):
        lines = (
            " ".join(f"w{w}/T{w % 1000}x" for w in row)
            for row in pick.integers(12_000, size=(1000, 10))
        )
        return write(name, "\n".join(lines))

    train, test = corpus("train.txt"), corpus("test.txt")
    tracemalloc.start()
    [curve] = tradeoff(f"frequent:{train}", test, tagset="native", baseline=None).findings.values()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert curve["kind"] == "thresholds"
    assert peak < 10_000 * 1000 * 8 / 2
