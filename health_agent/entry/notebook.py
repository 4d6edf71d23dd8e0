"""Saving, correcting, removing and undoing entries. The command and the dashboard both go through here."""

from dataclasses import dataclass, field, replace
from datetime import date

from health_agent.app import App
from health_agent.core.catalog import CATALOG
from health_agent.core.errors import HealthAgentError
from health_agent.core.history import History
from health_agent.core.records import ENTRY_FEED, REMOVED, day_rows
from health_agent.entry.checks import DoubtfulEntryError, doubt_of, doubts, refuse_impossible
from health_agent.entry.confirming import confirm_weigh_in, forget_confirmation
from health_agent.entry.effects import counted_on, effects, hindrances
from health_agent.entry.reading import Entry
from health_agent.entry.wording import changes_in_words
from health_agent.language.voice import Voice
from health_agent.store.entries import SavedEntry, TypedValue, latest_entry, typed_values


@dataclass(frozen=True)
class Receipt:
    """What was done, and what follows from it."""

    done: str
    notes: list[str] = field(default_factory=list)
    # None if there is nothing to undo.
    stored: SavedEntry | None = None


@dataclass(frozen=True)
class Notebook:
    app: App

    @property
    def voice(self) -> Voice:
        return Voice("en", self.app.display)

    def values(self, day: date | None = None) -> list[TypedValue]:
        with self.app.database.owner() as connection:
            return typed_values(connection, day)

    def typed_on(self, day: date) -> dict[str, float]:
        return {typed.series: typed.value for typed in self.values(day)}

    def latest(self) -> SavedEntry | None:
        with self.app.database.owner() as connection:
            return latest_entry(connection)

    def save(self, entry: Entry, is_confirmed: bool = False) -> Receipt:
        """Raises `DoubtfulEntryError` for an unlikely value, unless the person has confirmed it."""
        voice, day, now = self.voice, entry.day, self.app.clock.now()
        refuse_impossible(entry, now.date(), voice)
        typed = self.typed_on(day)
        entry = replace(entry, values={name: new for name, new in entry.values.items() if new != typed.get(name)})
        if not entry.values:
            return Receipt(voice.format("Nothing changed: that is how your entries for {} already stand.", day))
        with self.app.history() as history:
            if not is_confirmed and (doubted := list(doubts(entry, typed, history, voice))):
                raise DoubtfulEntryError(" ".join(doubted))
            kg = entry.values.get("weight")
            vouches_for_weight = bool(kg and doubt_of("weight", kg, day, history, voice))
            before, has_food_log = counted_on(history, day), _has_food_log(history)

        rows = (
            day_rows(CATALOG.get(series, series), ENTRY_FEED.name, {day: REMOVED if value is None else value})
            for series, value in entry.values.items()
        )
        [report] = self.app.importer.import_readings(ENTRY_FEED.name, {ENTRY_FEED: rows})

        with self.app.history() as history:
            after = counted_on(history, day)
        if vouches_for_weight:
            confirm_weigh_in(self.app, day, after)
        notes, standing = (
            [*effects(entry, before, after, voice), *hindrances(self.app, entry, after)],
            self.typed_on(day),
        )
        if day == now.date() and any(entry.values.values()):
            notes.append("It counts from tomorrow, once the day is over.")
        if has_food_log and entry.values.get("intake") and "protein" not in {*standing, *before, *after}:
            notes.append("Your food log's protein for that day will count only if its calories are close to yours.")
        done = voice.format("Saved for {}: {}.", day, changes_in_words(typed, standing, voice))
        return Receipt(done, notes, SavedEntry(report.import_id, day, now) if report.import_id else None)

    def undo(self, stored: SavedEntry | None = None) -> Receipt:
        """Take back an entry, or else the latest. What it corrected or removed comes back."""
        if not (stored := stored or self.latest()):
            raise HealthAgentError("There is no entry to undo.")
        typed = self.typed_on(stored.day)
        self.app.importer.undo(stored.import_id)
        if kg := typed.get("weight"):
            forget_confirmation(self.app, stored.day, kg)
        changes = changes_in_words(typed, self.typed_on(stored.day), self.voice, if_new=" put back")
        return Receipt(self.voice.format("Undone for {}: {}.", stored.day, changes or "a later entry still stands"))


def _has_food_log(history: History) -> bool:
    protein = history.days("protein")
    return bool((protein.loc[protein["flag"] != "fast", "source"] != ENTRY_FEED.name).any())
