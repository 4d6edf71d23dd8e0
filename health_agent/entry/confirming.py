"""An unlikely weigh-in that the person says is right is marked so, or the rule would leave it out."""

from datetime import date
from math import isclose

from health_agent.app import App
from health_agent.core.records import ENTRY_FEED
from health_agent.entry.effects import CountedValue
from health_agent.store.choices import lapsed_marks
from health_agent.store.imports import feed_names


def confirm_weigh_in(app: App, day: date, counted: dict[str, CountedValue]) -> None:
    """A mark is of the value that counts, so none is made where a file's may count in place of the typed one."""
    with app.database.owner() as connection:
        comes_first = feed_names(connection, "weight")[0] == ENTRY_FEED.name
    if comes_first or ("weight" in counted and counted["weight"].is_typed):
        app.mark_day("weight", day, "confirmed")


def forget_confirmation(app: App, day: date, undone_kg: float) -> None:
    """After an undo, so that it leaves no lapsed mark to review."""
    with app.database.owner() as connection:
        lapsed = lapsed_marks(connection, "weight")
    if any((one.day, one.mark) == (day, "confirmed") and isclose(one.judged, undone_kg) for one in lapsed):
        app.mark_day("weight", day, None)
