"""`readings: together`: the tests that can choose among a word's input readings."""

import re

from ..errors import ObviousError
from .document import Value
from .model import And, Given, Node, Not, Or, Step, Test, Was, walk

USE_THE_MODE = "Put 'readings: together' at the top of the file, beside 'from:'."


def is_together(value: Value | None, has_input: bool) -> bool:
    if value is None:
        return False
    if (mode := value.text("'readings'").lower()) not in ("together", "apart"):
        raise value.error(f"'readings' cannot be '{mode}'", "Write together, or apart.")
    if mode == "together" and not has_input:
        advice = "Name the input's tagset too, as in 'from: apertium'."
        raise value.error("'readings: together' needs tagged input", advice)
    return mode == "together"


def has_input_test(text: str) -> bool:
    return bool(re.search(r"(?<![\w-])(?:was|lemma|has)\s*\(", text))


def reading_test(node: Node, together: bool) -> Test:
    """What stands after `keep:` or `remove:`, or inside `only(...)`. Errors have no place yet."""
    is_gold = any(isinstance(part, Given) and part.layer == "gold" for part in walk(node))
    allowed = all(isinstance(part, Step | Was | Given | Not | And | Or) for part in walk(node))
    if is_gold or not (allowed and isinstance(node, Step)):
        advice = "Use was(...), lemma(...) and has(...), with 'and', 'or' and 'not'."
        raise ObviousError("only a test on one reading can stand here", advice)
    if not together:
        raise ObviousError("each input reading runs alone, so none can be chosen", USE_THE_MODE)
    return node.test
