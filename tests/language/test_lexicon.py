"""`lexicon:` and `without:`."""

import random

import jsonschema
import pytest
import yaml

from obvious_tagger import load
from obvious_tagger.errors import RuleFileError
from obvious_tagger.language.schema import json_schema

RULES = "roles: {noun: NOUN, verb: VERB, mark: PUNCT, name: NOUN}\nlexicon: {file: words.tsv}\n"
WORDS = ["Run", "café", ",", '"', "word", "other"]
ROLES = ["noun|verb", "noun", "mark", "mark", "noun", None]
PLAIN = 'run\tnoun verb\ncafé\tnoun\n,\tmark\n"\tmark\nword\tnoun\n'
CSV = 'run,"noun, verb"\ncafé,noun\n",",mark\n"""",mark\nword,noun\n'
SAVED = {
    "tabs": PLAIN,
    "a column a role": PLAIN.replace(" ", "\t"),
    "bars": PLAIN.replace(" ", "|"),
    "spaces": PLAIN.replace("\t", "   ").replace("noun verb", "noun, verb"),
    "tabs and spaces": PLAIN.replace("café\t", "  café "),
    "colons": PLAIN.replace("\t", ": "),
    "commas": CSV,
    "commas and spaces": CSV.replace("é,", "é, "),
    "semicolons": 'sep=;\nMot;Rôles\nrun;noun;verb\ncafé;noun;\n,;mark;\n"""";mark;\nword;noun;',
    "a spreadsheet's tabs": PLAIN.replace('"', '""""').replace("noun verb", '"noun, verb"'),
    "a title, a header and empty rows": f"My words,\n,\nWord,Role(s)\n\n{CSV},\n",
    "Windows": "\ufeffword\troles\r\n" + PLAIN.replace("\n", "\r\n"),
    "repeated words": PLAIN.replace("noun verb", "noun\nRUN\tverb\nrun\tverb"),
    "capitals and tags": PLAIN.replace("noun", "Noun").replace("mark", "PUNCT"),
    "comments": "# My words\n" + PLAIN.replace("café", "# noun\ncafe\u0301"),
    "other columns": "n\tPOS\tform\tcount\n"
    + "".join("1\t{1}\t{0}\t7\n".format(*row.split("\t")) for row in PLAIN.splitlines()).replace(
        '"', '""""'
    ),
}


def roles(tagger, words):
    return [role for _, role in tagger.tag(words)]


@pytest.mark.parametrize("name", SAVED)
def test_a_file_as_users_save_it(write, name):
    write("words.tsv", PLAIN)
    clean = load(path := write("my.yaml", RULES))
    file = write("words.tsv", SAVED[name])
    assert roles(tagger := load(path), WORDS) == ROLES
    assert tagger.digest == clean.digest
    assert file in tagger.rules.files


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("run\tnuon\ncat\tnoun", 1, "Did you mean 'noun'"),
        ("cat\tnoun\n\nrun", 3, "'run' has no roles"),
        ("cat,noun\n,,mark", 2, "no word"),
        ("cat\tnoun\t12", 1, "add a header"),
        ("My words\ncat\tnoun", 1, "start the line with '# '"),
        ("word\troles\n", 1, "no words"),
    ],
)
def test_a_faulty_row(write, text, line, message):
    file = write("words.tsv", text)
    with pytest.raises(RuleFileError, match=message) as raised:
        load(write("my.yaml", RULES))
    assert raised.value.problems[0].place[:2] == (str(file), line)


def test_another_kind_of_file_is_not_quoted(write):
    write("keys.txt", "password hunter2\n")
    with pytest.raises(RuleFileError, match="no row has a word and known roles") as raised:
        load(write("my.yaml", RULES.replace("words.tsv", "keys.txt")))
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("seed", range(10))
def test_later_files_replace_rows_and_rules_start_from_them(write, seed):
    pick, expected, digests = random.Random(seed), {}, set()
    rule = "rules: [{id: r, match: <noun and verb>, add: name}]"
    for name, head in ("parent", RULES + rule), ("child", "extends: ../parent/my.yaml\n"):
        rows = [(pick.choice("abcdefABC"), pick.choice(["noun", "verb"])) for _ in range(6)]
        expected |= {w.lower(): {r for v, r in rows if v.lower() == w.lower()} for w, _ in rows}
        write(f"{name}/words.tsv", "".join(f"{word}\t{role}\n" for word, role in rows))
        own = "" if name == "parent" else "lexicon: {file: words.tsv}"
        digests.add((tagger := load(write(f"{name}/my.yaml", head + own))).digest)
        for word, role in tagger.tag("abcdef".replace("", " ").split()):
            found = sorted(expected.get(word, ()))
            assert (role or "") == "|".join(["name", *found] if len(found) == 2 else found)
    assert len(digests) == 2


def test_words_are_taken_out_of_an_inherited_list(write):
    child = "extends: obvious\nlists: {articles: {without: [THE, thy], with: [ye]}}"
    tagger = load(write("my.yaml", child))
    assert [roles(tagger, [w]) == ["article"] for w in ("the", "a", "ye")] == [False, True, True]
    assert [doubt.cause for doubt in tagger.rules.doubts] == [
        "the list 'articles' has no 'thy' to take out"
    ]
    again = load(write("again.yaml", "extends: my.yaml\nlists: {articles: [the]}"))
    assert roles(again, ["the"]) == ["article"]
    with pytest.raises(RuleFileError, match="Did you mean 'articles'"):
        load(write("bad.yaml", "extends: obvious\nlists: {artcles: {without: [the]}}"))
    for text in child, RULES:
        jsonschema.validate(yaml.safe_load(text), json_schema())
