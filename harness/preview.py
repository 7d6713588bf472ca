"""A file as we read it, for `obvious corpora show`: described, or in another format."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from obvious_tagger.tokens import Column

from .corpus import Corpus
from .files.format import writer
from .files.read_as import ReadAs, describe, read_as
from .opening import open_corpus
from .options import Options
from .report.presentable import FORMAT
from .taggers.adapter import Context
from .taggers.predictions import read_predictions
from .tagsets.registry import Tagsets

SENTENCES = 3
WORDS = 40


@dataclass(frozen=True)
class Shown:
    """A corpus, and the tagset of each of its layers that has one we know."""

    corpus: Corpus
    tagsets: dict[str, str]

    @classmethod
    def of(cls, name: str, options: Options, is_prediction: bool = False) -> Self:
        if is_prediction:
            context = Context(
                encoding=options.reading.encoding,
                prediction_format=options.prediction_format,
                prediction_columns=options.prediction_columns,
            )
            corpus = read_predictions(name, context).in_tagset(options.prediction_tagset)
        else:
            corpus = open_corpus(name, options.reading)
        tagsets = Tagsets(options.bridges)
        for stated in corpus.tagsets.values():
            tagsets.check_name(stated)
        if options.tagset:
            target = tagsets.check_name(options.tagset)
            layers = {"tag": tagsets.convert(corpus, target).tags}
            return cls(replace(corpus, layers=layers), {"tag": target})
        return cls(corpus, tagsets.recognise(corpus))

    def read_as(self) -> ReadAs:
        names = [self.tagsets.get(layer, "unknown") for layer in self.corpus.layers]
        return read_as(self.corpus, " and ".join(names) if self.tagsets else None)

    def _layers(self) -> list[str]:
        """The names of its layers, with any in UPOS first."""
        return sorted(self.corpus.layers, key=lambda at: self.tagsets.get(at, at) != "upos")

    def _tags(self) -> Column:
        return self.corpus.or_blank(next(map(self.corpus.layers.get, self._layers()), None))

    def counts(self) -> dict[str, int]:
        corpus = self.corpus
        return {
            "words": len(corpus),
            "tagged": int(self._tags().where(bool).sum()),
            "sentences": corpus.tokens.sentence_count,
            "documents": len(corpus.documents.compact().values) if corpus.documents else 1,
        }

    def first_sentences(self) -> list[str]:
        first = self.corpus.with_tags({"tag": self._tags()}).select(slice(SENTENCES))
        lines = [line.split(" ") for line in writer("inline")(first).split("\n")[:-1]]
        return [" ".join(line if len(line) <= WORDS else [*line[:WORDS], "..."]) for line in lines]

    def converted(self, format: str) -> Iterator[str]:
        """The corpus in another format. CoNLL-U takes UPOS and one more layer; others take one."""
        write, layers = writer(format), {"tag": self._tags()}
        if format.lower() == "conllu":
            layers = {"upos": self.corpus.or_blank(None)}
            for layer in reversed(self._layers()):
                field = "upos" if self.tagsets.get(layer, layer) == "upos" else "xpos"
                layers[field] = self.corpus.layers[layer]
        return (write(piece) for _, piece in self.corpus.with_tags(layers).pieces() if len(piece))

    def to_dict(self) -> dict[str, object]:
        about = {"format": FORMAT, "corpus": self.corpus.name, "read_as": self.read_as()}
        return {**about, **self.counts(), "first_sentences": self.first_sentences()}

    def __str__(self) -> str:
        counts = ", ".join(f"{name}: {count:,}" for name, count in self.counts().items())
        about = f"{self.corpus.name}: {describe(self.read_as())}"
        return "\n".join([about, counts.capitalize(), "", *self.first_sentences()])
