"""The latest pushes or syncs, and what came of each."""

from itertools import groupby, islice

from health_agent.app import App
from health_agent.coach.verdict import Status
from health_agent.dashboard.folders import voice_of
from health_agent.dashboard.markup import Html, badge, show, tag
from health_agent.dashboard.wording import moment
from health_agent.language.english import capital
from health_agent.sync.outcomes import OutcomeKind, SyncOutcome

_RESULTS: dict[OutcomeKind, tuple[Status, str]] = {
    "imported": ("ok", "Imported"),
    "unchanged": ("ok", "Up to date"),
    "refused": ("act", "Refused"),
    "failed": ("act", "Failed"),
}


def show_outcomes(app: App, outcomes: list[SyncOutcome], at_most: int = 6) -> None:
    """A run of the same outcome takes one row."""
    runs = groupby(outcomes, lambda one: (one.result, one.detail))
    if rows := [_row(app, list(run)) for _, run in islice(runs, at_most)]:
        show(*rows, css="arrivals")


def _row(app: App, run: list[SyncOutcome]) -> Html:
    latest = run[0]
    when = capital(moment(latest.at, app.clock, voice_of(app))) + (f" ({len(run):,} times)" if len(run) > 1 else "")
    header = tag("header", tag("strong", when), badge(*_RESULTS[latest.result]))
    return tag("section", header, tag("p", latest.detail, css="muted"))
