"""How the workbench names rules, counts and words in context."""

from pathlib import Path

from obvious_tagger.language.model import Rule
from obvious_tagger.tokens import Tokens

CONTEXT = 3


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def line_of(rule: Rule) -> tuple[str, int]:
    mark = rule.written.node.start_mark
    return rule.written.source.path, mark.line + 1


def identified(rule: Rule) -> dict[str, object]:
    path, line = line_of(rule)
    return {"id": rule.id, "file": path, "line": line, "action": rule.action}


def cited(rule: Rule) -> str:
    path, line = line_of(rule)
    return f"{rule.id} ({Path(path).name}:{line})"


def in_context(tokens: Tokens, position: int) -> str:
    """A word in <...>, among its neighbours."""
    after = int(tokens.starts.searchsorted(position, side="right"))
    start = max(int(tokens.starts[after - 1]), position - CONTEXT)
    end = min(int(tokens.starts[after]), position + CONTEXT + 1)
    at = tokens.words.at
    return " ".join(f"<{at(n)}>" if n == position else at(n) for n in range(start, end))
