"""A rule set as a tagger."""

from dataclasses import replace
from functools import cache
from os import PathLike

from obvious_tagger import load
from obvious_tagger.cohorts import COHORTS
from obvious_tagger.errors import ObviousError, TaggerError
from obvious_tagger.inspect.trace import last_rules
from obvious_tagger.labels import fold
from obvious_tagger.language.locating import built_in_rule_sets
from obvious_tagger.language.model import RuleSet
from obvious_tagger.language.tokenising import conventions_for
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokeniser.conventions import Conventions
from obvious_tagger.tokens import Column, Tokens

from ..corpus import Corpus
from ..derived.source import derivation
from ..scoring.gold import Gold
from ..scoring.prediction import Prediction
from ..scoring.training import Training
from ..tagsets.implied import as_input
from ..tagsets.registry import Tagsets
from .protocol import Tagger

RuleSpec = str | PathLike[str] | RuleTagger
# What the user calls each of `Tokens.layers` that a corpus may lack.
ANNOTATIONS = {"lemma": "lemmas", "feats": "features"}


def lacking_layers(rules: RuleSet, tokens: Tokens) -> str:
    """What the rules test and the tokens do not have, as in "lemmas and features"."""
    lacking = set() if rules.together else rules.layers - tokens.layers.keys()
    return " and ".join(name for layer, name in ANNOTATIONS.items() if layer in lacking)


def load_rules(spec: RuleSpec) -> RuleTagger:
    if not isinstance(spec, str | PathLike | RuleTagger):
        advice = "Give its name, its path, or what obvious_tagger.load returns."
        raise ObviousError(f"a {type(spec).__name__} is not a rule set", advice)
    if isinstance(spec, RuleTagger):
        return spec
    if found := derivation(spec):
        return found.tagger
    return built_in(spec).tagger if spec in built_in_rule_sets() else load(spec)


@cache
def built_in(name: str) -> "Rules":
    return Rules(load(name))


class Rules(Tagger):
    has_rules = True

    def __init__(self, tagger: RuleTagger, name: str | None = None) -> None:
        self.tagger, self.rules = tagger, tagger.rules
        self.name, self.language = name or self.rules.name, self.rules.language
        self.version = tagger.digest
        self.training = Training(self.rules.trained_on) if self.rules.trained_on else None

    def view(self, corpus: Corpus, tagsets: Tagsets) -> Corpus:
        """Rules with `from:` start from the corpus's own tags, in that tagset.

        Rules that test lemmas or features see those too.
        """
        text = super().view(corpus, tagsets)
        if self.rules.layers:
            text = replace(text, lemmas=corpus.lemmas, features=corpus.features)
        if self.rules.together and corpus.cohorts:
            return replace(text, cohorts=corpus.cohorts)
        if not self.rules.source:
            return text
        tags = tagsets.convert(corpus, self.rules.source).tags
        return text.with_tags({"input": as_input(tags, self.rules)})

    def tokens(self, text: Corpus) -> Tokens:
        """Its `view` of a corpus, as the engine takes it."""
        given = {"lemma": text.lemmas, "feats": text.features, COHORTS: text.cohorts}
        layers = {name: column for name, column in given.items() if column is not None}
        return replace(text.tokens, tags=text.layers.get("input"), layers=layers)

    def conventions(self, language: str | None = None) -> Conventions:
        return conventions_for(self.rules, language)

    def tag(self, text: Corpus) -> Corpus:
        return self.output(text, self.tagger.tag_batch(self.tokens(text)).labels)

    def output(self, text: Corpus, roles: Column) -> Corpus:
        tagged = text.with_tags({"tag": self.tagger.scored(roles)}, {"tag": self.rules.tagset})
        return replace(tagged, lemmas=None, features=None)  # any that it saw are the gold's

    def run(self, corpus: Corpus, tagsets: Tagsets, raw: bool = False) -> tuple[Corpus, float]:
        if raw and self.rules.source:
            raise TaggerError(f"it starts from {self.rules.source} tags", "Leave out --raw.")
        output, seconds = super().run(corpus, tagsets, raw)
        given = f"it starts from the corpus's own {self.rules.source} tags, not from words alone"
        notes = [given] if self.rules.source else []
        if lacking := lacking_layers(self.rules, Tokens.of([]) if raw else self.tokens(corpus)):
            notes.append(f"it tests {lacking}, but the text has none")
        return replace(output, note="; ".join(notes)), seconds

    def last_rules(self, text: Corpus) -> Column:
        return last_rules(self.tagger, self.tokens(text))

    def whys(self) -> dict[str, str]:
        """A rule that gives no reason of its own has those of its cases."""
        rules = self.rules.rules
        return {rule.id: rule.why or " ".join(case.why for case in rule.cases) for rule in rules}

    def listed_words(self) -> set[str]:
        return {fold(word) for words in self.rules.lists.values() for word in words}

    def identity(self, prediction: Prediction, gold: Gold) -> str:
        """By its hash, since the same rules under another name set the same zero level."""
        name = "obvious" if self.version == built_in("obvious").version else "rules"
        hashes = [bridge.partition("@")[2] for bridge in prediction.bridges]
        return "+".join([f"{name}@{self.version}", *hashes])
