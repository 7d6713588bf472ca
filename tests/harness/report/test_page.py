"""The page in a real browser. Expected words and counts come from plain loops over the input."""

import re
from collections import Counter

import numpy as np
import pytest
from pages import NASTY, TAGS, Fixed, Run, check, counted, quoted, save_quickly

from obvious_tagger.harness import evaluate
from obvious_tagger.harness.corpus import Corpus
from obvious_tagger.harness.report import page as page_module
from obvious_tagger.harness.report.blocks import Heading, Table
from obvious_tagger.harness.report.presentable import Report
from obvious_tagger.tokens import Column, Tokens

pytestmark = pytest.mark.browser


def test_the_answer_comes_first(visit, run, tmp_path):
    run.result.save(path := tmp_path / "drawn.html")
    page = visit(path)
    right = {n: sum(w[n] == w["gold"] for w in run.scored) for n in ("base", "weak", "<b>good")}
    size, zero = len(run.scored), right["base"]
    expected = [f"0% is the zero level: raw {zero / size:.2%}", "1. <b>good", "2. weak"]
    for name in ("weak", "<b>good"):
        expected += [f"{(right[name] - zero) / (size - zero):.2%}", f"raw {right[name] / size:.2%}"]
    assert set(expected) <= set(page.locator(".chart").first.locator("text").all_text_contents())
    lead = 100 * (right["<b>good"] - right["weak"]) / size
    said = f"its lead is significant: it is {lead:.2f} points ahead of weak"
    assert page.inner_text(".lead").startswith(f"<b>good scores highest, and {said}")
    assert page.locator("#signature").inner_text() == run.result.signature


def test_taggers_with_no_significant_difference_share_a_rank(visit, tmp_path):
    gold = Corpus.of_pairs("tiny", [[("a", "DET")]] * 120)
    labels = {"a": ["DET"] * 120, "b": ["X"] + ["DET"] * 119, "c": ["X"] * 120}
    result = evaluate([Fixed(*item) for item in labels.items()], gold, baseline=None)
    result.save(tmp_path / "ties.html")
    page = visit(tmp_path / "ties.html")
    assert {"1. a", "1. b", "3. c"} <= set(page.locator(".chart text").all_text_contents())
    assert "its lead is not significant: it is 0.83 points ahead of b" in page.inner_text(".lead")
    assert page.locator("#hard").is_hidden()


def test_gold_sets_and_negations_have_their_own_rows(visit, tmp_path):
    gold = Corpus.of_pairs("sets", [[("a", "AUX|VERB"), ("b", "!AUX|VERB"), ("c", "VERB")]])
    result = evaluate(Fixed("t", ["NOUN", "AUX", "ADJ"]), gold, baseline=None)
    page = visit(save_quickly(result, tmp_path / "sets.html"))
    assert page.locator("#matrix [scope=row]").all_inner_texts() == [
        "!AUX|VERB",
        "AUX|VERB",
        "VERB",
    ]
    page.locator("#tags").get_by_text("VERB", exact=True).click()
    assert quoted(page) == [(1, "a b c", ["a", "c"])]


def test_clicks_show_the_right_sentences(visit, run):
    page = visit(run.path)
    check(page, run, lambda w: w["<b>good"] != w["gold"])
    page.select_option("#tagger", label="weak")
    page.get_by_title("gold ADJ, given VERB").click()
    check(page, run, lambda w: (w["gold"], w["weak"]) == ("ADJ", "VERB"))
    page.get_by_label("Remove the filter gold").click()
    check(page, run, lambda w: w["gold"] != w["weak"] == "VERB")
    page.get_by_title("gold DET, given DET").click()
    check(page, run, lambda w: w["gold"] == w["weak"] == "DET")
    page.locator("#matrix").get_by_text("(several)").click()
    check(page, run, lambda w: w["weak"] == "NOUN|VERB")
    page.locator("#tags").get_by_text("NOUN").click()
    check(page, run, lambda w: w["gold"] != w["weak"] and "NOUN" in w["gold"] + w["weak"])
    word = page.locator("#words bdi").first.inner_text()
    page.locator("#words button").first.click()
    check(page, run, lambda w: w["form"] == word and w["gold"] != w["weak"])


def test_filters_show_the_right_sentences(visit, run):
    page = visit(run.path)
    page.select_option("#show", label="disagreements with weak")
    check(page, run, lambda w: w["<b>good"] != w["weak"])
    page.check("#hard")
    check(page, run, lambda w: w["<b>good"] != w["weak"] and w["base"] != w["gold"])
    page.select_option("#show", label="all words")
    check(page, run, lambda w: w["base"] != w["gold"])
    page.uncheck("#hard")
    for nasty in NASTY:
        page.fill("#word", nasty)
        check(page, run, lambda w, nasty=nasty: w["form"] == nasty)


def test_gold_baseline_and_taggers_are_lined_up_and_errors_have_a_mark(visit, run):
    page = visit(run.path)
    sentence = run.sentences[quoted(page)[0][0] - 1]

    def shown(word, name):
        if not word["gold"] or word[name] == word["gold"]:
            return word[name]
        mark = "∅" if not word[name] else "+ " if word["gold"] in word[name].split("|") else "✗ "
        return mark + word[name]

    rows = page.locator("#sentences table").first.locator("tr").all()
    assert [row.locator("th, td").all_text_contents() for row in rows] == [
        ["word", *(word["form"] for word in sentence)],
        ["gold", *(word["gold"] for word in sentence)],
        ["base (baseline)", *(shown(word, "base") for word in sentence)],
        *([name, *(shown(word, name) for word in sentence)] for name in ("<b>good", "weak")),
    ]


def test_the_matrix_works_by_keyboard(visit, run):
    page = visit(run.path)
    page.focus("#tagger")
    for key in ("ArrowDown", "Tab", "Tab", "ArrowRight", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert page.evaluate("document.activeElement.id") == "sentences-title"
    golds = sorted({word["gold"] for word in run.scored if word["weak"] == "DET"})
    check(page, run, lambda w: (w["gold"], w["weak"]) == (golds[1], "DET"))


def test_a_rule_set_shows_the_rule_that_decided(visit, obvious, write, tmp_path):
    rules = write(
        "my.yaml",
        "format: 1\nname: my\nroles: {noun: NOUN, adverb: ADV}\nrules:\n"
        "  - {id: everything, match: <any>, set: noun, why: Most are <i>nouns.}\n"
        "  - {id: ly-words, match: <ends(ly)>, set: adverb, why: It ends in ly.}\n",
    )
    gold, run = write("gold.txt", "Flies/NOUN fly/VERB home/ADV\n"), tmp_path / "run"
    obvious("bench", "-t", rules, "-c", gold, "--out", run, "--html", tmp_path / "live.html")
    gold.unlink(), rules.unlink()
    obvious("report", run)
    for path in (tmp_path / "live.html", run / "report.html"):
        page = visit(path)
        assert page.locator(".chosen .rule").all_inner_texts() == ["ly-words", "everything"]
        assert [why for why in page.locator(".why").all_inner_texts() if "obvious," not in why] == [
            "my.yaml, ly-words: It ends in ly.",
            "my.yaml, everything: Most are <i>nouns.",
        ]
        assert page.locator("#command").inner_text().startswith("obvious bench -t")


def test_a_sample_is_announced_and_its_counts_stay_exact(visit, tmp_path, monkeypatch):
    run, path = Run(3000), tmp_path / "sampled.html"
    save_quickly(run.result, path)
    monkeypatch.setattr(page_module, "MOST_BYTES", limit := path.stat().st_size - 200_000)
    save_quickly(run.result, path)
    assert path.stat().st_size <= limit
    page = visit(path)
    assert re.search(r"a sample of [\d,]+ of the 3,000 sentences", page.inner_text("#sampled"))
    cells = Counter((w["gold"], w["<b>good"]) for w in run.scored)
    places = {"": "(none)", "NOUN|VERB": "(several)"}
    assert set(page.locator("#matrix td button").evaluate_all("all => all.map(b => b.title)")) == {
        f"gold {gold}, given {places.get(given, given)}: {count:,} words"
        for (gold, given), count in cells.items()
    }
    page.get_by_title("gold ADJ, given VERB").click()
    page.select_option("#show", label="disagreements with weak")
    page.check("#hard")
    expected = run.matches(
        lambda w: w["base"] != w["gold"] == "ADJ" and w["weak"] != w["<b>good"] == "VERB"
    )
    assert counted(page) == sum(len(words) for _, _, words in expected)
    assert quoted(page) and all(entry in expected for entry in quoted(page))


def test_a_million_words_stay_under_five_megabytes_and_keep_a_rare_error(visit, tmp_path):
    draw, size = np.random.default_rng(0), 1_000_000
    words = Column(draw.integers(60_000, size=size), [f"word{n}" for n in range(60_000)])
    gold = draw.integers(4, size=size)
    noisy = [np.where(draw.random(size) < 0.8, gold, draw.integers(4, size=size)) for _ in "abc"]
    noisy[1][654_321] = TAGS.index("PUNCT")
    base, *taggers = (Fixed(n, Column(ids, TAGS)) for n, ids in zip("abc", noisy, strict=True))
    tokens = Tokens(words, np.arange(0, size + 1, 20))
    result = evaluate(taggers, Corpus("big", tokens, {"upos": Column(gold, TAGS)}), baseline=base)
    result.save(path := tmp_path / "big.html")
    assert 4_000_000 < path.stat().st_size < 5_000_000
    page = visit(path)
    page.select_option("#tagger", label="b")
    assert counted(page) == np.count_nonzero(noisy[1] != gold)
    page.locator("#matrix").get_by_text("PUNCT").click()
    [(number, _, marks)] = quoted(page)
    assert (number, marks) == (654_321 // 20 + 1, [words.at(654_321)])


def test_a_huge_table_is_cut_short_and_says_so(visit, tmp_path):
    table = Table("Long", [Heading("Text")], [["x" * 100]] * 60_000)
    Report("Big", [table] * 3).save(path := tmp_path / "long.html")
    assert path.stat().st_size < 1_000_000
    assert "The first 1,000 of 60,000 rows" in visit(path).inner_text("main")


def test_without_sentences_the_counts_still_work(visit, run, tmp_path):
    page = visit(save_quickly(run.result, tmp_path / "bare.html", sentences=False))
    page.select_option("#tagger", label="weak")
    page.get_by_title("gold ADJ, given VERB").click()
    assert counted(page) == sum((w["gold"], w["weak"]) == ("ADJ", "VERB") for w in run.scored)
    assert quoted(page) == []


def test_a_run_with_studies_fits_a_phone_and_draws_every_chart(visit, obvious, tmp_path):
    run = tmp_path / "run"
    obvious("bench", "-t", "obvious", "-t", "english", "--out", run)
    for study in (
        ["probe", "-t", "english", "-t", "obvious"],
        ["tradeoff", "-t", "frequent:sample", "-c", "sample", "--allow-overlap"],
        ["difficulty", "sample"],
        ["entropy", "sample"],
        ["entropy", "sample"],
    ):
        assert obvious(*study, "--add-to", run).exit_code == 0
    obvious("report", run)
    page = visit(run / "report.html", width=360)
    titles = " ".join(page.locator("h2").all_inner_texts()).lower()
    assert [titles.count(w) for w in ("probe", "trade-off", "difficulty", "entropy")] == [1] * 4
    assert page.locator(".chart svg.marks").count() == page.locator(".chart").count() >= 7
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert "model-labelled" in page.inner_text("#about")
    # Each study opens with a question, an answer and its paper.
    openings = page.locator("h2 + .parts > .opening:first-child").all_inner_texts()
    assert len(openings) == 4
    assert all(re.match(r".+\?\n+.+\.\n.*(Entwisle|Lyon) and", text, re.S) for text in openings)
    assert "--details" not in page.text_content("main")
    assert "noun groups (n)" in page.locator(".chart text").all_text_contents()
    # The probes name the taggers in another order than the run does.
    marks = page.locator(".chart .role-mark.mark-symbol path").evaluate_all(
        "all => all.map(m => [m.ariaLabel, m.getAttribute('fill'), m.getAttribute('d')])"
    )
    looks = {
        (found[1], fill, re.sub("[^A-Z]", "", outline))
        for label, fill, outline in marks
        if (found := re.search(r"Tagger: ([^; ]+)", label or ""))
    }
    assert sorted(name for name, *_ in looks) == ["english", "frequent:sample", "obvious"]
    assert len({fill for _, fill, _ in looks}) == len({shape for *_, shape in looks}) == 3


def test_the_page_carries_vegas_licence(tmp_path):
    evaluate("obvious").save(tmp_path / "page.html")
    text = " ".join((tmp_path / "page.html").read_text("utf-8").split())
    assert "Redistributions in binary form must reproduce the above copyright notice" in text
