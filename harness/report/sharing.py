"""A report or its JSON, made fit to pass on: with nothing private and, if asked, no sentences."""

from dataclasses import replace
from typing import Any, TypeVar

from ..privacy import safe_cause, safe_command, without_folders
from .blocks import Content, Failed, Table

C = TypeVar("C", bound=Content)
# The keys under which any command's JSON quotes a corpus.
QUOTING_KEYS = ("text", "context", "examples", "misses", "lines")


def shareable(report: C, sentences: bool = True) -> C:
    """A copy to pass on. Without `sentences` a failure loses its cause, which may quote one."""

    def text(said: str) -> str:
        return without_folders(said, report.inputs)

    def cell(value: Any) -> Any:
        if not isinstance(value, Failed):
            return value
        cause = safe_cause(value.cause, report.inputs) if sentences else ""
        return Failed(text(value.tagger), cause)

    def edit(table: Table) -> Table | None:
        table = replace(table, title=text(table.title))
        if table.quotes:
            return table if sentences else None
        notes = [text(note) if isinstance(note, str) else cell(note) for note in table.notes]
        return replace(table, rows=[list(map(cell, row)) for row in table.rows], notes=notes)

    sentences = sentences and report.sentences
    return replace(
        report,
        title=text(report.title),
        blocks=[shareable(b) if isinstance(b, Content) else b for b in report.blocks],
        explanations=list(map(text, report.explanations)),
        notes=list(map(text, report.notes)),
        command=safe_command(report.command),
        sentences=sentences,
    ).edited(edit)


def without_sentences(tree: Any, key: str = "") -> Any:
    """JSON in which every quotation, and every failure's cause, is empty."""
    if key in (*QUOTING_KEYS, "error") and isinstance(tree, str | list):
        return tree[:0]
    if isinstance(tree, dict):
        return {name: without_sentences(value, name) for name, value in tree.items()}
    return list(map(without_sentences, tree)) if isinstance(tree, list) else tree
