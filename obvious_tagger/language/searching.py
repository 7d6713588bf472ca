"""A pattern that stands in no rule file, as `obvious search` takes it."""

import yaml

from ..folding import PLAIN, Folding
from .document import Source, Value
from .model import Pattern, RuleSet
from .patterns import parse_pattern
from .wordtests import Scope


def search_pattern(text: str, rules: RuleSet | None = None, fold: Folding = PLAIN) -> Pattern:
    """Check a pattern, which may use the names of a rule set. With no <...>, all is marked.

    `fold` is how to compare words if there is no rule set to say.
    """
    scope = Scope({}, {}, {}, set(), False)
    if rules:
        made = {rule.targets[0] for rule in rules.rules if rule.action == "bracket"}
        scope = Scope(rules.roles, rules.groups, rules.lists, made, bool(rules.source))
        scope.together = rules.together
    scope.fold = rules.fold if rules else fold
    patterns = rules.patterns if rules else {}
    scope.searching, scope.pattern_names = True, patterns
    start, end = (yaml.Mark("", 0, line, 0, None, 0) for line in (0, text.count("\n")))
    node = yaml.ScalarNode("", text, start, end)
    return parse_pattern(Value(node, Source("the pattern", text)), scope, patterns.get)
