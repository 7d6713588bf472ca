"""A fault costs as little as it can, and never an earlier run."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from obvious_tagger import ObviousError
from obvious_tagger.harness import evaluate, load_run, save_run
from obvious_tagger.harness.pipeline.run import Interrupted

GOLD = "The/DET dog/NOUN barks/VERB ./PUNCT\n" * 50
MISSING = "cmd:no-such-program"


@pytest.fixture(autouse=True)
def gold(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write("gold.txt", GOLD)


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def taggers(folder):
    return [score.tagger for score in load_run(folder).scores]


def test_a_failed_rerun_goes_beside_a_good_run(obvious):
    def bench(*specs):
        return obvious("bench", "-c", "gold.txt", "--out", "o", *(f"-t{spec}" for spec in specs))

    bench("obvious", "gold.txt")
    good, failed = contents("o"), bench("obvious", MISSING)
    assert (failed.exit_code, contents("o"), taggers("o-incomplete")) == (1, good, ["obvious"])
    assert "o-incomplete" in failed.stderr and "Saved" not in failed.stderr
    bench("gold.txt", MISSING)
    assert (taggers("o-incomplete"), taggers("o-incomplete-2")) == (["obvious"], ["gold.txt"])
    bench("obvious", "gold.txt", MISSING)
    assert taggers("o-incomplete") == ["obvious", "gold.txt"]
    bench("obvious")
    assert taggers("o") == ["obvious"]


def test_a_run_of_several_layers_is_complete_and_its_gate_names_them(obvious, write):
    row = "1\tdogs\t{}\tNOUN\tNNS\t_\t0\troot\t_\t_\n".format
    files = write("g.conllu", row("dog")).name, write("p.conllu", row("dogs")).name
    obvious("score", *files, "--out", "o")
    run = obvious("score", *files, "--out", "o", "--layer", "all", "--fail-under", "50")
    assert {"upos", "lemma"} <= {score.layer for score in load_run("o").scores}
    assert "p.conllu on g.conllu, lemma has 0.000% accuracy" in run.stderr


def test_an_interrupted_run_goes_beside_it_too():
    def stop(words):
        raise KeyboardInterrupt

    good = contents(save_run(evaluate("obvious", "gold.txt"), "o"))
    with pytest.raises(Interrupted) as stopped:
        evaluate(["obvious", stop], "gold.txt")
    assert (save_run(stopped.value.result, "o"), contents("o")) == (Path("o-incomplete"), good)


def test_a_new_run_takes_the_old_studies_off_its_page(obvious):
    obvious("bench", "-t", "obvious", "--out", "o")
    obvious("rebalance", "97", "--zero-level", "80", "--add-to", "o")
    assert len(load_run("o").studies) == 1
    obvious("bench", "-t", "obvious", "-c", "gold.txt", "--out", "o")
    assert (load_run("o").studies, len(contents("o/earlier-studies"))) == ([], 1)


@pytest.mark.parametrize("tagset", ["upos", "core"])
@pytest.mark.parametrize("slip", ["PREP", "AUX+PART", "NOUN|PREP", "!PREP"])
def test_a_few_unknown_tags_are_wrong(write, slip, tagset):
    few, more = (write(f"{n}.txt", GOLD.replace("/NOUN", f"/{slip}", n)) for n in (2, 3))
    result = evaluate(few, "gold.txt", tagset=tagset)
    assert result.scores[0].counts == {"clean": 198, "extra": 0, "wrong": 2, "untagged": 0}
    assert "(2)" in result.to_text()
    with pytest.raises(ObviousError, match="--unknown-tags wrong"):
        evaluate(more, "gold.txt", tagset=tagset)
    assert evaluate(more, "gold.txt", unknown_tags="wrong").scores[0].counts["wrong"] == 3
    with pytest.raises(ObviousError, match="unknown tags"):
        evaluate("obvious", few, unknown_tags="wrong")


def test_a_tag_of_another_tagset_is_not_right_by_luck():
    gold = [[("dogs", "NOUN")]] * 200
    tags = iter(["NOUN"] + ["NNS"] * 199)
    assert evaluate(lambda words: [next(tags)], gold).scores[0].counts["wrong"] == 1


def test_an_answer_of_the_wrong_length_costs_its_sentence(write):
    write("short.py", "def tag(words): return ['NOUN'] * min(len(words), 5)\n")
    gold = [[("a", "NOUN")] * 5] * 400 + [[("b", "NOUN")] * 7]
    [score] = evaluate("py:short:tag", gold, baseline=None).results
    assert score.counts == {"clean": 2000, "extra": 0, "wrong": 0, "untagged": 7}
    assert "5 tags for 7 words" in score.warnings[0]


def test_output_that_cannot_be_scored_is_saved(obvious, write):
    write("crash.py", "print('The/DET dog/NOUN'); raise SystemExit(3)")
    crash = f"cmd:{shlex.quote(sys.executable)} crash.py"
    result = evaluate({"crash": crash, "odd": lambda words: ["ZZ"] * len(words)}, "gold.txt")
    saved = save_run(result, "o") / "predictions" / "gold"
    assert (saved / "crash.txt").read_text() == "The/DET dog/NOUN\n"
    [score] = evaluate(saved / "odd.conllu", "gold.txt", unknown_tags="wrong").scores
    assert score.counts["wrong"] == 200
    assert len(load_run("o").failures) == 2


@pytest.mark.parametrize("bad", ["Other/ADJ words/NOUN\n" * 99, "\0\1", None])
def test_one_bad_file_costs_its_own_row(obvious, write, bad):
    if bad:
        write("bad.txt", bad)
    run = obvious("score", "gold.txt", "bad.txt", "gold.txt", "--json", "--out", "o")
    failure, score = json.loads(run.stdout)["results"]
    assert (run.exit_code, failure["tagger"], score["accuracy"]) == (2, "bad.txt", 1)
    assert taggers("o") == ["gold.txt"]
    alone = obvious("score", "gold.txt", "bad.txt")
    assert (alone.exit_code, alone.stdout, alone.stderr[:7]) == (2, "", "bad.txt")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_that_is_not_utf8(obvious, write):
    name = os.fsdecode(b"caf\xe9.txt")
    write(f"{name}.d/{name}", GOLD)
    write(name, GOLD)
    assert obvious("score", f"{name}.d", name, "--out", f"{name}.o").exit_code == 0
    assert load_run(f"{name}.o").scores[0].accuracy == 1
    assert (
        obvious("report", f"{name}.o", "--export", "t.parquet", "--export", "t.csv").exit_code == 0
    )


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize(("closed", "status"), [(">&-", 2), ("2>&-", 0), ("<&-", 0)])
def test_a_closed_stream(closed, status):
    command = f"{shlex.quote(sys.executable)} -m obvious_tagger rebalance 9 --zero-level 8"
    run = subprocess.run(f"{command} --export t.md {closed}", shell=True, capture_output=True)
    assert (run.returncode, b"Traceback" in run.stderr) == (status, False)
    assert "Rebalanced" in Path("t.md").read_text()
