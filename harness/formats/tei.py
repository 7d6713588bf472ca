"""XML with an element for each word and its tag in an attribute, as in TEI and the BNC.

Expat fetches nothing, and itself refuses entities that multiply a file's size.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import polars as pl

from ..files.format import Format
from ..files.rows import sentences
from ..files.source import MAX_WORD_CHARACTERS, Source
from ..files.vocabulary import any_of, vocabulary
from .recognition.choosing import choose
from .recognition.fields import Field
from .recognition.table_layout import MAX_COLUMNS

BATCH_WORDS = 50_000
MAX_DEPTH = 1000
MAX_MARKUP_CHARACTERS = 10_000_000
_TEXT = "text()"


@dataclass
class WordElement:
    line: int
    part: int
    depth: int
    attributes: dict[str, str]
    text: str = ""


@dataclass
class Collector:
    """Gathers the words from the parser's events."""

    source: Source
    words: list[WordElement] = field(default_factory=list)
    current: WordElement | None = None
    depth: int = 0
    part: int = 0
    in_header: bool = False

    def __post_init__(self) -> None:
        from xml.parsers import expat

        elements = vocabulary()["elements"].items()
        self.kinds = {name.lower(): kind for kind, names in elements for name in names}
        self.parser = parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler, parser.buffer_text = self.characters, True
        parser.ExternalEntityRefHandler = parser.SkippedEntityHandler = self.outside

    def refuse(self, cause: str, advice: str) -> Exception:
        return self.source.error(self.parser.CurrentLineNumber, cause, advice)

    def outside(self, *_: object) -> int:
        raise self.refuse("this entity is in another file", "Write its text in its place.")

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self.refuse(f"elements are nested over {MAX_DEPTH:,} deep", "Check the file.")
        kind = self.kinds.get(name.rpartition(":")[2].lower())
        if kind == "word":
            # A contraction's tagged parts are the words; its untagged ones are only letters.
            is_tagged = not attributes.keys().isdisjoint(vocabulary()["attributes"]["tag"])
            if not self.in_header and (is_tagged or not self.current):
                attributes = _implied(attributes) | attributes
                self.current = WordElement(
                    self.parser.CurrentLineNumber, self.part, self.depth, attributes
                )
        elif kind:
            self.part += 1
            self.in_header |= kind == "header"

    def characters(self, text: str) -> None:
        if self.current and len(self.current.text) <= 10 * MAX_WORD_CHARACTERS:
            self.current.text += text

    def end(self, name: str) -> None:
        kind = self.kinds.get(name.rpartition(":")[2].lower())
        if (word := self.current) and word.depth == self.depth:
            if text := " ".join(word.text.split()) or word.attributes[_TEXT]:
                word.attributes[_TEXT] = text
                self.words.append(word)
            self.current = None
        elif kind and kind != "word":
            self.part += 1
            self.in_header &= kind != "header"
        self.depth -= 1


def _implied(attributes: dict[str, str]) -> dict[str, str]:
    """The word, if an attribute has it, and the UPOS tag that ParlaMint puts among features."""
    written = (attributes[key] for key in vocabulary()["attributes"]["word"] if key in attributes)
    found = re.match(r"UPosTag=([^|]+)", attributes.get("msd", ""))
    return {_TEXT: next(written, "")} | ({"upos": found[1]} if found else {})


def _batches(source: Source) -> Iterator[list[WordElement]]:
    from xml.parsers.expat import ErrorString, ExpatError

    found, held, reached = Collector(source), 0, -1
    try:
        for block in source.blocks():
            found.parser.Parse(block)
            held = held + len(block) if reached == found.parser.CurrentByteIndex else 0
            reached = found.parser.CurrentByteIndex
            if held > MAX_MARKUP_CHARACTERS:
                raise found.refuse("this markup never ends", "Close it.")
            if len(found.words) >= BATCH_WORDS:
                yield found.words
                found.words = []
        found.parser.Parse("", True)
    except ExpatError as error:
        advice = "Put one element round everything, close each, and write & as &amp; and < as &lt;."
        raise source.error(
            error.lineno, f"not valid XML: {ErrorString(error.code)}", advice
        ) from None
    yield found.words


def _choose(source: Source, words: list[WordElement]) -> dict[str, Field]:
    names = list(dict.fromkeys([_TEXT, *(key for w in words for key in w.attributes)]))[
        :MAX_COLUMNS
    ]
    cells = ([word.attributes.get(name, "") for word in words] for name in names)
    fields = list(map(Field.named, range(len(names)), names, cells))
    # The BNC's `pos` is only a summary of its `c5`, so one attribute is taken for both.
    best = next((name for name in vocabulary()["attributes"]["tag"] if name in names), None)

    def kind(field: Field) -> str:
        if field.kind in ("upos", "xpos") or field.side:
            return field.kind
        return {_TEXT: "word", best: "tag"}.get(field.name, "other")

    return choose(source, [replace(field, kind=kind(field)) for field in fields], words[0].line)


def _frames(source: Source) -> Iterator[pl.DataFrame]:
    chosen: dict[str, Field] = {}
    for words in filter(None, _batches(source)):
        chosen = chosen or _choose(source, words)
        columns = {
            role: pl.Series([word.attributes.get(field.name) for word in words], dtype=pl.String)
            for role, field in chosen.items()
        }
        # TEI's `ana` points to a tag.
        tags = pl.exclude("word").str.replace(r"^#(\w)", "$1")
        lines = pl.Series([word.line for word in words], dtype=pl.UInt32)
        parts = pl.Series([word.part for word in words])
        yield pl.DataFrame(columns).with_columns(tags).with_columns(line=lines, part=parts)
    if not chosen:
        raise source.error(1, "this XML has no words", 'Write each as <w pos="NN">tea</w>.')


def recognise(sample: list[str]) -> bool:
    text = "\n".join(sample)
    if not text.lstrip().startswith("<"):
        return False
    words, tags = vocabulary()["elements"]["word"], vocabulary()["attributes"]["tag"]
    tagged = rf"<(?:\w+:)?{any_of(words)}\s(?:[^<>]*\s)?{any_of(tags)}=[\"']"
    return bool(re.search(rf"{tagged}|<teiHeader\b", text))


XML = Format("xml", "TEI and BNC XML", 15, recognise, lambda s: sentences(s, _frames(s)))
