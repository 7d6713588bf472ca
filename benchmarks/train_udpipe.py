"""Train a UDPipe tagger: python benchmarks/train_udpipe.py TRAIN.conllu MODEL.udpipe"""

import sys
from pathlib import Path

from ufal import udpipe

# Tags only: lemmas would take longer to learn than all the rest.
TAGGER = "use_lemma=0;provide_lemma=0;use_feats=0;provide_feats=0;iterations={}"


def train(text, iterations=10, tokenizer=udpipe.Trainer.NONE, tagger=TAGGER):
    """The bytes of a model that has learned from some CoNLL-U."""
    reader, error = udpipe.InputFormat.newConlluInputFormat(), udpipe.ProcessingError()
    reader.setText(text)
    sentences = udpipe.Sentences()
    while reader.nextSentence(sentence := udpipe.Sentence(), error):
        sentences.append(sentence)
    model = udpipe.Trainer.train(
        "morphodita_parsito", sentences, udpipe.Sentences(), tokenizer,
        tagger.format(iterations), udpipe.Trainer.NONE, error,
    )  # fmt: skip
    if error.occurred():
        raise RuntimeError(error.message)
    return bytes(model)


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(train(Path(sys.argv[1]).read_text(encoding="utf-8")))
