"""Loads a rule file: reads it as a draft, then checks that and looks up every name in it."""

from collections.abc import Iterator
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path

from ..collector import collector_paused
from ..errors import ObviousError, RuleFileError, suggest
from ..folding import folding
from ..labels import label_of, readings
from ..tagsets import Tagset, tagset
from .document import MAX_DEPTH
from .draft import Draft
from .lexicon import lexicon_rules
from .locating import locate
from .model import RuleSet
from .named_patterns import NamedPatterns
from .problems import MAX_PROBLEMS, TooManyProblems
from .rule_checking import RuleChecker
from .together import is_together
from .tokenising import read_conventions
from .wordlists import not_one_word
from .wordtests import RESERVED, Scope

# What stands for the file's name where rules come as a string.
TEXT = "<text>"


@collector_paused()
def read_rules(name_or_path: str | PathLike[str], text: str | None = None) -> RuleSet:
    """Read a built-in rule set, a rule file or its `text`, or raise an error with all problems."""
    path = locate(fspath(name_or_path)) if text is None else Path(name_or_path)
    draft, more = Draft(), []
    try:
        with draft.problems.caught():
            draft.read(path, text=text)
            if not draft.missing_parents:
                rules = Checker(draft).rule_set(path.stem)
    except TooManyProblems:
        more = [ObviousError(f"There are more problems than these {MAX_PROBLEMS}.")]
    if draft.problems:
        problems = sorted(draft.problems, key=lambda fault: fault.place or ())
        raise RuleFileError(problems + more, draft.files)
    return rules


class Checker:
    """Makes a rule set of a draft, and adds any faults to the draft's problems."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.problems = draft, draft.problems
        lists = {name: frozenset(words) for name, words in draft.lists.items()}
        tags = {name: str(tag.node.value) for name, (_, tag) in draft.roles.items()}
        self.scope = Scope(tags, {}, lists, draft.brackets, "from" in draft.header)
        self.language = self._header("language")
        self.scope.fold = folding(self.language, apostrophes=bool(draft.tokens))
        with self.problems.caught():
            self.scope.together = is_together(draft.header.get("readings"), self.scope.has_input)
        self.patterns = NamedPatterns(draft, self.scope)
        self._rules = RuleChecker(self.scope, self.patterns, self.problems)

    def rule_set(self, default_name: str) -> RuleSet:
        scored_as = tagset((self._header("tagset") or "upos").lower())
        roles = {name: self._role(name, scored_as) for name in self.draft.roles}
        for name in self.draft.groups:
            self._group(name, ())
        self.patterns.build()
        steps = [
            *lexicon_rules(self.draft, roles, self.scope),
            *map(self._rules.step, self.draft.rules.entries),
        ]
        source = self._header("from")
        tokens = read_conventions(self.draft, self.language)
        rules = RuleSet(
            name=self._header("name") or default_name,
            language=self.language,
            tagset=scored_as.name,
            source=source and source.lower(),
            roles=roles,
            groups=self.scope.groups,
            lists=self.scope.lists,
            patterns=self.patterns.of_last_file(),
            steps=tuple(filter(None, steps)),
            files=tuple(self.draft.files),
            defined=self.draft.defined,
            amendments=tuple(self.draft.rules.amendments),
            doubts=(*self.draft.doubts, *self._list_doubts(), *self.patterns.unused()),
            trained_on=self.draft.trained_on,
            together=self.scope.together,
            tokens=tokens,
        )
        if rules.gives_readings and rules.source:
            return replace(rules, tagset=rules.source)
        return rules

    def _list_doubts(self) -> Iterator[ObviousError]:
        for name, words in self.draft.lists.items():
            key = self.draft.defined["lists", name][-1]
            if name in self.scope.phrase_lists:
                continue
            if name not in self.scope.word_lists:
                advice = "Use it with in(...), or delete it."
                advice += " To add to an inherited list, give it that name."
                yield key.error(f"no rule uses the list '{name}'", advice)
            elif spaced := [word for word in words if " " in word]:
                typed = self.draft.spaced.get(name, [])
                # Without quotes, it is far likelier that a comma is missing.
                for item in typed:
                    if not item.is_quoted:
                        self.problems.report(not_one_word(item, name))
                entry = typed[0].node.value if typed else min(spaced)
                cause = f"'{entry}' in the list '{name}' matches only one word with a space in it"
                advice = f"To match several words in a row, write phrase-in({name})."
                yield (typed[0] if typed else key).error(cause, advice)

    def _header(self, key: str) -> str | None:
        with self.problems.caught():
            if key in self.draft.header:
                return self.draft.header[key].text(f"'{key}'") or None
        return None

    def _role(self, name: str, scored_as: Tagset) -> str:
        """Check a role, and return its tag in standard spelling."""
        key, value = self.draft.roles[name]
        with self.problems.caught():
            if name in RESERVED or not name or "|" in name or name.startswith("!"):
                raise key.error(f"a role cannot be called '{name}'", "Choose another name.")
            tags = readings(value.text("a role's tag")) or [""]
            for tag in tags:
                is_known = scored_as.spell(tag) or (" " in tag and scored_as.spell_label(tag))
                if not (tag and is_known):
                    advice = suggest(tag, scored_as.tags, f"{scored_as.name} tags")
                    cause = f"role '{name}' is scored as '{tag}', which is no {scored_as.name} tag"
                    raise value.error(cause, advice)
            return label_of(scored_as.spell(tag) or tag for tag in tags)
        return ""

    def _group(self, name: str, within: tuple[str, ...]) -> None:
        """Look a group's members up, after any groups among them."""
        if name in self.scope.groups:
            return
        key, members = self.draft.defined["groups", name][-1], self.draft.groups[name]
        with self.problems.caught():
            if name in RESERVED or name in self.draft.roles:
                raise key.error(f"'{name}' already names a role or a test", "Rename the group.")
            if name in within or len(within) > MAX_DEPTH:
                self.scope.groups[name] = frozenset()
                cause = "holds itself" if name in within else "is nested too deeply"
                raise key.error(f"the group '{name}' {cause}", "List its roles one by one.")
            for member, _ in members:
                if member in self.draft.groups:
                    self._group(member, (*within, name))
        if name not in self.scope.groups:
            self.scope.groups[name] = self._rules.roles(members)
