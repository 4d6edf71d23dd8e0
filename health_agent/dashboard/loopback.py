"""Only this machine's browser, showing the dashboard's own pages, gets an answer."""

from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

ADDRESS = "127.0.0.1"
_OWN_NAMES = (ADDRESS, "localhost")
# Should text ever get through as markup, the browser still loads nothing from elsewhere.
_CONTENT_POLICY = "default-src 'self' ws://{host} data: blob: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'none'"


@dataclass
class OwnPagesOnly:
    """Streamlit checks the Host of WebSockets alone, and looks up the machine's public address to judge an Origin."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if host.partition(":")[0] not in _OWN_NAMES or headers.get("origin") not in (None, f"http://{host}"):
            refusal = PlainTextResponse(f"The dashboard answers only its own pages, at {ADDRESS}.", 403)
            return await (refusal if scope["type"] == "http" else WebSocketClose())(scope, receive, send)

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = _CONTENT_POLICY.format(host=host)
            await send(message)

        return await self.app(scope, receive, send_with_policy)
