"""When Liftosaur is asked for new workouts, and what is remembered of it."""

from datetime import timedelta

from health_agent.app import App
from health_agent.coaching import Coach
from health_agent.core.errors import HealthAgentError
from health_agent.sync.outcomes import SyncOutcome, SyncOutcomes, log_fault
from health_agent.sync.sync import liftosaur_key, sync_liftosaur

# A morning's workout is in by the afternoon, and Liftosaur is asked only six times a day.
SYNC_EVERY = timedelta(hours=4)
# A laptop that has just woken often has no network yet.
RETRY_AFTER = timedelta(minutes=30)


def sync_if_due(app: App) -> None:
    if liftosaur_key(app) and _is_due(app) and sync_now(app).result == "imported":
        Coach(app).on("arrived", first_run=False)


def sync_now(app: App) -> SyncOutcome:
    outcomes = SyncOutcomes(app)
    try:
        app.catch_up()
        return outcomes.note_reports("sync", sync_liftosaur(app))
    except HealthAgentError as error:
        return outcomes.note("sync", "failed", str(error))
    except Exception as error:
        log_fault(error)
        return outcomes.note("sync", "failed", "Something unforeseen went wrong, and the terminal says where.")


def _is_due(app: App) -> bool:
    """From the log, so that neither a restart nor a second process asks again."""
    recent = SyncOutcomes(app).of("sync")[:2]
    # Only a first failure is retried early: a key that was withdrawn stays so.
    has_just_failed = [one.result == "failed" for one in recent] in ([True], [True, False])
    return not recent or abs(app.clock.now() - recent[0].at) >= (RETRY_AFTER if has_just_failed else SYNC_EVERY)
