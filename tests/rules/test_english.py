"""The English constraint grammar, whole and stopped before its heuristics."""

import random

import pytest
from proven import unproven_cases

from obvious_tagger import load
from obvious_tagger.errors import ObviousError
from obvious_tagger.files import shipped
from obvious_tagger.harness import check, evaluate


@pytest.fixture(scope="module")
def english():
    return load("english")


@pytest.fixture(scope="module")
def careful():
    return load("english-careful")


@pytest.fixture(scope="module")
def jumbles(english):
    """Words in no order, so that the rules meet contexts that nobody planned for."""
    rng = random.Random(5)
    pools = [sorted(words) for _, words in sorted(english.rules.lists.items())]
    pools += [[",", ".", "'s", "’", "-", "/", "that", "to", "5", "3rd", "wug", "wugs", "猫"]] * 12
    cases = [str, str, str, str.title, str.upper]
    return [
        [rng.choice(cases)(rng.choice(rng.choice(pools))) for _ in range(rng.randint(1, 9))]
        for _ in range(20_000)
    ]


def tag_of(tagger, sentence, word):
    return tagger.rules.roles[dict(tagger.tag(sentence.split()))[word]]


@pytest.mark.parametrize("name", ["english", "english-careful"])
def test_every_rule_and_case_has_a_reason_and_an_example_of_its_own(name):
    tagger = load(name)
    for rule in tagger.rules.rules:
        assert rule.why, rule.id
        assert all(part.why and part.examples for part in rule.cases or [rule]), rule.id
    assert unproven_cases(tagger) == []
    assert check(tagger).messages() == []


def test_a_file_that_extends_the_careful_grammar_starts_with_no_notes(rule_file):
    assert check(rule_file("extends: english-careful")).messages() == []


def test_patterns_are_short_enough_to_read(english, careful):
    for rules in english.rules, careful.rules:
        patterns = [*rules.patterns.values(), *(p for rule in rules.rules for p in rule.patterns)]
        texts = [" ".join(pattern.written.text("a pattern").split()) for pattern in patterns]
        assert [text for text in texts if len(text) > 210] == []


def test_every_word_ends_with_one_role(english, jumbles):
    roles = {role for sentence in english.tag_sents(jumbles) for _, role in sentence}
    assert roles <= set(english.rules.roles)


def test_the_heuristics_choose_among_the_careful_roles(english, careful, jumbles):
    for chosen, offered in zip(english.tag_sents(jumbles), careful.tag_sents(jumbles), strict=True):
        for (word, role), (_, roles) in zip(chosen, offered, strict=True):
            assert role in roles.split("|"), (word, chosen)


def test_the_careful_grammar_keeps_real_ambiguity(careful):
    roles = dict(careful.tag(["Time", "flies", "like", "an", "arrow"]))
    assert {"plural", "present"} <= set(roles["flies"].split("|"))


@pytest.mark.parametrize(
    ("frame", "tag"),
    [
        ("They {} his life .", "VERB"),
        ("I {} the plants .", "VERB"),
        ("We should not {} it .", "VERB"),
        ("She wants to {} them .", "VERB"),
        ("The sailors {} the deck .", "VERB"),
        ("It was a {} .", "NOUN"),
        ("The {} of the year was his .", "NOUN"),
    ],
)
def test_syntax_overrules_what_is_usual_for_a_word(english, frame, tag):
    words = ["dog", "water", "elephant", "sofa", "eat", "arrive", "wug"]
    found = {word: tag_of(english, frame.format(word), word) for word in words}
    assert found == dict.fromkeys(words, tag)


def test_curly_and_straight_apostrophes_are_tagged_alike(english):
    straight = "I 'm sure Ann 's dog does n't bite , but we 'll see if it 's the boys ' turn ."
    curly = straight.replace("'", "’")
    first, second = english.tag_sents([straight.split(), curly.split()])
    assert [role for _, role in first] == [role for _, role in second]


@pytest.mark.parametrize(
    "path", sorted(shipped("rules").glob("english/words/*.txt")), ids=lambda p: p.stem
)
def test_word_lists_are_sorted_and_hold_each_word_once(path):
    words = path.read_text(encoding="utf-8").splitlines()
    assert words == sorted({word.lower() for word in words})


def test_accuracy_on_development_data(data):
    corpora = [data / "ud" / f"en_{name}-ud-dev.conllu" for name in ("ewt", "gum")]
    for score in evaluate("english", corpora).scores:
        assert score.accuracy > 0.955
    for score in evaluate("english-careful", corpora).scores:
        assert score.missing_role < 0.011
        assert score.tags_per_word < 1.25


INFLECTING = """
roles: {verb: VERB}
lists:
  stems: [walk, Try, play, stop]
  past: [ed, y/ied, ay/ayed, p/ped, p/pped]
  clitics: ["'st"]
rules:
  - {id: forms, match: <in(%s)>, set: verb}
"""


@pytest.mark.parametrize(
    ("lists", "forms"),
    [
        ("stems+past", ["Walked", "tried", "played", "stoped", "stopped"]),
        ("stems+past+clitics", ["walked'st"]),
    ],
)
def test_a_list_of_endings_inflects_a_list_of_stems(rule_file, lists, forms):
    text = "walk Walked tried tryed played plaied stoped stopped talked ed walked'st"
    tagged = load(rule_file(INFLECTING % lists)).tag(text.split())
    assert [word for word, role in tagged if role] == forms


def test_an_unknown_list_of_endings_is_named(rule_file):
    with pytest.raises(ObviousError, match="unknown list 'pest'"):
        load(rule_file(INFLECTING % "stems+pest"))
