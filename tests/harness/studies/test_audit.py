"""`obvious audit`, on taggers whose blind spots are known."""

import json

import pytest

from obvious_tagger.harness.studies.audit import audit
from obvious_tagger.harness.studies.audit.frames import read_words
from obvious_tagger.harness.taggers.registry import adapters

# Ford is never a verb, and water is one only after "they".
BLINKERED = """\
format: 1
name: blinkered
roles: [NOUN, VERB, ADJ]
rules:
  - {id: all, match: <any>, set: [NOUN, VERB, ADJ]}
  - {id: nouns, match: "<word(ford, water)>", set: NOUN}
  - {id: they, match: word(they) <word(water)>, set: VERB}
"""


def denials(run):
    [row] = json.loads(run.stdout)["results"]
    return {role["role"]: [word["word"] for word in role["denied"]] for role in row["roles"]}


def test_built_in_words(obvious, rule_file):
    run = obvious("audit", "-t", rule_file(BLINKERED), "--json")
    assert denials(run) == {"VERB": ["ford"], "NOUN": [], "ADJ": []}


@pytest.mark.parametrize(
    "text",
    [
        "ford\nwater/verb\ndog\n",
        "\ufeff# mine\r\n\r\nford, water/VERB;dog ford",
        'Word;Role\r\nford;\r\n"water";VERB\r\ndog',
        "My words\n\nword,role(s)\nford,\nwater,verb\ndog,\n",
        "ford\tverb|noun|adj\nwater\tVerb\ndog\tverb noun adj\n",
        'ford\nwater,VERB\ndog,"VERB, NOUN, ADJ"\n',
    ],
)
def test_a_users_words(obvious, rule_file, write, text):
    run = obvious("audit", "-t", rule_file(BLINKERED), "--words", write("w.txt", text), "--json")
    assert denials(run) == {"VERB": ["ford"], "NOUN": [], "ADJ": ["ford"]}
    assert [role["words"] for role in json.loads(run.stdout)["results"][0]["roles"]] == [3, 2, 2]


def test_a_word_that_is_spelled_like_a_role_stays_a_word(write):
    assert read_words(write("w.txt", "dog, part\ncat, mouse\n")) == ["dog", "part", "cat", "mouse"]


def test_a_users_frames(rule_file, write):
    frames = write("frames.yaml", "verb:\n  - We _ it.\n  - I will _.\n")
    [found] = audit(rule_file(BLINKERED), ["water", "dog"], frames).findings.values()
    assert found["roles"] == [
        {
            "role": "VERB",
            "words": 2,
            "always": 1,
            "denied": [{"word": "water", "said": ["NOUN"]}],
            "frames": [{"frame": f, "offered": 0.5} for f in ("We _ it .", "I will _ .")],
        }
    ]


@pytest.mark.parametrize(
    ("frames", "message"),
    [
        ("VERB:\n  - We _ it .\n  - No gap .\n", "frames.yaml:3:5: a frame needs exactly one gap"),
        ("VREB: [We _ it .]\n", "Did you mean 'VERB'?"),
        ("VERB:\n", "there is no frame"),
    ],
)
def test_bad_frames(obvious, write, frames, message):
    run = obvious("audit", "-t", "obvious", "--frames", write("frames.yaml", frames))
    assert run.exit_code == 2
    assert message in run.stderr


@pytest.mark.parametrize(
    "options", [["--role", "ADV"], ["-c", "sample"], ["--sieve", "-w", "dog"], ["-w", "dog/X"]]
)
def test_options_that_cannot_be_honoured_are_refused(obvious, options):
    assert obvious("audit", "-t", "obvious", *options).exit_code == 2


def test_the_built_in_frames_have_a_credit_and_a_users_have_none(write):
    [built_in] = audit("obvious", ["dog"]).report().credits
    [own] = audit("obvious", ["dog"], write("f.yaml", "VERB: [We _ it .]")).report().credits
    assert "model-labelled" in built_in.credit and not own.credit


@pytest.mark.peer
def test_apertium_never_lets_dog_or_ford_be_a_verb(obvious, missing):
    if not adapters()["apertium"].available():
        missing("the tagger apertium")
    denied = denials(obvious("audit", "-t", "apertium", "--json"))["VERB"]
    assert {"dog", "ford"} <= set(denied)
    assert "walk" not in denied
