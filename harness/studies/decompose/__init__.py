"""Sentences split into pre-subject, subject and predicate, as by Lyon and Brown's ALPINE."""

from typing import Unpack

from ... import progress
from ...opening import Corpora, open_corpus
from ...options import CorpusKeywords, Options
from ...outputs import named_files
from ...public import public
from ...scoring.signature import Signature, content_hash, text_hash
from ...taggers.rules import RuleSpec, built_in
from ...tagsets.registry import Tagsets
from ..plain_text import OtherLanguage
from .decomposer import Decomposer, one_reading
from .sentences import Sentences, decompositions
from .subjects import GOLD_TAGS, WORDS_ALONE, GoldSubjects, Subjects, SubjectScore


@public
def decompose(
    text: Corpora, rules: RuleSpec | None = None, **keywords: Unpack[CorpusKeywords]
) -> Sentences:
    """Split each sentence of a file or a corpus. Its tags are used, but never its trees.

    >>> [sentence] = decompose([[("Old", "ADJ"), ("dogs", "NOUN"), ("bark", "VERB")]])
    >>> sentence["subject"]
    [0, 2]
    """
    options = Options.among(keywords)
    decomposer = Decomposer(rules, Tagsets(options.bridges))
    pieces = list(decompositions(text, decomposer, options.reading))
    read = [*named_files(text), *(path for piece in pieces for path in piece.corpus.inputs)]
    return Sentences(pieces, [*read, *decomposer.inputs])


@public
def evaluate_subjects(
    treebank: Corpora, rules: RuleSpec | None = None, *, seed: int = 0,
    **keywords: Unpack[CorpusKeywords],
) -> Subjects:  # fmt: skip
    """Measure the share of exact subjects, from the treebank's tags and from its words alone.

    >>> rows = "1 We _ PRON _ _ 2 nsubj _ _;2 go _ VERB _ _ 0 root _ _;3 . _ PUNCT _ _ 2 punct _ _"
    >>> _ = Path("trees.conllu").write_text(rows.replace(" ", "\\t").replace(";", "\\n"))
    >>> evaluate_subjects("trees.conllu").scores[0].accuracy
    1.0
    """
    options = Options.among(keywords)
    decomposer = Decomposer(rules, Tagsets(options.bridges))
    corpus = open_corpus(treebank, options.reading, "text", annotated=True)
    gold, parser, scores = GoldSubjects(corpus, decomposer.tagsets), decomposer.parser, []
    decomposer.check_language(corpus)
    versions = {"rules": f"{parser.name}@{parser.version}"}
    with progress.task(f"Decomposing {corpus.name}"):
        if corpus.layers and parser.rules.source:
            spans = decomposer.run(corpus).parts["subject"]
            scores.append(SubjectScore(gold, GOLD_TAGS, spans))
        try:
            spans = decomposer.run(corpus.without_answers()).parts["subject"]
            scores.append(SubjectScore(gold, WORDS_ALONE, spans))
            if parser.rules.source:
                versions["tagger"] = f"english@{built_in('english').version}"
        except OtherLanguage:
            # Rules for another language have only the treebank's tags to start from.
            if not scores:
                raise
    seen = one_reading(parser, corpus, decomposer.tagsets)
    subjects = text_hash(str(gold.spans.tolist()))
    task = Signature(corpus=content_hash(seen, seen.labels), subjects=subjects)
    signature = str(Signature.of_run([versions, task], seed))
    return Subjects(gold, scores, task, signature, [*corpus.inputs, *decomposer.inputs])
