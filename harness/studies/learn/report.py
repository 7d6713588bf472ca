"""What `obvious rules learn` prints."""

import shlex
from collections import Counter

from ...report.base import Heading, Report, Table
from ...workbench.wording import counted
from .run import Learned


def learned_report(learned: Learned) -> Report:
    entries, words = learned.entries, int(learned.reference.scored.sum())
    sizes, gains = Counter[str](), Counter[str]()
    for entry in entries:
        sizes[entry.rule.stage] += 1
        gains[entry.rule.stage] += entry.gain
    stages = [{"stage": stage, "rules": sizes[stage], "gain": gains[stage]} for stage in sizes]
    rules = [{"id": e.id, "match": e.match, "set": e.role, "gain": e.gain} for e in entries]
    data = {
        "format": 1,
        "file": learned.path,
        "corpus": learned.reference.corpus.name,
        "tagset": learned.reference.tagset.name,
        "words": words,
        "min_gain": learned.min_gain,
        "training_accuracy": learned.accuracy,
        "stages": stages,
        "rules": rules,
    }
    gain = Heading("Gain", "count")
    tables = [
        Table(
            f"Wrote {learned.path}: {counted(len(entries), 'rule')} from {counted(words, 'word')}",
            [Heading("Stage"), Heading("Rules", "count"), gain],
            [list(stage.values()) for stage in stages],
        ),
        Table(
            "Rules",
            [Heading("Id"), Heading("Match"), Heading("Set"), gain],
            [list(rule.values()) for rule in rules],
            detail=True,
        ),
    ]
    explanations = [
        f"The file tags {learned.accuracy:.2%} of its training words right, which flatters it. "
        f"To measure it on other text: obvious bench -t {shlex.quote(learned.path)} -c CORPUS"
    ]
    notes = [
        f"No rule can be right about {counted(learned.unreachable, 'word')}: the labels say only "
        "what they are not. Give some of them a tag, or start from a rule set with --from."
    ] * bool(learned.unreachable)
    return Report("Learned rules", data, tables, explanations, notes, corpora=learned.corpora)
