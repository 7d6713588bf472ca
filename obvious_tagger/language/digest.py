"""A hash of what a rule set does. Comments, reasons, examples and layout do not change it.

People publish these hashes, so the form that is hashed is spelt out here and never follows our
classes. A new feature of the language adds to the form only in a file that uses it.
"""

import hashlib
import json
from functools import cache

from . import model


def digest(rules: model.RuleSet) -> str:
    @cache  # a long list is hashed once, however many rules use it
    def members(strings: frozenset[str]) -> str:
        return _hash(sorted(strings))

    @cache
    def spelt(phrases: frozenset[tuple[str, ...]]) -> str:
        return _hash(sorted(map(" ".join, phrases)))

    def form(item: object) -> list[object] | None:
        match item:
            case model.Spelling(kind, values, inflected):
                made = ([members(part) for part in (i.stems, *i.endings)] for i in inflected)
                return ["Spelling", kind, members(values), *sorted(made)]
            case model.Phrase(phrases):
                return ["Phrase", spelt(phrases)]
            case model.Has(roles):
                return ["Has", members(roles)]
            case model.Was(features):
                return ["Was", members(features)]
            case model.Given(layer, values):
                return ["Given", layer, members(values)]
            case model.Position(kind, bracket):
                return ["Position", kind, bracket]
            case model.Not(test):
                return ["Not", form(test)]
            case model.Only(test):
                return ["Only", form(test)]
            case model.And(tests):
                return ["And", [*map(form, tests)]]
            case model.Or(tests):
                return ["Or", [*map(form, tests)]]
            case model.Step(test):
                return ["Step", form(test)]
            case model.Edge(side):
                return ["Edge", side]
            case model.Series(parts):
                return ["Series", [*map(form, parts)]]
            case model.Choice(parts):
                return ["Choice", [*map(form, parts)]]
            case model.Repetition(body, optional, many):
                return ["Repetition", form(body), optional, many]
            case model.Mark(body):
                return ["Mark", form(body)]
            case model.Except(body, spared):
                return ["Except", form(body), form(spared)]
            case model.Pattern(root):
                return ["Pattern", form(root)]
            case model.Rule():
                named = form(item.readings) or item.targets
                return ["Rule", form(item.match), form(item.unless), item.action, named]
            case model.Block():
                return ["Block", item.kind, [*map(form, item.rules)]]
            case None:
                return None
        raise TypeError(f"{type(item).__name__} has no form to hash")

    header: list[object] = [rules.language, rules.tagset, rules.source, rules.roles]
    if rules.together:
        header.append("together")
    if rules.tokens:
        header.append(["Tokens", rules.tokens.form()])
    return _hash(["RuleSet", *header, [*map(form, rules.steps)]])[:12]


def _hash(form: object) -> str:
    return hashlib.sha256(json.dumps(form, sort_keys=True).encode()).hexdigest()
