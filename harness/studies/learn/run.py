"""From corpora to a rule file on disk."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt
from os import PathLike, fspath
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import STDIN, written_whole
from obvious_tagger.labels import is_negated, readings
from obvious_tagger.language.loader import RuleFile, read_rule_file
from obvious_tagger.language.model import RuleSet
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column

from ...corpus import Corpus
from ...report.saving import check_writable
from ...scoring.bridge import NATIVE, Bridges
from ...scoring.reference import Reference
from ...settings import Settings
from ...sources.specs import Corpora, corpus_list, open_corpus, unescaped
from ...support import progress
from .examples import illustrated
from .learner import Learner
from .writing import Draft, Entry

# More tags than this are likelier to be lemmas or words, and each pair of tags costs memory.
MAX_TAGS = 3000
# The default least gain is the square root of the corpus's size in these units, and at least 2.
WORDS_A_GAIN = 12_000


@dataclass(frozen=True)
class Learned:
    """`roles` are the learner's own for the training words, and `accuracy` is theirs.

    `unreachable` counts the words whose label denies every tag that a rule could give.
    """

    path: str
    reference: Reference
    corpora: list[Corpus]
    entries: list[Entry]
    min_gain: int
    roles: Column
    accuracy: float
    unreachable: int


def learn(
    corpora: Corpora,
    output: str | PathLike[str],
    base: str | PathLike[str] | None = None,
    min_gain: int | None = None,
    max_rules: int | None = None,
    force: bool = False,
    **given: Any,
) -> Learned:
    """Learn rules from tagged corpora and write them to `output`, which `force` may replace.

    With `base`, they are corrections to that rule set. `given` are fields of `Settings`.
    """
    settings, path, specs = Settings(**given), fspath(output), corpus_list(corpora)
    if min_gain is not None and min_gain < 1:
        raise ObviousError("the least gain must be 1 or more")
    file = None if base is None else read_rule_file(base)
    inherited = None if file is None else _usable(file)
    named = [fspath(spec) for spec in specs if not isinstance(spec, Corpus)]
    _check_output(path, [*named, *settings.bridges, *(file.files if file else ())], force)
    parts = [open_corpus(spec, settings) for spec in specs]
    _check_output(path, [name for part in parts for name in part.detail("file").values], force)

    corpus = Corpus.join(" + ".join(part.name for part in parts), parts)
    reference = _reference(corpus, settings, inherited)
    tokens = replace(unescaped(corpus, reference.bridges).tokens, tags=reference.tags)
    tagger = None if inherited is None else RuleTagger(inherited)
    learner = Learner(tokens, reference.tagset.tags, tagger, corpus.tokens.words)
    min_gain = min_gain or max(2, round(sqrt(reference.scored.sum() / WORDS_A_GAIN)))
    rules = learner.rules(min_gain, max_rules)

    languages = {part.language for part in parts}
    header = {
        "language": languages.pop() if len(languages) == 1 else None,
        "tagset": reference.tagset.name,
    }
    with progress.task("Finding examples"), TemporaryDirectory() as folder:
        # The examples are tried on the file as it loads, not on the learner's idea of it.
        draft, trial = Draft(learner, rules), Path(folder, "trial.yaml")
        trial.write_bytes(draft.text(_link(file, base, trial) | header, {}).encode())
        draft, found = illustrated(draft, read_rule_file(trial).checked())
    with written_whole(path) as scratch:
        scratch.write_bytes(draft.text(_link(file, base, Path(path)) | header, found).encode())

    final = draft.final
    roles = Column(final.tags[final.cells], learner.states.labels)
    accuracy = float(final.is_right(final.cells)[reference.scored].mean())
    reachable = learner.states.right[learner.states.targets].max(axis=0)[reference.tags.ids]
    unreachable = int((reference.scored & ~reachable).sum())
    return Learned(path, reference, parts, draft.entries, min_gain, roles, accuracy, unreachable)


def _usable(file: RuleFile) -> RuleSet:
    if (rules := file.checked()).source:
        cause = f"these rules start from {rules.source} tags, not from words"
        raise ObviousError(cause, "Learn from a rule set with no 'from:'.", Place(str(file.path)))
    return rules


def _check_output(path: str, inputs: Sequence[str | PathLike[str]], force: bool) -> None:
    if path == STDIN:
        raise ObviousError("the rules cannot go to standard output", "Name a file after -o.")
    check_writable(path)
    if not Path(path).exists():
        return
    if any(name and Path(name).exists() and Path(path).samefile(name) for name in inputs):
        cause = "is one of this command's inputs, so it was not written over"
        raise ObviousError(cause, "Choose another path.", Place(path))
    if not force:
        advice = "Choose another name, or replace it with --force. Nothing was changed."
        raise ObviousError("already exists", advice, Place(path))


def _reference(corpus: Corpus, settings: Settings, base: RuleSet | None) -> Reference:
    """The gold tags: in the tagset asked for, or the base's, or else the corpus's own."""
    bridges = Bridges(settings.bridges)
    if base:
        bridges.admit(base)
    for name in filter(None, (settings.tagset, settings.gold_tagset)):
        bridges.check_name(name)
    asked = settings.tagset and settings.tagset.lower()
    if base and asked not in (None, base.tagset):
        cause = f"{base.name} gives {base.tagset} tags, so it cannot be corrected to {asked}"
        raise ObviousError(cause, "Leave out --tagset, or --from.")
    # A column that says it is UPOS, but is like no tagset, is a fault to report.
    said = {"upos": "upos"} if "upos" in corpus.layers else {}
    found = list((said | bridges.recognise(corpus)).values())
    own = "upos" if "upos" in found else next(iter(found), NATIVE)
    default = bridges.default_tagset(corpus) if settings.bridges else own
    reference = Reference(corpus, bridges, asked or (base.tagset if base else default))
    labels = reference.tags.compact().values
    if not any(label and not is_negated(label) for label in labels):
        cause = "every label says only what a word is not"
        raise ObviousError(cause, "Give some words a tag.", Place(corpus.name))
    if max(len(labels), len({tag for label in labels for tag in readings(label)})) > MAX_TAGS:
        advice = "Check that the column of tags holds no words or lemmas."
        raise ObviousError(f"more than {MAX_TAGS:,} different tags", advice, Place(corpus.name))
    return reference


def _link(
    file: RuleFile | None, name: str | PathLike[str] | None, child: Path
) -> dict[str, str | None]:
    return {"extends": file.link(name, child)} if file and name else {}
