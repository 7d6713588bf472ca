"""The tutorial's commands and figures, and the reference's example and coverage."""

import json
import re
import shlex
from pathlib import Path

import pytest
from places import ROOT

from obvious_tagger import load
from obvious_tagger.harness import evaluate
from obvious_tagger.harness.workbench.check import check
from obvious_tagger.language.schema import FILE_KEYS, RULE_KEYS
from obvious_tagger.language.wordtests import CALLS, PHRASES, PLAIN_TESTS

DOCS = ROOT / "docs"
TUTORIAL, REFERENCE = ((DOCS / name).read_text("utf-8") for name in ("tutorial.md", "rules.md"))


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page)


def test_the_commands_print_what_the_tutorial_shows(obvious, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    statuses = []
    for kind, text in blocks(TUTORIAL):
        if kind == "yaml":
            Path("my.yaml").write_text(text, "utf-8")
            continue
        command, shown = text.removeprefix("$ obvious ").split("\n", 1)
        result = obvious(*shlex.split(command))
        parts = [re.escape(" ".join(part.split())) for part in shown.split("...\n")]
        printed = result.stderr + result.stdout
        assert re.fullmatch(".*".join(parts), " ".join(printed.split())), printed
        statuses.append(result.exit_code)
    assert statuses == [0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0]


@pytest.mark.parametrize(
    "file", ["ud/en_ewt-ud-dev.conllu", "ud/en_ewt-ud-test.conllu", "paper-probes.txt"]
)
def test_the_figures_for_the_first_edit(obvious, rule_file, data, file):
    path = rule_file(next(text for kind, text in blocks(TUTORIAL) if kind == "yaml"))
    found = json.loads(
        obvious("rules", "diff", "obvious", path, "-c", data / file, "--json").stdout
    )
    name, rates = (
        Path(file).name.removesuffix(".conllu"),
        "{old[accuracy]:.2%} | {new[accuracy]:.2%}",
    )
    assert (
        f"| `{name}` | {{words:,}} | {rates} | {{fixed}} | {{broken}} |".format(**found) in TUTORIAL
    )


def test_the_reference_covers_the_language(rule_file):
    found = check(rule_file(blocks(REFERENCE)[0][1]))
    assert (found.rules, found.errors, found.failures, found.notes) == (4, [], [], [])
    names = [*FILE_KEYS, *RULE_KEYS, *CALLS, *PHRASES, *PLAIN_TESTS]
    assert [name for name in names if not re.search(f"`{name}[`(]", REFERENCE)] == []


def test_the_examples_of_cases_hold(rule_file):
    for page in TUTORIAL, REFERENCE:
        (text,) = (text for kind, text in blocks(page) if kind == "yaml" and "cases:" in text)
        found = check(rule_file(text))
        assert (found.errors, found.failures, found.notes) == ([], [], [])


def test_the_german_example_holds():
    found = check("german")
    assert (found.errors, found.failures, found.notes) == ([], [], [])
    assert all(rule.why and rule.examples for rule in load("german").rules.rules)


def test_the_german_zero_level(data):
    corpora = [data / "ud" / name for name in ("de_gsd-ud-test.conllu", "en_ewt-ud-dev.conllu")]
    german, english = evaluate("german", corpora, baseline="german").scores
    assert f"{german.zero_level['accuracy']:.2%} of {german.words:,} words" in REFERENCE
    assert english.zero_level is None
