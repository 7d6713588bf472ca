"""The tagsets that a user's rule files imply, by their `from:` and `tagset:` lines."""

from collections.abc import Iterable
from dataclasses import replace

from obvious_tagger.labels import readings
from obvious_tagger.language.model import RuleSet, Was
from obvious_tagger.tagsets import Tagset, tagset
from obvious_tagger.tokens import Column


def input_tagset(rules: RuleSet) -> Tagset:
    """The tagset that a bridge reads. If it is the user's own, its tags are those tested."""
    if (described := tagset(rules.source or "")).tags:
        return described
    tested = {name for test in rules.tests() if isinstance(test, Was) for name in test.features}
    names = sorted(map(str.upper, tested))
    # As in Brown, `fw-` and `-tl` are decorations; `-lrb-` and `--` are tags.
    lettered = [name for name in names if name.strip("-")]
    prefixes = [name for name in lettered if name.endswith("-") and not name.startswith("-")]
    suffixes = [name for name in lettered if name.startswith("-") and not name.endswith("-")]
    tags = [name for name in names if name not in prefixes + suffixes]
    decorated = Tagset(described.name, tags=tags, prefixes=prefixes, suffixes=suffixes)
    return replace(decorated, features="any", compound="+")


def output_tagset(name: str, rule_sets: Iterable[RuleSet]) -> Tagset:
    """The tags that can be given by the rule sets that are scored as this tagset."""
    labels = (tag for rules in rule_sets if rules.tagset == name for tag in rules.roles.values())
    return Tagset(name, tags=sorted({tag for label in labels for tag in readings(label)}))


def as_input(tags: Column, rules: RuleSet) -> Column:
    """Input tags as `was` sees them when the rules serve as a bridge."""
    tagset = input_tagset(rules)
    return tags.map(lambda label: tagset.for_rules(tagset.spell_label(label) or label))
