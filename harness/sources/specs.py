"""From what a user names to a corpus: a file, a folder, a catalogue name or tagged sentences."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from obvious_tagger.errors import ObviousError, Place, nearest
from obvious_tagger.files import STDIN, shipped

from ..corpus import Corpus
from ..formats.reading import read_corpus
from ..respelling import ordinary
from ..scoring.bridge import Bridges
from ..settings import Settings
from .catalogue import catalogue, fetch

SAMPLE = "sample"
TaggedSentences = Iterable[Iterable[tuple[str, str | None]]]
CorpusSpec = str | PathLike[str] | Corpus
Corpora = CorpusSpec | TaggedSentences | Iterable[CorpusSpec | TaggedSentences] | Mapping[str, Any]


def open_corpus(spec: CorpusSpec, settings: Settings, fallback: str = "inline") -> Corpus:
    """`fallback` is the format of a file that fits no other: `text` where raw text will do."""
    corpus = spec if isinstance(spec, Corpus) else _named(fspath(spec), settings, fallback)
    if settings.gold_tagset:
        corpus = replace(corpus, tagsets=dict.fromkeys(corpus.layers, settings.gold_tagset.lower()))
    return replace(corpus, language=settings.language or corpus.language)


def _named(name: str, settings: Settings, fallback: str) -> Corpus:
    if name != STDIN and not Path(name).exists():
        if name == SAMPLE:
            corpus = read_corpus(shipped("corpora") / "sample.conllu")
            credit = "Written for obvious, and model-labelled"
            return replace(corpus, name=SAMPLE, language="en", credit=credit, licence="MIT")
        if entry := catalogue().get(name):
            corpus = read_corpus(fetch(name), fallback=fallback)
            return replace(
                corpus, name=name, language=entry.language, credit=entry.credit,
                licence=entry.licence,
            )  # fmt: skip
        if Path(name).stem == name and (near := nearest(name, catalogue())):
            advice = f"Did you mean '{near}'? See: obvious corpora list"
            raise ObviousError("no such file, nor a name in the catalogue", advice, Place(name))
    corpus = read_corpus(name, settings.gold_format, settings.encoding, fallback)
    # A treebank's files keep their names from release to release.
    if name.endswith(".conllu") and (entry := catalogue().get(Path(name).stem)):
        return replace(corpus, credit=entry.credit, licence=entry.licence)
    return corpus


def locate_corpus(name: str, settings: Settings) -> str:
    """A corpus's name as it is seen from here, if it was written in `settings.folder`."""
    path = settings.path(name)
    return name if not path.exists() and name in (SAMPLE, *catalogue()) else str(path)


def open_training(name: str, settings: Settings) -> Corpus:
    """A corpus for a tagger to learn from, with its words as the tagger will be given them."""
    corpus = open_corpus(locate_corpus(name, settings), Settings(encoding=settings.encoding))
    if not corpus.layers:
        raise ObviousError("there is no tag to learn from", "Name a tagged corpus.", Place(name))
    return unescaped(corpus, Bridges(settings.bridges))


def unescaped(corpus: Corpus, bridges: Bridges) -> Corpus:
    """The corpus with ordinary quotes and brackets, where it is spelled as Penn or Brown is."""
    tagsets = list(bridges.recognise(corpus).values())
    if "upos" in tagsets:
        return corpus
    tokens = corpus.tokens
    for name in tagsets:
        tokens = ordinary(tokens, name)
    return replace(corpus, tokens=tokens)


def corpus_list(corpora: Corpora) -> list[CorpusSpec]:
    """One corpus, a list of them, or a dict from names to them. Each may be tagged sentences."""
    if isinstance(corpora, str | PathLike | Corpus):
        return [corpora]
    if isinstance(corpora, Mapping):
        return [_spec(name, corpus) for name, corpus in corpora.items()]
    items: list[Any] = [
        item if isinstance(item, str | PathLike | Corpus) else list(item) for item in corpora
    ]
    first = next((item for item in items if item), None)
    if isinstance(first, list) and _is_pair(first[0]):
        return [_spec("gold", items)]
    return [_spec(f"gold {number}", item) for number, item in enumerate(items, 1)]


def _spec(name: str, corpus: Any) -> CorpusSpec:
    if isinstance(corpus, str | PathLike | Corpus):
        return corpus
    sentences = [sentence for sentence in map(list, corpus) if sentence]
    for number, sentence in enumerate(sentences, 1):
        if not all(map(_is_pair, sentence)):
            advice = 'Write a sentence as [("Go", "VERB"), ("!", "PUNCT")], with None for no tag.'
            raise ObviousError(f"sentence {number} of {name} is not (word, tag) pairs", advice)
    return Corpus.of_pairs(name, sentences)


def _is_pair(item: object) -> bool:
    match item:
        case (str(word), str() | None):
            return bool(word.strip())
    return False
