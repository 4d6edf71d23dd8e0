"""With a password set, every request gets the sign-in form until its browser has given it."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from math import ceil
from pathlib import Path
from string import Template
from urllib.parse import parse_qs

from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from health_agent.dashboard.access.loopback import refuse

SIGN_IN_PATH = "/sign-in"
SESSION_SECONDS = 30 * 24 * 3600
# Enough for slips of the thumb. After them each wrong guess doubles the wait, for every address at once.
FREE_GUESSES = 3
LONGEST_WAIT_SECONDS = 60
LONGEST_FORM_BYTES = 4096

_FORM = Template(Path(__file__).with_name("sign_in.html").read_text(encoding="utf-8"))


@dataclass
class PasswordRequired:
    app: ASGIApp
    password: str = field(repr=False)
    # A browser sends a host's cookies to all of its ports, so two dashboards need two names.
    cookie: str
    seconds: Callable[[], float] = time.time
    # When each session ends, by its token's digest. A restart ends them all.
    _sessions: dict[bytes, float] = field(default_factory=dict)
    _wrong_guesses: int = 0
    _next_guess_at: float = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        if (scope.get("method"), scope["path"]) == ("POST", SIGN_IN_PATH):
            response = self._judge(await _typed_password(Request(scope, receive)))
        elif self._sessions.get(_digest(HTTPConnection(scope).cookies.get(self.cookie, "")), 0) <= self.seconds():
            response = _form(401)
        elif scope["path"] == SIGN_IN_PATH:
            response = RedirectResponse("/", 303)
        else:
            return await self.app(scope, receive, send)
        return await refuse(response, scope, receive, send)

    def _judge(self, guess: str) -> Response:
        """Nothing is awaited here, so guesses that arrive together are still counted one by one."""
        now = self.seconds()
        if (wait := ceil(self._next_guess_at - now)) > 0:
            return _form(429, f"Too many wrong passwords. Try again in {wait} s.")
        if not secrets.compare_digest(_digest(guess), _digest(self.password)):
            self._wrong_guesses += 1
            if self._wrong_guesses > FREE_GUESSES:
                self._next_guess_at = now + min(2 ** (self._wrong_guesses - FREE_GUESSES), LONGEST_WAIT_SECONDS)
            return _form(401, "That is not the password.")
        self._wrong_guesses, token = 0, secrets.token_urlsafe()
        self._sessions[_digest(token)] = now + SESSION_SECONDS
        response = RedirectResponse("/", 303)
        response.set_cookie(self.cookie, token, SESSION_SECONDS, httponly=True, samesite="strict")
        return response


async def _typed_password(request: Request) -> str:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > LONGEST_FORM_BYTES:
            return ""
    # The variable is read without the spaces round it too, and a phone's keyboard likes to add one.
    return parse_qs(body.decode(errors="replace")).get("password", [""])[0].strip()


def _digest(secret: str) -> bytes:
    return sha256(secret.encode(errors="surrogateescape")).digest()


def _form(status: int, problem: str = "") -> Response:
    return HTMLResponse(_FORM.substitute(action=SIGN_IN_PATH, problem=problem), status, {"Cache-Control": "no-store"})
