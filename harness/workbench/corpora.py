"""Opens the workbench's corpora, which may be gold data or plain text, and joins them."""

from contextlib import suppress
from dataclasses import replace

from obvious_tagger.errors import ObviousError
from obvious_tagger.language.model import RuleSet

from ..corpus import Corpus
from ..opening import SAMPLE, Corpora, open_corpus, open_texts
from ..options import FileOptions
from ..tagsets.registry import FEW_WORDS, Tagsets


def has_tags(corpus: Corpus) -> bool:
    return any(tags.where(bool).any() for tags in corpus.layers.values())


def open_gold_or_text(
    corpora: Corpora, reading: FileOptions, tagsets: Tagsets, annotated: bool, rules: RuleSet | None
) -> list[Corpus]:
    """Each corpus, or the sample if none is named. Raw text is cut to suit the `rules`."""

    def checked(part: Corpus) -> Corpus:
        if "text" not in part.format.split(" + ") or reading.gold_format:
            return part
        # A file with only a few tags is taken for prose where prose is allowed, so look again.
        with suppress(ObviousError):
            if part.files and all(path.is_file() for path in part.inputs):
                again = open_corpus(part.files.values, reading, annotated=annotated)
                if tagsets.recognise(again):
                    return replace(again, name=part.name)
        note = f"{part.name} was read as raw text. If it has tags, name its --gold-format."
        return replace(part, note=note)

    if corpora in ((), []):
        corpora = SAMPLE
    return list(map(checked, open_texts(corpora, reading, rules, annotated)))


def pooled(parts: list[Corpus], tagsets: Tagsets, tagset: str | None) -> Corpus:
    """The parts end to end. If they share no column of tags, each is bridged to one tagset."""
    tagged = [part for part in parts if part.layers]

    def is_shared(layer: str) -> bool:
        # A few words say too little about their tagset to set it against the others'.
        names = {tagsets.recognise(part).get(layer) for part in tagged if len(part) >= FEW_WORDS}
        return all(layer in part.layers for part in tagged) and len(names) < 2

    if len(tagged) < 2 or any(map(is_shared, tagged[0].layers)):
        return Corpus.join(parts)
    target = tagsets.check_name(tagset) if tagset else tagsets.default_tagset(tagged[0])
    columns = (tagsets.convert(part, target).tags for part in parts)
    alike = [replace(p, layers={"tag": tags}) for p, tags in zip(parts, columns, strict=True)]
    return Corpus.join(alike).in_tagset(target)
