"""Which of a file's columns hold the words and the tags: by their names, or by what they hold."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import groupby

from ...files.vocabulary import TAG_KINDS, heading
from . import evidence
from .evidence import Cells, mostly

# With fewer rows than this, tags need not have begun to recur.
FEW_ROWS = 100


@dataclass(frozen=True, eq=False)
class Field:
    """A column of a table, a key of JSON or an attribute in XML, with its first `cells`.

    Its `kind` is one of the headings in `rules/data/formats.yaml`, or `likely` for tags that have
    no such heading.
    """

    at: int
    name: str
    cells: Cells
    kind: str = ""
    side: str = ""

    @classmethod
    def named(cls, at: int, name: str, cells: Cells) -> "Field":
        return cls(at, name, cells, *heading(name))

    @property
    def label(self) -> str:
        return self.name or str(self.at + 1)

    @property
    def holds_tags(self) -> bool:
        return self.kind in (*TAG_KINDS, "likely")


def identify(fields: list[Field], delimited: bool = True, gaps: int = 0) -> list[Field]:
    """The fields, with a kind for those whose cells show one.

    Prose has commas and spaces too, so it takes more to show tags in a table that is not
    `delimited` by tabs or a header. `gaps` is how often empty rows part its rows.
    """
    unnamed = [field for field in fields if not field.kind and any(field.cells)]
    named = [field for kind in ("word", "text") for field in fields if field.kind == kind]
    headed = [field for field in fields if field.holds_tags]
    if not (word := named[0] if named else _find_word(unnamed, bool(headed))):
        return fields
    others = [field for field in unnamed if field is not word]
    kinds = dict.fromkeys(named, "other") | {word: "word"}
    # A heading that we do not know, such as "Satz", may be that of the sentences.
    has_breaks = gaps or any(field.kind == "sentence" for field in fields)
    before = [field for field in others if field.at < word.at and not (field.name and has_breaks)]
    kinds |= _counters(before, gaps)
    others = [field for field in others if field not in kinds]
    tags = _find_tags(others, word.cells, delimited)
    if headed:
        tags = [field for field in others if _is_more_tags(field, headed, field in tags)]
    kinds |= dict.fromkeys(tags, "likely")
    if not any(field.kind == "sentence" for field in fields):
        ids = [field for field in fields if field.kind == "id"]
        kinds |= {f: "sentence" for f in ids if evidence.numbering(f.cells) == "group" and not gaps}
    return [replace(field, kind=kinds.get(field, field.kind)) for field in fields]


def _is_more_tags(field: Field, headed: list[Field], looks_so: bool) -> bool:
    """Beside `gold`, a tagger's column may be headed with the tagger's name."""
    if looks_so and any(other.side for other in headed) and evidence.lettered(field.cells):
        return True
    is_alike = any(evidence.overlap(field.cells, other.cells) for other in headed)
    return is_alike or bool(evidence.known_tagset(field.cells))


def _find_word(fields: list[Field], has_tags: bool) -> Field | None:
    """The first column after the counters, unless that is of tags or of lemmas."""
    rest, needed = list(fields), 1 if has_tags else 2
    while len(rest) > needed and evidence.numbering(rest[0].cells):
        if evidence.are_lemmas(rest[1].cells, rest[0].cells) and len(rest) == needed + 1:
            break
        del rest[0]
    if not rest:
        return None
    first, *later = rest
    if later and not has_tags and not evidence.numbering(later[0].cells):
        if _stands_before_words(first.cells, later):
            return later[0]
        are_tags = evidence.known_tagset(later[0].cells) or evidence.are_codes(later[0].cells)
        is_sure = are_tags or evidence.are_few(later[0].cells, first.cells) or later[1:]
        if evidence.are_codes(first.cells) and not is_sure:
            return None  # words in capitals, or tags that come first
    for other in later:
        # Words take more forms than their lemmas, and start sentences with capitals.
        (forms, capitals), (others, their_capitals) = _variety(first.cells), _variety(other.cells)
        is_richer = others >= forms and their_capitals > capitals + 1
        if is_richer and evidence.are_lemmas(first.cells, other.cells):
            return other
    return first


def _stands_before_words(cells: Cells, later: list[Field]) -> bool:
    """Whether a first column is one of tags, or of something else that takes few values."""
    following = later[0].cells
    if evidence.are_few(cells, following) and not evidence.are_codes(following):
        return len(set(cells)) < FEW_ROWS or evidence.are_codes(cells)
    # "I" and "A" are words more often than codes.
    longer = [[cell for cell in field.cells if len(cell) > 1] for field in later]
    return _are_plain(cells) and not any(evidence.are_codes(c) or _are_plain(c) for c in longer)


def _are_plain(cells: Cells) -> bool:
    commonest = evidence.lettered(cells).most_common(evidence.COMMONEST)
    return mostly(evidence.is_plain_tag(cell) for cell, _ in commonest)


def _variety(cells: Cells) -> tuple[int, int]:
    return len(set(cells)), sum(map(str.istitle, cells))


def _counters(fields: list[Field], gaps: int) -> dict[Field, str]:
    """Of those before the word, the last that stands for runs of rows names the sentences."""
    found = {field: kind for field in fields if (kind := evidence.numbering(field.cells))}
    groups = [field for field, kind in found.items() if kind == "group"]
    if groups and len(list(groupby(filter(None, groups[-1].cells)))) > max(gaps / 2, bool(gaps)):
        found[groups.pop()] = "sentence"
    return found | dict.fromkeys(groups, "other") | dict.fromkeys(groups[:1], "documents")


def _find_tags(fields: list[Field], words: Cells, delimited: bool) -> list[Field]:
    """The columns with the strongest kind of evidence that any has."""
    fields = [field for field in fields if not evidence.are_lemmas(field.cells, words)]
    spans = [field for field in fields if evidence.are_spans(field.cells)]
    fields = [f for f in fields if f not in spans and not evidence.are_other_annotation(f.cells)]

    def are_unknown(cells: Cells) -> bool:
        return evidence.are_codes(cells) or evidence.are_few(cells, words)

    def may_be(cells: Cells) -> bool:
        return delimited and (len(cells) < FEW_ROWS or len(set(cells)) < len(set(words)) / 2)

    def having(test: Callable[[Cells], object], among: list[Field]) -> list[Field]:
        return [field for field in among if test(field.cells)]

    if known := having(evidence.known_tagset, fields):
        return having(lambda c: any(evidence.overlap(c, k.cells) for k in known), fields)
    texts = having(evidence.lettered, fields)
    return having(are_unknown, fields) or having(may_be, texts) or spans or having(may_be, fields)
