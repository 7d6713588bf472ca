"""Rule sets beside the quickest taggers: a sentence at a time, in batches, and on readings.

Each figure is the best of a few runs, each in a new process, on text that nothing was tuned to.
"""

import random
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import crfsuite_peer
from common import DATA, EWT_TRAIN, process_seconds, program, show, tagged_sentences

from obvious_tagger.harness import learn, read_corpus

ANALYSER = "/usr/share/apertium/apertium-eng-cat/eng-cat.automorf.bin"
TAGS = ["n", "vblex", "adj", "adv", "det", "pr", "prn", "np", "inf", "pres", "past", "pp", "pl"]
REPEATS = 3


def call(*arguments):
    """The seconds that a function of `calls.py` takes."""
    command = [sys.executable, Path(__file__).with_name("calls.py"), *arguments]
    return min(float(subprocess.check_output(command)) for _ in range(REPEATS))


def new_text(words):
    """Sentences of Brown and other treebanks than EWT, to about so many words."""
    others = ["en_gum-ud-dev", "en_ctetex-ud-test", "en_atis-ud-test", "pcm_nsc-ud-dev"]
    corpora = [read_corpus(DATA / "nltk_data" / "corpora" / "brown", "inline")]
    corpora += [read_corpus(DATA / "ud" / f"{name}.conllu") for name in others]
    sentences = [sentence for corpus in corpora for sentence in corpus.tokens.sentences()]
    random.Random(0).shuffle(sentences)
    while words > 0:
        for sentence in sentences:
            if (words := words - len(sentence)) > -len(sentence):
                yield sentence


def saved(path, words):
    lines = ("".join(f"{word}\tX\n" for word in sentence) for sentence in new_text(words))
    path.write_text("\n".join(lines), "utf-8")
    return path


def constraints(count=100):
    """The same random rules, as ours and for vislcg3. A sweep sees its own changes, as CG does."""
    pick, ours, theirs = random.Random(0), [], []
    for number in range(count):
        target, other, barrier = pick.sample(TAGS, 3)
        action, verb = pick.choice([("keep", "SELECT"), ("remove", "REMOVE")])
        match, context = pick.choice([
            (f"only(was({other})) <any>", f"(-1C ({other}))"),
            (f"<any> only(was({other}))", f"(1C ({other}))"),
            (f"was({barrier}) <any> was({other})", f"(-1 ({barrier})) (1 ({other}))"),
            (f"was({other}) (not was({barrier}))* <any>", f"(*-1 ({other}) BARRIER ({barrier}))"),
        ])  # fmt: skip
        rule = f"{{id: r{number}, match: {match}, {action}: was({target})}}"
        ours.append(f"- {{id: s{number}, sweep: [{rule}]}}")
        theirs.append(f"{verb} ({target}) IF {context} ;")
    return (
        "\n".join(["from: apertium", "readings: together", "rules:", *ours]),
        "\n".join(['DELIMITERS = "<END>" ;', "BEFORE-SECTIONS", *theirs]),
    )


def analysed(words):
    """Apertium's readings of the text, in the CG stream."""
    sentences = list(new_text(words))
    distinct = sorted({word for sentence in sentences for word in sentence if word.isalpha()})
    stream = subprocess.check_output(
        ["lt-proc", "-w", ANALYSER], input=" , ".join(distinct).encode()
    )
    printed = subprocess.check_output(["cg-conv", "-a"], input=stream).decode()
    known = {}
    for lines in (f'"<{cohort}'.split("\n") for cohort in printed.split('"<')[1:]):
        known[lines[0]] = "\n".join([lines[0], *(line for line in lines if line.startswith("\t"))])
    cohorts = (
        [known.get(f'"<{word}>"', '"<,>"\n\t"," cm') for word in sentence] for sentence in sentences
    )
    return "".join("\n".join([*each, '"<END>"\n\t"." sent\n\n']) for each in cohorts)


def constraint_row(folder, words):
    ours, theirs, text = folder / "rules.yaml", folder / "rules.cg3", folder / "text.cg"
    for path, content in zip((ours, theirs, text), (*constraints(), analysed(words)), strict=True):
        path.write_text(content, "utf-8")
    commands = (
        [program("obvious"), "tag", text, "--rules", ours],
        ["vislcg3", "-g", theirs, "-I", text],
    )
    outputs = [subprocess.check_output(command).split() for command in commands]
    assert outputs[0] == outputs[1], "the two disagree"
    seconds = (process_seconds(*command, repeats=REPEATS) for command in commands)
    return f"obvious tag, 100 constraints, {words:,} words", "vislcg3", *seconds, 3


def rows():
    with TemporaryDirectory() as name:
        folder = Path(name)
        short, long = saved(folder / "short.tsv", 25_000), saved(folder / "long.tsv", 200_000)
        (model := folder / "model").write_bytes(
            crfsuite_peer.train(tagged_sentences(EWT_TRAIN)).model
        )
        learned = learn(EWT_TRAIN, folder / "learned.yaml").path
        perceptron, crfsuite = call("perceptron", short), call("crfsuite", short, model)
        english = call("tag", short, "english")
        yield "english.tag in a loop", "NLTK perceptron", english, perceptron, 2
        yield "english.tag in a loop", "CRFsuite", english, crfsuite, 2
        yield "learned tag in a loop", "CRFsuite", call("tag", short, learned), crfsuite, 2
        yield (
            "obvious.tag in a loop",
            "NLTK perceptron",
            call("tag", short, "obvious"),
            perceptron,
            8,
        )
        batch = call("tag_sents", short, "english")
        yield "english.tag_sents, 25,000 words", "NLTK perceptron", batch, perceptron, 20
        batch = call("tag_sents", long, "english")
        yield "english.tag_sents, 200,000 words", "rustling's HMM", batch, call("hmm", long), 1
        yield constraint_row(folder, 1_000_000)


if __name__ == "__main__":
    show(rows())
