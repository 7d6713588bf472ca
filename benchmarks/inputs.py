"""Inputs of any size, in every format, made by repeating public data in a scratch folder."""

import json
import re
from functools import cache, partial
from itertools import count, cycle

import polars as pl
from common import DATA, EWT_TRAIN

from obvious_tagger.harness.files.format import writer
from obvious_tagger.harness.files.reading import parse

CHUNK_SENTENCES = 2000
WORD_ROW = re.compile(r"^\d+\t", re.MULTILINE)


@cache
def sentences(path):
    blocks = path.read_text(encoding="utf-8").strip().split("\n\n")
    return [(f"{block}\n\n", len(WORD_ROW.findall(block))) for block in blocks]


def treebank(words, path=EWT_TRAIN):
    """Pieces of CoNLL-U that add up to this many words, or to one sentence."""
    chunk = []
    for text, size in cycle(sentences(path)):
        chunk.append(text)
        words -= size
        if words <= 0 or len(chunk) == CHUNK_SENTENCES:
            yield "".join(chunk)
            chunk = []
        if words <= 0:
            return


def written_as(format):
    def pieces(words):
        for text in treebank(words):
            corpus = parse(text, "input")
            yield writer(format)(corpus.with_tags({"tag": corpus.layers["upos"]}))

    return pieces


def penn(word, between, sentence):
    """Penn tags, with a template for each word and one for each sentence."""

    def pieces(words):
        for text in treebank(words):
            corpus = parse(text, "input")
            forms = corpus.tokens.words.map(lambda form: re.sub(r"[()/\s]", "-", form))
            items = list(map(word.format, forms.to_list(), corpus.layers["xpos"].to_list()))
            yield "".join(
                sentence.format(between.join(s)) for s in corpus.tokens.by_sentence(items)
            )

    return pieces


def rows(row, top="", before="", after="\n", bottom=""):
    """A line for each word, from a template with its word, its Penn tag and its number."""

    def pieces(words):
        yield top
        for sentence in penn_sentences(words):
            lines = (row.format(w=w, t=t, n=n) for n, (w, t) in enumerate(sentence, 1))
            yield before + "\n".join(lines) + "\n" + after
        yield bottom

    return pieces


def penn_sentences(words):
    """Pairs of a word and its tag, with none of the characters that some format must escape."""
    for text in treebank(words):
        corpus = parse(text, "input")
        plain = partial(re.sub, r'[\s"#$&,/<>\\^]', "-")
        columns = (c.map(plain).to_list() for c in (corpus.tokens.words, corpus.layers["xpos"]))
        yield from corpus.tokens.by_sentence(list(zip(*columns, strict=True)))


def json_array(words):
    for number, sentence in enumerate(penn_sentences(words)):
        objects = [{"id": n, "text": w, "xpos": t} for n, (w, t) in enumerate(sentence, 1)]
        yield (",\n" if number else "[\n") + json.dumps(objects, indent=1)
    yield "\n]\n"


def raw_text(words):
    alice = (DATA / "alice" / "carroll-alice.txt").read_text(encoding="utf-8")
    for paragraph in cycle(alice.split("\n\n")[2:]):
        yield f"{paragraph}\n\n"
        if (words := words - len(re.findall(r"\w+|[^\w\s]", paragraph))) <= 0:
            return


def growing_vocabulary(words):
    """Every noun is a word never seen before: about one word in six."""
    numbers = count()
    for text in written_as("tsv")(words):
        yield re.sub(r"\tNOUN", lambda found: f"{next(numbers):x}{found[0]}", text)


def one_sentence(words):
    return (text.replace("\n\n", "\n") for text in written_as("tsv")(words))


INPUTS = {
    "conllu": treebank,
    **{format: written_as(format) for format in ("inline", "tsv", "jsonl", "cg")},
    "underscore": penn("{}_{}", " ", "{}\n"),
    "textblob": penn("{}/{}/O/O", " ", "{}\n"),
    "pos": penn("[ {}/{} ]", "\n", "{}\n\n"),
    "trees": penn("({1} {0})", " ", "( (S {}) )\n"),
    "csv": rows("{n},{w},{t}", top="id,word,pos\n", after=""),
    "conllup": rows("{n}\t{w}\t{t}", top="# global.columns = ID FORM XPOS\n"),
    "conll2009": rows("{n}\t{w}\t_\t_\t{t}\t{t}\t_\t_\t0\t0\tDEP\tDEP\t_\t_"),
    "conll2012": rows("doc 0 {n} {w} {t} * - - - - * -"),
    "webanno": rows("1-{n}\t0-1\t{w}\t{t}", top="#FORMAT=WebAnno TSV 3.3\n#T_SP=POS|PosValue\n\n"),
    "vertical": rows("{w}\t{t}\t{w}", before="<s>\n", after="</s>\n"),
    "xml": rows('<w pos="{t}">{w}</w>', "<text>\n", "<s>\n", "</s>\n", "</text>\n"),
    "apertium": lambda words: (
        " ".join(f"^{w}/{w}<{t}>$" for w, t in sentence) + "\n"
        for sentence in penn_sentences(words)
    ),
    "json": json_array,
    "text": raw_text,
    "german": lambda words: treebank(words, DATA / "ud" / "de_gsd-ud-dev.conllu"),
    "growing": growing_vocabulary,
    "unbroken": one_sentence,
}


def make(name, words, folder):
    """The path of an input, written the first time that it is asked for."""
    path = folder / f"{name}-{words}"
    if path.exists():
        return path
    if name == "files":
        path.mkdir()
        lines = (line for text in INPUTS["inline"](words) for line in text.splitlines(True))
        # A file for each sentence, up to about 5,000 files.
        for number, line in enumerate(lines):
            with (path / f"{number % 5000:04}.txt").open("a", encoding="utf-8") as file:
                file.write(line)
    elif name == "parquet":
        pl.scan_ndjson(make("jsonl", words, folder)).sink_parquet(path)
    else:
        with path.open("w", encoding="utf-8") as file:
            file.writelines(INPUTS[name](words))
    return path
