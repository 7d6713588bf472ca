"""What the workbench's tables have in common."""

from dataclasses import replace

from ..report.blocks import Table

# Stands for the tag or the roles of a word that has none. Patterns call it the same.
UNTAGGED = "untagged"


def shortened(table: Table, shown: int) -> list[Table]:
    """A table's first rows, and then any others as a table for --details."""
    first, rest = table.rows[:shown], table.rows[shown:]
    if not rest:
        return [table]
    notes = [*table.notes, f"And {len(rest):,} more: see --details."]
    title = table.title and f"{table.title}, continued"
    return [
        replace(table, rows=first, notes=notes),
        replace(table, title=title, rows=rest, notes=(), detail=True),
    ]
