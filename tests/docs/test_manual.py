"""The manual's `sh`, `console` and `python` blocks run, and its links lead somewhere.

The files that a page supposes its reader to have are made from our sample.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from places import ROOT

from obvious_tagger.harness import read_corpus
from obvious_tagger.harness.formats.format import writer
from obvious_tagger.harness.taggers.registry import adapters

SAMPLE = ROOT / "corpora" / "sample.conllu"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PEERS = re.compile(r"-t (nltk|spacy|apertium)")


def blocks(page, *kinds):
    found = re.findall(r"(?ms)^```(\w*)\n(.*?)^```", page.read_text("utf-8"))
    return [text for kind, text in found if kind in kinds]


def pages_with(kind):
    # The tutorial edits a file as it goes, and has a test of its own.
    found = [page for page in PAGES if blocks(page, kind) and page.name != "tutorial.md"]
    peers = {page: PEERS.search("".join(blocks(page, kind))) for page in found}
    marked = [pytest.param(page, marks=[pytest.mark.peer] if peers[page] else []) for page in found]
    return pytest.mark.parametrize("page", marked, ids=lambda page: page.name)


@pytest.fixture
def shell(tmp_path, write, obvious, monkeypatch):
    """Runs a command line. One that needs no shell runs in this process, which is much quicker."""
    monkeypatch.chdir(tmp_path)
    corpus = read_corpus(SAMPLE)
    conllu = writer("conllu")
    write("train.conllu", conllu(corpus.select(slice(0, 100))))
    for name in ("dev", "test", "gold", "a", "b", "predicted", "en_ewt-ud-test"):
        shutil.copy(SAMPLE, tmp_path / f"{name}.conllu")
    shutil.copy(SAMPLE, tmp_path / "en_ewt-ud-test")
    shutil.copytree(ROOT / "docs" / "examples", tmp_path / "docs" / "examples")
    for name in ("manual", "alice", "novel"):
        write(f"{name}.txt", "\n".join(corpus.texts()))
    write("manuals.txt", writer("inline")(corpus.with_tags({"tag": corpus.layers["upos"]})))
    write("lingua.txt", " ".join(f"{word}/NN" for word in corpus.tokens.words.to_list()))
    write("my-probes.txt", "They dog/VERB his life .\nThe dog/NOUN barks .\n")
    write("my-words.txt", "dog, ford\n")
    write("my-frames.yaml", blocks(ROOT / "docs" / "studies.md", "yaml")[0])
    write("my.yaml", blocks(ROOT / "docs" / "entropy.md", "yaml")[0])
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def run(line):
        if line.startswith("obvious ") and not re.search("[|>$]", line):
            done = obvious(*shlex.split(line, comments=True)[1:])
            assert done.exit_code == 0, done.output
            return done.stdout
        command = ["bash", "-euo", "pipefail", "-c", line]
        done = subprocess.run(
            command, env=os.environ | {"PATH": path}, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr + done.stdout
        return done.stdout

    return run


@pages_with("sh")
def test_commands(page, shell, missing, request, tmp_path, monkeypatch, started_once):
    script = "".join(blocks(page, "sh"))
    if "-t nltk" in script:
        monkeypatch.setenv("NLTK_DATA", str(request.getfixturevalue("data") / "nltk_data"))
    for name in PEERS.findall(script):
        if not adapters()[name].available() or (
            name == "spacy" and not find_spec("en_core_web_sm")
        ):
            missing(f"the tagger {name}")
    if "carroll-alice.txt" in script:
        data = request.getfixturevalue("data")
        shutil.copy(data / "alice" / "carroll-alice.txt", tmp_path)
        shutil.copy(data / "paper-probes.txt", tmp_path)
    if "cut -f 2,5" in script:  # this one needs Penn tags, which the sample lacks
        shutil.copyfile(
            request.getfixturevalue("data") / "ud/en_ewt-ud-test.conllu",
            tmp_path / "en_ewt-ud-test.conllu",
        )
    if defined := re.search(r'TAGGERS="(.*)"\n', script):
        script = script.replace(defined[0], "").replace("$TAGGERS", defined[1])
    assert "".join(map(shell, script.splitlines()))


@pages_with("console")
def test_output_is_as_shown(page, shell):
    for block in blocks(page, "console"):
        command, shown = block.removeprefix("$ ").split("\n", 1)
        printed = shell(command)
        assert [part for part in shown.split("...\n") if part not in printed] == []


@pages_with("python")
def test_python(page, shell):
    exec("\n".join(blocks(page, "python")), {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        file = page.parent / target if target else page
        assert file.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", file.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
