"""A corpus as a scheme sees it: words, tags and subjects."""

from functools import cached_property
from os import PathLike

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.tokens import Brackets, Column, Flags

from ...corpus import Corpus
from ...scoring.bridge import NATIVE, Bridges
from ...scoring.reference import Reference
from ...taggers.languages import mismatch
from ...taggers.rules import Rules
from ..decompose.decomposer import Decomposer, tags_for_rules
from ..decompose.trees import has_tree, subject_words, tree_subjects
from .hypertags import Bracketing
from .indicators import Indicators, measure
from .schemes import Scheme


class TaggedText:
    """`corpus` has the tags to count, which are `tagger`'s if it is named, and any trees."""

    def __init__(
        self,
        corpus: Corpus,
        tagger: str | None,
        bridges: Bridges,
        tagset: str | None,
        subject_rules: str | PathLike[str] | None,
    ) -> None:
        self.corpus, self.tagger, self.bridges = corpus, tagger, bridges
        self.subject_rules = subject_rules
        self.reference = Reference(corpus, bridges, tagset or self._own_tagset())
        self._converted = dict[str, Column]()

    def _own_tagset(self) -> str:
        found = self.bridges.recognise(self.corpus)
        return "upos" if "upos" in self.corpus.layers else next(iter(found.values()), NATIVE)

    def tags_in(self, tagset: str) -> Column:
        if tagset not in self._converted:
            self._converted[tagset] = tags_for_rules(self.corpus, tagset, self.bridges)
        return self._converted[tagset]

    @cached_property
    def _in_trees(self) -> Flags:
        """Trees with other relations than those of Universal Dependencies show no subjects."""
        usable: Flags = has_tree(self.corpus) & subject_words(self.corpus).any()
        return usable

    @cached_property
    def _decomposer(self) -> Decomposer:
        return Decomposer(self.subject_rules, self.bridges)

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
        known = self.bridges.recognise(self.corpus).values()
        bridged = any(self.bridges.route(name, "upos") is not None for name in known)
        needs_rules = scheme.needs_subjects and not self._in_trees.all()
        if not bridged and (needs_rules or any(part.rules.source for part in scheme.parts)):
            return "no bridge leads from these tags to upos. Give a rule file with --bridge."
        if needs_rules and (reason := mismatch(Rules(self._decomposer.parser), self.corpus)):
            return f"there are no trees, and {reason}. Give your own --subject-rules."
        return None

    def measure(self, scheme: Scheme, order: int, punct: bool, seed: int) -> Indicators:
        """The scheme always sees the punctuation, which is then left out unless `punct`."""
        tokens = self.corpus.tokens
        subjects = self.subjects[0] if scheme.needs_subjects else None
        layers = scheme.brackets(tokens, self.tags_in, subjects)
        kept = np.ones(len(tokens), bool) if punct else ~self.reference.is_punctuation()
        if not kept.any():
            raise ObviousError(
                "there is only punctuation", "Leave out --no-punct.", Place(self.corpus.name)
            )
        tags = self.reference.tags.take(kept).compact().ids
        sentences = np.append(0, kept.cumsum())[tokens.starts]
        return measure(tags, sentences, Bracketing.of(layers, kept), order, seed)
