"""Small stand-ins for the files that people have, each with its right result."""

import csv
import json

import pytest
from places import CASES

FILES = CASES / "files"
ROWS = list(csv.reader((FILES / "expected.tsv").read_text().splitlines()[1:], delimiter="\t"))


@pytest.mark.parametrize(("arguments", "expected"), [row[:2] for row in ROWS])
def test_each_file_gives_its_result(obvious, monkeypatch, arguments, expected):
    monkeypatch.chdir(FILES)
    run = obvious("score", "--baseline", "none", "--json", *arguments.split())
    if expected.startswith("error: "):
        assert run.exit_code == 2
        assert expected.removeprefix("error: ") in run.stderr
    else:
        assert run.exit_code == 0, run.stderr
        [row] = json.loads(run.stdout)["results"]
        found = f"{row['words']} words, {row['sentences']} sentences, {row['accuracy']:.0%}"
        assert found == expected
