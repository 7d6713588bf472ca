"""Notes on rules that ask for a tag, a lemma, a feature or a reading that the input lacks."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.files import is_built_in
from obvious_tagger.inspect.inputs import InputTest, input_tests, never_passed
from obvious_tagger.language.actions import SHRINKING
from obvious_tagger.language.model import Rule, RuleSet, Step, Was, walk
from obvious_tagger.language.together import USE_THE_MODE
from obvious_tagger.tagsets import tagset
from obvious_tagger.tokens import Tokens

MOST_NOTES = 5


def unknown_tags(rules: RuleSet) -> Iterator[ObviousError]:
    """A note on each `was(...)` that names a tag which the input's tagset does not have."""
    source = tagset(rules.source or "")
    if not source.tags or source.features or rules.together:
        return
    known = {name.casefold() for name in (*source.tags, *source.prefixes, *source.suffixes)}
    for rule, test, origin in _written_by_user(input_tests(rules)):
        for name in sorted(test.features - known) if isinstance(test, Was) else ():
            if not known.issuperset(name.split()):
                advice = suggest(source.spell(name) or name, source.tags, f"{source.name} tags")
                cause = f"no word can pass was({name.upper()}): it is no {source.name} tag"
                yield origin.error(f"rule '{rule.id}': {cause}", advice)


def readings_notes(rules: RuleSet) -> Iterator[ObviousError]:
    """A note on a `keep` or `remove` that has no roles to choose among.

    Its author probably means to choose among the input's readings, as a constraint grammar does.
    """
    for rule in rules.rules if rules.source else ():
        if rule.action in ("set", "add"):
            if rules.together or _may_give_a_second_role(rule):
                return
        elif rule.action in SHRINKING and not (rule.readings or is_built_in(Path(rule.place.path))):
            cause = f"rule '{rule.id}': '{rule.action}' acts on roles, not on the input's readings"
            advice = f"To choose among those, name them, as in '{rule.action}: was(n)'."
            if not rules.together:
                cause += ", and each of those runs alone"
                advice += f" {USE_THE_MODE}"
            yield rule.written.error(cause, advice)
            return


def _may_give_a_second_role(rule: Rule) -> bool:
    """False for a rule that only names an input tag, as `match: <was(n)>` with `add: noun` does."""
    tests = (part.test for part in walk(rule.match.root) if isinstance(part, Step))
    only_renames = all(isinstance(test, Was) for test in tests)
    return len(rule.targets) > 1 or (rule.action == "add" and not only_renames)


def idle_tests(rules: RuleSet, tokens: Tokens, corpus: str) -> list[str]:
    """Notes on tests that no word of a corpus passes, though it has the layer that they test."""
    if rules.together:
        return []
    idle = never_passed(list(_written_by_user(input_tests(rules))), tokens, rules.fold)
    notes = [
        f"Rule '{rule.id}' tests {origin.chain[-1].text}, which no word of {corpus} has."
        for rule, _, origin in idle
    ]
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [f"The same goes for {len(notes) - MOST_NOTES} more."]
    return notes


def _written_by_user(tests: Iterable[InputTest]) -> Iterator[InputTest]:
    """Our bridges test many rare tags, and a user can do nothing about that."""
    return (test for test in tests if not is_built_in(Path(test.origin.written.source.path)))
