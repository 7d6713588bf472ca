"""`rules show` gives the merged rule set, and the line that each part stands on."""

import json
from pathlib import Path

import pytest

from obvious_tagger.harness import show_rules
from obvious_tagger.language.locating import built_in_rule_sets

PARENT = """\
roles: {noun: NOUN, verb: VERB}
lists:
  nouns: [cat, dog]
patterns:
  pet: in(nouns)
rules:
  - {id: pets, match: <pet>, set: noun}
  - {id: idle, match: <word(zz)>, set: noun}
  - id: guesses
    sweep:
      - {id: verbs, match: noun <untagged>, set: verb}
"""
CHILD = """\
extends: base/my.yaml
roles: {name: PROPN}
groups: {nominal: [noun, name]}
lists:
  nouns: [ant]
rules:
  - {id: idle, enabled: no}
  - id: names
    before: pets
    set: name
    cases:
      - {match: <capitalised>, unless: <first>, why: A capital.}
      - {match: word(mr) <any>, why: A title.}
"""


@pytest.fixture
def child(write):
    write("base/my.yaml", PARENT)
    return write("my.yaml", CHILD)


def test_two_files_of_one_name(obvious, child):
    found = json.loads(obvious("rules", "show", child, "--json").stdout)
    parent = str(child.parent / "base/my.yaml")
    assert [(r["id"], r["block"], r["file"], r["line"]) for r in found["rules"]] == [
        ("names", None, str(child), 8),
        ("pets", None, parent, 7),
        ("verbs", "guesses", parent, 11),
    ]
    sources = [{"file": parent, "line": 3}, {"file": str(child), "line": 5}]
    assert found["lists"] == [{"name": "nouns", "value": ["ant", "cat", "dog"], "sources": sources}]
    assert [role["sources"][0]["file"] for role in found["roles"]] == [parent, parent, str(child)]
    assert [(edit["id"], edit["how"]) for edit in found["edits"]] == [("idle", "switches off")]
    printed = " ".join(obvious("rules", "show", child).stdout.split())
    assert "pet in(nouns) base/my.yaml:5" in printed and "word(mr)" not in printed


def test_names_are_shown_in_full(obvious, child):
    printed = obvious("rules", "show", child, "names", "guesses").stdout
    assert "word(mr) <any>" in printed and "noun <untagged>" in printed and "pets" not in printed
    done = obvious("rules", "show", child, "name-s")
    assert done.exit_code == 2 and "Did you mean 'names'?" in done.stderr


@pytest.mark.parametrize("name", built_in_rule_sets())
def test_each_place_holds_its_name(name):
    found = show_rules(name)
    lines = {file: Path(file).read_text("utf-8").split("\n") for file in found.files}
    parts = [*found.roles, *found.groups, *found.lists, *found.patterns]
    places = [(part.name, *source) for part in parts for source in part.sources]
    places += [(rule.id, rule.file, rule.line) for rule in found.rules if ":" not in rule.id]
    assert all(part.sources for part in parts)
    assert [p for p in places if p[0] not in lines[str(Path(p[1]).resolve())][p[2] - 1]] == []
