"""The keys of a config or a catalogue, checked."""

from collections.abc import Sequence

from obvious_tagger.errors import suggest
from obvious_tagger.language.document import Value

FORMAT = "1"


def fields(
    value: Value, what: str, required: Sequence[str], optional: Sequence[str] = ()
) -> dict[str, Value]:
    """A mapping's values. Letter case does not matter in a key, nor `_` for `-`."""
    found: dict[str, Value] = {}
    for key, item in value.entries(what):
        name = key.text("a key").lower().replace("_", "-")
        if name not in (known := [*required, *optional]):
            raise key.error(f"unknown key '{name}'", suggest(name, known, "keys"))
        if name in found:
            raise key.error(f"'{name}' is given twice", "Keep one of them.")
        found[name] = item
    for name in required:
        if name not in found:
            raise value.error(f"{what} has no '{name}'", f"Add the line '{name}: ...'.")
    return found


def top_fields(
    document: Value, required: Sequence[str], optional: Sequence[str] = ()
) -> dict[str, Value]:
    """The same for a whole file, which may say what version of its format it is in."""
    found = fields(document, "the file", required, ["format", *optional])
    if (stated := found.pop("format", None)) and stated.text("'format'") != FORMAT:
        raise stated.error(f"this version of obvious reads only format {FORMAT}", "Upgrade it.")
    return found
