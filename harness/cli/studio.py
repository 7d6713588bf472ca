"""The `studio` command."""

from contextlib import suppress
from typing import Any

import click

from obvious_tagger.errors import ObviousError

from ..options import Options
from .app import app, emit, tell
from .options import GOLD, corpora_option, options

LIBRARIES = ("nicegui", "starlette", "uvicorn", "platformdirs")


@app.command()
@click.argument("file", metavar="RULES.yaml")
@corpora_option
@click.option("--gold", metavar="FILE", help="Where Make gold saves. By default, beside the rules.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Use this port."
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@options(*(name for name in GOLD if name != "seed"))
def studio(
    file: str, corpora: tuple[str, ...], gold: str | None, port: int, no_browser: bool, **given: Any
) -> None:
    """Edit a rule file in the browser, and see the effect on a corpus as you type.

    It offers to create a file that does not exist. With no corpus it uses the sample.

    $ obvious studio my.yaml
    $ obvious studio my.yaml -c dev.conllu
    """

    def announce(address: str) -> None:
        emit(address + "\n")
        tell("The studio is at that address, which is yours alone. Press Ctrl-C to stop it.")

    try:
        from ..studio.server import editor_folder, serve
        from ..studio.session import Session

        editor = editor_folder()
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in LIBRARIES:
            raise
        advice = "Install it with: pip install 'obvious-tagger[studio]'"
        raise ObviousError("the studio is not installed", advice) from None
    chosen = {name: value for name, value in given.items() if value is not None}
    session = Session(file, corpora, gold, Options.among(chosen))
    with suppress(KeyboardInterrupt):
        serve(session, editor, port, not no_browser, announce)
    if session.file.draft is not None or not session.gold.is_saved:
        tell("Your unsaved edits are kept, and will be there when you open this file again.")
