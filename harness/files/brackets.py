"""The brackets of a rule set, in the forms that writers print."""

import polars as pl

from obvious_tagger.tokens import Tokens

NAME, START, END, AT = map(pl.col, ("name", "start", "end", "at"))


def spans(tokens: Tokens) -> pl.DataFrame:
    """Each bracket's `name`, `start` and exclusive `end`, in the order in which they open."""
    schema = pl.Schema({"name": pl.String, "start": pl.Int64, "end": pl.Int64})
    layers = [
        pl.DataFrame(
            [[layer.name] * len(layer.starts), layer.starts, layer.ends], schema, orient="col"
        )
        for layer in tokens.brackets
    ]
    # Of two equal spans, the earlier layer's stays outside.
    joined = pl.concat([schema.to_frame(), *layers])
    return joined.sort("start", "end", descending=[False, True], maintain_order=True)


def bio(tokens: Tokens, separator: str) -> pl.Series:
    """For each word, `B-np` or `I-np` for each bracket that it is in, the outermost first."""
    # These characters would end a field or a label.
    named = spans(tokens).with_columns(NAME.str.replace_all(r"[\s|,=]", "_"))
    words = named.with_columns(at=pl.int_ranges(START, END)).explode("at").drop_nulls()
    prefix = pl.when(AT == START).then(pl.lit("B-")).otherwise(pl.lit("I-"))
    return _by_word(tokens, words.select(AT, text=prefix + NAME), separator)


def edges(tokens: Tokens) -> tuple[pl.Series, pl.Series]:
    """For each word, what opens before it, as in `[np `, and what closes after it."""
    found = spans(tokens)
    opening = found.select(at=START, text="[" + NAME.str.replace_all(r"\s", "_") + " ")
    closing = found.select(at=END - 1).with_columns(text=pl.lit(" ]"))
    return _by_word(tokens, opening, ""), _by_word(tokens, closing, "")


def by_sentence(tokens: Tokens) -> pl.Series:
    """For each sentence, a list of its `spans`, counted from its first word."""
    found = spans(tokens)
    numbers = tokens.sentence_of(found["start"].to_numpy())
    offsets = pl.Series(tokens.starts[numbers])
    found = found.select(
        sentence=pl.Series(numbers), span=pl.struct(NAME, START - offsets, END - offsets)
    )
    every = pl.DataFrame({"sentence": pl.int_range(tokens.sentence_count, eager=True)})
    lists = every.join(
        found.group_by("sentence").agg("span"), "sentence", "left", maintain_order="left"
    )
    return lists["span"].fill_null([])


def _by_word(tokens: Tokens, texts: pl.DataFrame, separator: str) -> pl.Series:
    """The `text` of the rows that are `at` each word, joined."""
    joined = texts.group_by("at").agg(pl.col("text").str.join(separator))
    return pl.repeat("", len(tokens), eager=True).scatter(joined["at"], joined["text"])
