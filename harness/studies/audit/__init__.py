"""The audit: roles that a tagger never gives a word (Entwisle and Powers, sections 3 and 5)."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Unpack

from obvious_tagger.files import shipped

from ...evaluation import score_taggers
from ...opening import credited_to_us
from ...options import FileName, Options, TaggerKeywords
from ...outputs import named_files
from ...public import public
from ..english_only import score_in_english
from ..study import Study
from .denials import Audit, denials
from .frames import NAME, built_in_words, known_role, read_frames, sentences, wanted_roles
from .report import audit_report


@public
def audit(
    taggers: object, words: Iterable[str] | None = None, frames: FileName | None = None,
    roles: Iterable[str] = (), *, baseline: object = None, **keywords: Unpack[TaggerKeywords],
) -> Study[Audit]:  # fmt: skip
    """Put each word in frames that force a role, and find the words denied it in all of them.

    A word is tried in every role that has frames, or in those after a slash: `dog/NOUN|VERB`.
    `frames` is a YAML file, and `roles` chooses among its roles. By default, the words and
    frames are the built-in ones, which are English.

    >>> [found] = audit("obvious", ["the/VERB"]).findings.values()
    >>> found["roles"][0]["denied"]
    [{'word': 'the', 'said': ['DET']}]
    """
    options = Options.among(keywords, baseline=baseline)
    by_role = read_frames(frames or shipped("rules") / "data" / "audit-frames.yaml")
    chosen = {known_role(role, by_role) for role in roles} or set(by_role)
    wanted = built_in_words() if words is None else wanted_roles(words, by_role)
    trials = {role: wanted[role] for role in by_role if role in chosen and wanted.get(role)}
    corpus = replace(sentences(trials, by_role), inputs=tuple(named_files(frames)))
    if not frames:
        corpus = credited_to_us(corpus)
    if frames and words is not None:
        corpus = replace(corpus, language=options.reading.language)
        result = score_taggers(taggers, [corpus], options)
    else:
        material = f"the built-in {'words' if frames else 'frames'}"
        corpus = replace(corpus, language="en")
        advice = "Give words and frames in that language, with --words FILE and --frames FILE."
        result = score_in_english(taggers, [corpus], options, material, advice)
    findings = {
        (NAME, name): Audit(roles=list(denials(trials, by_role, made, scored.gold.scored)))
        for scored in result.corpora
        for name, made in scored.predictions.items()
    }
    return Study(result, findings, audit_report)
