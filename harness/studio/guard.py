"""Lets in only requests that hold the key, from the studio's own page and its own user.

The key is the first part of every path. It is in no cookie, since a browser would send that to
every other server on this machine, whatever its port.
"""

from hmac import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .visitors import is_stranger

HEADERS = {
    # The browser itself refuses any outside request, and any script that is not one of our files.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
        "connect-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
REFUSAL = "Forbidden. Open the whole address that 'obvious studio' printed."


class Guard:
    """Stands before the whole application, so that no route or static file can miss it."""

    def __init__(self, app: ASGIApp, key: str, port: int) -> None:
        self._app, self._key, self._port = app, key.encode(), port
        self._hosts = [[f"{name}:{port}"] for name in ("127.0.0.1", "localhost")]

    def admits(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host, origin = headers.getlist("host"), headers.getlist("origin")
        first_part = scope["path"].removeprefix("/").partition("/")[0]
        return (
            compare_digest(first_part.encode(errors="replace"), self._key)
            and host in self._hosts
            and origin in ([], [f"http://{host[0]}"])
            and not is_stranger(scope["client"][1], self._port)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        app = self._app if self.admits(scope) else PlainTextResponse(REFUSAL, 403)
        await app(scope, receive, send_with_headers)
