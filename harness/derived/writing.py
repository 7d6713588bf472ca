"""Derived rules as an ordinary rule file."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypedDict

from obvious_tagger.language.schema import FORMAT

from ..rule_text import as_line, as_role, as_word, quoted, role_name, wrapped
from .recipe import Found, form

HEADER = """\
# An hour's worth of rules, derived from a tagged corpus. Edit it like any other rule file.
#
# Each rule tags only the words that the earlier rules leave. Its reason says how many of those
# words it got right in that corpus.
"""
# A longer list stands by itself, under a name.
SHORT_LIST = 3


class Written(TypedDict):
    """A rule as the file has it. `words` are those of its list, if it has one."""

    id: str
    why: str
    match: str
    set: str
    words: list[str]


class DerivedFile:
    def __init__(self, found: Sequence[Found], tagset: str, language: str | None) -> None:
        self._header = {"language": language, "tagset": tagset}
        self._roles: dict[str, str] = {}
        for rule in found:
            if rule.tag not in self._roles:
                self._roles[rule.tag] = role_name(rule.tag, self._roles.values())
        self.rules = list(map(self._written, found))

    def _written(self, rule: Found) -> Written:
        role, keys, words = self._roles[rule.tag], list(map(quoted, rule.keys)), []
        name, before = rule.kind, ""
        match rule.kind:
            case "words":
                name, about = f"words-{role}", f"Common words that are usually {rule.tag}"
                words = list(rule.keys) if len(keys) > SHORT_LIST else []
                test = f" and in({quoted(name)})" if words else f" and word({', '.join(keys)})"
            case "capitals":
                about, test = "Capitals within a sentence", " and capitalised and not first"
            case "ends" | "starts":
                name = f"{rule.kind}-{rule.keys[0]}"
                about = f"Words that {rule.kind[:-1]} with '{rule.keys[0]}'"
                test = f" and {rule.kind}({keys[0]}) and not word({keys[0]})"
            case "after":
                left = self._roles[rule.keys[0]]
                name, about = f"after-{left}", f"Words just after {rule.keys[0]}"
                before, test = f"{quoted(left)} ", ""
            case _:
                shape = form()["shapes"][rule.kind]
                about, test = shape["why"], f' and regex("{shape["regex"]}")'
        why = f"{about} ({rule.right:,} of {rule.seen:,} are {rule.tag})."
        return Written(id=name, why=why, match=f"{before}<untagged{test}>", set=role, words=words)

    def text(self, examples: Mapping[str, str]) -> str:
        """`examples` has a line for some of the rules, by their ids."""
        lines = [f"{HEADER}format: {FORMAT}"]
        lines += [f"{key}: {as_word(value)}" for key, value in self._header.items() if value]
        roles = (f"{as_word(role)}: {as_word(tag)}" for tag, role in self._roles.items())
        lines += ["", "roles: {", wrapped(roles) + "}", "", "lists:"]
        for rule in (rule for rule in self.rules if rule["words"]):
            lines += [f"  {as_word(rule['id'])}: [", wrapped(map(as_word, rule["words"])) + "]"]
        lines += ["", "rules:"]
        for is_sweep, rules in groupby(self.rules, lambda rule: rule["match"][0] != "<"):
            if is_sweep:
                why = "One sweep from the left, so that a guess feeds the next."
                lines += ["", "  - id: neighbours", f"    why: {why}", "    sweep:"]
            for rule in rules:
                own = [f"- id: {as_word(rule['id'])}", f"  why: {as_line(rule['why'])}"]
                own += [f"  match: {as_line(rule['match'])}", f"  set: {as_role(rule['set'])}"]
                own += [f"  examples: {as_line(e)}" for e in [examples.get(rule["id"])] if e]
                lines += [(6 if is_sweep else 2) * " " + line for line in own]
        return "\n".join(lines) + "\n"
