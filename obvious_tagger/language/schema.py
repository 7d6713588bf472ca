"""The keys of a rule file: the one definition behind the checker and the JSON Schema."""

from itertools import combinations
from typing import Any, Literal, NamedTuple

from .actions import ACTIONS

FORMAT = "1"


class Key(NamedTuple):
    """A key of a rule file: the name of its value's shape in the JSON Schema, and its meaning."""

    shape: Literal[
        "text", "format", "switch", "names", "sentences", "roles", "groups", "lists", "rules",
        "tokens", "words", "patterns", "cases", "lexicon", "mode",
    ]  # fmt: skip
    about: str


FILE_KEYS = {
    "format": Key("format", f"The version of the rule language: {FORMAT}."),
    "name": Key("text", "What the rule set is called in results."),
    "language": Key("text", "The code of the language that the rules are for, such as en."),
    "extends": Key("names", "Built-in rule sets or rule files that this one builds on."),
    "tagset": Key("text", "What the roles are scored as. The default is upos."),
    "from": Key("text", "The tagset of the input, for rules that start from tagged words."),
    "readings": Key("mode", "'together' lets rules keep and remove a word's input readings."),
    "brackets": Key("names", "Brackets that come ready-made with the input."),
    "tokens": Key("tokens", "How raw text is cut into words. The default is the language's way."),
    "roles": Key("roles", "Each role, with the tag that it is scored as."),
    "groups": Key("groups", "Names that stand for several roles."),
    "lists": Key("lists", "Lists of words, for the test in(list)."),
    "lexicon": Key("lexicon", "A file with a row for each word and the roles that it starts with."),
    "patterns": Key("patterns", "Names for a test on one word, or for a stretch of words."),
    "rules": Key("rules", "The rules, in the order that they run."),
    "trained-on": Key("text", "Checksums of the sentences that the rules were learned from."),
}

TOKEN_KEYS = {
    "elisions": Key("words", "Beginnings that are words of their own, as l' in l'homme."),
    "clitics": Key("words", "Endings that are words of their own, as -t-il in va-t-il."),
    "contractions": Key("groups", "Tokens that stand for several words, as in 'au: à le'."),
    "whole-after": Key("lists", "For a contraction, the words after which it is one word."),
    "abbreviations": Key("words", "Words that keep their full stop, which ends no sentence."),
    "starters": Key("words", "Words that, with a capital, start a sentence after an abbreviation."),
    "ordinals": Key("switch", "'yes' keeps the full stop of a small number, as in 'am 3. Mai'."),
    "whole": Key("words", "Words that are never cut."),
    "joiners": Key("words", "Marks, such as the hyphen, that make one word of their two sides."),
    "prefixes": Key("words", "Beginnings that stay with what follows, as e- in e-mail."),
}

ACTION_KEYS = {
    **{name: Key("names", action.__doc__ or "") for name, action in ACTIONS.items()},
    "bracket": Key("text", "Put a bracket with this name round the marked words."),
}

BLOCK_KEYS = {
    "sweep": Key("rules", "Rules that run together, word by word from the left."),
    "repeat": Key("rules", "Rules that keep or remove roles, run until nothing changes."),
}

RULE_KEYS = {
    "id": Key("text", "The rule's name. An inherited rule's id changes that rule."),
    "why": Key("text", "The reason for the rule."),
    "match": Key("text", "A pattern, with <...> round the words to change."),
    "unless": Key("text", "A second pattern. The words that it marks are spared."),
    "cases": Key("cases", "Several patterns in place of 'match', each with its own reason."),
    **ACTION_KEYS,
    **BLOCK_KEYS,
    "examples": Key("sentences", "Sentences in which the rule gives a word/role its label."),
    "not-examples": Key("sentences", "Sentences in which the rule leaves each word/role alone."),
    "before": Key("text", "Put the rule just before the rule with this id."),
    "after": Key("text", "Put the rule just after the rule with this id."),
    "enabled": Key("switch", "'no' switches the rule off."),
}

# What those who know Constraint Grammar or other rule languages may write for one of our keys.
OTHER_WORDS = {
    "select": "keep", "delete": "remove", "discard": "remove", "map": "set", "replace": "set",
    "tag": "set", "append": "add", "pattern": "match", "if": "match", "except": "unless",
}  # fmt: skip

CASE_KEYS = {
    "why": Key("text", "The reason for this case."),
    "match": RULE_KEYS["match"],
    "unless": Key("text", "A second pattern. The words that it marks are spared by this case."),
    "examples": Key("sentences", "Sentences in which this case gives a word/role its label."),
    "not-examples": Key("sentences", "Sentences in which this case leaves each word/role alone."),
}

SWITCH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
LIST_KEYS = {"file": Key("text", "A text file beside the rules, with a word on each line.")}
LIST_EDIT_KEYS = {
    **LIST_KEYS,
    "with": Key("names", "Words to add."),
    "without": Key("names", "Words to take out of the inherited list or the file."),
}
LEXICON_KEYS = {"file": Key("text", "A CSV or text file beside the rules: a word, then its roles.")}


def json_schema() -> dict[str, Any]:
    """The shape of a rule file, for editors. Names and patterns are the checker's to judge."""

    def shape(name: str) -> dict[str, Any]:
        return {"$ref": f"#/definitions/{name}"}

    def record(keys: dict[str, Key]) -> dict[str, Any]:
        # In draft 7, which editors know best, a description beside a reference is ignored.
        fields = {n: {"description": k.about, "allOf": [shape(k.shape)]} for n, k in keys.items()}
        return {"type": "object", "properties": fields, "additionalProperties": False}

    def named(values: dict[str, Any]) -> dict[str, Any]:
        return {"type": ["object", "null"], "additionalProperties": values}

    texts = {"type": "array", "items": shape("text")}
    spellings = [s for word in SWITCH for s in (word, word.title(), word.upper())]
    exclusive = [*combinations([*ACTION_KEYS, *BLOCK_KEYS], 2), ("before", "after")]
    exclusive.append(("match", "cases"))
    clashes = [{"required": list(pair)} for pair in exclusive]
    rule = record(RULE_KEYS) | {"required": ["id"], "not": {"anyOf": clashes}}
    case = record(CASE_KEYS) | {"required": ["match"]}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "An obvious rule file",
        **record(FILE_KEYS),
        "definitions": {
            # To us every scalar is text, but an editor takes `no`, `1` and `null` for values.
            "text": {"type": ["string", "number", "boolean", "null"]},
            "format": {"enum": [int(FORMAT), FORMAT]},
            "mode": {"enum": ["together", "apart"]},
            "switch": {"enum": [*spellings, True, False]},
            "names": {"anyOf": [shape("text"), texts]},
            "sentences": shape("names"),
            "roles": {"anyOf": [named(shape("text")), texts]},
            "groups": named(shape("names")),
            "words": {"anyOf": [shape("names"), record(LIST_KEYS)]},
            "lists": named({"anyOf": [shape("names"), record(LIST_EDIT_KEYS)]}),
            "lexicon": record(LEXICON_KEYS) | {"required": ["file"]},
            "tokens": record(TOKEN_KEYS) | {"type": ["object", "null"]},
            "patterns": named(shape("text")),
            "cases": {"type": "array", "minItems": 1, "items": case},
            "rules": {"type": ["array", "null"], "items": rule},
        },
    }
