"""Progress on standard error, shown by the command line when that is a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

enabled = ContextVar("enabled", default=False)
_display: ContextVar["Progress | None"] = ContextVar("display", default=None)


@contextmanager
def task(description: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Show some work while it runs. Call what this yields with each amount done."""
    if not enabled.get():
        yield lambda amount: None
        return
    with _shown() as display:
        number = display.add_task("".join(filter(str.isprintable, description)), total=total)
        try:
            yield lambda amount: display.advance(number, amount)
        finally:
            display.remove_task(number)


@contextmanager
def _shown() -> Iterator["Progress"]:
    if display := _display.get():
        yield display
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as display:
        token = _display.set(display)
        try:
            yield display
        finally:
            _display.reset(token)
