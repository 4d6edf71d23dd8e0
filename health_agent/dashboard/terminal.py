"""What the server prints when something fails: where and of what kind, and none of the data that it failed on."""

import logging
import traceback
from typing import Any

from health_agent.core.errors import HealthAgentError


def keep_data_out_of_tracebacks() -> None:
    """For every logger, since a service manager keeps the terminal's text as a log."""
    make_record = logging.getLogRecordFactory()

    def without_messages(*arguments: Any, **keywords: Any) -> logging.LogRecord:
        record = make_record(*arguments, **keywords)
        if record.exc_info and (error := record.exc_info[1]):
            record.exc_info, record.exc_text = None, _where_and_what(error)
        return record

    logging.setLogRecordFactory(without_messages)


def _where_and_what(error: BaseException) -> str:
    """An error's message quotes the value that caused it. One that was written for the person is on their page."""
    kind = type(error).__name__
    if isinstance(error, HealthAgentError):
        return f"{kind}, explained on the page"
    return (
        f"{''.join(traceback.format_tb(error.__traceback__))}{kind} (its message is left out: it may quote your data)"
    )
