"""Tags a file with a rule set, a piece at a time."""

from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column

from .corpus import Corpus
from .formats import conllu
from .formats.format import writer
from .formats.frames import as_corpus, series
from .formats.reading import recognise, stream
from .formats.source import Source
from .taggers.rules import Rules
from .tagsets.registry import Tagsets


def tag_text(
    source: Source,
    tagger: RuleTagger,
    input_format: str | None = None,
    output_format: str | None = None,
    tagset: str | None = None,
) -> Iterator[str]:
    """Pieces of output. By default CoNLL-U comes out as CoNLL-U, and all else inline."""
    rules, tagsets = Rules(tagger), Tagsets(rule_sets=[tagger.rules])
    source.wanted = replace(source.wanted, tokens=rules.conventions())
    input_format = (input_format or recognise(source, "text")).lower()
    is_conllu = input_format in ("conllu", "conllup")
    output_format = (output_format or ("conllu" if is_conllu else "inline")).lower()
    write, field, own = writer(output_format), "tag", tagger.rules.tagset
    target = tagset and tagsets.check_name(tagset)
    if output_format == "conllu":
        # The UPOS column holds UPOS, so any other tagset goes in XPOS.
        target = target or ("upos" if tagsets.route(own, "upos") is not None else own)
        field = "upos" if target == "upos" else "xpos"

    def tags(corpus: Corpus) -> Column:
        roles = tagger.tag_batch(rules.tokens(rules.view(corpus, tagsets))).labels
        return tagsets.convert(rules.output(corpus, roles), target).tags if target else roles

    def retag(words: pl.DataFrame) -> dict[str, pl.Series]:
        return {field: series(tags(as_corpus(source, words)))}

    if is_conllu and output_format == "conllu" and conllu.can_rewrite(source, field):
        yield from conllu.rewrite(source, retag)
        return
    for corpus in stream(source, input_format):
        if len(corpus):
            layers = {"tag": Column.repeat("", len(corpus)), field: tags(corpus)}
            yield write(corpus.with_tags(layers))
