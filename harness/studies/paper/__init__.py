"""Table 1 of Entwisle and Powers again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ...evaluation import score_pool
from ...opening import Corpora, open_corpus
from ...options import TIMEOUT, FileName, FileNames, Options
from ...outputs import named_files
from ...public import public
from ...report.presentable import Presentable, Report
from ...scoreboard.result import Result
from ...taggers.pool import Pool, named_taggers
from ..probes.findings import ProbeFindings, built_in_probes, probe_findings
from ..probes.report import probe_report
from ..study import Study
from .alice import chapters
from .report import PUBLISHED, paper_report

ALWAYS = ("obvious", "english")


@dataclass(frozen=True, repr=False)
class Replication(Presentable):
    """Our run of Table 1: the `study` of both chapters and the probes, and the `bare` chapters."""

    study: Study[ProbeFindings]
    bare: Result  # without punctuation

    def report(self) -> Report:
        return paper_report(self.study, self.bare)

    def _json(self) -> Mapping[str, object]:
        return self.study.to_dict() | {
            "without_punctuation": self.bare.to_dict(),
            "paper": PUBLISHED,
        }


@public
def paper(
    taggers: object = (), text: FileName | None = None, sentences: Corpora | None = None, *,
    baseline: object = "obvious", raw: bool = False, by: str | Sequence[str] = (),
    train: Corpora | None = None, timeout: float = TIMEOUT,
    tagset: str | None = None, punct: bool = True, bridges: FileNames = (), seed: int = 0,
    language: str | None = None, encoding: str = "utf-8", gold_format: str | None = None,
    gold_tagset: str | None = None, prediction_format: str | None = None,
    prediction_tagset: str | None = None,
) -> Replication:  # fmt: skip
    """Score obvious, english and any other taggers as the paper's Table 1 does.

    `text` is a copy of Alice, by default the catalogue's. `sentences` are the paper's 14, as
    probes; without them the built-in probes stand in. The reading options are for those.

    >>> paper().bare.scores[0].words
    1000
    """
    # The table has no groups, and counts both with punctuation and without.
    options = replace(Options.among(locals()), by=(), punct=True)
    passages = [replace(c, inputs=tuple(named_files(text))) for c in chapters(text, encoding)]
    probes = built_in_probes() if sentences is None else open_corpus(sentences, options.reading)
    with Pool(_with_built_ins(taggers), options, [*passages, probes]) as pool:
        result = score_pool(pool, [*passages, probes], options)
        bare = score_pool(pool, passages, replace(options, punct=False))
    return Replication(Study(result, probe_findings(result.corpora[-1]), probe_report), bare)


def _with_built_ins(taggers: object) -> object:
    if isinstance(taggers, Mapping):
        return {name: name for name in ALWAYS} | dict(taggers)
    return [*ALWAYS, *(spec for _, spec in named_taggers(taggers) if spec not in ALWAYS)]
