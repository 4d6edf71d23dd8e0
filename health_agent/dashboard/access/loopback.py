"""Only a browser that shows the dashboard's own pages, under one of its own names, gets an answer."""

import socket
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

ADDRESS = "127.0.0.1"
LOOPBACK_NAMES = (ADDRESS, "localhost")
# Should text ever get through as markup, the browser still loads nothing from elsewhere and sends nothing there.
_CONTENT_POLICY = (
    "default-src 'self' ws://{host} data: blob: 'unsafe-inline' 'unsafe-eval'; "
    "form-action 'self'; frame-ancestors 'none'"
)


@dataclass
class OwnPagesOnly:
    """Streamlit checks the Host of WebSockets alone, and looks up the machine's public address to judge an Origin."""

    app: ASGIApp
    listens_at: str = ADDRESS

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self._is_own(host) or headers.get("origin") not in (None, f"http://{host}"):
            refusal = PlainTextResponse("The dashboard answers only its own pages, at the address it printed.", 403)
            return await refuse(refusal, scope, receive, send)

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = _CONTENT_POLICY.format(host=host)
            await send(message)

        return await self.app(scope, receive, send_with_policy)

    def _is_own(self, host: str) -> bool:
        """Another site can point a name of its own at this machine. It cannot do that with a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if self.listens_at in LOOPBACK_NAMES:
                return name in LOOPBACK_NAMES
            machine = socket.gethostname().lower().removesuffix(".local")
            return name in ("localhost", self.listens_at.lower(), machine, f"{machine}.local") or bool(ip_address(name))
        except ValueError:
            return False


async def refuse(response: Response, scope: Scope, receive: Receive, send: Send) -> None:
    await (response if scope["type"] == "http" else WebSocketClose())(scope, receive, send)
