"""`derived:CORPUS`: the rules that one whole corpus gives."""

from dataclasses import replace
from functools import cached_property

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.folding import folding
from obvious_tagger.language.loader import read_rules
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Tokens

from ..corpus import PIECE_WORDS, Corpus
from ..opening import open_corpus
from ..options import FileOptions
from ..scoring.training import Training
from ..tagsets.registry import Tagsets
from .recipe import Text
from .writing import DerivedFile

NAME = "derived"


def labelled(corpus: Corpus, tagsets: Tagsets, tagset: str | None) -> tuple[Tokens, str]:
    """A corpus's ordinary words with its tags in a tagset, by default the one it is scored in."""
    tagset = (tagset or tagsets.default_tagset(corpus)).lower()
    tags = tagsets.convert(corpus, tagset).tags
    return replace(tagsets.unescaped(corpus).tokens, tags=tags), tagset


class Derivation:
    """The rules of a corpus, as a `file` and as a `tagger`."""

    def __init__(self, corpus: Corpus, tagsets: Tagsets, tagset: str | None = None) -> None:
        self.corpus = corpus
        self.tokens, tagset = labelled(corpus, tagsets, tagset)
        found = Text(
            lambda: self.tokens.batches(PIECE_WORDS), fold=folding(corpus.language)
        ).rules()
        if not found:
            cause = "no word has a single tag to derive rules from"
            raise ObviousError(cause, "Name a tagged corpus.", Place(corpus.name))
        self.file = DerivedFile(found, tagset, corpus.language)

    @cached_property
    def tagger(self) -> RuleTagger:
        rules = read_rules(f"<{NAME}>", self.file.text({}))
        files, seen = (*rules.files, *self.corpus.inputs), Training.of(self.tokens).checksums
        name = f"{NAME}:{self.corpus.name}"
        return RuleTagger(replace(rules, name=name, files=files, trained_on=seen))


def derivation(
    spec: object, reading: FileOptions | None = None, tagset: str | None = None
) -> Derivation | None:
    """The rules that a spec names, if it is `derived:CORPUS`."""
    prefix, _, name = spec.partition(":") if isinstance(spec, str) else ("", "", "")
    if prefix.lower() != NAME:
        return None
    if not name:
        raise ObviousError("derived rules need a corpus to come from", f"Write {NAME}:CORPUS.")
    corpus, tagsets = open_corpus(name, reading or FileOptions()), Tagsets()
    asked = tagset and tagsets.check_name(tagset)
    return Derivation(corpus, tagsets, asked or tagsets.own_tagset(corpus))
