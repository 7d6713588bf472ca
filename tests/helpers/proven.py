"""A stricter check than `rules check`, for our own grammars."""

from obvious_tagger.harness.workbench.examples import cases_held


def unproven_cases(tagger):
    """The cases that have no example which they alone explain."""
    proven = {
        example.case for example, words in cases_held(tagger).items() if [example.case] in words
    }
    rules = tagger.rules.rules
    return [f"{rule.id}, {c.cited}" for rule in rules for c in rule.cases if c not in proven]
