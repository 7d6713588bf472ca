"""Small stand-ins for the files that people have, each with its right result."""

import csv
import json
import re

import polars as pl
import pytest
from places import CASES

from obvious_tagger import ObviousError
from obvious_tagger.harness import evaluate, read_corpus
from obvious_tagger.harness.opening import check_holds_both
from obvious_tagger.harness.options import Options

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


def test_only_space_after_joins_words():
    assert read_corpus(FILES / "correct-space.conllu").texts() == ["Stop it now ."]


@pytest.mark.parametrize(
    ("name", "format", "columns"),
    [
        ("gold.conllu", "conllu", {"word": "2", "upos": "4", "xpos": "5"}),
        ("lemma-first.conllup", "conllup", {"word": "3", "upos": "4"}),
        ("predicted-then-gold.tsv", "columns", {"word": "word", "tag": "gold"}),
        ("lemma-then-tag.tsv", "columns", {"word": "1", "column 3": "3"}),
        ("numbered-upos.jsonl", "jsonl", {"word": "tokens", "xpos": "xpos"}),
        ("tei-pos.xml", "xml", {"word": "text()", "tag": "pos"}),
        ("stanza-mwt-gold.txt", "inline", {}),
    ],
)
def test_a_corpus_says_how_it_was_read(name, format, columns):
    corpus = read_corpus([FILES / name] * 2).select(slice(1))
    assert (corpus.format, corpus.columns) == (format, columns)
    assert corpus.without_answers().format == corpus.with_tags({}).format == ""


def test_the_advice_for_rival_columns_can_be_followed():
    path = FILES / "gold-and-predicted.txt"
    with pytest.raises(ObviousError) as refusal:
        read_corpus(path)
    choices = re.findall(r"--gold-columns (\S+)", refusal.value.advice)
    kettles = [read_corpus(path, columns=choice).layers["tag"].at(1) for choice in choices]
    assert kettles == ["NOUN", "ADJ"]


@pytest.mark.parametrize(
    ("name", "columns", "expected"),
    [
        ("gold.conllu", "word=2,tag=5", ("The", "DT")),
        ("gold.conllu", "TAG = xpos", ("The", "DT")),
        ("gold-and-predicted.csv", "word=gold,tag=Predicted", ("DET", "DET")),
        ("words.xml", "word=hw", ("the", "AT0")),
        ("stanza.json", "tag=xpos", ("The", "DT")),
    ],
)
def test_the_user_names_the_columns(write, name, columns, expected):
    path = write(name, (FILES / name).read_text().replace("<c ", '<c hw="." '))
    corpus = read_corpus(path, columns=columns)
    assert (corpus.tokens.words.at(0), *(tags.at(0) for tags in corpus.layers.values())) == expected


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ("3", "cannot understand"),
        ("wrod=1", "Did you mean 'word'"),
        ("tag=9", "no column '9'"),
        ("tag=predictd", "Did you mean 'predicted'"),
        ("word=2,tag=2", "one column twice"),
    ],
)
def test_a_bad_choice_of_columns(columns, message):
    with pytest.raises(ObviousError, match=message):
        read_corpus(FILES / "gold-and-predicted.csv", columns=columns)


def test_a_file_must_hold_both_sides_to_be_scored_alone():
    named = Options.among({"gold_columns": "tag=2", "prediction_columns": "tag=3"})
    check_holds_both(str(FILES / "gold-and-predicted.txt"), named)
    check_holds_both(str(FILES / "gold-and-predicted.csv"), Options())
    for name in ("gold.conllu", "spacy-space.tsv", "stanza-mwt-gold.txt"):
        with pytest.raises(ObviousError, match="does not hold both"):
            check_holds_both(str(FILES / name), Options())


def test_a_file_is_shown_and_converted(obvious):
    shown = obvious("corpora", "show", FILES / "gold-and-predicted.csv", "--prediction").stdout
    assert "columns (word=word, sentence=sentence, tag=predicted), upos tags" in shown
    assert "Words: 8, tagged: 8, sentences: 2" in shown
    assert shown.endswith("We/PRON drank/ADJ tea/NOUN ./PUNCT\n")
    converted = obvious("corpora", "show", FILES / "webanno.tsv", "--format", "conllu").stdout
    assert re.sub("# text.*\n", "", converted) == (FILES / "gold.conllu").read_text()


def test_documents_come_from_markup():
    documents = read_corpus(FILES / "vertical-two-texts.vrt").documents
    assert documents.to_list() == ["a"] * 8 + ["b"] * 8


def test_conllu_plus_is_tagged_in_place(obvious):
    text = (FILES / "range.cupt").read_text()
    tagged = obvious("tag", "--rules", "english", stdin=text.replace("VERB", "X")).stdout
    assert tagged == text


def test_heads_pass_over_a_white_space_token(write):
    rows = [(1, "Go", "VERB", 0), (2, " ", "SPACE", 1), (3, "to", "ADP", 4), (4, "bed", "NOUN", 1)]
    text = "".join("{}\t{}\t_\t{}\t_\t_\t{}\tdep\t_\t_\n".format(*row) for row in rows)
    assert read_corpus(write("spacy.conllu", text)).heads.tolist() == [0, 3, 1]


def entities(*declarations):
    return f'<!DOCTYPE s [{"".join(declarations)}]>\n<s><w pos="NN">&e0;</w></s>'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (entities('<!ENTITY e0 SYSTEM "beside.txt">'), ":2: this entity is in another file"),
        (
            entities(
                *(f'<!ENTITY e{n} "{f"&e{n + 1};" * 10}">' for n in range(9)),
                f'<!ENTITY e9 "{"tea" * 99}">',
            ),
            "amplification",
        ),
        ('<s><w pos="NN">a</w>' + "<b>" * 2000, "nested over 1,000 deep"),
        ('<s>\n<w pos="NN">a & b</w></s>', ":2: not valid XML"),
        ('[\n{"words": ["a"], "tags": ["X"]},\n{"words": ["a"', ":3: not valid JSON"),
        ("^a/a<n>$\n^b<n>$", ":2: '^b<n>$' has a lemma but no word"),
        ("The/DT/the cat/NN/cat sat/VBD/sit ././.", "format not recognised"),
        ("text,label\nWhat a good film,pos\nI did not like it,neg\n", "format not recognised"),
        ("Dogs\tdog\nbarked\tbark\n", "format not recognised"),
        ("<html><body><p>Some <b>bold</b> text</p></body></html>", "format not recognised"),
        ("PAR1 and no more", "cannot be read as Parquet"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_rightly_is_refused(write, text, message):
    write("beside.txt", "tea")
    with pytest.raises(ObviousError, match=re.escape(message)):
        read_corpus(write("bad", text))


def test_a_binary_file_is_not_told_to_change_its_encoding(tmp_path):
    (tmp_path / "book.xlsx").write_bytes(b"PK\3\4\0\0\xff\xfe\x80")
    with pytest.raises(ObviousError, match="not a text file") as refusal:
        read_corpus(tmp_path / "book.xlsx")
    assert "UTF-8" not in str(refusal.value)


@pytest.mark.parametrize("encoding", ["cp437", "utf_32", "mac_roman"])
def test_any_encoding_that_python_knows(tmp_path, encoding):
    (tmp_path / "a").write_bytes("café\tNOUN\n".encode(encoding))
    assert read_corpus(tmp_path / "a", encoding=encoding).tokens.sentences() == [["café"]]


def test_a_column_headed_with_a_taggers_name_is_not_passed_over_for_the_gold(write):
    path = write("both.csv", "word,gold,mine\nDer,ART,PDS\nHund,NN,NE\nbellt,VVFIN,VVFIN\n")
    [score] = evaluate(path, path, baseline=None).scores
    assert score.accuracy == pytest.approx(1 / 3)


def test_emoticons_are_not_guessed_to_be_punctuation(obvious):
    run = obvious("score", FILES / "emoticons.tsv", FILES / "emoticons.tsv", "--no-punct")
    assert (run.exit_code, "--punct-tags" in run.stderr) == (2, True)


def test_a_treebanks_file_has_the_language_of_its_name_in_the_catalogue(write):
    path = write("tr_imst-ud-dev.conllu", (FILES / "gold.conllu").read_text())
    assert (read_corpus(path).language, read_corpus(path, language="az").language) == ("tr", "az")


@pytest.mark.parametrize(
    ("first", "is_header"),
    [
        ("Слово,Часть речи", True),
        ("Parola,Categoria", True),
        ("词,词性", True),
        ("Ach,ITJ", False),
        ("Ach,q", False),
        ("Geh,vvimp", False),
    ],
)
def test_a_header_in_any_language_is_no_word(write, first, is_header):
    corpus = read_corpus(write("a.csv", f"{first}\n" + "Geh,VVIMP\nweg,PTKVZ\n\n" * 60))
    assert len(corpus) == (120 if is_header else 121)


def test_an_empty_list_of_corpora_is_refused():
    with pytest.raises(ObviousError, match="there is no corpus"):
        evaluate("obvious", [])


def test_class_numbers_with_no_names_are_tags(tmp_path):
    pl.DataFrame({"tokens": [["Go", "on"]], "upos": [[12, -1]]}).write_parquet(tmp_path / "a")
    assert read_corpus(tmp_path / "a").layers["upos"].to_list() == ["12", ""]


def test_vertical_text_escapes_its_markup(write):
    text = "<s>\n&lt;\tSYM\nH&amp;M\tPROPN\n&#39;s\tPART\nR&D\tNOUN\n&amp;lt;\tX\n</s>\n"
    words = read_corpus(write("a.vrt", text)).tokens.words.to_list()
    assert words == ["<", "H&M", "'s", "R&D", "&lt;"]


@pytest.mark.parametrize(
    "text",
    [
        "It|it|PRP costs|cost|VBZ 1/2|1/2|CD and/or|and/or|CC more|more|JJR\n" * 5,
        '{"text": "Old castles", "tags": [{"uri": "a"}]}\n' * 2,
    ],
)
def test_a_shape_that_only_resembles_one_of_ours_is_refused(write, text):
    with pytest.raises(ObviousError):
        read_corpus(write("a.txt", text))
