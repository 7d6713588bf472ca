"""Every command gives the same counts for the same rules and gold."""

import json
import random

import pytest
from random_rules import DEFINITIONS, ROLES, WORDS, RandomRules, as_yaml

# The tags of a rule file or a corpus, and the tagsets that they can be scored in.
TAGSETS = {
    "upos": (["NOUN", "VERB", "AUX", "PUNCT"], ["upos", "core", "universal"]),
    "ptb": (["NN", "VBZ", "IN", "-LRB-"], ["upos", "core", "ptb"]),
    "toy": (["T1", "T2", "T3", "T4"], ["native"]),
}


@pytest.fixture
def counts(obvious, write, tmp_path, monkeypatch):
    """The counts of `my.yaml` on `gold.tsv`, by each route."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        done = obvious(*arguments)
        assert done.exit_code == 0, done.stderr
        return done.stdout

    def counts(own, *options):
        def found(*arguments):
            return json.loads(run(*arguments, *options, "--json"))

        bench = found("bench", "-t", "my.yaml", "-c", "gold.tsv", "--out", "run")
        write(
            "tagged.tsv",
            run("tag", "gold.tsv", "--rules", "my.yaml", "--format", "tsv", "--tagset", own),
        )
        stated = ["--prediction-tagset", own] if own != "toy" else []
        changes = found("rules", "diff", "my.yaml", "my.yaml", "-c", "gold.tsv")
        rows = [
            *bench["results"],
            *found("score", "gold.tsv", "run/predictions/gold/my.conllu")["results"],
            *found("score", "gold.tsv", "tagged.tsv", *stated)["results"],
            found("rules", "stats", "my.yaml", "-c", "gold.tsv"),
            changes["old"],
            changes["new"],
        ]
        assert [row["counts"] for row in rows] == [rows[0]["counts"]] * 6
        return rows[0]["counts"]

    return counts


@pytest.mark.parametrize("seed", range(24))
def test_random_rules_tagsets_and_corpora(counts, write, seed):
    maker, pick = RandomRules(seed), random.Random(seed)
    own = pick.choice(list(TAGSETS))
    gold = own if own == "toy" else pick.choice(["upos", "ptb"])
    target = pick.choice([name for name in TAGSETS[own][1] if name in TAGSETS[gold][1]])
    rules = [{"id": "all", "match": '<not word("(", un)>', "set": pick.choice(ROLES)}]
    rules += [as_yaml(maker.step(), f"r{number}") for number in range(6)]
    roles = dict(zip(ROLES, TAGSETS[own][0], strict=True))
    file = {"tagset": own, "roles": roles, **DEFINITIONS, "patterns": maker.patterns}
    text = json.dumps(file | {"rules": rules}, ensure_ascii=False)
    # Half of the files start from the gold's tags.
    starts = f'{{"from": "{gold}", ' + text[1:]
    write("my.yaml", starts if seed % 2 and own != "toy" else text.replace("was(", "word("))
    words, tags = [*WORDS, "-LRB-", "``"], [*TAGSETS[gold][0] * 3, "_"]
    rows = (
        f"{pick.choice(words)}\t{pick.choice(tags)}\n" + pick.choice(["", "", "", "\n"])
        for _ in range(80)
    )
    write("gold.tsv", "word\ttag\n" + "".join(rows))
    no_punct = ["--no-punct", "--punct-tags", "T1"] if own == "toy" else ["--no-punct"]
    assert sum(counts(own, "--tagset", target, *pick.choice([["--punct"], no_punct])).values()) > 30


def test_penn_brackets_are_brackets_to_every_command(counts, write):
    write(
        "my.yaml",
        """roles: [PUNCT]\nrules: [{id: marks, match: '<word("(", ")", ".")>', set: PUNCT}]""",
    )
    write("gold.tsv", "-LRB-\t-LRB-\nGo\tVB\n-RRB-\t-RRB-\n.\t.\n")
    assert counts("upos") == {"clean": 3, "extra": 0, "wrong": 0, "untagged": 1}


def test_a_rule_files_own_tagset_needs_no_option(obvious, write):
    rules = write("my.yaml", "tagset: toy\nroles: [T1]\nrules: [{id: all, match: <any>, set: T1}]")
    done = obvious(
        "rules", "stats", rules, "-c", write("gold.txt", "a/T1 b/T2 c/T1 d/T1"), "--json"
    )
    assert json.loads(done.stdout)["accuracy"] == 0.75


def test_what_bench_refuses_the_workbench_refuses(obvious, write):
    text = "The old dog barks at us."
    gold = write(
        "gold.tsv", obvious("tag", "--rules", "english", "--format", "tsv", stdin=text).stdout
    )
    for command in ["bench", "-t"], ["rules", "stats"], ["rules", "diff", "english"]:
        done = obvious(*command, "english", "-c", gold, "--tagset", "native")
        assert done.exit_code and "are not the corpus's own" in done.output
