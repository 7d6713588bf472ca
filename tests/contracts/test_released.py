"""What the first release stored opens whole. These files are never edited or made again."""

import json
import shutil
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from places import CASES

from obvious_tagger.harness import check, load_run, save_run
from obvious_tagger.harness.runs import store
from obvious_tagger.harness.scoring.score import Score


@pytest.fixture(autouse=True)
def released(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(CASES / "released" / "format-1", tmp_path / "format-1"))
    return json.loads(Path("run/results.json").read_text("utf-8"))


def holds(found, stored):
    """Whether everything that was stored is there, whatever has been added since."""
    if isinstance(stored, dict):
        return all(key in found and holds(found[key], stored[key]) for key in stored)
    if isinstance(stored, list):
        return len(found) == len(stored) and all(map(holds, found, stored))
    return found == stored


def test_the_config_runs_to_the_same_counts_and_hashes(obvious, released):
    rows = json.loads(obvious("bench", "bench.yaml", "--json").stdout)["results"]
    assert [(row["counts"]["clean"], row["words"]) for row in rows[::2]] == [(12, 15), (15, 15)]
    for row, stored in list(zip(rows, released["results"], strict=True))[::2]:
        assert holds(row, {key: stored[key] for key in ("version", "zero_level", "breakdowns")})


@pytest.mark.parametrize("name", ["mine", "my-english", "overrides", "learned"])
def test_the_rule_files_load(name):
    found = check(f"{name}.yaml")
    assert found.errors == [] and found.rules > 30


def test_the_run_gives_its_figures_and_its_study(obvious, released):
    assert holds(json.loads(obvious("report", "run", "--json").stdout), released)
    assert obvious("report", "run").exit_code == 0
    page = Path("run/report.html").read_text("utf-8")
    assert "They [dog] his steps daily ." in page and "ly-adjectives" in page
    assert {score.signature for score in load_run("run").scores} == {
        released["signature"].removeprefix("version:0.1.0|").removesuffix("|seed:0")
    }


def test_the_run_can_be_saved_again_and_replaced(obvious, released):
    save_run(load_run("run"), "copy")
    assert holds(load_run("copy").to_dict(), released)
    assert obvious("bench", "bench.yaml", "--out", "run").exit_code == 0


def test_a_field_that_is_added_or_dropped_does_not_damage_a_run(monkeypatch, released, write):
    @dataclass(frozen=True)
    class Later(Score):
        layers: list = field(default_factory=list)

    released["results"][0]["dropped"] = 1
    write("format-1/run/results.json", json.dumps(released))
    monkeypatch.setattr(store, "Score", Later)
    assert [score.layers for score in load_run("run").scores] == [[], [], []]


def test_a_failure_in_a_stored_study_can_still_be_kept_from_quoting(obvious):
    [path] = Path("run/studies").iterdir()
    study = json.loads(path.read_text())
    study["tables"][0]["notes"] = ["mine failed: it returned None, in the sentence 'zqsecret'"]
    path.write_text(json.dumps(study))
    for options, quoted in ([], True), (["--no-sentences"], False):
        obvious("report", "run", *options)
        page = Path("run/report.html").read_text("utf-8")
        assert ("mine failed" in page, "zqsecret" in page) == (True, quoted)
