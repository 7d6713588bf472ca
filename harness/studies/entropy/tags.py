"""A corpus as a scheme sees it: words, tags and subjects."""

from functools import cached_property

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.tokens import Brackets, Flags, Tokens

from ...corpus import Corpus
from ...corpus.trees import has_tree
from ...scoring.gold import prepare
from ...scoring.signature import Signature
from ...taggers.languages import mismatch
from ...taggers.rules import Rules, RuleSpec
from ...tagsets.registry import Tagsets
from ..decompose.decomposer import Decomposer, one_reading
from ..decompose.trees import subject_words, tree_subjects
from .hypertags import Bracketing
from .indicators import measure
from .measured import Measured
from .schemes import Scheme


class TaggedText:
    """A corpus with the tags to count, which are `tagger`'s if it is named, and any trees."""

    def __init__(
        self,
        corpus: Corpus,
        tagger: str | None,
        tagsets: Tagsets,
        tagset: str | None,
        subject_rules: RuleSpec | None,
    ) -> None:
        self.corpus, self.tagger, self.tagsets = corpus, tagger, tagsets
        self.subject_rules, self._seen = subject_rules, dict[str | None, Tokens]()
        self.gold = prepare(corpus, tagsets, tagset or tagsets.own_tagset(corpus))

    def _seen_by(self, rules: Rules) -> Tokens:
        if rules.rules.source not in self._seen:
            self._seen[rules.rules.source] = one_reading(rules, self.corpus, self.tagsets)
        return self._seen[rules.rules.source]

    @cached_property
    def _in_trees(self) -> Flags:
        """Trees with other relations than those of Universal Dependencies show no subjects."""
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
        """The scheme always sees the punctuation, which is then left out unless `punct`."""
        tokens = self.corpus.tokens
        subjects, found_by = self.subjects if scheme.needs_subjects else (None, None)
        layers = scheme.brackets(self._seen_by, subjects)
        kept = np.ones(len(tokens), bool) if punct else ~self.gold.is_punctuation()
        if not kept.any():
            raise ObviousError(
                "there is only punctuation", "Leave out --no-punct.", Place(self.corpus.name)
            )
        tags = self.gold.tags.take(kept).compact().ids
        sentences = np.append(0, kept.cumsum())[tokens.starts]
        placed = Bracketing.of(layers, kept)
        # Whatever moves a bracket, such as the rules for subjects, shows in the last field.
        signature = Signature(self._task, punct="yes" if punct else "no", brackets=placed.digest())
        return Measured(
            scheme.name, measure(tags, sentences, placed, order, seed), str(signature), found_by
        )

    @cached_property
    def _task(self) -> Signature:
        return Signature(corpus=self.gold.signature()["corpus"], tagset=self.gold.tagset.name)
