import json
import random

import pytest
from proven import unproven_cases

from obvious_tagger import load
from obvious_tagger.harness import read_corpus
from obvious_tagger.harness.files.reading import parse
from obvious_tagger.harness.studies.decompose import decompose, evaluate_subjects
from obvious_tagger.harness.studies.decompose.trees import tree_subjects
from obvious_tagger.harness.workbench.examples import failing_examples
from obvious_tagger.tagsets import tagset

PAPER = [
    "In a previous paper { the entropy and redundancy of a language } have been defined.",
    "If the language is translated into binary digits in the most efficient way, { the entropy } "
    "is the average number of binary digits required per letter of the original language.",
    "{ The shirt he wants } is in the wash.",
    "{ All we have } is one cow.",
]
# The first tree is right. The second names the wrong subject, and the third has no full stop.
TREEBANK = """\
1	"	_	PUNCT	_	_	2	punct	_	_
2	Dogs	_	NOUN	_	_	4	nsubj	_	_
3	"	_	PUNCT	_	_	2	punct	_	_
4	bark	_	VERB	_	_	0	root	_	_
5	.	_	PUNCT	_	_	4	punct	_	_

1	We	_	PRON	_	_	2	obj	_	_
2	saw	_	VERB	_	_	0	root	_	_
3	it	_	PRON	_	_	2	nsubj:pass	_	_
4	.	_	PUNCT	_	_	2	punct	_	_

1	It	_	PRON	_	_	2	expl	_	_
2	is	_	VERB	_	_	0	root	_	_
"""


def sentences(obvious, *arguments, stdin=None):
    done = obvious("decompose", *arguments, "--json", stdin=stdin)
    assert done.exit_code == 0, done.stderr
    return json.loads(done.stdout)["sentences"]


def test_the_papers_sentences_come_out_as_it_shows_them(obvious):
    text = " ".join(PAPER).replace("{ ", "").replace(" }", "")
    assert obvious("decompose", "--brief", stdin=text).stdout.splitlines() == PAPER


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Remove the cover.", "{ } Remove the cover.\n    verb: Remove | object: the cover"),
        (
            "If it leaks, do not open the valve.",
            "If it leaks, { } do not open the valve.\n    verb: open | object: the valve",
        ),
        (
            "Each unit of the system shall send a report to the user.",
            "{ Each unit of the system } shall send a report to the user.\n"
            "    head: unit | verb: send | object: a report",
        ),
        (
            "Ann's old car isn't a taxi.",
            "{ Ann's old car } isn't a taxi.\n    head: car | verb: is | complement: a taxi",
        ),
        (
            "Did she give him a book?",
            "Did { she } give him a book?\n    head: she | verb: give | object: a book",
        ),
        ("A {red} door.", "A \\{red\\} door."),
    ],
)
def test_text_output(obvious, text, shown):
    assert obvious("decompose", stdin=text).stdout == shown + "\n"


def test_multiword_tokens_keep_their_spelling(obvious):
    rows = [
        "1 We PRON _",
        "2-3 didn't _ SpaceAfter=No",
        "2 did AUX _",
        "3 n't PART _",
        "4 . PUNCT _",
    ]
    text = "".join("{}\t{}\t_\t{}\t_\t_\t_\t_\t_\t{}\n".format(*row.split()) for row in rows)
    assert obvious("decompose", "--brief", stdin=text).stdout == "{ We } didn't.\n"


def test_json(obvious):
    text = "Now/ADV the/DET pump/NOUN has/AUX lost/VERB oil/NOUN ./PUNCT\nStop/VERB !/PUNCT"
    statement, command = sentences(obvious, stdin=text)
    assert statement == {
        "words": ["Now", "the", "pump", "has", "lost", "oil", "."],
        "pre_subject": [0, 1],
        "subject": [1, 3],
        "predicate": [3, 7],
        "head": 2,
        "verb": 4,
        "object": [5, 6],
        "complement": None,
        "imperative": False,
    }
    assert (command["subject"], command["predicate"], command["imperative"]) == (None, [0, 2], True)
    assert sentences(obvious, stdin="") == []


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("Time/NOUN flies/VERB fast/ADV", [0, 1]),
        ("Time/NOUN flies/NOUN fast/VERB", [0, 2]),
        ("Time/NN flies/NNS fast/VBP ./.", [0, 2]),
        ("The old/NOUN man/VERB the boats/NOUN", [0, 2]),
    ],
)
def test_the_inputs_tags_are_used(obvious, text, subject):
    assert sentences(obvious, stdin=text)[0]["subject"] == subject


def test_trees_are_only_for_scoring(obvious, write):
    path = write("c.conllu", TREEBANK)
    assert sentences(obvious, path)[1]["subject"] == [0, 1]
    found = json.loads(obvious("decompose", path, "--evaluate", "--json").stdout)["results"][0]
    assert (found["from"], found["sentences"], found["accuracy"]) == ("gold tags", 2, 0.5)
    assert (found["any_ending"]["sentences"], found["any_ending"]["exact"]) == (3, 2)


def test_gold_subjects_agree_with_a_walk_of_each_tree(data):
    corpus = read_corpus(data / "ud" / "en_ewt-ud-dev.conllu")
    columns = corpus.heads.tolist(), corpus.relations.to_list()
    trees, expected = corpus.tokens.by_sentence(list(zip(*columns, strict=True))), []
    for offset, tree in zip(corpus.tokens.starts.tolist(), trees, strict=False):
        heads = [int(head) - 1 for head, _ in tree]
        members = [
            n
            for n, (_, relation) in enumerate(tree)
            if heads[n] == heads.index(-1) and relation.split(":")[0] in ("nsubj", "csubj", "expl")
        ][:1]
        for member in members:
            members += [n for n, head in enumerate(heads) if head == member]
        if members:
            expected.append((offset + min(members), offset + max(members) + 1))
    found = tree_subjects(corpus)
    assert list(zip(found.starts.tolist(), found.ends.tolist(), strict=True)) == expected


@pytest.mark.parametrize("name", ["ewt-ud-test", "gum-ud-dev"])
def test_accuracy_on_treebanks_that_the_rules_were_not_developed_on(data, name):
    from_tags, from_words = evaluate_subjects(data / "ud" / f"en_{name}.conllu").scores
    assert from_tags.accuracy >= 0.85
    assert from_words.accuracy >= 0.78


def test_accuracy_on_technical_requirements_does_not_fall_further(data):
    # This treebank is below the 85% from gold tags that the others reach.
    scores = evaluate_subjects(data / "ud" / "en_ctetex-ud-test.conllu").scores
    assert [score.accuracy >= 0.75 for score in scores] == [True, True]


def test_the_sections_of_any_sentence_cover_it_once():
    chance, tags = random.Random(0), tagset("upos").tags
    words = [
        "the",
        "he",
        "that",
        "is",
        "said",
        "walked",
        "if",
        "to",
        "and",
        ",",
        '"',
        "(",
        ")",
        "?",
    ]
    lines = [
        " ".join(
            f"{chance.choice(words)}/{chance.choice(tags)}" for _ in range(chance.randint(1, 9))
        )
        for _ in range(3000)
    ]
    split = [s for s in decompose(parse("\n".join(lines), "x"), language="en") if s["predicate"]]
    assert len(split) > 500
    for found in split:
        sections = filter(None, map(found.get, ("pre_subject", "subject", "predicate")))
        assert [n for span in sections for n in range(*span)] == list(range(len(found["words"])))
        assert found["head"] is None or found["head"] in range(*found["subject"])


def test_a_file_in_many_pieces_gives_the_same_output(obvious, write, monkeypatch):
    path = write("c.conllu", (TREEBANK + "\n") * 4)
    whole = sentences(obvious, path), obvious("decompose", path).stdout
    monkeypatch.setattr("obvious_tagger.files.BLOCK_BYTES", 400)
    monkeypatch.setattr("obvious_tagger.harness.files.source.PASSAGE_BYTES", 40)
    assert (sentences(obvious, path), obvious("decompose", path).stdout) == whole


def test_a_users_rules(obvious, rule_file):
    text = "Only/ADV cats/NOUN purr/VERB"
    path = rule_file(
        "extends: parsing/decompose\nrules:\n  - id: focusing-adverbs\n    enabled: no"
    )
    assert sentences(obvious, stdin=text)[0]["subject"] == [0, 2]
    assert sentences(obvious, "--rules", path, stdin=text)[0]["subject"] == [1, 2]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--evaluate"], "no sentence has a tree"),
        (["--rules", "obvious"], "no rule brackets a subject"),
        (["--language", "de"], "is for 'en', not 'de'"),
        (["--html", "page.html"], "--html needs --evaluate"),
    ],
)
def test_bad_input(obvious, monkeypatch, tmp_path, options, message):
    monkeypatch.chdir(tmp_path)
    done = obvious("decompose", *options, stdin="Cats purr.")
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr


def test_every_rule_has_a_reason_and_an_example_that_holds():
    parser = load("parsing/decompose")
    assert [rule.id for rule in parser.rules.rules if not (rule.why and rule.examples)] == []
    assert all(case.why for rule in parser.rules.rules for case in rule.cases)
    assert unproven_cases(parser) == []
    assert not failing_examples(parser)
