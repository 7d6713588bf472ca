"""The constraint grammar stream: a `"<word>"` line, then an indented line for each reading."""

import polars as pl

from ..corpus import Corpus
from .base import Format, as_frame, render


def write(corpus: Corpus) -> str:
    word = pl.col("word")
    lead = '\n\t"' + word.str.to_lowercase() + '" '
    frame = as_frame(corpus).with_columns(lead=lead)
    tags = pl.col("tag").str.split("|").list.join(pl.col("lead"))
    cohort = pl.concat_str(
        '"<' + word + '>"', pl.when(pl.col("tag") != "").then(lead + tags), ignore_nulls=True
    )
    return render(frame, cohort, "\n", "\n\n")


CG = Format("cg", "the constraint grammar stream", write=write)
