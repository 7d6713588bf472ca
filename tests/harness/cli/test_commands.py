"""The main commands, as a user types them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from places import CASES

from obvious_tagger.harness.cli.app import app

COMMAND = [sys.executable, "-m", "obvious_tagger"]


def test_bench_alone_is_a_demonstration_that_fits_the_screen(obvious):
    run = obvious("bench")
    assert run.exit_code == 0
    assert "demonstration" in run.stderr
    assert "Rebalanced is" in run.stdout
    assert max(map(len, run.output.splitlines())) <= 100


def test_score_as_json(obvious, monkeypatch):
    monkeypatch.chdir(CASES / "scoring")
    run = obvious("score", "gold.txt", "prediction.txt", "--baseline", "baseline.txt", "--json")
    found = json.loads(run.stdout)
    [result] = found["results"]
    assert (found["format"], result["corpus"], result["tagger"]) == (
        1,
        "gold.txt",
        "prediction.txt",
    )
    assert result["rebalanced"]["accuracy"] == pytest.approx(0.2)


@pytest.mark.parametrize(("by", "groups"), [("genre", 5), ("document", 10)])
def test_baseline_by_group(obvious, by, groups):
    [result] = json.loads(obvious("baseline", "sample", "--by", by, "--json").stdout)["results"]
    rows = result["breakdowns"][by]
    assert len(rows) == groups
    assert sum(row["counts"]["clean"] for row in rows) == result["counts"]["clean"]
    assert rows[0]["name"] in obvious("baseline", "sample", "--by", by).stdout


def test_rebalance(obvious):
    assert "84.456%" in obvious("rebalance", "97", "--zero-level", "80,7%").stdout
    assert "write 97" in obvious("rebalance", "0.97", "--zero-level", "80.7").stderr
    assert obvious("rebalance", "nan", "--zero-level", "80").exit_code == 2


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], "The/article dog/common-noun ./punctuation\n"),
        (["--tokenised"], "The/article dog./common-noun\n"),
        (["--tagset", "upos", "--format", "tsv"], "The\tDET\ndog\tNOUN\n.\tPUNCT\n\n"),
    ],
)
def test_tag_standard_input(obvious, options, expected):
    assert obvious("tag", *options, stdin="The dog.").stdout == expected


def test_tag_changes_only_the_upos_of_conllu(obvious):
    text = (
        "# text = won't\n1-2\twon't\t_\t_\t_\t_\t_\t_\t_\t_\n"
        "1\two\twill\t{}\tMD\tA=b\t0\troot\t0:root\tC=d\n1.1\tgo\t_\tVERB\t_\t_\t_\t_\t_\t_\n"
        "2\tn't\tnot\t{}\tRB\t_\t1\tadvmod\t_\t_\n3\tzug\t_\t{}\t_\t_\t1\tdep\t_\t_\n\n"
    )
    assert obvious("tag", stdin=text.format("X", "_", "X")).stdout == text.format(
        "AUX", "PART", "_"
    )


def test_bad_input_exits_2_with_a_message(obvious):
    run = obvious("baseline", CASES / "reading" / "cp1252.conllu")
    assert (run.exit_code, run.stdout) == (2, "")
    assert "cp1252.conllu:9" in run.stderr
    assert (
        obvious("baseline", CASES / "reading" / "cp1252.conllu", "--encoding", "cp1252").exit_code
        == 0
    )


def test_control_characters_never_reach_the_terminal(obvious, write):
    run = obvious("baseline", write("gold.txt", "\x1b[2J/NOUN\n"), "--details")
    assert "\\x1b[2J" in run.stdout
    assert "\x1b" not in run.output


def test_every_command_has_an_example(obvious):
    def commands(group):
        for command in group.commands.values():
            yield from commands(command) if hasattr(command, "commands") else [command]

    assert [c.name for c in commands(app) if "Example" not in c.help] == []


def test_help_lists_each_command_once_by_its_use_and_cuts_no_summary(obvious):
    shown = obvious("--help").stdout.partition("Options:")[2]
    assert all(shown.count(f"\n  {name} ") == 1 for name in app.commands)
    assert shown.index("Benchmark taggers:") < shown.index("Edit rules:") < shown.index("  studio")
    for group in ([], ["rules"], ["corpora"]):
        assert "...\n" not in obvious(*group, "--help").stdout.partition("Options:")[2]


def test_help_imports_nothing_heavy():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "--help"], capture_output=True, text=True
    )
    imported = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"numpy", "polars", "lark", "yaml", "rich", "scipy", "jinja2"}


def test_a_closed_pipe_ends_the_command_quietly(write):
    path = write("long.txt", "The dog barks .\n" * 50_000)
    with subprocess.Popen(
        [*COMMAND, "tag", path], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        run.stdout.close()
        assert run.stderr.read() == b""
    assert run.returncode == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gets_a_message():
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(
            [*COMMAND, "baseline", "sample"], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (run.returncode, run.stderr) == (2, "the output: No space left on device\n")
