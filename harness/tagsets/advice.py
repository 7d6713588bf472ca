"""What to do when a tagger's tags cannot be scored. An option is advised only if it would work."""

from contextlib import suppress

from obvious_tagger.errors import ObviousError
from obvious_tagger.tagsets import Tagset

from ..corpus import Corpus
from .crossing import UnknownTags
from .registry import NATIVE, Tagsets

BRIDGE = "give a rule file with --bridge that leads from one tagset to the other"


def way_to_compare(
    tagsets: Tagsets, gold: Corpus, output: Corpus, tried: Tagset, error: ObviousError
) -> str:
    """Advice on an `error` in taking the output into the tagset that was `tried`."""
    names = [tagsets.default_tagset(gold), *tagsets.recognise(output).values(), NATIVE]
    works = (name for name in names if name != tried.name and _share(tagsets, gold, output, name))
    remedy = f"use --tagset {other}" if (other := next(works, None)) else BRIDGE
    if not isinstance(error, UnknownTags):
        return f"To compare its tags with the corpus's, {remedy}."
    slips = "If these are slips, --unknown-tags wrong counts them as errors."
    return f"{error.nearest}\n{slips} If they are of another tagset, {remedy}."


def _share(tagsets: Tagsets, gold: Corpus, output: Corpus, name: str) -> bool:
    """Whether both can be put in a tagset, and most of the output's tags are then the gold's."""
    with suppress(ObviousError):
        wanted = tagsets.convert(gold, name)
        given = tagsets.convert(output, name, wanted).tags
        known = {*wanted.tags.values, *tagsets.tagset(name).tags} - {""}
        return name != NATIVE or bool(given.where(known.__contains__).mean() > 0.5)
    return False
