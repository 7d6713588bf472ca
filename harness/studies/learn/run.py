"""From corpora to a rule file on disk."""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from os import fspath
from pathlib import Path
from tempfile import TemporaryDirectory

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import STDIN, written_whole
from obvious_tagger.labels import is_negated, readings
from obvious_tagger.language.loader import link_to, read_rules
from obvious_tagger.language.model import RuleSet
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column

from ... import progress
from ...corpus import Corpus
from ...opening import Corpora, open_corpora, open_corpus
from ...options import FileName, FileNames, Options, Reading
from ...outputs import check_writable, spare
from ...public import public
from ...scoreboard.board import credits_of
from ...scoring.gold import Gold, prepare
from ...taggers.rules import RuleSpec, load_rules
from ...tagsets.registry import Tagsets
from .examples import illustrated
from .learner import Learner
from .report import Learned
from .writing import LearnedFile

# More tags than this are likelier to be lemmas or words, and each pair of tags costs memory.
MAX_TAGS = 3000
# The default least gain is the square root of the corpus's size in these units, and at least 2.
WORDS_A_GAIN = 12_000


@public
def learn(
    corpora: Corpora, output: FileName, base: RuleSpec | None = None, min_gain: int | None = None,
    max_rules: int | None = None, force: bool = False, *, tagset: str | None = None,
    bridges: FileNames = (),
    language: str | None = None, encoding: str = "utf-8", gold_format: str | None = None,
    gold_tagset: str | None = None,
) -> Learned:  # fmt: skip
    """Learn rules from tagged corpora and write them to `output`, which `force` may replace.

    With `base`, they are corrections to that rule set.

    >>> learn([[("Dogs", "NOUN"), ("bark", "VERB")]], "learned.yaml").accuracy
    1.0
    """
    options, path = Options.among(locals()), fspath(output)
    if min_gain is not None and min_gain < 1:
        raise ObviousError("the least gain must be 1 or more")
    tagger = None if base is None else _usable(load_rules(base))
    tagsets = Tagsets(options.bridges, [tagger.rules] if tagger else [])
    parts = open_corpora(corpora, options.reading)
    corpus = open_corpus(parts, Reading())
    _check_output(path, inputs := (*tagsets.inputs, *corpus.inputs), force)

    gold = _gold(corpus, tagsets, options, tagger.rules if tagger else None)
    tokens = replace(tagsets.unescaped(corpus).tokens, tags=gold.tags)
    learner = Learner(tokens, gold.tagset.tags, tagger, corpus.tokens.words)
    min_gain = min_gain or max(2, round(sqrt(gold.scored.sum() / WORDS_A_GAIN)))
    rules = learner.rules(min_gain, max_rules)

    def header(at: Path) -> dict[str, str | None]:
        parent = link_to(tagger.rules, at) if tagger else None
        return {"extends": parent, "language": corpus.language, "tagset": gold.tagset.name}

    with progress.task("Finding examples"), TemporaryDirectory() as folder:
        # The examples are tried on the file as it loads, not on the learner's idea of it.
        draft, trial = LearnedFile(learner, rules), Path(folder, "trial.yaml")
        trial.write_bytes(draft.text(header(trial), {}).encode())
        draft, found = illustrated(draft, read_rules(trial))
    with written_whole(path) as scratch:
        scratch.write_bytes(draft.text(header(Path(path)), found).encode())

    final = draft.final
    roles = Column(final.tags[final.cells], learner.states.labels)
    accuracy = float(final.is_right(final.cells)[gold.scored].mean())
    reachable = learner.states.right[learner.states.targets].max(axis=0)[gold.tags.ids]
    unreachable = int((gold.scored & ~reachable).sum())
    return Learned(
        path, gold, draft.entries, min_gain, roles, accuracy, unreachable, credits_of(parts),
        (*inputs, Path(path).resolve()),
    )  # fmt: skip


def _usable(base: RuleTagger) -> RuleTagger:
    if (rules := base.rules).source:
        cause = f"these rules start from {rules.source} tags, not from words"
        raise ObviousError(
            cause, "Learn from a rule set with no 'from:'.", Place(str(rules.files[0]))
        )
    return base


def _check_output(path: str, inputs: Sequence[Path], force: bool) -> None:
    if path == STDIN:
        raise ObviousError("the rules cannot go to standard output", "Name a file after -o.")
    check_writable(path)
    spare(inputs, path)
    if Path(path).exists() and not force:
        advice = "Choose another name, or replace it with --force. Nothing was changed."
        raise ObviousError("already exists", advice, Place(path))


def _gold(corpus: Corpus, tagsets: Tagsets, options: Options, base: RuleSet | None) -> Gold:
    """The gold tags: in the tagset asked for, or the base's, or else the corpus's own."""
    asked = options.tagset and tagsets.check_name(options.tagset)
    if base and asked not in (None, base.tagset):
        cause = f"{base.name} gives {base.tagset} tags, so it cannot be corrected to {asked}"
        raise ObviousError(cause, "Leave out --tagset, or --from.")
    default = tagsets.default_tagset(corpus) if options.bridges else tagsets.own_tagset(corpus)
    gold = prepare(corpus, tagsets, asked or (base.tagset if base else default))
    labels = gold.tags.compact().values
    if not any(label and not is_negated(label) for label in labels):
        cause = "every label says only what a word is not"
        raise ObviousError(cause, "Give some words a tag.", Place(corpus.name))
    if max(len(labels), len({tag for label in labels for tag in readings(label)})) > MAX_TAGS:
        advice = "Check that the column of tags holds no words or lemmas."
        raise ObviousError(f"more than {MAX_TAGS:,} different tags", advice, Place(corpus.name))
    return gold
