"""`rules new`, `check`, `stats` and `diff`."""

import json
import re
import signal
import subprocess
import sys

import pytest
from samples import GOOD, JUDGED

from obvious_tagger import load
from obvious_tagger.harness import evaluate
from obvious_tagger.harness.workbench.check import check
from obvious_tagger.harness.workbench.examples import failing_examples
from obvious_tagger.harness.workbench.watch import Watcher


def as_json(result):
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_new_writes_a_working_file_and_never_overwrites(obvious, tmp_path):
    path = tmp_path / "my.yaml"
    assert obvious("rules", "new", path).exit_code == 0
    found = check(path)
    assert (found.errors, found.failures, found.notes, found.examples) == ([], [], [], 4)
    path.write_text("mine")
    again = obvious("rules", "new", path, "--from", "obvious")
    assert (again.exit_code, path.read_text()) == (2, "mine")
    assert "already exists" in again.stderr


@pytest.mark.parametrize("language", ["tr", "no"])
def test_new_in_another_language(obvious, tmp_path, language):
    assert obvious("rules", "new", tmp_path / "my.yaml", "--language", language).exit_code == 0
    assert load(tmp_path / "my.yaml").rules.language == language
    assert check(tmp_path / "my.yaml").messages() == []


def test_new_from_a_corpus_says_how(obvious, write, tmp_path):
    corpus = write("gold.txt", "the/DET cat/NOUN\n")
    done = obvious("rules", "new", tmp_path / "my.yaml", "--from", corpus)
    assert done.exit_code == 2 and f"--from derived:{corpus}" in done.stderr


def test_new_from_a_parent(obvious, tmp_path):
    path = tmp_path / "my.yaml"
    obvious("rules", "new", path, "--from", "obvious")
    assert load(path).digest == load("obvious").digest
    path.write_text(re.sub(r"(?m)^  # ", "  ", path.read_text()))
    assert load(path).tag(["thingummy", "some-word"])[1] == ("some-word", "article")
    signature = evaluate("obvious", baseline=str(path)).signature
    assert f"@{load(path).digest}|" in signature
    assert load("obvious").digest not in signature


def test_new_from_a_file_in_another_folder(obvious, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    parent = write("old rules/#1.yaml", GOOD)
    (tmp_path / "new").mkdir()
    obvious("rules", "new", "new/my.yaml", "--from", "old rules/#1.yaml")
    assert load("new/my.yaml").digest == load(parent).digest
    assert obvious("rules", "new", "other.yaml", "--from", "nothing").exit_code == 2
    assert not (tmp_path / "other.yaml").exists()


@pytest.mark.parametrize(
    ("right", "typed", "status", "kind", "line"),
    [
        ("set: noun", "set: non", 2, "errors", 13),
        ("the cat/noun", "my cat/noun", 1, "failures", 15),
        ("lists:", "lists:\n  spare: [x]", 0, "notes", 5),
    ],
)
def test_check(obvious, rule_file, right, typed, status, kind, line):
    path = rule_file(GOOD.replace(right, typed))
    plain, result = obvious("rules", "check", path), obvious("rules", "check", path, "--json")
    assert (plain.exit_code, result.exit_code) == (status, status)
    assert f"my.yaml:{line}:" in plain.stderr
    data = json.loads(result.stdout)
    found = [(key, p["line"]) for key in ("errors", "failures", "notes") for p in data[key]]
    assert found == [(kind, line)]


@pytest.mark.parametrize(
    ("example", "cause"),
    [
        ("examples: the cat/NOUN and/or/_", None),
        ("examples: the cat/!article", None),
        ("examples: the con\xa0mèo/noun", None),
        ("examples: the cat/noun sat/noun", "'sat' ends as untagged, not noun"),
        ("examples: the/article cat", "the rule changes no labelled word"),
        ("examples: the cat", "no word of the example has a label"),
        ("not-examples: my cat/noun", None),
        ("not-examples: the cat/noun", "it changes 'cat'"),
        ("not-examples: my cat/nuon", "unknown role 'nuon'"),
    ],
)
def test_examples(rule_file, example, cause):
    path = rule_file(GOOD.replace("examples:\n      - the cat/noun", example))
    causes = [problem.cause for problem in failing_examples(load(path))]
    assert causes == ([f"rule 'nouns': {cause}"] if cause else [])


def test_a_full_stop_straight_after_a_label(rule_file):
    [problem] = failing_examples(load(rule_file(GOOD.replace("cat/noun", "cat/noun."))))
    assert problem.advice.startswith("Put a space before the mark")


def test_examples_with_input_tags_and_brackets(rule_file):
    text = """\
from: ptb
roles: [NOUN]
brackets: [subject]
rules:
  - id: nouns
    match: <was(NN) and inside(subject)>
    set: NOUN
    examples: ["[subject a/DT cat/NN/NOUN ] sat/VBD", "a/DT cat/NN/NOUN"]
  - id: groups
    match: <was(DT) was(NN)>
    bracket: np
    examples: ["saw/VBD [np a/DT cat/NN ]", "a/DT [np cat/NN ]"]
    not-examples: ["[np a/DT ] cat/NN", "[np a/DT cat/NN ]"]
"""
    assert [problem.cause for problem in failing_examples(load(rule_file(text)))] == [
        "rule 'nouns': 'cat' ends as untagged, not NOUN",
        "rule 'groups': no rule makes [np cat ]",
        "rule 'groups': it makes [np a cat ]",
    ]


def test_a_child_is_not_blamed_for_what_it_inherits(rule_file):
    bridge = check(rule_file("extends: bridges/ptb-upos\nfrom: mine"))
    assert (bridge.examples, check("bridges/apertium-upos").notes) == (0, [])
    found = check(rule_file("extends: obvious\nrules: [{id: interjections, enabled: no}]"))
    assert (found.failures, found.notes) == ([], [])


def test_an_inherited_example_that_a_child_overturns_is_a_note(write):
    write("parent.yaml", GOOD + "      - no cat/noun\n")
    found = check(write("child.yaml", "extends: parent.yaml\nlists: {articles: [cat]}"))
    assert [note.place.line for note in found.notes] == [15]
    assert [failure.place.line for failure in found.failures] == [16]


def test_an_example_that_the_parent_had_overturned_is_left_out_and_counted(write):
    write("first.yaml", GOOD)
    write("second.yaml", "extends: first.yaml\nlists: {articles: [cat]}")
    found = check(write("third.yaml", "extends: second.yaml"))
    assert (found.messages(), found.examples, found.examples_left_out) == ([], 0, 1)
    assert "Left out: 1 inherited example" in found.to_text()


GOLD = """\
the/DET fish/NOUN run/VERB
the/DET old/ADJ fish/NOUN
We/PRON fish/VERB
we/PRON fish/NOUN the/DET run/VERB
we/PRON fish/ADV the fish
"""


def test_stats_by_hand(obvious, write):
    data = as_json(
        obvious("rules", "stats", write("r.yaml", JUDGED), "-c", write("g.txt", GOLD), "--json")
    )
    rows = {r["id"]: (r["fires"], r["right"], r["wrong"], r["gain"]) for r in data["rules"]}
    assert rows == {
        "articles": (4, 3, 0, 4),
        "lexicon": (9, 6, 2, 1),
        "adjectives": (3, 1, 2, 0),
        "no-verb": (4, 2, 1, 1),
        "finite": (3, 1, 1, 1),
        "idle": (0, 0, 0, 0),
        "phrases": (8, 0, 0, 0),
    }
    assert (data["words"], data["counts"]["clean"], data["never_fire"]) == (14, 5, ["idle"])
    assert data["untagged"] == [{"word": "we", "count": 3, "gold": "PRON"}]
    (error,) = data["rules"][3]["errors"]
    assert (error["context"], error["gold"]) == ("we fish the <run>", "VERB")
    assert error["place"].endswith("g.txt:4")


def test_the_score_without_a_rule_is_the_score_with_it_switched_off(obvious, rule_file):
    data = as_json(obvious("rules", "stats", "obvious", "--tagset", "core", "--no-punct", "--json"))
    for row in data["rules"][3::8]:
        path = rule_file(f"extends: obvious\nrules: [{{id: {row['id']}, enabled: no}}]")
        (score,) = evaluate(str(path), tagset="core", punct=False).scores
        assert row["accuracy_without"] == pytest.approx(score.accuracy)
        assert row["wrong_extra_without"] == pytest.approx(score.wrong_extra)


def test_diff_by_hand(obvious, write):
    old, gold = write("old.yaml", JUDGED), write("g.txt", GOLD)
    edits = "[{id: finite, enabled: no}, {id: nouns, match: <word(fish) and last>, set: n}]"
    new = write("new.yaml", f"extends: old.yaml\nrules: {edits}")
    data = as_json(obvious("rules", "diff", old, new, "-c", gold, "--json"))
    assert (data["fixed"], data["broken"], data["changed"]) == (1, 1, 2)
    assert data["groups"]["fixed"] == [
        {"rule": "nouns", "gold": "NOUN", "old": "NOUN|VERB", "new": "NOUN", "words": 1}
        | {"examples": ["the old <fish>"], "places": [f"{gold}:2"]}
    ]
    assert [group["rule"] for group in data["groups"]["changed"]] == ["not finite"] * 2
    assert (data["difference"], data["p_value"], data["significant"]) == (0, None, False)
    assert "0 words fixed and 0 broken" in obvious("rules", "diff", old, old, "-c", gold).stdout


def test_the_significance_of_a_diff(obvious, write):
    old = write("old.yaml", GOOD)
    new = write("new.yaml", GOOD.replace("an,", "this,"))
    gold = write("g.txt", ("this/DET one/NOUN\n" + "the/DET end/NOUN\n" * 6) * 8)
    data = as_json(obvious("rules", "diff", old, new, "-c", gold, "--json"))
    # Each stretch gains alike, so the sign test on the 16 words decides.
    assert data["p_value"] == pytest.approx(2 / 2**16)
    assert (data["fixed"], data["significant"]) == (16, True)


def test_a_watcher_reloads_only_what_was_saved(write):
    words, watcher = write("words.txt", "a"), Watcher()
    write("parent.yaml", GOOD.replace("[a, an, the]", "{file: words.txt}"))
    child = str(write("child.yaml", "extends: parent.yaml"))
    built_in = watcher.load("obvious")
    assert watcher.load(child).tag(["the"]) == [("the", None)]
    words.write_text("the")
    watcher.wait()
    assert watcher.load(child).tag(["the"]) == [("the", "article")]
    assert watcher.load("obvious") is built_in


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_watch_survives_a_half_typed_file(write):
    old, new = write("old.yaml", GOOD), write("new.yaml", "rules: [")
    arguments = ["rules", "diff", old, new, "-c", write("g.txt", "this/DET one/NOUN"), "--watch"]
    with subprocess.Popen(
        [sys.executable, "-m", "obvious_tagger", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: (signal.signal(signal.SIGINT, signal.SIG_DFL), signal.alarm(120)),
    ) as process:

        def next_run():
            text = ""
            while "Watching" not in text and (line := process.stdout.readline()):
                text += line
            return text

        try:
            assert "never closed" in next_run()
            write("saving.tmp", GOOD.replace("an,", "this,")).replace(new)
            assert "2 words fixed" in next_run()
            new.unlink()
            assert "no rule set or rule file" in next_run()
            write("saving.tmp", GOOD).replace(new)
            assert "0 words fixed" in next_run()
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate()
    assert process.returncode == 130
