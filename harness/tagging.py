"""Tags a file with a rule set, a piece at a time."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache

import polars as pl

from obvious_tagger.cohorts import COHORTS
from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.language.model import RuleSet
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column, Tokens

from .corpus import Corpus
from .files.format import formats, writer
from .files.frames import series
from .files.reading import recognise, stream
from .files.source import Source
from .formats import conllu
from .options import FileName
from .taggers.rules import Rules, lacking_layers
from .tagsets.registry import Tagsets


def tag_text(
    source: Source,
    tagger: RuleTagger,
    input_format: str | None = None,
    output_format: str | None = None,
    tagset: str | None = None,
    brackets: Collection[str] = (),
    bridges: Iterable[FileName] = (),
    warn: Callable[[str], None] = lambda message: None,
) -> Iterator[str]:
    """The tagged text, a piece at a time.

    By default CoNLL-U comes out as CoNLL-U, and all else inline.
    Under `readings: together`, an analyser's readings come out as `cg`. `brackets` are the names
    of those to write.
    """
    rules, tagsets = Rules(tagger), Tagsets(bridges, [tagger.rules])
    source.wanted = replace(
        source.wanted,
        tokens=rules.conventions(),
        annotated=bool(tagger.rules.layers),
        cohorts=tagger.rules.together,
    )
    input_format = (input_format or recognise(source, "text")).lower()
    is_conllu = input_format in ("conllu", "conllup")
    is_analysed = tagger.rules.together and input_format in ("cg", "apertium")
    usual = "conllu" if is_conllu else "cg" if is_analysed else "inline"
    output_format = (output_format or usual).lower()
    write, field, own = writer(output_format), "tag", tagger.rules.tagset
    target = tagset and tagsets.check_name(tagset)
    if output_format == "conllu":
        # The UPOS column holds UPOS, so any other tagset goes in XPOS.
        target = target or ("upos" if tagsets.route(own, "upos") is not None else own)
        field = "upos" if target == "upos" else "xpos"
    if brackets:
        _check_brackets(tagger.rules, brackets, output_format)

    warn_once = cache(warn)

    def tag(corpus: Corpus) -> Tokens:
        """The corpus's own words, with the tags and the brackets to write."""
        tokens = rules.tokens(rules.view(corpus, tagsets))
        if lacking := lacking_layers(tagger.rules, tokens):
            warn_once(f"{rules.name} tests {lacking}, but {source.name} has none.")
        tagged = tagger.tag_batch(tokens)
        tags = tagged.labels
        if target:
            tags = tagsets.convert(rules.output(corpus, tags), target).tags
        chosen = tuple(layer for layer in tagged.brackets if layer.name in brackets)
        return replace(corpus.tokens, tags=tags, brackets=chosen, layers=tagged.layers)

    def retag(corpus: Corpus) -> dict[str, pl.Expr]:
        tokens = tag(corpus)
        fields = {field: pl.lit(series(tokens.labels))}
        return fields | {"misc": conllu.with_chunks(pl.col("misc"), tokens)} if brackets else fields

    changed = [field, "misc"] if brackets else [field]
    if is_conllu and output_format == "conllu" and conllu.can_rewrite(source, *changed):
        yield from conllu.rewrite(source, retag)
        return
    for corpus in stream(source, input_format):
        if len(corpus):
            tokens = tag(corpus)
            layers = {"tag": Column.repeat("", len(corpus)), field: tokens.labels}
            cohorts = tokens.layers.get(COHORTS)
            yield write(replace(corpus, tokens=tokens, layers=layers, tagsets={}, cohorts=cohorts))


def bracket_names(rules: RuleSet) -> list[str]:
    """The brackets that a rule set makes. It is an error if it makes none."""
    if not (names := [rule.targets[0] for rule in rules.rules if rule.action == "bracket"]):
        advice = "Add a rule such as: {id: phrases, match: <article noun+>, bracket: np}"
        raise ObviousError(f"no rule of {rules.name} makes a bracket", advice)
    return names


def _check_brackets(rules: RuleSet, wanted: Collection[str], output_format: str) -> None:
    known = bracket_names(rules)
    for name in wanted:
        if name not in known:
            raise ObviousError(f"unknown bracket '{name}'", suggest(name, known, "brackets"))
    if not formats()[output_format].has_brackets:
        able = ", ".join(sorted(name for name, one in formats().items() if one.has_brackets))
        raise ObviousError(f"the format {output_format} has no brackets", f"These do: {able}.")
