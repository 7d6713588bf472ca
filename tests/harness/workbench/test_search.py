"""`obvious search`, against counts made word by word."""

import json
import random
import re
from collections import Counter

import pytest
from rich.cells import cell_len

from obvious_tagger import ObviousError, loads
from obvious_tagger.harness import evaluate, search

TAGS = {"d": "DET", "j": "ADJ", "n": "NOUN", "v": "VERB"}
ROWS = [
    ("Dogs", "dog", "NOUN", "NNS", "Number=Plur"),
    ("are", "be", "AUX", "VBP", "Number=Plur|Tense=Pres"),
    ("barking", "bark", "VERB", "VBG", "_"),
    ("loudly", "loudly", "ADV", "RB", "_"),
]
CONLLU = "# text = Dogs are barking loudly\n" + "".join(
    "\t".join([str(number), *row, *"____"]) + "\n" for number, row in enumerate(ROWS, 1)
)


@pytest.mark.parametrize(
    ("pattern", "expression"),
    [
        ("gold(DET) <gold(NOUN)>", "d(n)"),
        ("gold(DET) gold(ADJ)* gold(NOUN)", "(dj*n)"),
        ("<not gold(VERB, DET)> gold(ADJ)? end", "([^vd])j$|([^vd])$"),
        ("start gold(DET) | gold(VERB) gold(VERB)", "^(d)|(vv)"),
    ],
)
def test_random_corpora(pattern, expression):
    pick = random.Random(pattern)
    shapes = ["".join(pick.choices("djnv", k=pick.randint(1, 8))) for _ in range(300)]
    corpus = [[(pick.choice("xXy"), TAGS[letter]) for letter in shape] for shape in shapes]
    pairs, expected, offset = [pair for sentence in corpus for pair in sentence], set(), 0
    for shape in shapes:
        for match in re.finditer(f"(?={expression})", shape):
            expected.update(offset + n for n in range(*match.span(match.lastindex)))
        offset += len(shape)
    found = search(pattern, corpus, limit=None)
    assert found.positions.tolist() == sorted(expected) and found.matches == len(expected) > 0
    assert found.by_spelling == Counter(pairs[n][0] for n in expected)
    assert found.by_gold == Counter(pairs[n][1] for n in expected)
    listed = [pair for line in found.lines for pair in zip(line.marked, line.gold, strict=True)]
    assert listed == [pairs[n] for n in sorted(expected)]


def test_the_command(obvious, write):
    path = write("dev.conllu", f"{CONLLU}\n" * 3)
    done = obvious("search", "lemma(be) and has(Number=Plur) <any>", "-c", path, "-n", 2, "--json")
    found = json.loads(done.stdout)
    assert (found["matches"], found["by_gold"]) == (3, {"VERB": 3})
    assert [(line["file"], line["line"]) for line in found["lines"]] == [
        (str(path), n) for n in (4, 10)
    ]
    printed = obvious("search", "gold(VBG)", "-c", path, "-n", 2).stdout
    assert re.search(r"dev.conllu:10 +Dogs are +barking +loudly +VBG\nAnd 1 more word", printed)


def test_any_tagset(write):
    penn = write("penn.txt", "The/DT dogs/NNS see/VBP a/DT cat/NN -LRB-/-LRB-\n")
    assert search("gold(NNS)", penn).by_spelling == {"dogs": 1}
    assert search("gold(NOUN)", penn).by_spelling == {"dogs": 1, "cat": 1}
    assert search('<any> word("(")', penn, tagset="upos").by_gold == {"NOUN": 1}
    own = write("own.txt", "ka/T1 mi/T2 lo/T1 ru/T3\n")
    assert search("gold(T1) <any>", own).by_gold == {"T2": 1, "T3": 1}
    swedish = [[("hus", "NN|NEU"), ("bil", "NN|UTR")]]
    assert [search(f'gold("{tag}")', swedish).matches for tag in ("NN", "NN|UTR")] == [2, 1]
    assert "No word has the gold tag 'T9'" in repr(search("gold(T9)", own))
    assert search("gold(VERB)", [[("go", "VERB"), ("dog", "!VERB")]]).by_spelling == {"go": 1}


def test_the_language_says_what_is_a_capital():
    corpus = [[("KIR", "NOUN"), ("KİR", "NOUN")]]
    assert search("word(kir)", corpus, language="tr").by_spelling == {"KİR": 1}
    assert search("word(kir)", corpus).by_spelling == {"KIR": 1}


def test_a_rule_files_names():
    rules = loads(
        "extends: obvious\nlists: {pets: [dog]}\npatterns: {pet: article in(pets)}\n"
        "rules: [{id: pets, match: <pet>, bracket: np}]"
    )
    corpus = [[(word, None) for word in ["the", "dog", "saw", "the", "cat"]]]
    assert search("pet <any>", corpus, rules).by_spelling == {"saw": 1}
    assert search("noun and not inside(np)", corpus, rules).lines[0].roles == ["common-noun"]


@pytest.mark.parametrize("punct", [True, False])
def test_wrong_words_are_those_that_accuracy_misses(punct):
    [score] = evaluate("english", punct=punct, baseline=None).scores
    assert search("any", punct=punct).matches == score.words
    wrong = search("any", rules="english", wrong=True, punct=punct)
    assert 1 - wrong.matches / score.words == pytest.approx(score.accuracy)


def test_tagging_only_some_sentences_changes_nothing():
    for wrong, limit in (False, 3), (True, 3), (False, 0), (False, None):
        some, every = (
            search(pattern, rules="english", wrong=wrong, limit=limit)
            for pattern in ("ends(ing)", "ends(ing) and (untagged or not untagged)")
        )
        assert (some.lines, some.by_gold) == (every.lines, every.by_gold) and some.matches


def test_plain_text(write):
    found = search("word(as) any word(as)", write("a.txt", "It ran.\n\nIt was as\nbig as a bus."))
    [line] = found.lines
    assert (line.line, line.marked, line.gold, found.by_gold) == (3, ["as", "big", "as"], None, {})


@pytest.mark.parametrize("text", ["They do not need much", "I want to go\nYou have to stay\n"])
def test_short_prose_is_not_taken_for_a_table(write, text):
    found = search("any", write("short.txt", text))
    assert (found.matches, found.by_gold) == (len(text.split()), {})


@pytest.mark.parametrize("text", ["the\tDET\nold\tADJ\n", "the DET\n", "old,ADJ\n"])
def test_a_short_table_is_not_taken_for_prose(write, text):
    assert sum(search("any", write("short.txt", text)).by_gold.values()) == text.count("\n")


def test_marked_words_line_up_in_any_script():
    words = ["貓", "巧克力棒", "é" * 3, "e\u0301te\u0301", "a" * 70, "\x1b[2J", "पानी"]
    pick = random.Random(0)
    corpus = [[(w, "X") for w in [*pick.choices(words, k=n % 9), "@", *words]] for n in range(20)]
    text = search('word("@")', corpus).to_text()
    lines = [line for line in text.split("\n") if line.startswith("gold ")]
    assert len(lines) == 20 and len({cell_len(line.partition("@")[0]) for line in lines}) == 1
    assert max(map(cell_len, text.split("\n"))) <= 100 and "\x1b" not in text


def test_a_crowded_line_keeps_its_file_and_line_whole(write):
    path = write("a-corpus-with-a-rather-long-name.txt", "elephants/NOUN " * 30)
    assert "a-corpus-with-a-rather-long-name.txt:1 " in search("any+", path).to_text()


@pytest.mark.parametrize(
    ("pattern", "rules", "fault", "advice"),
    [
        ("any NOUN", None, "NOUN", "gold(NOUN)"),
        ("article NOUN", "obvious", "NOUN", "gold(NOUN)"),
        ("the any", None, "the", "word(the)"),
        ("in(articles)", None, "articles", "--rules"),
        ("any untagged", None, "untagged", "--rules"),
        ("gold(DET) gold(NOUNS)", None, "NOUNS", "Did you mean 'NOUN'?"),
        ("gold(NOUN) gold(VBG)", None, "VBG", "one tagset"),
    ],
)
def test_a_mistake_gets_a_caret(write, pattern, rules, fault, advice):
    with pytest.raises(ObviousError) as caught:
        search(pattern, write("dev.conllu", CONLLU), rules)
    _, source, carets, rest = str(caught.value).split("\n")
    assert source[carets.index("^") : len(carets)] == fault and advice in rest


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gold(NOUN)"], "has no gold tags"),
        (["lemma(be)"], "has no lemmas"),
        (["has(Case)"], "has no features"),
        (["any", "--wrong"], "--wrong needs a rule set"),
        (["any", "--wrong", "--rules", "obvious"], "--wrong needs gold tags"),
        (["any", "--no-punct"], "there are none"),
    ],
)
def test_what_plain_text_cannot_answer(obvious, write, arguments, message):
    done = obvious("search", *arguments, "-c", write("a.txt", "It ran away."))
    assert done.exit_code == 2 and message in done.stderr
