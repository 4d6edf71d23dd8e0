"""The form for typing in a weigh-in, a day's food or a tag, and the button that opens it on any page."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial

import streamlit as st

from health_agent.app import App
from health_agent.core.catalog import CATALOG
from health_agent.core.errors import HealthAgentError
from health_agent.core.tags import BUILT_IN_TAGS, LONGEST_TAG_NAME
from health_agent.dashboard.day_field import DayField
from health_agent.dashboard.folders import in_demo
from health_agent.dashboard.markup import notice, show
from health_agent.dashboard.wording import tag_title
from health_agent.entry.checks import DoubtfulEntryError
from health_agent.entry.notebook import Notebook, Receipt
from health_agent.entry.reading import TITLES, Entry, read_day, read_entry
from health_agent.entry.wording import values_in_words
from health_agent.language.english import capital
from health_agent.store.entries import SavedEntry

TAGS_OFFERED = 8
OFF_IN_THE_DEMO = "The demo's data is fixed. Leave the demo to type in your own."

_ANOTHER_DAY = "Another day"
_OUTCOME = "entry_outcome"


def show_quick_entry(app: App) -> None:
    """A button that opens the form in a dialog. The page is drawn anew when that is closed."""
    if st.button("Quick entry", key="quick_entry", icon=":material/add:"):
        form = EntryForm(Notebook(app), "dialog")
        form.forget_outcome()
        st.dialog("Quick entry", on_dismiss="rerun")(form.show)()


def field_label(app: App, metric: str) -> str:
    return f"{capital(TITLES[metric])} ({app.display.unit(CATALOG[metric].unit)})"


@dataclass(frozen=True)
class _Doubted:
    entry: Entry
    why: str


@dataclass(frozen=True)
class EntryForm:
    """Its buttons act in callbacks, so that whatever is drawn around it is already up to date."""

    notebook: Notebook
    # Keeps the fields and the outcome of one form apart from another's.
    place: str

    def show(self) -> None:
        if in_demo():
            notice("unknown", OFF_IN_THE_DEMO)
            return
        self._show_day()
        with st.form(self._key("form"), border=False):
            with st.container(key=self._key("amounts"), horizontal=True, wrap=False, vertical_alignment="bottom"):
                for metric in TITLES:
                    st.text_input(field_label(self.notebook.app, metric), key=self._key(metric), autocomplete="off")
            show("Calories and protein are the whole day's. Leave out what you do not have.", css="muted")
            self._show_tags()
            save = partial(self.save, self._read)
            st.form_submit_button("Save", type="primary", width="stretch", on_click=save)
        self.show_outcome()

    def show_outcome(self) -> None:
        # Always one container, so that what follows keeps its place.
        with st.container(key=self._key("result")):
            match st.session_state.get(_OUTCOME, {}).get(self.place):
                case Receipt(done, notes, stored):
                    notice("ok", " ".join([done, *notes]))
                    if stored:
                        undo = partial(self.undo, stored)
                        st.button("Undo", self._key("undo"), icon=":material/undo:", on_click=undo)
                case _Doubted(entry, why):
                    notice("watch", f"{why} Nothing is saved yet.")
                    confirm = partial(self.save, lambda: entry, is_confirmed=True)
                    st.button("It is right, save it", self._key("confirm"), on_click=confirm)
                case str(refusal):
                    notice("act", f"{refusal} Nothing was changed.")

    def save(self, read: Callable[[], Entry], is_confirmed: bool = False) -> None:
        """The fields are emptied only once they are saved."""
        try:
            entry = read()
            self._tell(self.notebook.save(entry, is_confirmed))
        except DoubtfulEntryError as doubt:
            self._tell(_Doubted(entry, str(doubt)))
        except HealthAgentError as refusal:
            self._tell(str(refusal))
        else:
            st.session_state.update({self._key(field): "" for field in (*TITLES, "own_tag")})
            st.session_state[self._key("tags")] = []

    def undo(self, stored: SavedEntry) -> None:
        try:
            self._tell(self.notebook.undo(stored))
        except HealthAgentError as refusal:
            self._tell(str(refusal))

    def forget_outcome(self) -> None:
        st.session_state.pop(_OUTCOME, None)

    def _tell(self, outcome: Receipt | _Doubted | str) -> None:
        """Only the latest is kept, so that no older confirmation is left standing elsewhere on the page."""
        st.session_state[_OUTCOME] = {self.place: outcome}

    def _show_day(self) -> None:
        chosen = st.segmented_control(
            "Day",
            ["Today", "Yesterday", _ANOTHER_DAY],
            default="Today",
            required=True,
            key=self._key("day"),
            on_change=self.forget_outcome,
            label_visibility="collapsed",
            width="stretch",
        )
        with st.container():
            if chosen == _ANOTHER_DAY:
                self._other_day.show()
            # A date that cannot be read is refused when it is saved.
            with suppress(HealthAgentError):
                day, voice = self._day(), self.notebook.voice
                typed = values_in_words(self.notebook.typed_on(day), voice)
                so_far = f"you have typed in {typed}. A new value corrects it" if typed else "nothing is typed in yet"
                show(voice.format("For {}, {}.", day, so_far), css="muted")

    def _show_tags(self) -> None:
        typed_lately = (typed.tag for typed in self.notebook.values() if typed.tag)
        st.pills(
            "Tags",
            list(dict.fromkeys([*BUILT_IN_TAGS, *typed_lately]))[:TAGS_OFFERED],
            selection_mode="multi",
            format_func=tag_title,
            key=self._key("tags"),
            label_visibility="collapsed",
        )
        st.text_input(
            "Another tag",
            max_chars=LONGEST_TAG_NAME,
            key=self._key("own_tag"),
            placeholder="Another tag, such as sauna",
            label_visibility="collapsed",
        )

    def _read(self) -> Entry:
        amounts = {metric: text for metric in TITLES if (text := self._text(metric))}
        tags = [*st.session_state[self._key("tags")], *filter(None, [self._text("own_tag")])]
        return read_entry(self._day(), amounts, tags, self.notebook.app.display.unit("kg"))

    @property
    def _other_day(self) -> DayField:
        return DayField("Date", self._key("date"), self.notebook.app.clock.today())

    def _day(self) -> date:
        chosen = self._text("day")
        return self._other_day.read() if chosen == _ANOTHER_DAY else read_day(chosen, self.notebook.app.clock.today())

    def _text(self, field: str) -> str:
        return str(st.session_state.get(self._key(field), "")).strip()

    def _key(self, part: str) -> str:
        return f"entry_{part}_{self.place}"
