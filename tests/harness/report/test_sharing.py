"""What is passed on has no secret, no folder of this machine and, if asked, no sentence."""

import io
import json
import re
import shlex
import sys
from pathlib import Path

import polars as pl
import pytest

from obvious_tagger import ObviousError
from obvious_tagger.harness import evaluate, load_run, save_run
from obvious_tagger.harness.names import short_names
from obvious_tagger.harness.privacy import safe_command, without_folders, without_secrets

# Every tagger gets `zqword` right, so only a sentence would quote it.
GOLD = "The/DET past/NOUN fades/VERB the/DET zqword/NOUN ./PUNCT\n"
QUOTATION = re.compile(r"zqword|past\W+fades")
PROGRAM = """import sys
if '--fail' in sys.argv: sys.exit(f'bad arguments: {sys.argv}')
for line in sys.stdin: print(*(word + '/NOUN' for word in line.split()))
"""
COMMANDS = [
    "baseline GOLD",
    "compare obvious RULES -c GOLD",
    "probe -t RULES -c GOLD",
    "tradeoff -t RULES -c GOLD",
    "difficulty GOLD -t RULES",
    "entropy GOLD",
    "search 'word(past)' -c GOLD --rules RULES",
    "rules stats RULES -c GOLD",
    "rules diff obvious RULES -c GOLD",
]
FILES = ["--html", "r.html", "--export", "r.md", "--export", "r.csv"]


@pytest.fixture
def private(write, tmp_path, monkeypatch):
    """A folder of inputs. The current folder is another, and empty."""
    folder = write("a big zqclient job/gold.txt", GOLD * 100).parent
    (folder / "mine.yaml").write_text("extends: obvious\nlists: {adverbs: [past]}\n")
    (folder / "tag.py").write_text(PROGRAM)
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return folder


def written():
    """The name and text of everything in the current folder."""

    def text(path):
        if path.suffix == ".parquet":
            return pl.read_parquet(io.BytesIO(path.read_bytes())).write_csv()
        return path.read_text("utf-8")

    return "\n".join(f"{path}\n{text(path)}" for path in Path().rglob("*") if path.is_file())


@pytest.mark.parametrize("command", COMMANDS)
def test_no_command_passes_on_a_folder_or_an_unwanted_sentence(obvious, private, command):
    paths = {"GOLD": private / "gold.txt", "RULES": private / "mine.yaml"}
    words = [paths.get(word, word) for word in shlex.split(command)]
    run = obvious(*words, *FILES, "--details", "--json", "--no-sentences")
    assert run.exit_code == 0
    assert not re.findall(".{0,40}zqclient.{0,40}", written())
    assert not QUOTATION.search(written() + run.stdout)


def test_a_run_passes_on_no_secret_and_keeps_its_taggers_apart(obvious, private, write):
    for name in ("a/out.txt", "b/out.txt", "texts/one.txt", "texts/two.txt"):
        write(private / name, GOLD * (50 if "texts" in name else 100))
    program = f"cmd:{shlex.quote(sys.executable)} '{private}/tag.py'"
    specs = [f"{program} --token zqsecret", f"{program} --token zqsecret2"]
    specs += [f"{program} --fail zqsecret3", private / "a/out.txt", private / "b/out.txt"]
    options = [f"-t{spec}" for spec in specs] + ["-c", private / "texts", "--by", "document"]
    options += ["--baseline", f"frequent:{private}/gold.txt", "--allow-overlap"]
    run = obvious("bench", *options, *FILES, "--out", "run")
    assert "bad arguments" in run.stdout and "exited with status 1" in written()
    assert not re.findall(".{0,40}(?:zqclient|zqsecret).{0,40}", written())
    python = f"cmd:{Path(sys.executable).name} tag.py --token ..."
    names = [score.tagger for score in load_run("run").scores]
    assert names == [python, f"{python} (2)", "a/out.txt", "b/out.txt"]
    assert "What it finished" in run.stderr and "What it finished" not in written()
    again = obvious("bench", *options[3:4], *options[5:], "--no-worse-than", "run")
    assert again.exit_code == 0 and "the same" in again.stdout


def test_a_run_without_sentences_still_reports_joins_and_gates(obvious, private):
    bench = ["bench", "-c", private / "gold.txt", "-t", "obvious", "-t", "english"]
    bench += ["-t", private / "mine.yaml"]
    run = obvious(*bench, "--out", "bare", "--no-sentences", "--json")
    obvious("compare", "obvious", "english", "-c", private / "gold.txt", "--add-to", "bare")
    assert obvious("report", "bare").exit_code == 0
    assert not QUOTATION.search(written() + run.stdout)
    assert "Corpus sentences are left out" in written() and "looks wrong" not in written()
    whole = obvious(*bench, "--out", "whole", "--no-worse-than", "bare", "--json")
    assert whole.exit_code == 0 and QUOTATION.search(written())
    joined = json.loads(obvious("report", "bare", "whole", "--json").stdout)
    expected = json.loads(whole.stdout)
    assert [r["counts"] for r in joined["results"]] == [
        r["counts"] for r in expected["results"]
    ] * 2
    assert joined["agreements"][0]["ceiling"] == expected["agreements"][0]["ceiling"]


def test_lemmas_cannot_be_saved_without_sentences(write, tmp_path):
    gold = write("gold.conllu", "1\tDogs\tdog\tNOUN\t_\t_\t0\troot\t_\t_\n")
    with pytest.raises(ObviousError, match="spell them out"):
        save_run(evaluate(gold, gold, layer="lemma"), tmp_path / "run", sentences=False)
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("in=words ./my-tagger --fast", None),
        ("python -m mine --model small --beam=4 -t 0.5 'models/{language}.bin'", None),
        ("tag {train} {name}.model", None),
        ("'/home/me/My Big Job/tag' --model=/data/m.bin", "tag --model=m.bin"),
        ("tag --api-key abc --password=a.txt", "tag --api-key ... --password=..."),
        ("env KEY=abc SALT=abc tag.py", "env KEY=... SALT=... tag.py"),
        ("tag hunter -phunter -p hunter --x Hunter2", "tag ... ... -p ... --x ..."),
        ("curl -H 'Bearer abc' https://me:pw@host/a.json", "curl -H ... ..."),
        ("sh -c 'tag --token abc | fix.py'", "sh -c ..."),
        ("tag c2VjcmV0== 'unclosed abc", "tag ... ... ..."),
    ],
)
def test_a_command_shows_only_what_is_clearly_no_secret(typed, shown):
    safe = without_secrets(f"cmd:{typed}")
    assert safe == without_secrets(safe) == f"cmd:{shown or typed}"


def test_paths_in_the_current_folder_can_still_be_run(private):
    typed = ["score", f"{Path.cwd()}/data/a b.txt", f"file:{private}/c.txt", "../d/e.txt"]
    safe = ["score", "./data/a b.txt", "file:c.txt", "../d/e.txt"]
    assert shlex.split(safe_command(shlex.join(typed))) == safe


def test_names_keep_only_the_folders_that_tell_them_apart():
    names = {
        "/home/me/new/a.txt": "new/a.txt", "/home/me/old/a.txt": "old/a.txt", "x:1/b.txt": "b.txt",
        "brill:/me/c.txt": "brill:c.txt", "py:/me/t.py:tag": "py:t.py:tag", "hf:org/m": "hf:org/m",
        "cmd:t Abc": "cmd:t ...", "cmd:t Def": "cmd:t ... (8)",
    }  # fmt: skip
    assert short_names(names) == names


def test_a_failure_tells_no_folder_and_can_quote_no_sentence(tmp_path):
    def broken(words):
        raise OSError(f"no model in {tmp_path}/models/en.bin for {' '.join(words)}")

    (gold := tmp_path / "gold.txt").write_text("Quoted/ADJ here/ADV\n")
    result = evaluate({"broken": broken, "rules": "obvious"}, gold)
    for name in ("r.html", "r.md"):
        result.save(path := tmp_path / name)
        assert "no model in en.bin for Quoted here" in path.read_text()
        assert tmp_path.name not in path.read_text()
    for name in ("r.html", "r.md", "r.csv"):
        result.save(path := tmp_path / name, sentences=False)
        assert "failed" in path.read_text()
        assert "Quoted here" not in path.read_text()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('File "/home/me/My Work/tag.py", line 3', 'File "tag.py", line 3'),
        ("frequent:/data/ud/train.conllu failed", "frequent:train.conllu failed"),
        (r"C:\Users\me\model.bin is absent", "model.bin is absent"),
        ("/a/b.txt and /c/d.txt", "b.txt and d.txt"),
        ("and/or, dog/NOUN, ./PUNCT, https://example.org/a/b and ud/dev.conllu", None),
    ],
)
def test_only_absolute_paths_lose_their_folders(text, expected):
    assert without_folders(text) == (expected or text)
