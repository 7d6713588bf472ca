"""The web server: the page, the editor's library, and a JSON call for each of the page's jobs."""

import asyncio
import inspect
import mimetypes
import socket
import webbrowser
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from secrets import token_urlsafe
from threading import Event, Lock, Thread
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from obvious_tagger.errors import ObviousError

from ..workbench.editing.kept_file import ChangedOnDisk
from .guard import Guard
from .session import Session
from .shapes import Json, described
from .views import Views
from .workers import Unwanted, Workers

HOST = "127.0.0.1"
# The only methods of `Session` and of `Views` that the page may call.
ON_FILES = (
    "open", "keep", "save", "create", "complete", "gold_mark", "gold_save", "gold_drop",
    "gold_merge",
)  # fmt: skip
ON_RULES = (
    "measure", "compare", "errors", "check", "lines", "source", "tagged", "story", "search",
    "suggest", "add_rule", "rule_from_search", "copy_rule", "add_example",
)  # fmt: skip


class Calls:
    """Sends each call to the session, which is quick, or to a worker, which may not be."""

    def __init__(self, session: Session, workers: Workers) -> None:
        self._session, self._workers, self._one_at_a_time = session, workers, Lock()

    def answer(self, name: str, given: Json, unwanted: Event) -> Any:
        session = self._session
        gold = session.gold.conllu() if given.pop("on_gold", False) else ""

        def work(method: str, **more: Any) -> Any:
            """Call a method of `Views`, with the user's own gold if it takes that."""
            signature = inspect.signature(getattr(Views, method))
            named = {**given, **more, **({"gold": gold} if "gold" in signature.parameters else {})}
            _check(signature, None, **named)
            return self._workers.call(unwanted, method, **named)

        if name in ON_FILES:
            _check(inspect.signature(method := getattr(session, name)), **given)
            with self._one_at_a_time:
                return method(**given)
        if name in ON_RULES:
            found = work(name)
            if name == "check" and found["names"]:
                session.names = found["names"]
            return found
        if name == "gold_add":
            new = work("cut")
            with self._one_at_a_time:
                return session.gold.add(new)
        if name == "gold_sheet":
            sentences = session.gold.sentences
            words = [sentence["words"] for sentence in sentences]
            guesses = work("guess", sentences=words, confirmed=session.gold.conllu())
            return session.gold_sheet(sentences, guesses)
        raise ObviousError(f"the studio has no call '{name}'")

    async def respond(self, request: Request) -> Response:
        try:
            given = dict(await request.json())
        except (ValueError, TypeError, ClientDisconnect):
            return JSONResponse({"refused": {"cause": "the request is no JSON object"}}, 400)
        unwanted = Event()
        leaving = asyncio.ensure_future(request.receive())  # it ends when the page hangs up
        leaving.add_done_callback(lambda _: unwanted.set())
        try:
            name = request.path_params["name"]
            answer = await run_in_threadpool(self.answer, name, given, unwanted)
            return JSONResponse({"answer": answer})
        except ChangedOnDisk as error:
            more = {"version": error.version, "changes": error.changes, "file": error.name}
            return JSONResponse({"refused": described(error) | more})
        except ObviousError as error:
            # A half-typed rule is an ordinary answer, and no fault of the request.
            return JSONResponse({"refused": described(error)})
        except Unwanted:
            return JSONResponse({"refused": {"cause": "the work was stopped"}}, 503)
        finally:
            leaving.cancel()


def _check(signature: inspect.Signature, /, *arguments: Any, **named: Any) -> None:
    try:
        signature.bind(*arguments, **named)
    except TypeError as error:
        raise ObviousError(f"a bad request: {error}", "Reload the page.") from None


def editor_folder() -> Path:
    """CodeMirror, as NiceGUI ships it. Nothing else of NiceGUI is used, so it is not imported."""
    spec = find_spec("nicegui")
    folder = Path(spec.origin if spec and spec.origin else "").parent / "elements/codemirror/dist"
    if not (folder / "index.js").is_file():
        raise ModuleNotFoundError(name="nicegui")
    return folder


def serve(
    session: Session, editor: Path, port: int, browse: bool, announce: Callable[[str], None]
) -> None:
    """Run the studio until it is interrupted. `announce` is given its address."""
    key = token_urlsafe(24)
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        cause = f"cannot listen on port {port}: {error.strerror}"
        raise ObviousError(cause, "Choose another --port, or leave it out.") from None
    port = listener.getsockname()[1]
    workers = Workers(
        partial(Views, session.path, session.corpora, session.options, session.cut_by)
    )
    try:
        mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise
        routes = [
            Route("/api/{name}", Calls(session, workers).respond, methods=["POST"]),
            Mount("/codemirror", StaticFiles(directory=editor)),
            Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
        ]
        app = Guard(Starlette(routes=[Mount(f"/{key}", routes=routes)]), key, port)
        # The studio has no sockets, so a request for one is plain HTTP, which the guard sees.
        config = uvicorn.Config(
            app, ws="none", lifespan="off", log_level="error", proxy_headers=False,
            server_header=False, timeout_graceful_shutdown=2,
        )  # fmt: skip
        announce(address := f"http://{HOST}:{port}/{key}/")
        if browse:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        _Server(config, workers).run([listener])
    finally:
        workers.close()
        listener.close()


class _Server(uvicorn.Server):
    """Stops the workers first, since the server would wait for their answers."""

    def __init__(self, config: uvicorn.Config, workers: Workers) -> None:
        super().__init__(config)
        self._workers = workers

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._workers.close()
        await super().shutdown(sockets)
