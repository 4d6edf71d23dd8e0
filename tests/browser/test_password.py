"""The sign-in, with a clock of the test's own. test_server.py has it in front of the real dashboard."""

import asyncio

import httpx2
import pytest
from starlette.responses import PlainTextResponse

from health_agent.dashboard.access.loopback import OwnPagesOnly
from health_agent.dashboard.access.password import FREE_GUESSES, LONGEST_WAIT_SECONDS, SESSION_SECONDS, PasswordRequired

PASSWORD = "zwölf & 100% +1"


class Door:
    def __init__(self, listens_at="127.0.0.2"):
        self.now = 0
        self.app = OwnPagesOnly(PasswordRequired(PlainTextResponse("in"), PASSWORD, "c", lambda: self.now), listens_at)

    def request(self, method, path, **options):
        async def send():
            async with httpx2.AsyncClient(transport=httpx2.ASGITransport(self.app)) as client:
                return await client.request(method, f"http://localhost:1{path}", **options)

        return asyncio.run(send())

    def guess(self, password, **options):
        return self.request("POST", "/sign-in", data={"password": password}, **options)


def test_a_session_is_random_hidden_from_scripts_and_other_sites_and_ends():
    door = Door()
    first, second = (door.guess(typed).headers["set-cookie"] for typed in (PASSWORD, f"{PASSWORD} "))
    assert first != second and "HttpOnly" in first and "SameSite=strict" in first
    cookie = {"Cookie": first.partition(";")[0]}
    assert door.request("GET", "/media/a", headers=cookie).text == "in"
    assert door.request("GET", "/media/a", headers={"Cookie": "c=made-up"}).status_code == 401
    assert Door().request("GET", "/", headers=cookie).status_code == 401
    door.now = SESSION_SECONDS
    assert door.request("GET", "/", headers=cookie).status_code == 401


def test_guessing_is_slowed_and_not_even_the_right_password_is_judged_meanwhile():
    door = Door()
    assert {door.guess("wrong").status_code for _ in range(FREE_GUESSES + 1)} == {401}
    assert "Try again in 2 s" in door.guess(PASSWORD).text
    for _ in range(20):
        door.now += LONGEST_WAIT_SECONDS
        assert door.guess("wrong").status_code == 401
    assert f"Try again in {LONGEST_WAIT_SECONDS} s" in door.guess(PASSWORD).text
    door.now += LONGEST_WAIT_SECONDS
    assert door.guess(PASSWORD).status_code == 303


@pytest.mark.parametrize("body", [b"", b"password=", b"\xff\xfe", b"password=" + b"x" * 100_000], ids=range(4))
def test_a_form_that_is_empty_broken_or_huge_is_a_wrong_password(body):
    assert Door().request("POST", "/sign-in", content=body).status_code == 401


@pytest.mark.parametrize(
    ("listens_at", "headers", "status"),
    [
        ("127.0.0.2", {"Host": "127.0.0.3:1"}, 303),
        ("127.0.0.2", {"Host": "[::1]:1", "Origin": "http://[::1]:1"}, 303),
        ("127.0.0.2", {"Host": "rebound.invalid"}, 403),
        ("127.0.0.2", {"Host": "["}, 403),
        ("127.0.0.2", {"Origin": "http://localhost:2"}, 403),
        ("127.0.0.1", {"Host": "127.0.0.3:1"}, 403),
    ],
)
def test_the_host_and_the_origin_are_checked_before_the_password(listens_at, headers, status):
    assert Door(listens_at).guess(PASSWORD, headers=headers).status_code == status
