"""`lexicon:` as rules that run first and give each listed word its roles."""

from collections import defaultdict
from collections.abc import Mapping

from .draft import Draft
from .lexicon_file import read_lexicon, role_finder
from .model import Mark, Origin, Pattern, Rule, Spelling, Step
from .wordtests import Scope


def lexicon_rules(draft: Draft, roles: Mapping[str, str], scope: Scope) -> list[Rule]:
    """A rule for each role. A later file's rows for a word replace those of an earlier file."""
    words: defaultdict[str, set[str]] = defaultdict(set)
    for written, path in draft.lexicons:
        with draft.problems.caught(written):
            rows = read_lexicon(path, role_finder(roles, scope.groups))
            # To fold them as one text is many times quicker than word by word.
            folded = {named: scope.fold("\n".join(rows[named])).split("\n") for named in rows}
            for earlier in words.values():
                earlier.difference_update(*folded.values())
            for named, listed in folded.items():
                for role in named:
                    words[role].update(listed)
    if not words:
        return []
    written = draft.lexicons[-1][0]
    origin = Origin(written, 0, len(written.text("a file's name")))
    why = f"The word is listed in {' or '.join(path.name for _, path in draft.lexicons)}."

    def rule(role: str) -> Rule:
        match = Pattern(Mark(Step(Spelling("word", frozenset(words[role])), origin)), written)
        return Rule(f"lexicon:{role}", match, None, "add", (role,), why, (), (), written)

    return [rule(role) for role in sorted(words) if words[role]]
