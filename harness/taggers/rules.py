"""A rule set as a tagger."""

from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column

from ..corpus import Corpus
from .base import Tagger


class Rules(Tagger):
    def __init__(self, tagger: RuleTagger) -> None:
        self.tagger = tagger
        self.name, self.version = tagger.rules.name, tagger.digest
        self.language = tagger.rules.language

    def tag(self, text: Corpus) -> Corpus:
        tags = self.tagger.scored(self.tagger.tag_batch(text.tokens).labels)
        return text.with_tags({"tag": tags}, {"tag": self.tagger.rules.tagset})

    def deciding_rules(self, text: Corpus) -> Column:
        """For each word, the id of the last rule that changed its roles."""
        from obvious_tagger.engine.trace import deciding_rules

        return deciding_rules(self.tagger.program, text.tokens)
