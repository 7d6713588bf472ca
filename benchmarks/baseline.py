"""The obvious tagger beside NLTK's unigram tagger, and `obvious score` beside `udeval`."""

from functools import partial

from common import EWT_TRAIN, process_seconds, program, seconds, show, tagged_sentences, texts
from nltk.tag import UnigramTagger

from obvious_tagger import load
from obvious_tagger.tokens import Tokens


def tagging(name, sentences, unigram):
    tokens, fresh = Tokens.of(sentences), partial(load, "obvious")
    peer = seconds(lambda _: unigram.tag_sents(sentences))
    lists = seconds(lambda tagger: tagger.tag_sents(sentences), fresh)
    yield f"tag_sents, {name}", "NLTK unigram", lists, peer, 3
    batch = seconds(lambda tagger: tagger.tag_batch(tokens), fresh)
    yield f"tag_batch, {name}", "NLTK unigram", batch, peer, None


def rows():
    unigram = UnigramTagger(tagged_sentences(EWT_TRAIN))
    for name, sentences in texts().items():
        yield from tagging(name, sentences, unigram)
    ours = process_seconds(program("obvious"), "score", EWT_TRAIN, EWT_TRAIN)
    peer = process_seconds(program("udeval"), EWT_TRAIN, EWT_TRAIN, repeats=1)
    yield "obvious score, EWT train", "udeval", ours, peer, 25


if __name__ == "__main__":
    show(rows())
