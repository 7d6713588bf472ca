"""JSON Lines: an object for each sentence, with a list of `words` and a list of `tags`."""

import polars as pl

from ..corpus import Corpus
from .base import Format, as_frame


def write(corpus: Corpus) -> str:
    sentence = (pl.col("number") == 1).cum_sum().alias("sentence")
    sentences = as_frame(corpus).group_by(sentence, maintain_order=True)
    lists = sentences.agg(words="word", tags=pl.col("tag").replace("", None))
    return lists.drop("sentence").write_ndjson()


JSONL = Format("jsonl", "JSON Lines", write=write)
