"""Every reader, on files as people really save them."""

import csv
import gzip
import random
import re

import pytest
from places import CASES

from obvious_tagger import ObviousError, files
from obvious_tagger.harness import evaluate, read_corpus
from obvious_tagger.harness.corpus import Corpus
from obvious_tagger.harness.files import source
from obvious_tagger.harness.files.format import writer
from obvious_tagger.harness.files.reading import parse, read_path

READING = CASES / "reading"
EXPECTED = list(csv.reader((READING / "expected.tsv").read_text().splitlines()[1:], delimiter="\t"))


def pairs(corpus):
    tags = next(iter(corpus.layers.values()), corpus.tokens.labels).to_list()
    return corpus.tokens.by_sentence(list(zip(corpus.tokens.words.to_list(), tags, strict=True)))


def conllu(*rows):
    """From rows of ID, word and UPOS between spaces; anything else stays as it is."""
    template = "{}\t{}\t_\t{}" + "\t_" * 6
    return "\n".join(template.format(*r.split()) if r[:1].isdigit() else r for r in rows) + "\n"


@pytest.mark.parametrize(("name", "expected"), [row[:2] for row in EXPECTED])
def test_reading_cases(name, expected):
    if expected.startswith("error"):
        with pytest.raises(ObviousError, match=f"{name}:{expected.split()[-1]}: "):
            evaluate("obvious", READING / name)
    else:
        [score] = evaluate("obvious", READING / name).scores
        assert f"{score.words} words, {score.sentences} sentences" == expected


def test_words_are_literal_text():
    words = read_corpus(READING / "odd-words.conllu").tokens.words.to_list()
    assert words == ["#", "_", "San Marino", '"', "null", "a\u2028b"]
    words = read_corpus(READING / "slashes.txt").tokens.words.to_list()
    assert words == ["Add", "1/2", "cup", "and/or", "more", "/", "less"]


def test_every_public_treebank_is_read_whole(data):
    paths = [*(data / "ud").glob("*.conllu"), *(data / "conllu-valid").iterdir()]
    assert len(paths) > 15
    for path in paths:
        expected = re.findall(r"^\d+\t([^\t]*)\t", path.read_text(encoding="utf-8"), re.MULTILINE)
        assert read_corpus(path).tokens.words.to_list() == expected


@pytest.mark.parametrize("name", ["de_gsd-ud-dev", "en_gum-ud-dev"])
def test_the_raw_text_is_rebuilt_from_the_tokens(data, name):
    path = data / "ud" / f"{name}.conllu"
    expected = re.findall(r"^# text = (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    assert read_corpus(path).texts() == expected


GO = [[("Go", "VERB"), (",", "PUNCT"), ("Al", "PROPN")], [("Why", "ADV")]]
PENN = [[("A", "DT"), ("1/2", "CD"), ("fell", "VBD"), (".", ".")], [("Go", "VB")]]
SAVED_AS = {
    "tabs": ("Go\tVERB\n,\tPUNCT\nAl\tPROPN\n\nWhy\tADV", GO),
    "old Mac line ends": ("Go\tVERB\r,\tPUNCT\rAl\tPROPN\r\rWhy\tADV\r", GO),
    "commas": ('Go,VERB\n",",PUNCT\nAl,PROPN\n,\nWhy,ADV\n', GO),
    "all quoted": ('"Go","VERB"\n",","PUNCT"\n"Al","PROPN"\n"",""\n"Why","ADV"\n', GO),
    "padded": (" Go ; VERB \n, ; PUNCT\nAl ; PROPN\n\n\n\nWhy ; ADV\n", GO),
    "title and header": ("My data, v2\n\nPOS;Token\nVERB;Go\nPUNCT;,\nPROPN;Al\n;\nADV;Why\n", GO),
    "title, no header": ("My data set\nGo\tVERB\n,\tPUNCT\nAl\tPROPN\n\nWhy\tADV\n", GO),
    "Excel's hint": ("sep=;\nword;tag\nGo;VERB\n,;PUNCT\nAl;PROPN\n;\nWhy;ADV\n", GO),
    "Excel's hint, no header": ("sep=;\nGo;VERB\n,;PUNCT\nAl;PROPN\n;\nWhy;ADV\n", GO),
    "Excel's tabs": ('Go\tVERB\t\n","\tPUNCT\t\nAl\tPROPN\t\n\t\t\nWhy\tADV\t\n', GO),
    "tag first": ("VERB\tGo\nPUNCT\t,\nPROPN\tAl\n\nADV\tWhy\n", GO),
    "pasted from Markdown": ("```tsv\nGo\tVERB\n,\tPUNCT\nAl\tPROPN\n\nWhy\tADV\n```\n", GO),
    "numbered": ("1\tGo\tVERB\n2\t,\tPUNCT\n3\tAl\tPROPN\n\n1\tWhy\tADV\n", GO),
    "numbered, no blank row": ("1\tGo\tVERB\n2\t,\tPUNCT\n3\tAl\tPROPN\n1\tWhy\tADV\n", GO),
    "sentence column": ('Sentence #,Word,Tag\n1,Go,VERB\n,",",PUNCT\n,Al,PROPN\n2,Why,ADV\n', GO),
    "sentence column, in German": (
        "Satz;Wort;Wortart\n" + "".join(f"{n};Go;VERB\n{n};on;ADV\n" for n in range(1, 4)),
        [[("Go", "VERB"), ("on", "ADV")]] * 3,
    ),
    "no sentence breaks": (
        "word,tag\n" + "Go,VERB\n!,PUNCT\n" * 101,
        [[("Go", "VERB"), ("!", "PUNCT")]] * 101,
    ),
    "a bad cell among the numbers": (
        "".join(f"{n}\tGo\tVERB\n" for n in ["#N/A", *range(2, 40)]),
        [[("Go", "VERB")] * 39],
    ),
    "class numbers": (
        '{"tokens": ["Go", "on"], "pos_tags": [12, -1], "ner_tags": [0, 0]}',
        [[("Go", "12"), ("on", "")]],
    ),
    "a trace among word/TAG": (
        "Go/VB *T*-1/-NONE- on/RP ./.\n",
        [[("Go", "VB"), ("on", "RP"), (".", ".")]],
    ),
    "marks in Apertium's stream": (
        '"^5/5<num>$ % \\/[ ~ ]^./.<sent>$[<b>][\n]',
        [[('"', ""), ("5", "num"), ("%", ""), ("/", ""), ("~", ""), (".", "sent")]],
    ),
    "marks in Apertium's cohorts": (
        '"\n"<5>"\n\t"5" num\n % \\/[ ~ ]\n"<.>"\n\t"." sent\n[\n]',
        [[('"', ""), ("5", "num"), ("%", ""), ("/", ""), ("~", ""), (".", "sent")]],
    ),
    "comments": ("# text = Go, Al\nGo\tVERB\n,\tPUNCT\nAl\tPROPN\n\n# the end\nWhy\tADV\n", GO),
    "spaces": ("Go VERB\n, PUNCT\nAl   PROPN\n\nWhy ADV\n", GO),
    "inline": ("\n Go/VERB\t,/PUNCT  Al/PROPN \n\nWhy/ADV\n", GO),
    "inline with tabs": ("Go/VERB\t,/PUNCT\tAl/PROPN\nWhy/ADV\n", GO),
    "probes of equal length": (
        "We dog/VERB .\n" * 5,
        [[("We", ""), ("dog", "VERB"), (".", "")]] * 5,
    ),
    "headed in part": ("token\tspacy\nGo\tVERB\n,\tPUNCT\nAl\tPROPN\n\nWhy\tADV", GO),
    "from R": ('"word" "tag"\n1 "Go" "VERB"\n2 "," "PUNCT"\n3 "Al" "PROPN"\n\n4 "Why" "ADV"', GO),
    "lemma first": ("go\tGo\tVERB\n,\t,\tPUNCT\nal\tAl\tPROPN\n\nwhy\tWhy\tADV", GO),
    "a lone link": ("http://a.example/b/X", [[("http://a.example/b", "X")]]),
    "underscores": ("Go_VERB ,_PUNCT Al_PROPN\nWhy_ADV\n", GO),
    "CoNLL-U under a title": (
        conllu("My data", "", "1 Go VERB", "2 , PUNCT", "3 Al PROPN", "", "1 Why ADV"),
        GO,
    ),
    "CoNLL-U with a stray blank": (
        conllu("1 Go VERB", "", "2 , PUNCT", "3 Al PROPN", "1 Why ADV"),
        GO,
    ),
    "JSON lists": (
        '{"tokens": ["Go", ",", "Al"], "upos": ["VERB", "PUNCT", "PROPN"]}\n\n'
        '{"tokens": ["Why"], "upos": ["ADV"], "id": 2}',
        GO,
    ),
    "JSON pairs": ('[["Go", "VERB"], [",", "PUNCT"], ["Al", "PROPN"]]\n[["Why", "ADV"]]', GO),
    "CoNLL-2003": (
        "-DOCSTART- -X- -X- O\n\nA DT B-NP O\n1/2 CD I-NP O\n"
        "fell VBD B-VP O\n. . O O\n\nGo VB B-VP O\n",
        PENN,
    ),
    "Penn .pos": (
        "*x* A banner *x*\n\n==========\n\n[ A/DT 1\\/2/CD ]\nfell/VBD ./. \n\n==========\nGo/VB\n",
        PENN,
    ),
    "Penn trees": (
        "( (S (NP-SBJ (DT A) (CD 1\\/2))\n    (VP (VBD fell) (NP (-NONE- *T*-1))) (. .)) )\n"
        "(ROOT (S (NP (-NONE- *)) (VB Go)))\n",
        PENN,
    ),
    "TextBlob": ("A/DT/B-NP/O 1&slash;2/CD/I-NP/O fell/VBD/B-VP/O ././O/O\nGo/VB/B-VP/O\n", PENN),
    "Brown": (
        "\n\tA/at jury/nn-tl\n\n\tGo/vb ./.\n",
        [[("A", "at"), ("jury", "nn-tl")], [("Go", "vb"), (".", ".")]],
    ),
    "CG-3 with a trace": (
        '"<We\'ve>"\n\t"have" vbhaver pres\n\t\t"we" prn\n"<fish>"\n\t"fish" n sg SELECT:4 #2->1\n'
        '\t"fish" vblex inf\n;\t"fish" adj REMOVE:9\n\n"<Zug>"\n\t"*Zug"\n',
        [[("We", "prn"), ("'ve", "vbhaver pres"), ("fish", "n sg|vblex inf")], [("Zug", "")]],
    ),
    "ENGCG in print": (
        '"<*a>"\n\n"a" <*> DET @DN> "<net>"\n\n"net" V INF "net" N NOM SG\n\n'
        '"<\\$.>"\n"<go>"\n"go" V\n',
        [[("A", "<*> DET @DN>"), ("net", "V INF|N NOM SG"), (".", "PUNCT")], [("go", "V")]],
    ),
}


@pytest.mark.parametrize(("text", "expected"), SAVED_AS.values(), ids=SAVED_AS)
def test_formats_are_recognised_and_read(write, text, expected):
    assert pairs(read_path(str(write("corpus", text)), plain="text")) == expected


@pytest.mark.parametrize(
    "text",
    [
        "He/she and/or they",
        "The TCP/IP stack is slow.",
        "Yes, no",
        "Well, in the end\nwe left, at last\n",
        "word of the day\n",
        "Walk in\nGo to\n",
        "\tThe first line is indented.\n\tSo is the next.\n",
        "We go .\nI am .\nYou do .\nIt is .\n",
        "snake_case names_are fine",
        "(I (almost) agree.)",
    ],
)
def test_prose_is_not_taken_for_tagged_text(text):
    corpus = parse(text, "prose", plain="text")
    assert "".join(corpus.tokens.words.to_list()) == "".join(text.split())
    assert not corpus.layers


def test_only_an_abbreviation_keeps_its_full_stop():
    text = "i left. see MAX_SIZE (e.g., ten) vs. mine, i.e. this"
    expected = "i left . see MAX_SIZE ( e.g. , ten ) vs. mine , i.e. this"
    assert parse(text, "raw", "text").tokens.sentences() == [expected.split()]


def test_raw_text():
    text = 'Dr. Ng won\'t go -- see\nhttp://a.example/b?c=def. "Why?" she asked\n\nNo heading ends'
    assert parse(text, "raw", "text").tokens.sentences() == [
        ["Dr.", "Ng", "wo", "n't", "go", "--", "see", "http://a.example/b?c=def", "."],
        ['"', "Why", "?", '"', "she", "asked"],
        ["No", "heading", "ends"],
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (conllu("1 a X", "3 b X"), ":2: word 3 does not follow"),
        (conllu("1 a X", "2x b X", "3 c X"), ":2: '2x' is not a word's ID"),
        (conllu("1-3 ab _", "1 a X", "2 b X"), ":1: the words of range 1-3"),
        (conllu("1 a X", "2 b X").replace("\t", " "), ":1: this row does not have the 10"),
        ("a,X\n,,PUNCT\nb,X\n", ":2: this row has more than the 2 fields"),
        ('word,tag\n"a\nb",X\n', ":2: a quoted cell runs on"),
        ('// note\n{"words": ["a"]}', ":1: not valid JSON"),
        ("a\tX\nb NOUN\nc\tX\n", ":2: this row has no tab"),
        ("a\tX\n\tNOUN\nc\tX\n", ":2: this row has no word"),
        ('{"words": ["a"], "tags": ["X"]}\n{"words": ["a"]', ":2: not valid JSON"),
        ('{"words": ["a", "b"], "tags": ["X"]}', ":1: there are 2 words but 1 tags"),
        ('{"words": ["a"], "tags": [0.7]}', ":1: 'tags' holds something other than text"),
        ("(S (NN a))\n(S (NN b)\n", ":2: this tree's parentheses do not pair"),
        ("(S (NN a) b)", ":1: 'b' has no tag"),
        ('"<a>"\n\t"a" n\n"<b\n', ":3: this line's quotes are not closed"),
        ("a/X\n" + "b" * 10_001 + "/X", ":2: a word of more than 10,000"),
        ("PK\3\4\0\0", ":1: not a text file"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_is_refused_at_its_line(write, text, message):
    with pytest.raises(ObviousError, match=re.escape(f"bad.txt{message}")):
        read_corpus(write("bad.txt", text))


def test_a_folder_with_compressed_files_and_genres(write, tmp_path):
    write("corpus/README.md", "Not a corpus.")
    write("corpus/.DS_Store", "\0")
    write("corpus/news/a.txt", "Go/VERB\n")
    (tmp_path / "corpus/talk").mkdir()
    (tmp_path / "corpus/talk/b.tsv.gz").write_bytes(gzip.compress(b"Hi\tINTJ\nyou\tPRON\n"))
    corpus = read_corpus(tmp_path / "corpus")
    assert pairs(corpus) == [[("Go", "VERB")], [("Hi", "INTJ"), ("you", "PRON")]]
    assert corpus.genres.to_list() == ["news", "talk", "talk"]
    assert str(corpus.place(2)).endswith("b.tsv.gz:2")


@pytest.mark.parametrize("seed", range(12))
def test_a_folder_is_its_files_end_to_end(write, tmp_path, seed):
    pick = random.Random(seed)
    kinds = pick.sample([text for text, expected in SAVED_AS.values() if expected is GO], 5)
    texts = [text for text in kinds for _ in range(pick.randint(1, 3))]
    paths = [write(f"corpus/{number:02}", text) for number, text in enumerate(texts)]
    corpus = read_corpus(tmp_path / "corpus")
    assert pairs(corpus) == GO * len(paths)
    places = [alone.place(n) for alone in map(read_corpus, paths) for n in range(len(alone))]
    assert list(map(corpus.place, range(len(corpus)))) == places


def test_a_document_does_not_run_on_into_the_next_file(write, tmp_path):
    write("corpus/a", conllu("# newdoc id = one", "1 Go VERB"))
    write("corpus/b", conllu("1 Go VERB"))
    assert read_corpus(tmp_path / "corpus").documents.to_list() == ["one", "b"]


def test_a_fault_in_one_of_many_files_is_shown_in_that_file(write, tmp_path):
    for name in "abc":
        write(f"corpus/{name}", conllu("1 a X", "3 b X" if name == "b" else "2 b X"))
    with pytest.raises(ObviousError, match="b:2: word 3"):
        read_corpus(tmp_path / "corpus")


def test_a_cut_off_archive_is_an_error(tmp_path):
    (tmp_path / "a.gz").write_bytes(gzip.compress(b"Go/VERB\n" * 1000)[:-12])
    with pytest.raises(ObviousError, match="cannot be read"):
        read_corpus(tmp_path / "a.gz")


ODD_WORDS = ["a", "#", "# b = c", "_", '"', '"q"', "''", "/", "a/b", ",", ";", "é", "x y", "=1+1"]
ODD_WORDS += ["null", "007", "\\", "<s>", "(", "word", "*"]


def random_sentences(seed, size=30):
    pick = random.Random(seed)
    tags = ["NOUN", "VERB", "PUNCT", "NOUN|VERB", "!VERB", "ADJ", "DET", ""]
    return [
        [(pick.choice(ODD_WORDS), pick.choice(tags)) for _ in range(pick.randint(1, 6))]
        for _ in range(size)
    ]


@pytest.mark.parametrize("format", ["conllu", "inline", "tsv", "jsonl", "cg"])
@pytest.mark.parametrize("seed", range(6))
def test_formats_round_trip_in_blocks_of_any_size(write, monkeypatch, format, seed):
    sentences = random_sentences(seed)
    path = write("corpus", writer(format)(Corpus.of_pairs("random", sentences)))
    assert pairs(read_corpus(path)) == sentences
    monkeypatch.setattr(files, "BLOCK_BYTES", 101)
    monkeypatch.setattr(source, "PASSAGE_BYTES", 50)
    assert pairs(read_corpus(path, format)) == sentences


@pytest.mark.parametrize("text", [text for text, _ in SAVED_AS.values()], ids=SAVED_AS)
def test_damaged_files_are_read_or_refused_without_a_traceback(text):
    pick = random.Random(text)
    for _ in range(12):
        damaged = list(text)
        for _ in range(pick.randint(1, 4)):
            at = pick.randrange(len(damaged) + 1)
            damaged[at : at + pick.choice([0, 1, 5])] = pick.choice(
                ["", *'\t\n ",;/_()<>[]{}#-.19é']
            )
        try:
            corpus = parse("".join(damaged), "damaged", plain="text")
        except ObviousError as error:
            assert error.place.line >= 1
        else:
            assert all(corpus.tokens.sentences())
            assert sum(map(len, corpus.tokens.sentences())) == len(corpus)


@pytest.mark.parametrize("text", ["They do not need much\n", "They do need it\nWe do have some\n"])
def test_a_few_words_that_spell_tags_are_no_table(obvious, write, text):
    assert "format not recognised" in obvious("baseline", write("prose.txt", text)).stderr
