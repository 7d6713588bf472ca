"""`rules learn`: reads the corpora, learns, writes the file, and reports what it holds."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from os import fspath
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Unpack

from obvious_tagger.collector import collector_paused
from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import STDIN, written_whole
from obvious_tagger.inspect.trace import trace
from obvious_tagger.language.loader import read_rules
from obvious_tagger.language.locating import link_to
from obvious_tagger.tagger import RuleTagger

from ... import progress
from ...names import how_many
from ...opening import Corpora
from ...options import CorpusKeywords, FileName, Options
from ...outputs import check_writable, spare
from ...public import public
from ...report.blocks import Credit, Heading, Table, columns
from ...report.presentable import Presentable, Report
from ...scoring.gold import Gold
from ...scoring.outcomes import CLEAN
from ...scoring.training import Training
from ...taggers.rules import RuleSpec
from .learner import LEXICON, Learner
from .training_data import read_training_data
from .write_file import LearnedFile, WrittenRule, examples


@dataclass(frozen=True, repr=False)
class Learned(Presentable):
    """A rule file that was learned and written to `path`."""

    path: str
    gold: Gold
    entries: list[WrittenRule]
    min_gain: int
    accuracy: float  # on the training words
    unreachable: int  # words whose label denies every tag that a rule could give
    is_fruitless: bool  # no correction to a base helped on held-out text
    credits: list[Credit]
    inputs: Sequence[Path]

    def _stages(self) -> list[dict[str, object]]:
        stages = groupby(self.entries, lambda entry: entry.rule.stage)
        gains = {stage: [entry.gain for entry in entries] for stage, entries in stages}
        return [{"stage": s, "rules": len(each), "gain": sum(each)} for s, each in gains.items()]

    def _rules(self) -> list[dict[str, object]]:
        return [{"id": e.id, "match": e.match, "set": e.role, "gain": e.gain} for e in self.entries]

    def _json(self) -> Mapping[str, object]:
        return {
            "file": self.path,
            "corpus": self.gold.corpus.name,
            "tagset": self.gold.tagset.name,
            "words": self.gold.size,
            "min_gain": self.min_gain,
            "training_accuracy": self.accuracy,
            "stages": self._stages(),
            "rules": self._rules(),
        }

    def report(self) -> Report:
        words, gain = how_many(self.gold.size, "word"), Heading("Gain", "count")
        title = f"Wrote {self.path}: {how_many(len(self.entries), 'rule')} from {words}"
        stages = [list(row.values()) for row in self._stages()]
        rules = [list(row.values()) for row in self._rules()]
        tables = [
            Table(title, [Heading("Stage"), Heading("Rules", "count"), gain], stages),
            Table("Rules", [*columns("text", "Id", "Match", "Set"), gain], rules, detail=True),
        ]
        about = (
            f"The file tags {self.accuracy:.2%} of its training words right, which flatters it. "
            f"To measure it on other text: obvious bench -t {shlex.quote(self.path)} -c CORPUS"
        )
        note = (
            f"No rule can be right about {how_many(self.unreachable, 'word')}: the labels say only "
            "what they are not. Give some of them a tag, or start from a rule set with --from."
        )
        notes = [note] if self.unreachable else []
        if self.is_fruitless:
            does = "only tags the words that its base leaves" if self.entries else "changes nothing"
            notes.append(
                "No correction clearly helped on parts of the corpus that it was not learned from, "
                f"so the file {does}. Give more text, or keep unchecked rules with --min-gain 1."
            )
        return Report(
            "Learned rules", tables, [about], notes, credits=self.credits, inputs=self.inputs
        )


@public
@collector_paused()
def learn(
    corpora: Corpora, output: FileName, base: RuleSpec | None = None, min_gain: int | None = None,
    max_rules: int | None = None, force: bool = False, *, tagset: str | None = None,
    **keywords: Unpack[CorpusKeywords],
) -> Learned:  # fmt: skip
    """Learn rules from tagged corpora and write them to `output`, which `force` may replace.

    With `base`, they are corrections to that rule set. Unless `min_gain` is given, only as many
    are kept as help on held-out parts of the corpora.

    >>> learn([[("Dogs", "NOUN"), ("bark", "VERB")]], "learned.yaml").accuracy
    1.0
    """
    options, path = Options.among(keywords, tagset=tagset), fspath(output)
    if min_gain is not None and min_gain < 1:
        raise ObviousError("the least gain must be 1 or more")
    data = read_training_data(corpora, base, options)
    gold, tokens, tagger = data.gold, data.tokens, data.base
    corpus = gold.corpus
    _check_output(path, data.inputs, force)

    learner = Learner(tokens, gold.tagset.tags, tagger, data.fold, corpus.tokens.words)
    rules = learner.rules(min_gain, max_rules)

    def header(at: Path) -> dict[str, str | None]:
        parent = link_to(tagger.rules, at) if tagger else None
        return {"extends": parent, "language": data.language, "tagset": gold.tagset.name}

    with progress.task("Finding examples"), TemporaryDirectory() as folder:
        # The examples are tried on the file as it loads, not on the learner's idea of it.
        draft, trial = LearnedFile(learner, rules), Path(folder, "trial.yaml")
        trial.write_bytes(draft.text(header(trial), {}).encode())
        run = trace(RuleTagger(read_rules(trial)), replace(tokens, tags=None))
        found = examples(draft, run)
    with written_whole(path) as scratch:
        text = draft.text(header(Path(path)), found) + Training.of(tokens).as_yaml()
        scratch.write_bytes(text.encode())

    accuracy = float((gold.outcomes(run.tagger.scored(run.tagged.labels)) == CLEAN).mean())
    reachable = learner.states.right[learner.states.targets].max(axis=0)[gold.tags.ids]
    unreachable = int((gold.scored & ~reachable).sum())
    is_checked = tagger is not None and min_gain is None and max_rules != 0
    is_fruitless = is_checked and all(rule.stage == LEXICON for rule in rules)
    return Learned(
        path, gold, draft.entries, min_gain or 1, accuracy, unreachable, is_fruitless,
        data.credits, (*data.inputs, Path(path).resolve()),
    )  # fmt: skip


def _check_output(path: str, inputs: Sequence[Path], force: bool) -> None:
    if path == STDIN:
        raise ObviousError("the rules cannot go to standard output", "Name a file after -o.")
    check_writable(path)
    spare(inputs, path)
    if Path(path).exists() and not force:
        advice = "Choose another name, or replace it with --force. Nothing was changed."
        raise ObviousError("already exists", advice, Place(path))
