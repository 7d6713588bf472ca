"""Two taggers word by word, and what three or more show together."""

import json
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from numbered import inline
from places import ROOT

from obvious_tagger.harness import compare, diff, evaluate, read_corpus
from obvious_tagger.tokens import Column


@pytest.mark.parametrize("seed", range(8))
def test_the_gap_is_counted_word_by_word(seed, write):
    pick = np.random.default_rng(seed)
    words = pick.choice([*"abcde"], 300)
    gold, first, second = pick.choice(["NOUN", "VERB", "ADJ"], (3, 300))
    path = write("g.tsv", "".join(f"{w}\t{t}\n" for w, t in zip(words, gold, strict=True)))
    [row] = compare(first, second, path).results
    right = Counter(zip(first == gold, second == gold, strict=True))
    assert (row.only_first, row.only_second) == (right[True, False], right[False, True])
    assert (row.both, row.neither) == (right[True, True], right[False, False])
    assert row.p_value == evaluate({"a": first, "b": second}, path).comparisons[0].p_value
    gains = (first == gold).astype(int) - (second == gold)
    columns = {"gold": gold, "predicted": np.where(gains > 0, second, first), "word": words}
    for parts in row.breakdowns.values():
        assert sum(part["net"] for part in parts) == gains.sum()
        assert sorted(sizes := [abs(part["net"]) for part in parts], reverse=True) == sizes
        for part in parts:
            own = np.all([column == part[key] for key, column in columns.items() if key in part], 0)
            assert part["only_first"] == (gains[own] > 0).sum() and part["net"] == gains[own].sum()
            for case in part["examples"]:
                at = case["line"] - 1
                assert own[at] and (case["first"], case["second"]) == (first[at], second[at])
                assert f"<{words[at]}>" in case["text"] and gains[at] * part["net"] >= 0


def test_the_command_has_a_row_for_each_corpus_and_agrees_with_rules_diff(obvious, write):
    small = write("gold.txt", "I/PRON water/VERB it/PRON\n")
    run = obvious("compare", "english", "obvious", "-c", "sample", "-c", small, "--json")
    sample, tiny = json.loads(run.stdout)["results"]
    edit = diff("obvious", "english")
    assert (sample["only_first"], sample["only_second"]) == (edit.fixed, edit.broken)
    assert sample["p_value"] == edit.p_value
    assert [tiny[key] for key in ("only_first", "only_second", "both", "neither")] == [1, 0, 2, 0]
    assert "I <water> it" in obvious("compare", "english", "obvious", "-c", small).stdout
    failed = obvious(
        "compare", "english", write("p.txt", "Quite/X other/X words/X here/X\n"), "-c", small
    )
    assert failed.exit_code == 2 and "p.txt:1" in failed.stdout


def test_the_ceiling_needs_three_taggers(write):
    flags = np.random.default_rng(0).random((3, 500)) < 0.5
    gold, files = (
        write("g.txt", inline([True] * 500)),
        [write(f"{n}.txt", inline(f)) for n, f in enumerate(flags)],
    )
    [found] = evaluate(files, gold).to_dict()["agreements"]
    assert found["ceiling"] == flags.any(axis=0).mean()
    assert evaluate(files[:2], gold).agreements == []


def test_planted_errors_are_the_suspects_with_their_lines():
    clean = read_corpus("sample")
    tags = clean.layers["upos"].to_list()
    planted = np.random.default_rng(0).choice(len(tags), 20, replace=False)
    for at in planted:
        tags[at] = "VERB" if tags[at] == "NOUN" else "NOUN"
    gold = replace(clean, layers={"upos": Column.of(tags)})
    result = evaluate({"a": clean, "b": clean, "c": "english"}, gold)
    found = result.agreements[0].suspects
    assert len({s.line for s in found[:20]} & {*clean.lines[planted]}) >= 18
    assert [s.odds for s in found] == sorted((s.odds for s in found), reverse=True)
    lines = (ROOT / "corpora/sample.conllu").read_text("utf-8").split("\n")
    for suspect in found[:5]:
        _, word, _, tag, *_ = lines[suspect.line - 1].split("\t")
        assert (suspect.word, suspect.likely) == (word, tag) and suspect.place in str(result)


def test_the_corpus_itself_is_evidence_both_ways(write):
    usual, odd = "we/PRON kind/ADV of/ADV won/VERB\n", "we/PRON kind/ADV of/ADP won/VERB\n"
    gold = write("g.txt", usual * 10 + odd + usual * 10)
    # A convention that all the taggers break is not suspect. The one exception to it is.
    for output in (gold, write("p.txt", odd * 21)):
        [found] = evaluate(dict.fromkeys("abc", output), gold).agreements
        assert [(s.line, s.word, s.likely, s.elsewhere) for s in found.suspects] == [
            (11, "of", "ADV", 20)
        ]
