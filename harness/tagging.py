"""Tags a file with a rule set, a piece at a time."""

from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column

from .corpus import Corpus
from .formats import conllu
from .formats.base import Source, series, writer
from .formats.reading import as_corpus, recognise, stream
from .scoring.bridge import Bridges
from .scoring.own_tagsets import as_input


def tag_text(
    source: Source,
    tagger: RuleTagger,
    input_format: str | None = None,
    output_format: str | None = None,
    tagset: str | None = None,
) -> Iterator[str]:
    """Pieces of output. By default CoNLL-U comes out as CoNLL-U, and all else inline."""
    bridges, rules = Bridges(), tagger.rules
    input_format = (input_format or recognise(source, "text")).lower()
    output_format = (output_format or ("conllu" if input_format == "conllu" else "inline")).lower()
    write = writer(output_format)
    bridges.admit(rules)
    if tagset:
        bridges.check_name(tagset)
    field = "tag"
    if output_format == "conllu":
        # The UPOS column holds UPOS, so any other tagset goes in XPOS.
        tagset = tagset or (
            "upos" if bridges.route(rules.tagset, "upos") is not None else rules.tagset
        )
        field = "upos" if tagset.lower() == "upos" else "xpos"

    def tags(corpus: Corpus) -> Column:
        given = None
        if rules.source:
            given = as_input(bridges.convert(corpus, rules.source).tags, rules)
        roles = tagger.tag_batch(replace(corpus.tokens, tags=given)).labels
        if tagset is None:
            return roles
        output = corpus.with_tags({"tag": tagger.scored(roles)}, {"tag": rules.tagset})
        return bridges.convert(output, tagset.lower()).tags

    def retag(words: pl.DataFrame) -> dict[str, pl.Series]:
        return {field: series(tags(as_corpus(source, words)))}

    if input_format == output_format == "conllu":
        yield from conllu.rewrite(source, retag)
        return
    for corpus in stream(source, input_format):
        if len(corpus):
            yield write(
                corpus.with_tags({"tag": Column.repeat("", len(corpus)), field: tags(corpus)})
            )
