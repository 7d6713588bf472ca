"""Every format gives back the brackets that the rules made."""

import json
import random
import re

import pytest

from obvious_tagger import load
from obvious_tagger.harness import chunks, read_corpus
from obvious_tagger.tokens import Tokens

RULES = """\
roles: {d: DET, n: NOUN, p: ADP}
rules:
  - {id: d, match: <word(the)>, set: d}
  - {id: n, match: '<word(cat, mat)>', set: n}
  - {id: p, match: <word(on)>, set: p}
  - {id: np, match: '<d? n+>', bracket: np}
  - {id: pp, match: <p inside(np)+>, bracket: pp}
  - {id: head, match: <n and closes(np)>, bracket: head}
"""


def from_bio(labels):
    spans, stack = [], []
    for at, parts in enumerate(labels):
        del stack[len(parts) :]
        for depth, part in enumerate(parts):
            if part.startswith("B-"):
                stack[depth:] = [[part[2:], at, at]]
                spans.append(stack[depth])
            assert stack[depth][0] == part[2:]
            stack[depth][2] = at + 1
    return spans


def from_inline(text):
    for line in text.splitlines():
        spans, stack, at = [], [], 0
        for item in line.split():
            if item == "]":
                stack.pop().append(at)
            elif re.fullmatch(r"\[\w+", item):
                spans.append([item[1:], at])
                stack.append(spans[-1])
            else:
                at += 1
        yield spans


def rows(text):
    for block in text.strip("\n").split("\n\n"):
        yield [row.split("\t") for row in block.split("\n") if not row.startswith("# ")]


READERS = {
    "inline": from_inline,
    "tsv": lambda text: (from_bio(re.findall(r"[BI]-\w+", r[2]) for r in s) for s in rows(text)),
    "conllu": lambda text: (from_bio(re.findall(r"[BI]-\w+", r[9]) for r in s) for s in rows(text)),
    "jsonl": lambda text: (
        [list(span.values()) for span in json.loads(line)["brackets"]] for line in text.splitlines()
    ),
}


@pytest.mark.parametrize("format", READERS)
def test_random_sentences(obvious, rule_file, format):
    pick, path = random.Random(0), rule_file(RULES)
    words = ["the", "cat", "mat", "on", "sat", "]", "[np"]
    sentences = [pick.choices(words, k=pick.randint(1, 9)) for _ in range(200)]
    expected, tagger = [], load(path)
    for sentence in sentences:
        layers = tagger.tag_batch(Tokens.of([sentence])).brackets
        spans = [[b.name, *edges] for b in layers for edges in zip(b.starts, b.ends, strict=True)]
        expected.append(sorted(spans, key=lambda span: (span[1], -span[2])))
    options = ["--rules", path, "--tokenised", "--format", format, "--brackets"]
    done = obvious("tag", *options, stdin="\n".join(map(" ".join, sentences)))
    assert list(READERS[format](done.stdout)) == expected
    assert list(READERS[format](obvious("tag", *options, stdin="sat").stdout)) == [[]]


def test_only_what_is_asked_for(obvious, rule_file):
    def tag(*options):
        return obvious("tag", "--rules", rule_file(RULES), *options, stdin="sat on the mat").stdout

    assert tag() == "sat on/p the/d mat/n\n"
    assert tag("--brackets") == "sat [pp on/p [np the/d [head mat/n ] ] ]\n"
    assert tag("--bracket", "np", "--format", "tsv").split()[2::3] == ["O", "O", "B-np", "I-np"]


@pytest.mark.parametrize("format", ["tsv", "conllu", "jsonl"])
def test_the_tags_can_still_be_read(obvious, rule_file, write, format):
    options = ["--rules", rule_file(RULES), "--brackets", "--tagset", "upos", "--format", format]
    text = obvious("tag", *options, stdin="the cat on the mat").stdout
    [tags] = read_corpus(write("out", text)).layers.values()
    assert tags.to_list() == ["DET", "NOUN", "ADP", "DET", "NOUN"]


def test_conllu_keeps_the_rest_of_misc(obvious, rule_file):
    given = {"the": "Chunk=I-old|A=1", "cat": "_", "sat": "A=1|Chunk=B-old|B=2", "up": "Chunk=B-x"}
    lines = [f"{n}\t{w}" + "\t_" * 7 + f"\t{m}" for n, (w, m) in enumerate(given.items(), 1)]
    done = obvious(
        "tag", "--rules", rule_file(RULES), "--brackets", stdin="\n".join(lines) + "\n\n"
    )
    misc = [row[9] for row in next(rows(done.stdout))]
    assert misc == ["A=1|Chunk=B-np", "Chunk=I-np,B-head", "A=1|B=2", "_"]


def test_refusals(obvious, rule_file):
    for options, message in (
        (["--brackets"], "no rule of obvious makes a bracket"),
        (["--rules", rule_file(RULES), "--bracket", "heads"], "Did you mean 'head'"),
        (["--rules", rule_file(RULES), "--brackets", "--format", "cg"], "These do: conllu"),
    ):
        done = obvious("tag", *options, stdin="the cat")
        assert (done.exit_code, done.stdout) == (2, "") and message in done.stderr


def test_from_python(rule_file, write, tmp_path):
    found = chunks(rule_file(RULES), write("story.txt", "It sat.\n\nIt was on\nthe mat."))
    assert [(chunk.name, chunk.words, chunk.place) for chunk in found.chunks] == [
        ("pp", ["on", "the", "mat"], "story.txt:3"),
        ("np", ["the", "mat"], "story.txt:4"),
        ("head", ["mat"], "story.txt:4"),
    ]
    found.save(tmp_path / "chunks.csv")
    assert "np,the mat,story.txt:4" in (tmp_path / "chunks.csv").read_text()
