"""A spaCy pipeline."""

import sys
from collections.abc import Iterable
from itertools import takewhile
from typing import Any

import numpy as np

from obvious_tagger.errors import TaggerError
from obvious_tagger.tokens import Column, Tokens

from ...corpus import Corpus
from ..adapter import Adapter, Context, importable
from ..processes.hosted import hosted
from ..protocol import Probabilities, Tagger

# At the end of a pipeline these change no tag. The parser does, through the attribute ruler.
_AFTER_TAGS = ("ner", "entity_linker", "textcat")
_LEMMATISERS = ("lemmatizer", "trainable_lemmatizer")


class Spacy(Tagger):
    splits_clitics = True

    def __init__(self, nlp: Any, annotated: bool = False) -> None:
        import spacy

        self.nlp, self.annotated = nlp, annotated
        self.name = f"spacy:{nlp.lang}_{nlp.meta['name']}"
        self.version = f"{spacy.__version__}+{nlp.meta['version']}"
        self.language = None if nlp.lang == "xx" else nlp.lang

    def annotating(self) -> Tagger:
        return Spacy(self.nlp, annotated=True)

    def tag(self, text: Corpus) -> Corpus:
        return self._output(self._run(self._docs(text)))

    def tag_raw(self, sentences: list[str]) -> Corpus:
        return self._output(self._run(sentences))

    def probabilities(self, text: Corpus) -> Probabilities | None:
        from scipy.special import softmax

        if "tagger" not in self.nlp.pipe_names:
            return None
        tagger, rows = self.nlp.get_pipe("tagger"), []
        # The tagger listens to the vectors that the pipeline leaves in each doc.
        for doc in self._run(self._docs(text)):
            rows.append(tagger.model.ops.to_numpy(tagger.model.predict([doc])[0]))
        scores = np.concatenate(rows).astype(float)
        if len(scores) != len(text):
            return None
        # Whether the model gives logits or probabilities depends on its config.
        normalised = scores.min() >= 0 and np.allclose(scores.sum(axis=1), 1, atol=1e-3)
        return Probabilities(list(tagger.labels), scores if normalised else softmax(scores, axis=1))

    def _docs(self, text: Corpus) -> Iterable[Any]:
        from spacy.tokens import Doc

        return (Doc(self.nlp.vocab, words) for words in text.tokens.sentences())

    def _run(self, texts: Iterable[Any]) -> Iterable[Any]:
        names = reversed(self.nlp.pipe_names)
        unneeded = _AFTER_TAGS if self.annotated else _AFTER_TAGS + _LEMMATISERS
        idle = takewhile(lambda name: self.nlp.get_pipe_meta(name).factory in unneeded, names)
        docs: Iterable[Any] = self.nlp.pipe(texts, disable=list(idle))
        return docs

    def _output(self, docs: Iterable[Any]) -> Corpus:
        fields = ["IS_SPACE", "ORTH", "POS", "TAG", *(["LEMMA", "MORPH"] if self.annotated else [])]
        rows = [doc.to_array(fields) for doc in docs]
        rows = [row[row[:, 0] == 0] for row in rows]
        words, upos, xpos, *more = map(self._column, np.concatenate(rows).T[1:])
        starts = np.unique(np.cumsum([0, *map(len, rows)]))
        # The model sometimes takes a word for white space, which is no tag of any treebank.
        upos = upos.map(lambda tag: "" if tag == "SPACE" else tag)
        xpos = xpos.map(lambda tag: "" if tag == "_SP" else tag)
        layers = {key: tags for key, tags in (("upos", upos), ("xpos", xpos)) if any(tags.values)}
        if not layers:
            raise TaggerError("the pipeline gives no tags", "It needs a tagger or a morphologizer.")
        lemmas, features = [column if any(column.values) else None for column in more] or [None] * 2
        return Corpus(self.name, Tokens(words, starts), layers, lemmas=lemmas, features=features)

    def _column(self, hashes: Any) -> Column:
        distinct, ids = np.unique(hashes, return_inverse=True)
        return Column(ids, [self.nlp.vocab.strings[key] for key in distinct.tolist()])


def load(model: str, context: Context) -> Tagger:
    import spacy

    folder = context.path(model)
    if not (folder.is_dir() or spacy.util.is_package(model)):
        advice = f"Run 'python -m spacy download {model}', or name a pipeline's folder."
        raise TaggerError(f"there is no spaCy pipeline '{model}'", advice)
    tagger = Spacy(spacy.load(model if spacy.util.is_package(model) else folder), context.annotated)
    tagger.name = f"spacy:{model}"
    return tagger


def adopt(thing: object) -> Tagger | None:
    spacy = sys.modules.get("spacy")
    return Spacy(thing) if spacy and isinstance(thing, spacy.Language) else None


SPACY = Adapter(
    "spacy", "MODEL", "A spaCy pipeline, by name or folder", hosted(load),
    "pip install 'obvious-tagger[spacy]' && python -m spacy download en_core_web_sm",
    importable("spacy"), adopt,
)  # fmt: skip
