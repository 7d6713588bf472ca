"""Python calls, ours and the peers'. Each function sets up, and returns the call to be timed.

`python calls.py NAME FILE [ARGUMENT]` prints the seconds, so that each has a process of its own.
"""

import sys
from pathlib import Path
from time import perf_counter

from common import EWT_TRAIN, tagged_sentences

from obvious_tagger import harness, load
from obvious_tagger.harness import compare, evaluate, read_corpus, search
from obvious_tagger.harness.files.format import writer


def _words(path):
    return read_corpus(path).tokens.sentences()


def read(path, format):
    return lambda: read_corpus(path, format)


def write(path, format):
    corpus = read_corpus(path)
    tagged = corpus.with_tags({"tag": corpus.layers["upos"]})
    return lambda: sum(len(writer(format)(piece)) for _, piece in tagged.pieces())


def tag(path, rules):
    tagger, sentences = load(rules), _words(path)
    return lambda: list(map(tagger.tag, sentences))


def tag_sents(path, rules):
    tagger, sentences = load(rules), _words(path)
    return lambda: tagger.tag_sents(sentences)


def tag_batch(path, rules):
    tagger, tokens = load(rules), read_corpus(path).tokens
    return lambda: tagger.tag_batch(tokens)


def score(path, rules):
    return lambda: evaluate(rules, path)


def layers(path):
    return lambda: evaluate(path, path, layer="all")


def gap(path):
    return lambda: compare("english", "obvious", path)


def concordance(path):
    return lambda: search("word(to) <gold(NOUN)>", path)


def _tags(path):
    corpus = read_corpus(path)
    return corpus.tokens.by_sentence(corpus.layers["upos"].to_list())


def lists(path):
    tags = _tags(path)
    return lambda: harness.score(tags, tags)


def classification_report(path):
    from sklearn import metrics

    tags = [tag for sentence in _tags(path) for tag in sentence]
    return lambda: metrics.classification_report(tags, tags)


def unigram(path):
    from nltk.tag import UnigramTagger

    tagger, sentences = UnigramTagger(tagged_sentences(EWT_TRAIN)), _words(path)
    return lambda: tagger.tag_sents(sentences)


def perceptron(path):
    from nltk.tag import PerceptronTagger

    tagger, sentences = PerceptronTagger(), _words(path)
    return lambda: tagger.tag_sents(sentences)


def crfsuite(path, model):
    import crfsuite_peer

    tagger, sentences = crfsuite_peer.Tagger(Path(model).read_bytes()), _words(path)
    return lambda: list(map(tagger.tag, sentences))


def hmm(path):
    from rustling.hmm import HiddenMarkovModel

    pairs = [list(zip(*sentence, strict=True)) for sentence in tagged_sentences(EWT_TRAIN)]
    tagger, sentences = HiddenMarkovModel(n_states=17), _words(path)
    tagger.fit([list(words) for words, _ in pairs], [list(tags) for _, tags in pairs])
    return lambda: tagger.predict(sentences)


def conllu_library(path):
    import conllu

    return lambda: conllu.parse(Path(path).read_text(encoding="utf-8"))


def syntok(path):
    from syntok.segmenter import analyze

    return lambda: list(map(list, analyze(Path(path).read_text(encoding="utf-8"))))


def nltk_reader(path, kind):
    import nltk
    from nltk.corpus import reader

    folder, name = str(Path(path).parent), [Path(path).name]
    nltk.data.path.append(folder)
    found = {
        "inline": lambda: reader.TaggedCorpusReader(folder, name),
        "trees": lambda: reader.BracketParseCorpusReader(folder, name),
    }[kind]()
    return lambda: list(found.tagged_sents())


if __name__ == "__main__":
    call = globals()[sys.argv[1]](*sys.argv[2:])
    start = perf_counter()
    kept = call()
    print(perf_counter() - start)
