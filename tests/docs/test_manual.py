"""The manual's examples run and print what it shows, and its links lead somewhere.

A page's blocks run in order, in a folder with the files that its reader is supposed to have.

    sh                  Each line must exit with 0.
    $ command           The lines below it are all that it prints, with `...` for lines left out.
    python              A comment beside a `print`, or on a line of its own, is a printed line.
    text, or no kind    Straight after a block that runs, this is what that block prints.
    yaml my.yaml        A block with a name after its kind is saved as that file.

Other blocks do not run. The reader's files are made from our sample, but a command that shows its
output gets any public corpus that it names.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pytest
from places import ROOT

from obvious_tagger.harness import read_corpus
from obvious_tagger.harness.corpus.catalogue import catalogue
from obvious_tagger.harness.files.format import writer
from obvious_tagger.harness.taggers.registry import adapters

SAMPLE = ROOT / "corpora" / "sample.conllu"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PEERS = re.compile(r"(?:-t |compare \S+ |import )(nltk|spacy|apertium)")
TREEBANK = re.compile(r"\b[a-z]+_[a-z]+-ud-[a-z]+")
BLOCK = re.compile(r"(?ms)^```(\w*) ?(\S*)\n(.*?)^```\n(?:\n```(?:text)?\n(?!\$ )(.*?)^```\n)?")


class Step(NamedTuple):
    """A `command`, some `python` or a `file`, with any output that the page shows for it."""

    kind: str
    text: str
    shown: str = ""
    name: str = ""


def steps(markdown):
    for kind, name, text, after in BLOCK.findall(markdown):
        if name:
            yield Step("file", text, name=name)
        elif text.startswith("$ "):
            for command, shown in re.findall(r"(?ms)^\$ (.*?)\n(.*?)(?=^\$ |\Z)", text):
                yield Step("command", command, shown)
        elif kind == "sh":
            *first, last = text.splitlines()
            yield from (Step("command", line) for line in first)
            yield Step("command", last, after)
        elif kind == "python":
            comments = re.findall(r"(?m)^ *(?:print\(.*  )?# (.*\n)", text)
            yield Step("python", text, after or "...\n".join(["", *comments, ""]))
        else:
            assert kind != "console", f"no command prints this:\n{text}"


def is_as_shown(printed, shown):
    def trimmed(text):
        return "".join(f"{line.rstrip()}\n" for line in text.rstrip().splitlines())

    parts = re.split(r"(?m)^\.\.\.\n", trimmed(shown))
    return bool(re.fullmatch("(?:.*\n)*?".join(map(re.escape, parts)), trimmed(printed)))


def pages_with_examples():
    for page in PAGES:
        found = list(steps(page.read_text("utf-8")))
        if code := "\n".join(step.text for step in found if step.kind != "file"):
            marks = [pytest.mark.peer] if PEERS.search(code) else []
            yield pytest.param(found, code, marks=marks, id=page.name)


@pytest.fixture
def readers_files(tmp_path, write, monkeypatch):
    monkeypatch.chdir(tmp_path)
    corpus = read_corpus(SAMPLE)
    write("train.conllu", writer("conllu")(corpus.select(slice(0, 100))))
    for name in ("dev", "test", "gold", "a", "b", "predicted"):
        shutil.copy(SAMPLE, f"{name}.conllu")
    for name in catalogue():  # a file of that name keeps it from being downloaded
        shutil.copy(SAMPLE, name)
    shutil.copy(SAMPLE, "en_ewt-ud-test.conllu")
    shutil.copytree(ROOT / "docs" / "examples", "docs/examples")
    for name in ("manual", "alice", "novel"):
        write(f"{name}.txt", "\n".join(corpus.texts()))
    tagged = corpus.with_tags({"tag": corpus.layers["upos"]})
    write("manuals.txt", writer("inline")(tagged))
    write("output.tsv", writer("tsv")(tagged))
    write("lingua.txt", " ".join(f"{word}/NN" for word in corpus.tokens.words.to_list()))
    write("my-words.txt", "dog, ford\n")
    write("my-tagger", "#!/bin/sh\nexec obvious tag --tokenised --tagset upos\n").chmod(0o755)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pytest.fixture
def provide(request, missing, monkeypatch, started_once):
    """Gets the real taggers and the public data that a page needs."""

    def public(path, name):
        shutil.copyfile(request.getfixturevalue("data") / path, name)

    def provide(found, code):
        for name in PEERS.findall(code):
            if not adapters()[name].available() or (
                name == "spacy" and not find_spec("en_core_web_sm")
            ):
                missing(f"the tagger {name}")
            if name == "nltk":
                monkeypatch.setenv("NLTK_DATA", str(request.getfixturevalue("data") / "nltk_data"))
        for name in TREEBANK.findall(" ".join(step.text for step in found if step.shown)):
            public(f"ud/{name}.conllu", name)
            public(f"ud/{name}.conllu", f"{name}.conllu")
        for path in map(Path, ["alice/carroll-alice.txt", "paper-probes.txt"]):
            if path.name in code:
                public(path, path.name)

    return provide


@pytest.fixture
def shell(obvious, monkeypatch):
    """Runs a command line. One that needs no shell runs in this process, which is much quicker."""

    def run(line):
        if defined := re.fullmatch(r'(\w+)="(.*)"', line):
            monkeypatch.setenv(*defined.groups())
            return 0, "", ""
        line = os.path.expandvars(line)
        if line.startswith("obvious ") and not re.search(r" [|<>] |\$", line):
            done = obvious(*shlex.split(line, comments=True)[1:])
            return done.exit_code, done.stdout, done.stderr
        command = ["bash", "-euo", "pipefail", "-c", line]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.returncode, done.stdout, done.stderr

    return run


@pytest.mark.parametrize(("found", "code"), list(pages_with_examples()))
def test_examples(found, code, readers_files, provide, shell, write, capsys):
    provide(found, code)
    names = {}
    for kind, text, shown, name in found:
        if kind == "file":
            write(name, text)
            continue
        if kind == "python":
            capsys.readouterr()
            exec(text, names)
            printed = capsys.readouterr().out
        else:
            status, output, messages = shell(text)
            printed = output if output and not status else messages + output
            # A command may fail only where the page shows its message.
            is_refusal = messages and shown.startswith(messages.splitlines()[0])
            assert status == 0 or is_refusal, f"$ {text}\n{printed}"
        assert not shown or is_as_shown(printed, shown), f"{text}\nprints:\n{printed}"


@pytest.mark.parametrize(
    ("shown", "holds"),
    [
        ("a\nb\nc\n", True),
        ("...\nb\n...\n", True),
        ("a\n...\nb\nc\n", True),
        ("a\nb\n", False),
        ("b\n...\n", False),
        ("...\nc\n...\na\n...\n", False),
    ],
)
def test_output_is_compared_whole_and_in_order(shown, holds):
    assert is_as_shown("a\nb \nc\n\n", shown) == holds


def test_output_is_found_wherever_it_is_shown():
    page = "```\n$ a\n1\n$ b\n```\n\n```sh\nc\n```\n\n```text\n2\n```\n"
    page += "\n```python\nprint(3)  # 3\n```\n"
    assert [step.shown for step in steps(page)] == ["1\n", "", "2\n", "...\n3\n...\n"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_output_stands_where_it_would_not_be_compared(page):
    """A plain block that does not run is a command to type, or one of a few illustrations."""
    commands = ("$ ", "python", "pip ", "obvious ", "lt-proc ")
    illustrations = {"engine.md": 2, "rules.md": 1}
    loose = []
    for kind, name, text, after in BLOCK.findall(page.read_text("utf-8")):
        if kind in ("", "text") and not name:
            loose.append(text)
        if after and kind not in ("sh", "python"):
            loose.append(after)
    loose = [text for text in loose if not text.startswith(commands)]
    assert len(loose) <= illustrations.get(page.name, 0), loose


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links(page):
    prose = BLOCK.sub("", page.read_text("utf-8"))
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        file = page.parent / target if target else page
        assert file.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", file.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
