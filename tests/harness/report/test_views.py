"""The error browser's view: its address, its filters, and the links that lead to it."""

import random

import pytest
from pages import TAGS, Fixed, check, counted, quoted, save_quickly

from obvious_tagger.harness import compare, evaluate
from obvious_tagger.harness.corpus import Corpus

pytestmark = pytest.mark.browser
GOOD = "<b>good"


def state(page):
    """All that a reader sees of the view."""
    controls = page.locator("select, input").evaluate_all(
        "all => all.map(c => c.type == 'checkbox' ? c.checked : c.value)"
    )
    return controls, page.locator(".browser :is(h2, table, #found, #filters)").all_inner_texts()


def at_top(page, place):
    return abs(page.locator(place).bounding_box()["y"]) < 2


@pytest.fixture(scope="module")
def two_corpora(tmp_path_factory):
    """Three taggers agree that one use of "bank" in each corpus is wrongly labelled."""
    sentence = [
        ("The", "DET"),
        ("bank", "NOUN"),
        ("shut", "VERB"),
        ("the", "DET"),
        ("door", "NOUN"),
    ]
    corpora = []
    for name, odd in ("one", 3), ("two & a #half", 17):
        sentences = [list(sentence) for _ in range(30)]
        sentences[odd][1] = ("bank", "ADJ")
        corpora.append(Corpus.of_pairs(name, sentences))
    right = [tag for _, tag in sentence]
    labels = {"a": right, "b": [*right[:4], "VERB"], "c=d": ["ADJ", *right[1:3], "ADJ", "NOUN"]}
    taggers = [Fixed(name, tags * 30) for name, tags in labels.items()]
    return save_quickly(evaluate(taggers, corpora), tmp_path_factory.mktemp("two") / "two.html")


def test_a_link_a_reload_and_back_all_bring_the_view_back(visit, two_corpora, run):
    page = visit(two_corpora)
    first = state(page)
    page.select_option("#corpus", label="two & a #half")
    page.select_option("#tagger", label="c=d")
    page.get_by_title("gold DET, given ADJ").click()
    before_typing = state(page)
    page.locator("#word").press_sequentially("the")
    page.check("#case")
    page.click("#more")
    assert (page.inner_text("#subject"), counted(page)) == ("c=d on two & a #half", 30)
    chosen, address = state(page), page.url
    page.reload()
    assert state(page) == chosen
    page.goto(run.path.as_uri())
    page.go_back()
    assert state(page) == chosen
    for _ in ("the case", "the word"):
        page.go_back()
    assert state(page) == before_typing
    for _ in ("the cell", "the tagger", "the corpus"):
        page.go_back()
    assert state(page) == first
    page.goto("about:blank")
    page.goto(address)
    page.wait_for_selector("body[data-drawn]")
    assert state(page) == chosen and at_top(page, "#reading")


def test_section_links_keep_the_view_and_a_stale_address_says_so(visit, two_corpora):
    page = visit(two_corpora)
    page.select_option("#tagger", label="b")
    for _ in range(2):
        page.locator("nav").get_by_text("one", exact=True).click()
        assert at_top(page, "#part-2")
    page.reload()
    assert page.inner_text("#subject") == "b on one"
    page.goto("about:blank")
    page.goto(f"{two_corpora.as_uri()}#part-3")
    page.wait_for_selector("body[data-drawn]")
    assert at_top(page, "#part-3")
    page.goto(f"{two_corpora.as_uri()}#reading&tagger=gone&show=constructor&shown=x&gold=%")
    assert page.inner_text("#subject") == "a on one"
    assert "tagger: gone" in page.inner_text("#notice")


def test_the_overview_the_ceiling_and_suspect_gold_lead_to_their_sentences(visit, two_corpora):
    page = visit(two_corpora)
    assert page.inner_text(".lead").startswith("On average over 2 corpora, a scores highest")
    page.locator("#part-1 tr", has_text="c=d").get_by_role("link").nth(1).click()
    assert (page.inner_text("#subject"), counted(page)) == ("c=d on two & a #half", 61)
    assert f"is right on {149 / 150:.2%} of the words" in page.inner_text("#part-4")
    odd_one = [(18, "The bank shut the door", ["bank"])]
    for text in ("The <bank> shut", "Words that no tagger gets right", "Each suspect"):
        page.locator("#part-4").get_by_role("link", name=text).last.click()
        assert quoted(page) == odd_one
    assert page.inner_text("#sentences .likely") == "suspect: likely NOUN"


def test_word_search_ignores_case_unless_asked(visit, two_corpora):
    page = visit(two_corpora)
    page.select_option("#show", "all")
    page.fill("#word", "THE ")
    assert counted(page) == 60
    page.check("#case")
    assert counted(page) == 0


def test_no_filter_is_dropped_silently_and_one_button_clears_them(visit, run):
    page = visit(run.path)
    page.select_option("#tagger", label="weak")
    page.check("#hard")
    page.locator("#tags").get_by_text("NOUN").click()
    assert page.inner_text("#notice") == "Still filtered by: only hard words."
    page.fill("#word", "no such word")
    page.locator("#confusions button").first.click()
    gold, given = page.locator("#confusions button").first.inner_text().split(" → ")
    check(page, run, lambda w: (w["gold"], w["weak"] or "(none)") == (gold, given))
    assert page.inner_text("#notice") == (
        "Filters removed: gold or given: NOUN; word: no such word; only hard words."
    )
    page.select_option("#show", label=f"disagreements with {GOOD}")
    page.get_by_text("Clear all filters").click()
    check(page, run, lambda w: w["gold"] != w["weak"])
    assert page.is_hidden("#clear")


def test_any_two_taggers_can_be_compared(visit, run):
    page = visit(run.path)
    page.select_option("#first", label="weak")
    for rival, label in ("base", "base (baseline)"), (GOOD, GOOD):
        page.select_option("#rival", label=label)
        for n, wanted in enumerate([(True, False), (False, True), (True, True), (False, False)]):
            chip = page.locator("#shares button").nth(n)
            chip.click()
            assert int(chip.locator("small").inner_text()) == counted(page)
            check(
                page,
                run,
                lambda w, r=rival, p=wanted: (w["weak"] == w["gold"], w[r] == w["gold"]) == p,
            )
    assert "which is more than chance" in page.inner_text("#verdict")
    page.get_by_label(f"gold ADJ, only {GOOD} is right").click()
    check(page, run, lambda w: w["weak"] != w["gold"] == w[GOOD] == "ADJ")


def test_the_page_of_compare_opens_on_the_disagreements(visit, run, tmp_path):
    words = [word for sentence in run.sentences for word in sentence]
    pair = (Fixed(name, [word[name] for word in words]) for name in ("weak", GOOD))
    gold = [[(w["form"], w["gold"]) for w in sentence] for sentence in run.sentences]
    compare(*pair, gold).save(tmp_path / "two.html")
    page = visit(tmp_path / "two.html")
    only = sum(w["weak"] == w["gold"] != w[GOOD] for w in run.scored)
    assert f"Only weak is right on {only} words" in page.inner_text(".opening")
    assert set(TAGS) <= set(page.locator(".chart text").all_text_contents())
    check(page, run, lambda w: w["weak"] != w[GOOD])
    # A count that is a link leads to just that many words. Every fifth is tried.
    wrong = page.evaluate(
        """() => [...document.querySelectorAll("td a")].filter((link, n) => {
            if (n % 5) return false
            link.click()
            return parseInt(document.getElementById("found").textContent) != link.textContent
        }).map(link => link.href)"""
    )
    assert wrong == [] and page.locator("td a").count() > 30


def test_the_words_of_a_sentence_work_by_keyboard(visit, run):
    page = visit(run.path)
    sentence = run.sentences[quoted(page)[0][0] - 1]
    first = next(n for n, w in enumerate(sentence) if w["gold"] and w["gold"] != w[GOOD])
    page.focus("#hard")
    for key in ("Tab", "ArrowLeft" if first else "ArrowRight", "Enter"):
        page.keyboard.press(key)
    check(page, run, lambda w: w["form"] == sentence[first - 1 if first else 1]["form"])


def test_a_phone_is_told_that_the_matrix_scrolls_and_paper_loses_no_match(visit, tmp_path):
    draw, tags = random.Random(0), [*TAGS, "ADP", "ADV", "AUX", "NUM", "PRON", "PROPN", "SCONJ"]
    gold = [(f"long-word-{n}", tags[n % len(tags)]) for n in range(60)]
    given = [tag if draw.random() < 0.7 else "X" for _, tag in gold]
    result = evaluate(Fixed("t", given), [gold], baseline=None)
    page = visit(save_quickly(result, tmp_path / "wide.html"), width=360)
    assert "more columns" in page.locator(".wide .scrolls:visible").inner_text()
    assert page.inner_text("#confusions button").endswith("→ X")
    page.set_viewport_size({"width": 680, "height": 900})
    page.emulate_media(media="print")
    boxes = page.locator(".chosen .match").evaluate_all(
        "all => all.map(c => c.getBoundingClientRect())"
    )
    assert len(boxes) == given.count("X")
    assert all(box["width"] and 0 < box["left"] < box["right"] <= 680 for box in boxes)
