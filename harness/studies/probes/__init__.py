"""Probes: sentences in which one test word has a rare role (Entwisle and Powers, section 3)."""

from typing import Unpack

from ...evaluation import score_taggers
from ...opening import Corpora, open_corpora
from ...options import Options, RunKeywords
from ...public import public
from ..english_only import score_in_english
from ..study import Study
from .findings import BUILT_IN, ProbeFindings, built_in_probes, probe_findings
from .report import probe_report


@public
def probe(
    taggers: object, corpora: Corpora = (), **keywords: Unpack[RunKeywords]
) -> Study[ProbeFindings]:
    """Score taggers on the test words of probes, by default the built-in ones, as `evaluate` does.

    >>> found = probe("english", [[("They", None), ("dog", "VERB"), ("us", None)]])
    >>> found.findings["gold", "english"]["probes"]["right"]
    1
    """
    options = Options.among(keywords)
    if corpora not in ((), []):
        result = score_taggers(taggers, open_corpora(corpora, options.reading), options)
    else:
        advice = "Give probes in that language with -c FILE."
        result = score_in_english(taggers, [built_in_probes()], options, f"the {BUILT_IN}", advice)
    found = (item for scored in result.corpora for item in probe_findings(scored).items())
    return Study(result, dict(found), probe_report)
