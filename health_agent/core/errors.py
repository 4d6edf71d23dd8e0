"""Errors whose message is written for the person, and shown without a traceback."""

from collections.abc import Iterable


class HealthAgentError(Exception):
    """A refusal that says what is wrong and what to do about it."""


class UnreadableFileError(HealthAgentError):
    """A file that cannot be imported. Nothing of it was stored."""


class StoreError(HealthAgentError):
    """The database cannot be started, reached or used."""


class ArgumentError(HealthAgentError):
    """A tool call that the caller can mend and try again."""

    def __init__(self, message: str, suggestions: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.suggestions = list(suggestions)
