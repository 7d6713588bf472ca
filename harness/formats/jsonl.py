"""JSON, as a value on each line or as one array: sentences of lists, of pairs or of objects."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

import polars as pl

from ..corpus import Corpus
from ..files.brackets import by_sentence
from ..files.format import Format
from ..files.frames import TAG, as_frame
from ..files.rows import sentences
from ..files.source import MAX_SENTENCE_BYTES, Source
from ..files.vocabulary import NOT_TAGS, TAG_KINDS, heading
from .recognition.records import SAMPLE_WORDS, choose_keys, not_strings, word_key
from .recognition.table_layout import MAX_COLUMNS

BATCH_WORDS = 100_000
MAX_DEPTH = 10
_SHAPE = 'Write each sentence as {"words": ["Go", "."], "tags": ["VERB", "PUNCT"]}.'
_BETWEEN = re.compile(r"[\s,]*")


class Stretch(NamedTuple):
    """Some words, as a list for each key. Stretches with the same `part` are one sentence."""

    line: int
    part: int
    size: int
    lists: dict[str, list[Any]]


def recognise_lines(sample: list[str]) -> bool:
    opening = r'^\s*(\{\s*"[^"]+"\s*:|\[\s*[\[{]\s*")'
    return bool(re.search(opening, "\n".join(sample[:5]), re.MULTILINE))


def recognise_whole(sample: list[str]) -> bool:
    """A value that runs over several lines, or an array that is the only line."""
    lines = [line.strip() for line in sample[:20] if line.strip()]
    if not re.match(r'(\[\s*){2,}[{"]|\[?\s*\{\s*"[^"]+"\s*:', " ".join(lines)[:1000]):
        return False
    return lines[0][-1] in "[{," or (len(lines) == 1 and lines[0][0] == "[")


def read_lines(source: Source) -> Iterator[pl.DataFrame]:
    def values() -> Iterator[tuple[int, Any]]:
        for first, passage in source.passages("\n"):
            for line, text in enumerate(passage.decode().split("\n"), first):
                try:
                    if text.strip():
                        yield line, json.loads(text)
                except (ValueError, RecursionError) as error:
                    raise _invalid(source, line, error) from None

    return sentences(source, _frames(source, _stretches(source, values())))


def read_whole(source: Source) -> Iterator[pl.DataFrame]:
    return sentences(source, _frames(source, _stretches(source, _members(source))))


def _invalid(source: Source, line: int, error: object) -> Exception:
    return source.error(line, f"not valid JSON: {getattr(error, 'msg', error)}", _SHAPE)


def _members(source: Source) -> Iterator[tuple[int, Any]]:
    """The members of an outermost array one at a time, and any other value whole."""
    decode, blocks = json.JSONDecoder().raw_decode, source.blocks()
    text, at, line, is_open = "", 0, 1, False
    while True:
        start = _BETWEEN.match(text, at).end()  # type: ignore[union-attr]
        line, at = line + text.count("\n", at, start), start
        if text.startswith("]" if is_open else "[", at):
            at, is_open = at + 1, not is_open
            continue
        try:
            value, end = decode(text, at)
        except json.JSONDecodeError as error:
            # It may only be cut short. Doubling what we hold keeps the retries few.
            held = len(text) - at
            if more := _take(blocks, held):
                if held > MAX_SENTENCE_BYTES:
                    raise source.too_long(line) from None
                text, at = text[at:] + more, 0
                continue
            if held or is_open:
                raise _invalid(source, line + text.count("\n", at, error.pos), error) from None
            return
        except (ValueError, RecursionError) as error:
            raise _invalid(source, line, error) from None
        yield line, value
        line, at = line + text.count("\n", at, end), end


def _take(blocks: Iterator[str], size: int) -> str:
    """Blocks that add up to more than this size, or all that are left."""
    taken = []
    for block in blocks:
        taken.append(block)
        if (size := size - len(block)) < 0:
            break
    return "".join(taken)


def _stretches(source: Source, values: Iterable[tuple[int, Any]]) -> Iterator[Stretch]:
    part = 0
    for line, value in values:
        if lists := _as_words(source, [value]):
            yield Stretch(line, part, 1, lists)
            continue
        for lists in _sentences_in(source, line, value, MAX_DEPTH):
            part += 1
            yield Stretch(line, part, len(next(iter(lists.values()))), lists)


def _as_words(source: Source, items: list[Any]) -> dict[str, list[Any]]:
    """A list for each key, if the items are words: pairs, or objects."""
    if all(type(item) is list and len(item) == 2 and type(item[0]) is str for item in items):
        return dict(zip(("word", "tags"), map(list, zip(*items, strict=True)), strict=False))
    if not all(type(item) is dict for item in items):
        return {}
    lists = (key for key, value in items[0].items() if type(value) is list)
    if word_key(source, lists, True) or "sentences" in items[0]:
        return {}
    keys = dict.fromkeys(chain(*items))
    found = word_key(source, keys, False)
    return {key: [item.get(key) for item in items] for key in keys} if found else {}


def _sentences_in(
    source: Source, line: int, value: Any, depth: int
) -> Iterator[dict[str, list[Any]]]:
    if type(value) is dict:
        lists = {key: items for key, items in value.items() if type(items) is list}
        key = word_key(source, lists, True)
        if key and not any(type(item) in (list, dict) for item in lists[key][:1]):
            yield _of_one_length(source, line, lists, len(lists[key]))
            return
        # The words are objects, or this is a document that holds the sentences.
        value = lists.get(key or "sentences", next(iter(lists.values()), None))
    if type(value) is not list or not depth:
        raise source.error(line, "there is no list of words", _SHAPE)
    if lists := _as_words(source, value):
        yield lists
    else:
        for item in value:
            yield from _sentences_in(source, line, item, depth - 1)


def _of_one_length(
    source: Source, line: int, lists: dict[str, list[Any]], size: int
) -> dict[str, list[Any]]:
    for key, values in lists.items():
        if len(values) != size and heading(key).kind in TAG_KINDS:
            cause = f"there are {size} words but {len(values)} {key}"
            raise source.error(line, cause, "Write null for a word that has no tag.")
    return {key: values for key, values in lists.items() if len(values) == size}


def _frames(source: Source, stretches: Iterator[Stretch]) -> Iterator[pl.DataFrame]:
    keys: dict[str, str] = {}
    while batch := _batch(stretches, BATCH_WORDS if keys else SAMPLE_WORDS):
        keys = keys or _choose(source, batch)
        lines, parts, sizes, _ = zip(*batch, strict=True)
        frame = pl.DataFrame({"line": lines, "part": parts}, {"line": pl.UInt32, "part": pl.Int64})
        frame = frame.select(pl.all().repeat_by(pl.Series(sizes)).explode())
        yield frame.with_columns(_column(source, batch, role, key) for role, key in keys.items())


def _batch(stretches: Iterator[Stretch], words: int) -> list[Stretch]:
    batch = []
    for stretch in stretches:
        if stretch.size:
            batch.append(stretch)
        if (words := words - stretch.size) <= 0:
            break
    return batch


def _values(stretch: Stretch, key: str) -> list[Any]:
    return stretch.lists.get(key) or [None] * stretch.size


def _choose(source: Source, batch: list[Stretch]) -> dict[str, str]:
    keys = dict.fromkeys(key for stretch in batch for key in stretch.lists)
    if len(keys) > MAX_COLUMNS:
        raise source.error(batch[0].line, f"there are over {MAX_COLUMNS} keys", _SHAPE)
    values = {key: [v for stretch in batch for v in _values(stretch, key)] for key in keys}
    numeric = [key for key in keys if any(type(value) in (int, float) for value in values[key])]
    samples = {key: ["" if v is None else str(v) for v in values[key]] for key in keys}
    return choose_keys(source, samples, numeric, batch[0].line)


def _column(source: Source, batch: list[Stretch], role: str, key: str) -> pl.Series:
    strings: list[str | None] = []
    for stretch in batch:
        values = _values(stretch, key)
        if not {str, type(None)}.issuperset(map(type, values)):
            values = [_as_text(source, stretch.line, role, key, value) for value in values]
        text = "".join(filter(None, values))
        if not text.isprintable() and any(map(_is_unfit, filter(None, values))):
            cause = f"'{key}' holds a line end or half a character"
            raise source.error(stretch.line, cause, "Remove it.")
        strings += values
    return pl.Series(role, strings, pl.String)


def _is_unfit(text: str) -> bool:
    return not text.isspace() and bool(re.search("[\n\ud800-\udfff]", text))


def _as_text(source: Source, line: int, role: str, key: str, value: Any) -> str | None:
    """A value as a cell. A list of tags is a set, and a negative class number is no tag.

    A list of ids is Stanza's range for a multiword token.
    """
    if value is None or type(value) is str:
        return value
    if type(value) is list and role != "word" and {str, int}.issuperset(map(type, value)):
        return ("-" if role == "id" else "|").join(map(str, value))
    if role in NOT_TAGS and role != "word":
        return str(value)
    if type(value) is int and role != "word":
        return str(value) if value >= 0 else None
    raise not_strings(source, line, key)


def write(corpus: Corpus) -> str:
    sentence = (pl.col("number") == 1).cum_sum().alias("sentence")
    sentences = as_frame(corpus).group_by(sentence, maintain_order=True)
    lists = sentences.agg(words="word", tags=TAG.replace("", None))
    if corpus.tokens.brackets:
        lists = lists.with_columns(brackets=by_sentence(corpus.tokens))
    return lists.drop("sentence").write_ndjson()


def _continues(first: list[str], sample: list[str]) -> bool:
    """Both start with the same keys."""
    keys = [set(re.findall(r'"([^"]+)"\s*:', lines[0])) for lines in (first, sample)]
    return keys[0] == keys[1] and recognise_lines(sample) and not recognise_whole(sample)


JSONL = Format(
    "jsonl", "JSON Lines", 20, recognise_lines, read_lines, write, _continues, has_brackets=True
)
JSON = Format("json", "one JSON array or object", 19, recognise_whole, read_whole)
