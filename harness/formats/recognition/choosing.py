"""Chooses the columns to read, for the gold or for a prediction. A doubt is an error."""

from itertools import combinations

from obvious_tagger.errors import ObviousError, Place, suggest

from ...files.source import Source
from ...files.vocabulary import NOT_TAGS, ROLES, TAG_KINDS
from . import evidence
from .fields import Field


def requested(source: Source) -> dict[str, str]:
    """The columns that the user named: for each kind of column, its number or its heading."""
    found, option = {}, source.wanted.option("columns")
    for part in filter(str.strip, (source.wanted.columns or "").split(",")):
        role, _, column = map(str.strip, part.partition("="))
        if not column:
            raise ObviousError(f"cannot understand {option} {part}", "Write it as word=2,tag=5.")
        if role.lower() not in ROLES:
            raise ObviousError(f"{option} cannot name a '{role}'", suggest(role, ROLES, "roles"))
        found[ROLES[role.lower()]] = column
    return found


def choose(source: Source, fields: list[Field], line: int = 1) -> dict[str, Field]:
    """The field for each column of the reader's frame. The choice is noted in the source."""
    place = Place(source.name, line)
    chosen = {role: _find(fields, name, place) for role, name in requested(source).items()}
    if len(set(chosen.values())) < len(chosen):
        cause = f"{source.wanted.option('columns')} names one column twice"
        raise ObviousError(cause, "Give each its own, as in word=1,tag=2.", place)
    free = [field for field in fields if field not in chosen.values()]
    for field in free:
        if field.kind in NOT_TAGS:
            chosen.setdefault(field.kind, field)
    if "word" not in chosen:
        advice = f"Name it, as in {source.wanted.option('columns')} word=1,tag=2."
        raise ObviousError("no column holds the words", advice, place)
    if chosen.keys().isdisjoint(TAG_KINDS):
        for field in _tags(source, free, chosen["word"], place):
            is_free = field.kind in TAG_KINDS and field.kind not in chosen
            chosen[field.kind if is_free else f"column {field.at + 1}"] = field
    chosen = {"word": chosen["word"]} | chosen
    source.columns = {role: field.label for role, field in chosen.items()}
    return chosen


def _find(fields: list[Field], name: str, place: Place) -> Field:
    by_name = {field.name.lower(): field for field in reversed(fields) if field.name}
    by_number = {str(field.at + 1): field for field in fields}
    if field := by_number.get(name) or by_name.get(name.lower()):
        return field
    advice = suggest(name, [field.label for field in fields], "columns")
    raise ObviousError(f"there is no column '{name}'", advice, place)


def _tags(source: Source, fields: list[Field], word: Field, place: Place) -> list[Field]:
    """The columns of this side's tags, each in a tagset of its own."""
    side, tags = source.wanted.side or "gold", [field for field in fields if field.holds_tags]
    tags = [field for field in tags if not evidence.are_spans(field.cells)] or tags
    own, neutral = ([field for field in tags if field.side == s] for s in (side, ""))
    tags = own or neutral or tags
    if side == "gold":  # beside a heading such as "pos", one such as "spacy" is a tagger's
        tags = [field for field in tags if field.kind != "likely"] or tags
    tags = [field for field in tags if any(field.cells)] or tags[:1]
    for first, second in combinations(list(tags), 2):
        if {first.kind, second.kind} == {"upos", "xpos"} or not _are_rivals(first, second):
            continue
        if first.cells == second.cells:
            tags = [field for field in tags if field is not second]
        elif source.wanted.side is None:
            return []
        else:
            option = f"{source.wanted.option('columns')} word={_typed(word)},tag="
            advice = f"Say which: {option}{_typed(first)} or {option}{_typed(second)}"
            cause = f"column {_shown(first)} and column {_shown(second)} could both be the tags"
            raise ObviousError(cause, advice, place)
    return tags


def _are_rivals(first: Field, second: Field) -> bool:
    same_tagset = evidence.known_tagset(first.cells) == evidence.known_tagset(second.cells)
    return same_tagset or evidence.overlap(first.cells, second.cells)


def _typed(field: Field) -> str:
    return field.name if field.name.isidentifier() else str(field.at + 1)


def _shown(field: Field) -> str:
    examples = list(dict.fromkeys(filter(None, field.cells)))[:3]
    return f"{field.label} ({', '.join(cell[:20] for cell in examples)})"
