"""CoNLL-U, the format of Universal Dependencies. CoNLL-X and CoNLL-U Plus read the same way."""

import re
from collections.abc import Callable, Iterator
from itertools import takewhile

import numpy as np
import polars as pl

from obvious_tagger.tokens import Tokens

from ..corpus import BAD_HEAD, CONTINUES, NO_HEAD, Corpus
from ..files.brackets import bio
from ..files.format import Format
from ..files.frames import TEXT, as_corpus, as_frame, or_blank, render, series
from ..files.source import Source, numbered_lines
from .columns import read_table
from .recognition.choosing import choose
from .recognition.fields import Field
from .recognition.table_layout import MAX_COLUMNS, MAX_TITLE_ROWS, declared

FIELDS = ["id", "word", "lemma", "upos", "xpos", "feats", "head", "relation", "deps", "misc"]
_STANDARD = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"]
# The reader checks every row, so these are enough to know the format by.
_SAMPLE_LINES = 300
_DOCUMENT = r"^#\s*newdoc\b(?:\s+id\s*=)?\s*(.*?)\s*$"
_GENRE = r"^#\s*(?:meta::)?genre\s*=\s*(.*?)\s*$"
# The English Web Treebank names its genres only in its documents' ids.
_GENRE_IN_ID = r"^(answers|email|newsgroup|reviews|weblog)-"
_TITLE = re.compile(rb"(?:(?:[A-Za-z].*)?\n){1,10}")
_NUMBER = pl.col("number")
_HEAD = pl.col("head").str.strip_chars(" _").fill_null("")
_HEAD_NUMBER = _HEAD.cast(pl.UInt32, strict=False).cast(pl.Int32, strict=False)
_ANNOTATIONS = {
    "lemmas": pl.when((pl.col("lemma") != "_") | (pl.col("word") == "_")).then("lemma"),
    "features": pl.col("feats"),
    "heads": pl.when(_HEAD == "").then(NO_HEAD).otherwise(_HEAD_NUMBER.fill_null(BAD_HEAD)),
    "relations": pl.col("relation"),
}


def recognise(sample: list[str]) -> bool:
    rows = [line for line in sample[:_SAMPLE_LINES] if line.strip() and not line.startswith("#")]
    if not rows:
        return any(re.match(r"#\s*(sent_id|newdoc|text|global\.\w+)\b", line) for line in sample)
    # Rows that have lost their tabs are claimed too, so that the error can say so.
    ten_fields = re.compile(
        r"\d+([-.]\d+)?((\t[^\t]*){9}\s*|( +\S+){2} +[A-Z_]+( +\S+){2} +(_|\d+)( +\S+){3})"
    )
    return 2 * sum(bool(ten_fields.fullmatch(row)) for row in rows) >= len(rows)


def headings(sample: list[str]) -> list[str]:
    """The columns that CoNLL-U Plus declares at the top, or else the usual ten."""
    found = re.search(r"(?m)^#\s*global\.columns\s*=(.*\S)", "\n".join(sample[:MAX_TITLE_ROWS]))
    return found[1].upper().split()[:MAX_COLUMNS] if found else _STANDARD


def field_names(source: Source) -> list[str]:
    """Our name for each column of the file."""
    ours = dict(zip(_STANDARD, FIELDS, strict=True))
    return [ours.pop(name, f"column {at}") for at, name in enumerate(headings(source.sample), 1)]


def _is_numbered(names: list[str]) -> bool:
    return names[0] == "id" and "word" in names


def read(source: Source) -> Iterator[pl.DataFrame]:
    names = field_names(source)
    if not _is_numbered(names):
        # With no ID at the start of each row, it is a table like any other.
        yield from read_table(source, declared(source, "\t", headings(source.sample), "^# "))
        return
    chosen, carried = _chosen(source, names), {"documents": "", "genres": ""}
    for first_line, passage in source.passages(scale=2, first_scale=8):
        lines = _fields(first_line, passage, names)
        words = _words(source, lines, _broken(first_line, passage, lines, names), chosen)
        yield words.with_columns(_headings(lines, words["line"], carried))


def _chosen(source: Source, names: list[str]) -> dict[str, str]:
    """The column for the words and for each layer of tags."""
    chosen: dict[str, str] = {name: name for name in ("word", "upos", "xpos") if name in names}
    if source.wanted.columns:
        fields = [
            Field(at, heading, [heading], chosen.get(names[at], "other"))
            for at, heading in enumerate(headings(source.sample))
        ]
        picked = choose(source, fields).items()
        chosen = {key: names[field.at] for key, field in picked if key not in ("id", "sentence")}
    source.columns = {key: str(names.index(name) + 1) for key, name in chosen.items()}
    return chosen


def _fields(first_line: int, passage: bytes, names: list[str]) -> pl.DataFrame:
    """A row for each line. An empty or absent field is null."""
    title = _TITLE.match(passage) if first_line == 1 else None
    skipped = title[0].count(b"\n") if title else 0
    lines = pl.read_csv(
        passage,
        skip_lines=skipped,
        has_header=False,
        separator="\t",
        quote_char=None,
        schema=dict.fromkeys([*names, "surplus"], pl.String),
        truncate_ragged_lines=True,
        missing_columns="insert",
        extra_columns="ignore",
        raise_if_empty=False,
    ).with_row_index("line", first_line + skipped)
    return lines.with_columns(
        **{key: pl.lit(None, pl.String) for key in FIELDS if key not in names}
    )


def _broken(first_line: int, passage: bytes, lines: pl.DataFrame, names: list[str]) -> pl.Series:
    """Which lines have too many fields or too few."""
    short, long = lines[names[-1]].is_null(), lines["surplus"].str.strip_chars() != ""
    if (short & lines[names[1]].is_not_null()).any():
        # The last field may be there but empty, which only the line's tabs can show.
        texts = numbered_lines(first_line, passage)["text"].gather(lines["line"] - first_line)
        short &= texts.str.count_matches("\t", literal=True) < len(names) - 1
    return short | long.fill_null(False)


def _words(
    source: Source, lines: pl.DataFrame, broken: pl.Series, chosen: dict[str, str]
) -> pl.DataFrame:
    identifier, word = pl.col("id").str.strip_chars().fill_null(""), pl.col("word")
    rows = lines.select(
        "line", "id", **(_ANNOTATIONS if source.wanted.annotated else {}) | chosen,
        joined=pl.col("misc").str.contains(r"(?:^|\|)SpaceAfter=No").fill_null(False),
        number=identifier.cast(pl.Int32, strict=False), broken=broken,
    )  # fmt: skip
    others = rows.filter(_NUMBER.is_null() & ~pl.col("id").str.starts_with("#").fill_null(False))
    blank = (identifier == "") & (word.str.strip_chars().fill_null("") == "")
    others = others.filter(~blank & ~identifier.str.starts_with("#")).with_columns(id=identifier)
    words = rows.filter(_NUMBER.is_not_null())
    suspects = pl.concat([words.filter("broken"), others]).sort("line")
    cause = f"this row does not have the {len(field_names(source))} tab-separated fields of CoNLL-U"
    advice = "Put one tab between fields, and _ in each empty one."
    source.refuse(suspects, pl.col("broken"), cause, advice)
    bad_id = ~pl.col("id").str.contains(r"^\d{1,9}[-.]\d{1,9}$")
    source.refuse(others, bad_id, "'{id}' is not a word's ID", "Use 1, 1-2 or 1.1.")
    # The IDs say where sentences start, so a lost or a stray blank line changes nothing.
    jumps = (_NUMBER != 1) & _NUMBER.diff().ne_missing(1)
    advice = "Restore the missing row, or number the sentence's words from 1."
    source.refuse(words, jumps, "word {id} does not follow on from the one before", advice)
    words = words.drop("id", "broken").with_columns(first=_NUMBER == 1)
    return _with_multiwords(source, words, others.filter(pl.col("id").str.contains("-")))


def _with_multiwords(source: Source, words: pl.DataFrame, ranges: pl.DataFrame) -> pl.DataFrame:
    if ranges.is_empty():
        return words.drop("number")
    bounds = pl.col("id").str.split("-").cast(pl.List(pl.Int64))
    at, size = pl.col("at"), bounds.list.last() - bounds.list.first()
    ranges = ranges.with_columns(at=words["line"].search_sorted(ranges["line"]).cast(pl.Int64))
    last = pl.lit(words["number"]).gather(at + size, null_on_oob=True)
    fits = ((size >= 0) & (last == bounds.list.last())).fill_null(False)
    advice = "Put the range just above its first word."
    source.refuse(ranges, ~fits, "the words of range {id} do not follow it", advice)
    rest = ranges.select(pl.int_ranges(at + 1, at + size + 1).explode())
    surface = pl.repeat(None, len(words), dtype=pl.String, eager=True)
    surface.scatter(rest.to_series().drop_nulls(), CONTINUES).scatter(ranges["at"], ranges["word"])
    joined = words["joined"].scatter(ranges["at"], ranges["joined"])
    return words.drop("number").with_columns(surface=surface, joined=joined)


def _headings(lines: pl.DataFrame, at: pl.Series, carried: dict[str, str]) -> list[pl.Series]:
    """The document and genre in force at some lines. `carried` passes them on to the next piece."""
    is_heading = TEXT.str.contains(r"^#\s*(newdoc|(meta::)?genre)")
    document = TEXT.str.extract(_DOCUMENT)
    named = pl.when(document == "").then(pl.format("line {}", "line")).otherwise(document)
    # A new document forgets the last one's genre, unless it was given just above.
    forgets = document.is_not_null() & (pl.col("line").diff().fill_null(2) > 1)
    stated = TEXT.str.extract(_GENRE), document.str.extract(_GENRE_IN_ID)
    genre = pl.coalesce(*stated, pl.when(forgets).then(pl.lit("")))
    comments = lines.select("line", text="id").filter(is_heading)
    found = comments.select("line", documents=named, genres=genre)
    latest = found["line"].search_sorted(at)
    columns = []
    for name, value in carried.items():
        values = pl.concat([pl.Series(name, [value]), found[name]]).forward_fill()
        carried[name] = values[-1]
        columns.append(values.cast(pl.Enum(values.unique(maintain_order=True))).gather(latest))
    return columns


def write(corpus: Corpus) -> str:
    """The layer `upos`, or else `tag`, goes in UPOS. A layer `xpos` goes in XPOS."""
    sentence = np.repeat(np.arange(corpus.tokens.sentence_count), corpus.tokens.lengths)
    frame = as_frame(corpus).with_columns(
        surface=series(corpus.or_blank(corpus.surface)),
        spaced=pl.Series(corpus.spaced),
        text=pl.Series(corpus.texts(), dtype=pl.String).gather(sentence),
    )
    surface = pl.col("surface")
    misc = pl.when("spaced").then(pl.lit("_")).otherwise(pl.lit("SpaceAfter=No"))
    last = _NUMBER.max().over((surface != CONTINUES).cum_sum())
    range_row = pl.format("{}-{}\t{}" + "\t_" * 7 + "\t{}\n", _NUMBER, last, surface, misc)
    upos = or_blank(pl.col("upos" if "upos" in frame else "tag"))
    xpos = or_blank(pl.col("xpos")) if "xpos" in frame else pl.lit("_")
    lemma, feats = (
        or_blank(pl.lit(series(column))) if column else pl.lit("_")
        for column in (corpus.lemmas, corpus.features)
    )
    word_misc = pl.when(surface == "").then(misc).otherwise(pl.lit("_"))
    if corpus.tokens.brackets:
        word_misc = with_chunks(word_misc, corpus.tokens)
    row = pl.concat_str(
        pl.when(_NUMBER == 1).then(pl.format("# text = {}\n", "text")),
        pl.when(~surface.is_in(["", CONTINUES])).then(range_row),
        pl.format("{}\t" * 6 + "_\t_\t_\t{}", _NUMBER, "word", lemma, upos, xpos, feats, word_misc),
        ignore_nulls=True,
    )
    return render(frame, row, "\n", "\n\n")


def with_chunks(misc: pl.Expr, tokens: Tokens) -> pl.Expr:
    """MISC with the tokens' brackets, as in `Chunk=B-np`, in place of any that it had."""
    chunks = pl.lit(bio(tokens, ","))
    others = misc.str.strip_chars().str.replace_all(r"^_$|(?:^|\|)Chunk=[^|]*", "")
    ours = pl.when(chunks != "").then("Chunk=" + chunks).otherwise(pl.lit(""))
    return or_blank((others.str.strip_prefix("|") + "|" + ours).str.replace_all(r"^\||\|$", ""))


def can_rewrite(source: Source, *fields: str) -> bool:
    names = field_names(source)
    return _is_numbered(names) and {*fields} <= {*names}


def rewrite(source: Source, retag: Callable[[Corpus], dict[str, pl.Expr]]) -> Iterator[str]:
    """The same text, with the fields that `retag` gives for each piece replaced."""
    names = field_names(source)
    chosen = _chosen(source, names)
    for first_line, passage in source.passages(scale=2):
        table = _fields(first_line, passage, names)
        words = _words(source, table, _broken(first_line, passage, table, names), chosen)
        corpus = as_corpus(source, words)
        lines = numbered_lines(first_line, passage)
        at = pl.Series(corpus.lines) - first_line
        fields = lines["text"].gather(at).str.splitn("\t", len(names)).struct.rename_fields(names)
        changed = {name: or_blank(value) for name, value in retag(corpus).items()}
        rows = fields.struct.unnest().with_columns(**changed)
        texts = rows.select(pl.concat_str(names, separator="\t")).to_series()
        if text := lines["text"].scatter(at, texts).str.join("\n").item():
            yield text + "\n"


def continues(first: list[str], sample: list[str]) -> bool:
    """A document or a genre must not run on from one file into the next."""

    def opening(lines: list[str]) -> set[str]:
        return set(re.findall("newdoc|genre", " ".join(takewhile(lambda s: s[:1] == "#", lines))))

    named = set(re.findall(r"(?m)^#\s*(?:meta::)?(newdoc|genre)", "\n".join(first + sample)))
    is_alike = recognise(sample) and headings(sample) == _STANDARD
    return is_alike and opening(first) == opening(sample) == named


CONLLU = Format("conllu", "CoNLL-U", 10, recognise, read, write, continues, has_brackets=True)
PLUS = Format("conllup", "CoNLL-U Plus", 9, lambda sample: headings(sample) != _STANDARD, read)
