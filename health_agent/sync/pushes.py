"""Import what waits in the inbox, oldest first. A push leaves it only once the database has it."""

from collections.abc import Callable

from health_agent.app import App
from health_agent.coaching import Coach
from health_agent.core.errors import StoreError, UnreadableFileError
from health_agent.core.records import PUSH_NAME, About, Reading, Rejected, Rows
from health_agent.ingest.report import Report
from health_agent.language.english import capital
from health_agent.sources.auto_export import FORMAT
from health_agent.sources.format import Hints
from health_agent.sync.inbox import Inbox, Push
from health_agent.sync.outcomes import SyncOutcomes, log_fault


def import_waiting(app: App, inbox: Inbox, should_stop: Callable[[], bool] = lambda: False) -> None:
    """Import the pushes that wait. While the database is away this raises StoreError, and they go on waiting."""
    if not inbox.waiting():
        return
    with inbox.sole_reader():
        has_changed = False
        while not should_stop() and (waiting := inbox.waiting()):
            app.catch_up()
            has_changed |= _settle(app, inbox, waiting[0])
    if has_changed:
        Coach(app).on("arrived", first_run=False)


def _settle(app: App, inbox: Inbox, push: Push) -> bool:
    outcomes = SyncOutcomes(app)
    try:
        reports = _import(app, push)
    except StoreError:
        raise
    except UnreadableFileError as error:
        problem = error.reason
    except Exception as error:
        log_fault(error)
        problem = "something unforeseen went wrong, and the terminal says where."
    else:
        outcomes.note_reports("push", reports)
        push.path.unlink()
        return any(report.import_id for report in reports)
    outcomes.note("push", "failed", f"{capital(problem)} It is kept as {inbox.set_aside(push)}")
    return False


def _import(app: App, push: Push) -> list[Report]:
    kinds: set[type] = set()
    is_read = False

    def reading() -> Reading:
        nonlocal is_read
        with push.path.open("rb") as stream:
            for item in FORMAT.read(stream, Hints()):
                kinds.add(type(item))
                yield item
        is_read = True
        yield About(made_at=push.received_at)

    try:
        return app.importer.import_readings(PUSH_NAME, {FORMAT.feed: reading()})
    except UnreadableFileError:
        if not is_read:
            raise
        if kinds & {Rows, Rejected}:
            # The importer's own message quotes the first of them.
            raise UnreadableFileError("none of its rows can be read. Import it as a file to see why.") from None
        # An automation for workouts sends an empty list on every rest day.
        return []
