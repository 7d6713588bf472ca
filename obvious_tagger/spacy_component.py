"""A rule set as a spaCy component: `nlp.add_pipe("obvious", config={"rules": "english"})`.

spaCy imports this file through its entry point whenever it starts, so the rest is imported late.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.parts_of_speech import IDS as POS_IDS
from spacy.pipeline import Sentencizer
from spacy.tokens import Doc, Span, Token
from spacy.util import minibatch

from .errors import ObviousError
from .tokens import Brackets, Column, Tokens

if TYPE_CHECKING:
    from .packing import Packed
    from .tagger import RuleTagger

SAVED_AS = "rules.json"


class RuleComponent:
    """Gives each word its role as `tag_` and its UPOS tag as `pos_`, and brackets as spans."""

    def __init__(self, rules: str, spans_key: str, overwrite: bool) -> None:
        from .packing import Packed

        self.spans_key, self.overwrite, self._sentencizer = spans_key, overwrite, Sentencizer()
        self._packed: Packed | ObviousError
        try:
            self._packed = Packed.load(rules)
        except ObviousError as error:
            # spaCy makes the component before it hands over the saved copy of the rules.
            self._packed = error

    @property
    def packed(self) -> Packed:
        if isinstance(self._packed, ObviousError):
            raise self._packed
        return self._packed

    def __call__(self, doc: Doc) -> Doc:
        self._tag([doc])
        return doc

    def pipe(self, docs: Iterable[Doc], batch_size: int = 1000) -> Iterator[Doc]:
        for batch in minibatch(docs, batch_size):
            self._tag(batch)
            yield from batch

    def _tag(self, docs: list[Doc]) -> None:
        tagger = self.packed.tagger
        sentences = [sentence for doc in docs for sentence in self._sentences(doc)]
        words = [word for sentence in sentences for word in sentence]
        if tagger.program.makes_brackets or tagger.rules.source or tagger.rules.layers:
            tagged = tagger.tag_batch(self._tokens(sentences, words))
            roles = tagged.labels.to_list()
            self._add_spans(docs, words, tagged.brackets)
        else:
            pairs = tagger.tag_sents([word.text for word in sentence] for sentence in sentences)
            roles = [role or "" for sentence in pairs for _, role in sentence]
        for word, role in zip(words, roles, strict=True):
            if role and (self.overwrite or not word.tag):
                word.tag_ = role
            if (tag := _upos(tagger, role)) and (self.overwrite or not word.pos):
                word.pos_ = tag

    def _add_spans(self, docs: list[Doc], words: list[Token], layers: tuple[Brackets, ...]) -> None:
        if not layers:
            return
        for doc in docs:
            doc.spans[self.spans_key] = []
        found = [
            (start, end, layer.name)
            for layer in layers
            for start, end in zip(layer.starts.tolist(), layer.ends.tolist(), strict=True)
        ]
        for start, end, name in sorted(found, key=lambda span: (span[0], -span[1])):
            doc = words[start].doc
            doc.spans[self.spans_key].append(Span(doc, words[start].i, words[end - 1].i + 1, name))

    def _sentences(self, doc: Doc) -> list[list[Token]]:
        """Its words, without white space. Where no sentences are marked, punctuation ends them."""
        if doc.has_annotation("SENT_START"):
            starts = [sentence.start for sentence in doc.sents]
        else:
            starts = [n for n, starts in enumerate(self._sentencizer.predict([doc])[0]) if starts]
        stretches = (doc[start:end] for start, end in pairwise([*starts, len(doc)]))
        return [[word for word in stretch if not word.is_space] for stretch in stretches]

    def _tokens(self, sentences: list[list[Token]], words: list[Token]) -> Tokens:
        """The words, with whatever the rules want from earlier components."""
        rules, tags, layers = self.packed.tagger.rules, None, {}
        if rules.source:
            tags = Column.of(word.pos_ if rules.source == "upos" else word.tag_ for word in words)
            if words and not any(tags.values):
                cause = f"{rules.name} starts from {rules.source} tags, but the words have none"
                raise ObviousError(cause, "Put a tagger before it in the pipeline.")
        if rules.layers:
            layers["lemma"] = Column.of(word.lemma_ for word in words)
            layers["feats"] = Column.of(str(word.morph) for word in words)
        plain = Tokens.of([[word.text for word in sentence] for sentence in sentences])
        return Tokens(plain.words, plain.starts, tags, (), layers)

    def to_bytes(self, **_: Any) -> bytes:
        return json.dumps(self.packed.to_dict()).encode()

    def from_bytes(self, data: bytes, **_: Any) -> RuleComponent:
        from .packing import Packed

        self._packed = Packed.from_dict(json.loads(data))
        return self

    def to_disk(self, path: str | Path, **_: Any) -> None:
        data = self.to_bytes()
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, SAVED_AS).write_bytes(data)

    def from_disk(self, path: str | Path, **_: Any) -> RuleComponent:
        return self.from_bytes(Path(path, SAVED_AS).read_bytes())


@lru_cache(1000)
def _upos(tagger: RuleTagger, roles: str) -> str:
    """The one UPOS tag that some roles are scored as, or nothing."""
    tag = tagger.scored(Column.repeat(roles, 1)).at(0)
    return tag if tagger.rules.tagset == "upos" and tag in POS_IDS else ""


def make(nlp: Language, name: str, rules: str, spans_key: str, overwrite: bool) -> RuleComponent:
    return RuleComponent(rules, spans_key, overwrite)


Language.factory(
    "obvious",
    default_config={"rules": "english", "spans_key": "obvious", "overwrite": True},
    assigns=["token.tag", "token.pos", "doc.spans"],
    func=make,
)
