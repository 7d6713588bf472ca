"""The built-in probes, words and frames are English, and no study pretends otherwise."""

import pytest

GERMAN = "Der/DET Hund/NOUN bellt/VERB sehr/ADV laut/ADJ ./PUNCT\n" * 60


@pytest.fixture(autouse=True)
def files(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("de.txt", GERMAN)
    write("probes.txt", "Wir essen/VERB .\nDas Essen/NOUN schmeckt .\n")
    write("frames.yaml", "VERB: [Wir _ es .]\n")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("probe -t french", "the built-in probes are English, but french is for 'fr'"),
        ("probe --language de", "probes are English, but the language is given as 'de'"),
        ("audit -t french -w ferme", "the built-in frames are English"),
        ("audit --language de --frames frames.yaml", "the built-in words are English"),
        ("audit --sieve -t obvious -c de.txt", "probes are English, but de.txt is not"),
        ("entropy de.txt --scheme clauses", "clauses is for 'en'"),
    ],
)
def test_another_language_is_refused(obvious, command, message):
    run = obvious(*command.split())
    assert (run.exit_code, run.stdout) == (2, "")
    assert message in run.stderr


@pytest.mark.parametrize(
    "command",
    [
        "probe -t obvious --language de -c probes.txt",
        "audit -t obvious --language de --frames frames.yaml -w essen",
        "audit --sieve -t obvious -c de.txt --probes probes.txt",
        "probe -t obvious --language en-GB",
    ],
)
def test_material_in_the_right_language_is_accepted(obvious, command):
    assert obvious(*command.split()).exit_code == 0
