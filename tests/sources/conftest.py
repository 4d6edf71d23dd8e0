"""Fixtures for the tests of food and scale apps."""

import pytest

from health_agent.sources.format import Hints
from tests.sources.diaries import Found


@pytest.fixture
def saved(tmp_path):
    def save(content, name="file"):
        (path := tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def read(saved):
    return lambda content, name="file", **hints: Found(saved(content, name), Hints(**hints))
