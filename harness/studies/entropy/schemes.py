"""Bracketing schemes, which are rule files alone or joined by `+`, and the text that they see."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import fspath
from pathlib import Path

import numpy as np

from obvious_tagger import load
from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.files import shipped
from obvious_tagger.language.model import Position, RuleSet, walk
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Brackets, Flags, Tokens

from ...corpus import Corpus
from ...corpus.trees import has_tree
from ...names import shorten
from ...scoring.gold import Gold
from ...scoring.signature import Signature
from ...scoring.units import Units
from ...taggers.languages import mismatch
from ...taggers.rules import Rules, RuleSpec
from ...tagsets.punctuation import Punctuation
from ...tagsets.registry import Tagsets
from ..decompose.decomposer import Decomposer, one_reading
from ..decompose.trees import subject_words, tree_subjects
from ..plain_text import check_language
from .hypertags import Bracketing
from .indicators import measure
from .results import Measured

PAPER_SCHEMES = ("p", "a", "d", "n", "s", "sn")
SUBJECT = "subject"


@dataclass(frozen=True)
class Scheme:
    """A way to bracket text: one rule file, or several that are run in turn."""

    name: str
    parts: tuple[RuleTagger, ...]

    @property
    def signature(self) -> str:
        return f"{shorten(self.name)}@{'+'.join(part.digest for part in self.parts)}"

    @property
    def needs_subjects(self) -> bool:
        return any(SUBJECT in _ready_made(part.rules) for part in self.parts)

    def brackets(
        self, seen_by: Callable[[Rules], Tokens], subjects: Brackets | None
    ) -> tuple[Brackets, ...]:
        """The brackets that the rules make. `seen_by` gives the text as a part sees it."""
        layers: tuple[Brackets, ...] = (subjects,) if subjects else ()
        given = len(layers)
        for part in self.parts:
            layers = part.tag_batch(replace(seen_by(Rules(part)), brackets=layers)).brackets
        return layers[given:]


def load_scheme(spec: RuleSpec) -> Scheme:
    """A built-in scheme, a rule file, or several of them with `+` between."""
    built_in = {path.stem: path for path in (shipped("rules") / "schemes").glob("*.yaml")}
    if isinstance(spec, RuleTagger):
        return Scheme(spec.rules.name, (_checked(spec, spec.rules.name),))
    written = fspath(spec)
    parts, names = [], []
    for name in [written] if Path(written).is_file() else dict.fromkeys(written.split("+")):
        if name.lower() in built_in:
            parts.append(load(built_in[name.lower()]))
            names.append(name.lower())
        elif Path(name).is_file():
            parts.append(part := _checked(load(Path(name).absolute()), name))
            names.append(name if part.rules.name.lower() in built_in else part.rules.name)
        else:
            nearby = map(str, Path(name).parent.glob("*.yaml"))
            advice = suggest(name, [*built_in, *nearby], "schemes")
            raise ObviousError(f"there is no scheme or rule file '{name}'", advice)
    return Scheme("+".join(names), tuple(parts))


def _checked(part: RuleTagger, path: str) -> RuleTagger:
    if not any(rule.action == "bracket" for rule in part.rules.rules):
        advice = "Add a rule with a line such as 'bracket: clause'."
        raise ObviousError("this scheme brackets nothing", advice, Place(path))
    if name := min(set(_ready_made(part.rules)) - {SUBJECT}, default=None):
        advice = f"Only '{SUBJECT}' does. Make any other with a rule."
        raise ObviousError(f"the bracket '{name}' does not come ready-made", advice, Place(path))
    return part


def _ready_made(rules: RuleSet) -> Iterator[str]:
    """The brackets that a rule tests before any rule has made them."""
    made = {""}
    for rule in rules.rules:
        for pattern in filter(None, (rule.match, rule.unless)):
            tests = (test for test in walk(pattern.root) if isinstance(test, Position))
            yield from (test.bracket for test in tests if test.bracket not in made)
        if rule.action == "bracket":
            made.update(rule.targets)


@dataclass(eq=False)
class TaggedText:
    """A corpus with the tags to count: those of `tagger`, or its own if that is None."""

    corpus: Corpus
    tagger: str | None
    tagsets: Tagsets
    gold: Gold
    subject_rules: RuleSpec | None
    punct_tags: Sequence[str] = ()
    _seen: dict[str | None, Tokens] = field(default_factory=dict)

    def _seen_by(self, rules: Rules) -> Tokens:
        if rules.rules.source not in self._seen:
            self._seen[rules.rules.source] = one_reading(rules, self.corpus, self.tagsets)
        return self._seen[rules.rules.source]

    @cached_property
    def _in_trees(self) -> Flags:
        """The sentences whose subjects can be read from trees of Universal Dependencies."""
        usable: Flags = has_tree(self.corpus) & subject_words(self.corpus).any()
        return usable

    @cached_property
    def _decomposer(self) -> Decomposer:
        return Decomposer(self.subject_rules, self.tagsets)

    @cached_property
    def subjects(self) -> tuple[Brackets, str]:
        """The subjects, and where they came from: `trees`, `rules` or `trees and rules`."""
        corpus, in_trees = self.corpus, self._in_trees
        if in_trees.all():
            return tree_subjects(corpus), "trees"
        self._decomposer.check_language(corpus)
        found = self._decomposer.run(corpus).subjects()
        if not in_trees.any():
            return found, "rules"
        given, wanted = tree_subjects(corpus), ~in_trees[corpus.tokens.sentence_of(found.starts)]
        starts = np.sort(np.append(given.starts, found.starts[wanted]))
        ends = np.sort(np.append(given.ends, found.ends[wanted]))
        return Brackets(found.name, starts, ends), "trees and rules"

    def unfit_for(self, scheme: Scheme) -> str | None:
        """Why a scheme cannot be applied to these tags or in this language, if it cannot."""
        known = self.tagsets.recognise(self.corpus).values()
        bridged = any(self.tagsets.route(name, "upos") is not None for name in known)
        needs_rules = scheme.needs_subjects and not self._in_trees.all()
        if not bridged and (needs_rules or any(part.rules.source for part in scheme.parts)):
            return "no bridge leads from these tags to upos. Give a rule file with --bridge."
        if needs_rules and (reason := mismatch(self._decomposer.parser, self.corpus)):
            return f"there are no trees, and {reason}. Give your own --subject-rules."
        return None

    def measure(self, scheme: Scheme, order: int, punct: bool, seed: int) -> Measured:
        """Bracket the text and count it. Without `punct`, punctuation goes after bracketing."""
        for part in scheme.parts:
            check_language(Rules(part), self.corpus, "Use a scheme for its language.")
        tokens = self.corpus.tokens
        subjects, found_by = self.subjects if scheme.needs_subjects else (None, None)
        layers = scheme.brackets(self._seen_by, subjects)
        kept = np.ones(len(tokens), bool) if punct else ~self.marks.words
        if not kept.any():
            place = Place(self.corpus.name)
            raise ObviousError("there is only punctuation", "Leave out --no-punct.", place)
        tags = self.gold.tags.take(kept).compact().ids
        sentences = np.append(0, kept.cumsum())[tokens.starts]
        placed = Bracketing.of(layers, kept)
        marks = "yes" if punct else self.marks.signature
        # Whatever moves a bracket, such as the rules for subjects, shows in the last field.
        signature = Signature(self._task, punct=marks, brackets=placed.digest())
        found = measure(tags, sentences, Units.of(self.corpus, kept), placed, order, seed)
        return Measured(scheme.name, found, str(signature), found_by)

    @cached_property
    def marks(self) -> Punctuation:
        return self.gold.punctuation(self.punct_tags)

    @cached_property
    def _task(self) -> Signature:
        return Signature(corpus=self.gold.signature()["corpus"], tagset=self.gold.tagset.name)
