"""What a page says in words comes from the figures."""

import html
import json
import re

import numpy as np
from pages import Fixed

from obvious_tagger.harness import audit, evaluate, load_run, save_run, tradeoff
from obvious_tagger.harness.taggers.protocol import Probabilities


def leads(result, tmp_path):
    result.save(path := tmp_path / "page.html")
    return [html.unescape(t) for t in re.findall(r'<p class="lead">(.*?)</p>', path.read_text())]


def test_the_headline_names_ties_and_needs_enough_text(tmp_path):
    labels = {"a": ["DET", "X"], "b": ["X", "NOUN"], "c": ["X", "X"]}
    gold, taggers = [[("a", "DET"), ("go", "NOUN")]], [Fixed(*item) for item in labels.items()]
    assert leads(evaluate(taggers, gold), tmp_path)[0].startswith(
        "a and b share the highest score."
    )
    assert leads(evaluate(taggers[1:], gold), tmp_path)[0].startswith(
        "b scores highest, on too little text for a test: it is 50.00 points ahead of c."
    )


def test_the_genres_open_with_the_best_and_the_worst(write, tmp_path):
    rows = {"news": "NOUN NOUN", "law": "VERB VERB", "chat": "NOUN VERB"}
    lines = (
        f"# genre = {genre}\n1\ta\t_\t{tag}\t_\t_\t_\t_\t_\t_\n\n"
        for genre, tags in rows.items()
        for tag in tags.split()
    )
    result = evaluate(Fixed("t", ["NOUN"] * 6), write("g.conllu", "".join(lines)), baseline=None)
    assert leads(result, tmp_path)[1] == (
        "In g.conllu, the accuracy of t is highest for the genre news (100.00%), and lowest for "
        "law (0.00%)."
    )


def test_a_curve_that_starts_away_from_its_tagger_is_explained_on_the_spot():
    class Inconsistent(Fixed):
        def probabilities(self, text):
            return Probabilities(["NOUN", "VERB"], np.tile([0.9, 0.1], (len(text), 1)), "upos")

    gold = [[("go", "NOUN")] * 9 + [("go", "VERB")]]
    report = tradeoff(Inconsistent("t", ["VERB"] * 2 + ["NOUN"] * 8), gold).report()
    said = "The curve of t starts at 10.00% missing roles, not at its own 30.00%."
    assert said in report.tables()[0].notes
    for chart in report.charts():
        assert said in chart.about
        [mark] = chart.spec["layer"][-1]["data"]["values"]
        assert mark["missing_role"] == 0.3
    assert report.opening.answers[0].endswith("To miss only 1%, it needs 2.00 tags a word.")


def test_an_audit_names_a_denied_word(tmp_path):
    assert leads(audit("obvious", ["the/VERB"]), tmp_path) == [
        'Of the words tried, obvious denies VERB to 1 of 1. It never lets "the" be VERB.'
    ]


def test_each_derived_rule_has_a_reason_and_a_run_without_reasons_opens(tmp_path):
    run = save_run(evaluate("obvious", baseline="derived"), tmp_path / "run")
    baseline = load_run(run).corpora[0].baseline
    used = set(baseline.last_rules().to_list()) - {""}
    assert len(used) > 10 and all(len(baseline.whys[rule]) > 10 for rule in used)
    index = json.loads((run / "run.json").read_text())
    del index["corpora"][0]["whys"]
    (run / "run.json").write_text(json.dumps(index))
    assert leads(load_run(run), tmp_path)[0].startswith("obvious does")
