"""The commands for the papers' studies: probe, audit, tradeoff, entropy and so on."""

from typing import Any

import click

from obvious_tagger.errors import ObviousError

from ..options import Options
from ..report.presentable import Presentable
from .app import app, stream
from .options import GOLD, LENIENCY, TAGGING, corpora_option, options, taggers_option
from .output import reports


@app.command()
@taggers_option("obvious", "english")
@corpora_option
@options(*TAGGING, "baseline", *GOLD, *LENIENCY)
@reports
def probe(**given: Any) -> Presentable:
    """Score taggers on words in rare roles, and list the misses.

    Without -c, the built-in English probes are used. Your own are a sentence a line, with a tag on
    the test word only: They dog/VERB his life .

    $ obvious probe -t english -t spacy:en_core_web_sm
    $ obvious probe -t nltk -c my-probes.txt
    """
    from ..studies.probes import probe

    return probe(**given)


@app.command()
@taggers_option("english")
@click.option("-w", "--word", "words", multiple=True, help="A word to try, or word/ROLE.")
@click.option("--words", "word_file", metavar="FILE", help="A file of words to try.")
@click.option("--role", "roles", multiple=True, metavar="TAG", help="Try only this role.")
@click.option("--frames", metavar="FILE", help="Your own frames, in YAML.")
@click.option("--sieve", is_flag=True, help="Take rare roles away, and score what is left.")
@corpora_option
@click.option("--train", metavar="CORPUS", help="With --sieve: count the roles in this corpus.")
@click.option("--probes", metavar="FILE", help="With --sieve: your own probes.")
@options(*TAGGING, *GOLD, *LENIENCY)
@reports
def audit(sieve: bool, **given: Any) -> Presentable:
    """Find the roles that a tagger never gives a word.

    Each word is tried in frames: sentences with a gap that forces a role. The built-in words and
    frames are English. With --sieve, rare roles are taken from the tagger's output instead, to see
    whether that raises its score on a corpus.

    $ obvious audit -t apertium
    $ obvious audit -t nltk -w dog -w ford --role VERB
    $ obvious audit -t english-careful --sieve -c test.conllu
    """
    from ..studies import sieve as sieving
    from ..studies.audit import audit
    from ..studies.audit.frames import read_words

    if sieve and given.keys() & {"words", "word_file", "roles", "frames"}:
        advice = "Leave out --word, --words, --role and --frames, or else --sieve."
        raise ObviousError("--sieve takes its words from the corpus", advice)
    if sieve:
        return sieving.sieve(**given)
    if given.keys() & {"corpora", "probes", "train"}:
        advice = "Add --sieve, or give a word list with --words FILE."
        raise ObviousError("-c, --train and --probes are for --sieve", advice)
    if path := given.pop("word_file", None):
        listed = read_words(path, given.get("encoding", "utf-8"))
        given["words"] = [*given.get("words", ()), *listed]
    return audit(**given)


@app.command()
@taggers_option("obvious", "english")
@corpora_option
@options("timeout", "baseline", *GOLD, *LENIENCY)
@reports
def tradeoff(**given: Any) -> Presentable:
    """Find how many tags a word a tagger must offer to miss only 1% of the roles.

    $ obvious tradeoff -t english -t frequent:train.conllu -c test.conllu
    $ obvious tradeoff -t spacy:en_core_web_sm -t nltk -c test.conllu --plot curve.png
    """
    from ..studies.tradeoff import tradeoff

    return tradeoff(**given)


@app.command()
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@taggers_option()
@click.option(
    "--frames",
    type=click.Choice(["trees", "tags"], case_sensitive=False),
    help="Find verbs' complements and constructions in trees or in tags. The default is trees, "
    "if every corpus has them.",
)
@options(*TAGGING, "baseline", "by", *GOLD, *LENIENCY)
@reports
def difficulty(**given: Any) -> Presentable:
    """Measure how hard and how varied each corpus and genre is. Plain text will do.

    With -t, correlate each measure with the taggers' errors.

    $ obvious difficulty en_ewt-ud-test.conllu novel.txt --plot zipf.png
    $ obvious difficulty en_ewt-ud-test.conllu en_gum-ud-dev.conllu -t english -t nltk
    """
    from ..studies.difficulty import difficulty

    return difficulty(**given)


@app.command()
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@click.option(
    "--scheme", "schemes", multiple=True, metavar="FILE",
    help="Add a scheme: a rule file, clauses, or several joined by +. May be repeated.",
)  # fmt: skip
@click.option("--order", default=3, metavar="N", help="Also give H4 and so on, up to HN.")
@click.option("--letters", is_flag=True, help="Count a text's letters, with and without the space.")
@taggers_option()
@click.option("--subject-rules", metavar="FILE", help="Rules for subjects, if there are no trees.")
@options(*GOLD)
@reports
def entropy(corpora: tuple[str, ...], order: int, letters: bool, **given: Any) -> Presentable:
    """Test whether bracketing schemes capture structure.

    Gives the entropy of the tags, plain (p) and with brackets round words 2 to 5 (a), determiners
    (d), noun groups (n), the subject (s), and both of those (sn). The tags are the corpus's own
    unless --tagger or --tagset says otherwise; plain text is tagged by 'english'.

    $ obvious entropy en_ewt-ud-test.conllu
    $ obvious entropy manual.txt --scheme my.yaml --scheme s+my.yaml --plot entropy.svg
    $ obvious entropy alice.txt --letters
    """
    from ..studies.entropy import entropy, letter_entropy

    if not letters:
        return entropy(corpora, order=order, **given)
    if given.keys() & {"schemes", "taggers", "subject_rules", "tagset", "punct", "punct_tags"}:
        advice = "Leave out --scheme, --tagger, --subject-rules, --tagset and --no-punct."
        raise ObviousError("--letters counts no tags", advice)
    reading = {key: given[key] for key in ("encoding", "gold_format") if key in given}
    return letter_entropy(corpora, order, **reading)


@app.command()
@click.argument("file", default="-")
@click.option("--brief", is_flag=True, help="Print only the sentences, one on each line.")
@click.option("--evaluate", is_flag=True, help="Score the subjects against a treebank's trees.")
@click.option("--rules", metavar="FILE", help="Your own rules, in place of parsing/decompose.")
@click.option("--tokenised", is_flag=True, help="Read words between spaces, a sentence a line.")
@click.option("--input-format", "gold_format", metavar="NAME", help="Read text, lines and so on.")
@options("bridges", "language", "encoding")
@reports
def decompose(
    file: str, brief: bool, evaluate: bool, tokenised: bool, rules: str | None = None, **given: Any
) -> Presentable:
    """Split each sentence into pre-subject, { subject } and predicate.

    Also gives the subject's head, the main verb, and the object or complement. Reads FILE or
    standard input, and uses its tags if it has any, but never its trees.

    $ echo "The shirt he wants is in the wash." | obvious decompose
    $ obvious decompose manual.txt --json
    $ obvious decompose en_gum-ud-dev.conllu --evaluate --details
    """
    from ..studies.decompose import evaluate_subjects, sentences
    from ..studies.decompose.decomposer import Decomposer
    from ..tagsets.registry import Tagsets

    if tokenised:
        given["gold_format"] = "words"
    if evaluate:
        return evaluate_subjects(file, rules, **given)

    # The sentences are no report: they are written as they are read, however many there are.
    context = click.get_current_context()
    if option := next(filter(context.params.get, ("html", "plot", "export", "add_to")), None):
        flag = option.replace("_", "-")
        raise ObviousError(f"--{flag} needs --evaluate", "Save the sentences with > FILE.")
    chosen = Options.among(given)
    decomposer = Decomposer(rules, Tagsets(chosen.bridges))
    pieces = sentences.decompositions(file, decomposer, chosen.reading)
    as_json = context.params["as_json"]
    texts = sentences.as_json(pieces) if as_json else sentences.as_text(pieces, brief)
    stream(f"Decomposing {file}", texts)
    context.exit()
