"""What may be typed next in a rule file."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from obvious_tagger.errors import ObviousError
from obvious_tagger.language.document import Value
from obvious_tagger.language.draft import Draft
from obvious_tagger.language.locating import built_in_rule_sets
from obvious_tagger.language.problems import TooManyProblems
from obvious_tagger.language.schema import ACTION_KEYS, CASE_KEYS, FILE_KEYS, RULE_KEYS, Key
from obvious_tagger.language.wordtests import CALLS, PHRASES, RESERVED
from obvious_tagger.tagsets import tagset, tagsets

from ...names import how_many

# For each kind of name, each name with a few words about it.
Names = Mapping[str, Mapping[str, str]]
SHOWN_WORDS = 6
_KEY = re.compile(r"^( *(?:- +)*)(?:([\w-]+):(?: |$))?")
_TESTS = {
    **dict.fromkeys(sorted(RESERVED), ""),
    **{f"{name}(": "test" for name in (*CALLS, *PHRASES)},
}


class Completions(NamedTuple):
    """`choices` stand in the place of the `typed` start of a name."""

    typed: str
    choices: dict[str, str]


def names_in(path: Path, text: str) -> Names | None:
    """The names that a file defines or inherits, even if it has mistakes. None if it is no YAML."""
    draft = Draft()
    with suppress(ObviousError, TooManyProblems):
        draft.read(path, text=text)
        defined = (found.own.values() for found in draft.names.values())
        scored_as = _plain(draft.header.get("tagset")).lower() or "upos"
        return {
            "roles": {name: _plain(tag) for name, (_, tag) in draft.roles.items()},
            "groups": {name: _some([m for m, _ in got]) for name, got in draft.groups.items()},
            "lists": {name: _some(sorted(words)) for name, words in draft.lists.items()},
            "patterns": {p.name: _plain(p.body) for own in defined for p in own if p},
            "rules": {name: _plain(r.fields.get("why")) for name, r in draft.rules.by_id.items()},
            "brackets": dict.fromkeys(
                [
                    *draft.brackets,
                    *(_plain(r.fields.get("bracket")) for r in draft.rules.by_id.values()),
                ],
                "",
            ),
            "tags": dict.fromkeys(tagset(scored_as).tags, ""),
        }
    return None


def complete(before: str, names: Names) -> Completions:
    """The names that fit after the text `before`, which runs from the start of the file."""
    *above, line = before.split("\n")
    typed = line[len(line) - len(re.split(r"[^\w-]", line)[-1]) :].lstrip("-")
    if re.search(r"(?:^|\s)#", line):
        return Completions(typed, {})
    line = line.removesuffix(typed)
    keys = _keys_above(above, line)
    at_key = bool(re.search(r"^[ -]*$|^ *(?:- +)?\{(?:.*,)? *$", line))
    if flow := re.findall(r"[{,] *([\w-]+): ", line) if "{" in line and not at_key else None:
        keys.append(flow[-1])
    choices = _choices(keys, line, at_key, names)
    return Completions(typed, {name: about for name, about in choices.items() if name})


def _choices(keys: list[str], line: str, at_key: bool, names: Names) -> Mapping[str, str]:
    def of(*kinds: str) -> dict[str, str]:
        return {name: about for kind in kinds for name, about in names.get(kind, {}).items()}

    match keys:
        case []:
            return _described(FILE_KEYS)
        case ["patterns", _] | ["rules", *_, "match" | "unless"]:
            if not (inside := re.search(r"([\w-]+)\([^()]*$", line)):
                return of("roles", "groups", "patterns") | _TESTS
            if inside[1] == "in" or inside[1].endswith("-in"):
                return of("lists")
            if inside[1] in ("inside", "opens", "closes"):
                return of("brackets")
            return of("roles", "groups") if inside[1] == "only" else {}
        case ["rules", *_, "cases"] if at_key:
            return _described(CASE_KEYS)
        case ["rules"] | ["rules", *_, "sweep" | "repeat"] if at_key:
            return _described(RULE_KEYS)
        case ["rules", *_, "before" | "after"]:
            return of("rules")
        case ["rules", *_, "examples" | "not-examples"] if re.search(r"\S[/|]!?$", line):
            return of("roles", "groups")
        case ["rules", *_, "bracket"]:
            return of("brackets")
        case ["rules", *_, key] if key in ACTION_KEYS:
            return of("roles", "groups")
        case ["groups", _]:
            return of("roles", "groups")
        case ["groups" | "lists" as kind] if at_key:
            return of(kind)
        case ["roles", _]:
            return of("tags")
        case ["extends"]:
            return dict.fromkeys(built_in_rule_sets(), "built in")
        case ["tagset" | "from"]:
            return {name: found.about for name, found in tagsets().items()}
    return {}


def _keys_above(above: list[str], line: str) -> list[str]:
    """The keys that a line stands under, by its indent, from the outermost to its own."""
    keys: list[str] = []
    reach = len(line) + 1
    for earlier in [line, *reversed(above)]:
        lead, key = found.groups() if (found := _KEY.match(earlier)) else ("", None)
        if earlier is line or (key and len(lead) < reach):
            reach = len(lead)
            keys[:0] = [key] if key else []
        if not reach:
            break
    return keys


def _described(keys: Mapping[str, Key]) -> dict[str, str]:
    return {f"{name}: ": key.about.partition("\n")[0] for name, key in keys.items()}


def _plain(value: Value | None) -> str:
    return " ".join(value.text("").split()) if value and value.is_text else ""


def _some(words: Collection[str]) -> str:
    first = ", ".join(list(words)[:SHOWN_WORDS])
    return first if len(words) <= SHOWN_WORDS else f"{first}… ({how_many(len(words), 'word')})"
