"""The studio's jobs and its promises, in real Chromium."""

import re

import psutil
import pytest
from places import ROOT
from playwright.sync_api import expect
from studios import Studio, has_ended, put, settle, until

from obvious_tagger import load
from obvious_tagger.harness import diff, evaluate, read_corpus, search, stats
from obvious_tagger.harness.workbench.check import check

pytestmark = pytest.mark.browser
expect.set_options(timeout=30_000)
START = "# Mine.\nextends: obvious\n"
PRONOUNS = START + "groups:\n  noun: [pronoun]\n"
MARKUP = "<img/src=x/onerror=alert(1)>"


@pytest.fixture
def visit(browser):
    """Open a studio. A console error, an alert, a cookie or an outside request is a failure."""
    faults, addresses = [], []
    context = browser.new_context(viewport={"width": 1300, "height": 1000})
    context.set_default_timeout(30_000)
    context.on("console", lambda said: said.type == "error" and faults.append(said.text))
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    context.on("request", lambda sent: sent.url.startswith(tuple(addresses)) or faults.append(sent))

    def visit(studio, wait=True):
        addresses.append(studio.address)
        page = context.new_page()
        page.goto(studio.address)
        if wait:
            settle(page)
        return page

    yield visit
    assert context.cookies() == []
    context.close()
    assert faults == []


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    (path := folder / "my.yaml").write_text(START)
    with Studio(folder, tmp_path_factory.mktemp("state"), path.name) as studio:
        yield studio, path


@pytest.fixture
def path(shared):
    return shared[1]


@pytest.fixture
def page(shared, path, visit):
    """The studio on the sample, with a file that only extends the obvious grammar."""
    path.write_text(START)
    shared[0].call("open", discard=True)
    return visit(shared[0])


def press(within, name):
    within.get_by_role("button", name=name).first.click()


def save(page):
    page.click("#save")
    expect(page.locator("#saved")).to_have_text("Saved")
    settle(page)


def inserted(page):
    expect(page.locator("#toast")).to_contain_text("Undo")
    settle(page)


def test_editing(page, path):
    """Completion, a mistake with the last good results beside it, and a failing example."""
    put(page, START + "rules:\n  - id: do\n    set: auxiliary\n    match: <word(do)>\n")
    accuracy = page.inner_text("#accuracy")
    expect(page.locator("#editor .pattern-test")).to_have_text("word")
    page.keyboard.insert_text("    unless: <")
    page.keyboard.type("in(artic")
    expect(page.locator(".cm-tooltip-autocomplete [aria-selected]")).to_contain_text("articles")
    page.click(".cm-tooltip-autocomplete [aria-selected]")
    page.keyboard.insert_text(")> # 😀\n    examples: [😀 do/modal]\n")
    settle(page)
    expect(page.locator("#editor .underlined.failure")).to_have_text("do/modal")
    expect(page.locator("#editor .message")).to_contain_text("'do' ends as auxiliary, not modal")
    press(page, "Show why")
    expect(page.locator("#story h2")).to_have_text("do")

    put(page, START + "rules:\n  - {id: do, match: <word(do)>, set: auxilary}\n")
    expect(page.locator("#editor .underlined.error")).to_have_text("auxilary")
    save(page)
    [problem] = check(path).errors
    expect(page.locator("#editor .message")).to_have_text(problem.cause + problem.advice)
    assert page.inner_text("#accuracy") == accuracy != "72.27%"


def test_the_effect_is_what_the_commands_measure(page, path):
    put(page, PRONOUNS + "rules:\n  - {id: that, match: <word(that)>, set: adverb}\n")
    figures = [
        page.inner_text(f"#{k}") for k in ("accuracy", "missing_role", "wrong_extra", "rebalanced")
    ]
    counts = page.inner_text("#fixed-count"), page.inner_text("#broken-count")
    press(page, "Since the last save")
    expect(page.locator("#changes .broken .marked").first).to_have_text("that", ignore_case=True)
    expect(page.locator("#changes .fixed .rule").first).to_have_text("verb-after-noun")
    save(page)
    [score], found = evaluate(str(path)).scores, diff("obvious", path)
    wanted = score.accuracy, score.missing_role, score.wrong_extra, score.rebalanced["accuracy"]
    assert figures == [f"{share:.2%}".replace("-", "−") for share in wanted]
    assert counts == (f"{found.fixed} fixed", f"{found.broken} broken") and found.broken
    expect(page.locator("#fixed-count")).to_have_text("0 fixed")


def test_from_an_error_to_its_rule_and_a_copy_of_that(page, path):
    errors = [group for group in stats("obvious").errors if group.rule == "verb-after-noun"]
    group = page.locator("#errors .group", has_text="verb-after-noun").first
    expect(group.locator(".count")).to_have_text(str(errors[0].words))
    press(group, "more…")
    expect(group.locator(".line")).to_have_count(28)
    group.locator(".marked").first.click()
    expect(page.locator("#story .steps")).to_contain_text("A noun is followed by its verb.")
    press(page, "+ not-example")
    expect(page.locator("#editor .message.failure")).to_contain_text("This is a not-example")

    page.click("text=All rules")
    page.fill("#filter", "articles")
    press(page.locator("#listing dt"), "articles")
    expect(page.locator("#inherited .arrived")).to_contain_text("articles:")
    page.fill("#filter", "infinitive-after")
    press(page, "Copy to my file")
    expect(page.locator("#editor .arrived")).to_contain_text("id: infinitive-after-to")
    save(page)
    assert path.read_text().startswith(START) and load(path).digest == load("obvious").digest


def test_a_search_becomes_a_rule(page, path):
    page.click("[role=tab] >> text=Search")
    page.fill("#pattern", "modl <untagged>")
    expect(page.locator("#matches .fault")).to_contain_text("Did you mean 'modal'?")
    page.fill("#pattern", "<gold(INTJ)>")
    expect(page.locator("#matches .lead")).to_contain_text("INTJ")
    expect(page.locator("#role")).to_have_count(0)
    page.fill("#pattern", "modal <untagged>")
    found = search("modal <untagged>", rules="obvious")
    expect(page.locator("#matches .lead b")).to_have_text(f"{found.matches} words")
    press(page, "Make it a rule")
    expect(page.locator("#fixed-count")).to_have_text(f"{found.by_gold['VERB']} fixed")
    press(page.locator("#toast"), "Undo")
    expect(page.locator("#saved")).to_have_text("Saved")


def test_the_tutorial_from_a_typed_sentence_to_a_saved_rule(page, path):
    page.click("text=Try a sentence")
    page.fill("#sentence", "I water the plants.")
    word = page.locator("#tried .chip", has_text="water")
    word.click()
    page.select_option("#why-not", "verb-after-noun")
    reason = "'I' (pronoun at that point) fails the test 'noun'."
    expect(page.locator("#reason")).to_contain_text(reason)
    page.click("#reason .rule")
    expect(page.locator("#inherited .arrived")).to_contain_text("id: verb-after-noun")
    press(page, "Copy verb-after-noun")
    inserted(page)

    def retype(old, new):
        page.locator("#editor .cm-line", has_text=old).click()
        for key in ("End", "Shift+Home", "Backspace"):
            page.keyboard.press(key)
        page.keyboard.insert_text(new)

    retype("match: noun", match := "match: (noun or pronoun) <untagged>")
    expect(word).to_contain_text("main-verb")
    expect(page.locator("#score button")).to_contain_text("37 fixed0 broken")
    expect(page.locator("#editor .message.failure")).to_contain_text("it changes 'water'")
    retype("I water/", "")
    press(page, "+ example")
    inserted(page)
    save(page)
    assert "- I water/main-verb the plants .\n" in path.read_text() and not check(path).failures
    tutorial = (ROOT / "docs" / "tutorial.md").read_text("utf-8")
    assert all(quoted in tutorial for quoted in (reason, match, "37 fixed"))


def test_a_suggestion_does_what_it_says(page):
    group = page.locator("#errors .group", has_text="verb-after-noun").first
    press(group, "Suggest rules")
    best = group.locator(".suggestion").first
    fixes, breaks = re.search(r"(?s)Fixes (\d+).*Breaks (\w+)", best.inner_text()).groups()
    press(best, "Accept")
    expect(page.locator("#fixed-count")).to_have_text(f"{fixes} fixed")
    expect(page.locator("#broken-count")).to_have_text(f"{breaks.replace('none', '0')} broken")


def test_making_gold(page, path, write):
    page.click("text=Make gold >> nth=0")
    text = write("text.txt", "\ufeffIt is in it.\r\n\r\nI water the plants.\r\n\r\nThe cats purr.")
    page.set_input_files("#gold-file", text)
    chosen = page.locator("#gold-sentence .marked")
    expect(chosen).to_have_text("water?")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("“water” needs one tag")
    page.keyboard.type("n")
    expect(chosen).to_have_text("waterNOUN")
    page.keyboard.type("v")
    page.keyboard.press("Enter")
    page.click("#gold-sentence .chip >> text=cats")
    page.keyboard.press("ArrowRight")
    expect(chosen).to_contain_text("purr")
    page.keyboard.press("ArrowLeft")
    press(page.locator(".palette"), "PROPN")
    page.click("#gold-save")
    expect(page.locator("#gold-saved")).to_have_text("my.gold.conllu: saved")
    gold = read_corpus(path.with_name("my.gold.conllu"))
    assert gold.texts() == ["I water the plants."]
    assert gold.layers["upos"].to_list() == ["PRON", "VERB", "DET", "NOUN", "PUNCT"]

    page.reload()
    expect(page.locator("#gold-sentence .checked")).to_have_text("catsPROPN")
    page.check("#on-gold")
    expect(page.locator("#accuracy")).to_have_text("80.00%")


def test_the_keyboard_passes_the_editor_and_reaches_a_words_story(page):
    page.focus("#save")
    for _ in range(2):
        page.keyboard.press("Tab")
    expect(page.get_by_role("tab", name="Errors")).to_be_focused()
    expect(page.locator("#saved")).to_have_text("Saved")
    (word := page.locator("#errors .marked").first).press("Enter")
    expect(page.locator("#story")).to_be_focused()
    page.keyboard.press("Escape")
    expect(word).to_be_focused()
    page.locator("#editor .cm-line", has_text="# Mine.").click()
    page.keyboard.press("Tab")
    assert page.locator("#editor .cm-line").first.text_content() == "  # Mine."


def test_saving_asks_if_the_file_changed_on_disk(page, path):
    put(page, PRONOUNS)
    for answer, on_disk in [("Cancel", "# 1\n"), ("Load the disk", "# 2\n")]:
        path.write_text(START + on_disk)
        page.click("#save")
        expect(page.locator("dialog")).to_contain_text("+" + on_disk.strip())
        press(page, answer)
        assert path.read_text() == START + on_disk
    expect(page.locator("#editor")).to_contain_text("# 2")
    page.click("#undo")
    path.write_text("# 3\n")
    page.keyboard.press("Control+s")
    press(page, "Save mine over it")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert path.read_text() == PRONOUNS


def test_one_tab_does_not_silently_undo_another(page, visit, shared, path):
    other = visit(shared[0])
    put(page, START + "# first\n")
    put(other, START + "# second\n")
    press(other, "The other one")
    save(other)
    assert path.read_text() == START + "# first\n"


def test_edits_survive_a_reload_and_a_restart_and_are_saved_as_typed(visit, write, drafts):
    path = write("my.yaml", "\ufeff" + START.replace("\n", "\r\n"))
    typed = START + "\n#  é  \ngroups:   {noun: [pronoun]}   # \t😀"
    with Studio(path.parent, drafts, path) as studio:
        page = visit(studio)
        put(page, typed, wait=False)
        page.reload()
        settle(page)
        expect(page.locator("#fixed-count")).to_have_text("37 fixed")
        page.close()
        studio.process.kill()
    with Studio(path.parent, drafts, path) as studio:
        page = visit(studio)
        expect(page.locator("#saved")).to_have_text("Unsaved edits")
        page.click("#undo")
        expect(page.locator("#saved")).to_have_text("Saved")
        page.locator("#editor .cm-content").press("Control+y")
        save(page)
        page.close()
    assert path.read_bytes() == ("\ufeff" + typed.replace("\n", "\r\n")).encode()
    assert list(drafts.rglob("*.json")) == []


def test_a_new_file_markup_in_the_text_and_a_rule_that_is_too_slow(visit, write, drafts):
    corpus = write("dev.txt", f"{MARKUP}/VERB the/DET end/NOUN\n" + "the/DET end/NOUN\n" * 9)
    many = (f"- {{id: r{n}, match: X any* <word(w{n}) or Y> X, set: X}}\n" for n in range(100_000))
    write("slow.yaml", "roles: {X: X, Y: X}\nrules:\n" + "".join(many))
    with Studio(corpus.parent, drafts, "new.yaml", "-c", corpus) as studio:
        page = visit(studio, wait=False)
        page.check("dialog [value=derived]")
        press(page, "Create")
        settle(page)
        assert check(corpus.with_name("new.yaml")).rules > 0

        workers = {
            one: one.cpu_times().user for one in psutil.Process(studio.process.pid).children()
        }
        put(page, "extends: slow.yaml", wait=False)
        expect(page.locator("#verdict")).to_contain_text("Still running")
        assert until(lambda: any(one.cpu_times().user > had + 1.5 for one, had in workers.items()))
        put(page, f"roles: [X]\nrules: [{{id: '{MARKUP}', why: '{MARKUP}', match: <any>, set: X}}]")
        expect(page.locator("#accuracy")).to_have_text("0.00%")
        assert until(lambda: any(map(has_ended, workers)))

        page.locator("#errors .marked", has_text=MARKUP).click()
        expect(page.locator("#story .steps")).to_contain_text(MARKUP)
        page.click("text=All rules")
        expect(page.locator("#listing .rule")).to_have_text(MARKUP)
        assert page.locator("img[src=x]").count() == 0
        page.close()
