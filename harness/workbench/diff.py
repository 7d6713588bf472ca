"""`rules diff`: the words that an edit fixed and broke."""

from typing import Any

import numpy as np

from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column, Flags

from ..report.base import Heading, Report, Table
from ..scoring.outcomes import CLEAN
from ..scoring.statistics import SIGNIFICANCE, paired_p_value
from .trial import Gold, Trial
from .wording import counted, in_context

EXAMPLES = 3
SHOWN_GROUPS = 10
KINDS = {"fixed": "Fixed", "broken": "Broken", "changed": "Changed, but neither fixed nor broken"}


def diff(old: RuleTagger, new: RuleTagger, gold: Gold) -> dict[str, Any]:
    """The figures of `rules diff`, as its JSON has them."""
    reference = gold.reference
    before, after = Trial(old, reference), Trial(new, reference)
    gains = (after.outcomes == CLEAN).astype(np.int64) - (before.outcomes == CLEAN)
    gains *= reference.scored
    by_sentence = np.bincount(reference.sentences, gains[reference.scored]).astype(np.int64)
    p_value = paired_p_value(by_sentence, gold.settings.seed)
    differs = np.not_equal(*np.split(Column.join([before.tags, after.tags]).ids, 2))
    others = differs & reference.scored & (gains == 0)
    chosen = {"fixed": gains > 0, "broken": gains < 0, "changed": others}
    causes, words = _causes(before, after), int(reference.scored.sum())
    return {
        "format": 1,
        "signature": gold.signature(old=old, new=new),
        "corpus": reference.corpus.name,
        "tagset": reference.tagset.name,
        "words": words,
        "old": before.summary(),
        "new": after.summary(),
        **{kind: int(flags.sum()) for kind, flags in chosen.items()},
        "difference": int(gains.sum()) / words,
        "p_value": p_value,
        "significant": p_value < SIGNIFICANCE,
        "groups": {kind: _groups(before, after, causes, flags) for kind, flags in chosen.items()},
    }


def _causes(before: Trial, after: Trial) -> Column:
    """For each word, the rule to look at: the first that changes it only in the new file, else
    the first that did only in the old one, else the last that changes it in both."""
    old, new = (
        {rule.id: trial.words(rule, "changed") for rule in trial.tagger.rules.rules}
        for trial in (before, after)
    )
    rising = list(new.items())
    for form, these, those in (("not {}", old, new), ("{}", new, old)):
        rising += [
            (form.format(id), np.setdiff1d(words, those.get(id, []), assume_unique=True))
            for id, words in reversed(these.items())
        ]
    ids = np.zeros(len(after.tokens), np.int32)
    for number, (_, words) in enumerate(rising, 1):
        ids[words] = number
    return Column(ids, ["", *(name for name, _ in rising)]).map(str)


def _groups(before: Trial, after: Trial, causes: Column, chosen: Flags) -> list[dict[str, Any]]:
    columns = {"rule": causes, "gold": after.reference.tags, "old": before.tags, "new": after.tags}
    positions = np.flatnonzero(chosen)
    keys = np.stack([column.ids[positions] for column in columns.values()])
    order = np.lexsort(keys)
    cuts = np.flatnonzero(np.diff(keys[:, order]).any(axis=0)) + 1
    groups = np.split(positions[order], cuts) if len(positions) else []
    return [
        {
            **{name: column.at(group[0]) or None for name, column in columns.items()},
            "words": len(group),
            "examples": [in_context(after.tokens, n) for n in group[:EXAMPLES].tolist()],
        }
        for group in sorted(groups, key=lambda group: (-len(group), group[0]))
    ]


def diff_report(old: RuleTagger, new: RuleTagger, gold: Gold) -> Report:
    data = diff(old, new, gold)
    rates = {"accuracy": "Accuracy", "missing_role": "Missing role", "wrong_extra": "Wrong extra"}
    p_value = Heading("p", "p").show(data["p_value"]).replace("<", "< ")
    verdict = (
        f"{counted(data['fixed'], 'word')} fixed and {data['broken']:,} broken: "
        f"{100 * data['difference']:+.2f} points, which "
        f"{'is more than chance' if data['significant'] else 'could be chance'} "
        f"(p {'' if '<' in p_value else '= '}{p_value})."
    )
    tables = []
    for kind, title in KINDS.items():
        groups, is_detail = data["groups"][kind], kind == "changed"
        more = f"{counted(len(groups) - SHOWN_GROUPS, 'smaller group')}: see --details."
        notes_below = [more] if len(groups) > SHOWN_GROUPS else []
        tables += [
            _table(f"{title}: {data[kind]:,}", groups[:SHOWN_GROUPS], is_detail, notes_below),
            _table(f"{title}: smaller groups", groups[SHOWN_GROUPS:], True, []),
        ]
    scores = Table(
        f"{data['corpus']}: {counted(data['words'], 'word')} ({data['tagset']})",
        [Heading(""), Heading("Rules"), *(Heading(name, "percent") for name in rates.values())],
        [[side, data[side]["name"], *map(data[side].get, rates)] for side in ("old", "new")],
    )
    shown = [scores, *(table for table in tables if table.rows)]
    # The verdict comes last, where it stays in sight under --watch.
    return gold.report("Rule changes", new, data, shown, [verdict])


def _table(title: str, groups: list[dict[str, Any]], detail: bool, notes: list[str]) -> Table:
    headings = [Heading("Words", "count"), *map(Heading, ("Gold", "Old", "New", "Rule", "Example"))]
    rows = [
        [*(group[key] for key in ("words", "gold", "old", "new", "rule")), group["examples"][0]]
        for group in groups
    ]
    return Table(title, headings, rows, notes, detail, quotes=True)
