"""The forms for the profile, units, time zone, quiet times and model."""

from datetime import date, time, timedelta
from functools import cache
from zoneinfo import available_timezones

import streamlit as st
from pydantic import ValidationError

from health_agent.app import App
from health_agent.core.errors import HealthAgentError
from health_agent.core.person import Profile, Sex
from health_agent.dashboard.ask.key import show_key
from health_agent.dashboard.day_field import DayField
from health_agent.dashboard.folders import voice_of
from health_agent.dashboard.frame import redraw
from health_agent.dashboard.markup import not_saved, say_overridden
from health_agent.dashboard.settings.fields import Field, open_form, show_refusal
from health_agent.settings import DEFAULT_MODEL

_SEXES: dict[Sex | None, str] = {"female": "Female", "male": "Male", None: "Not given"}
_HEIGHT = Field("Height", "cm", 1)
_MODELS = (DEFAULT_MODEL, "claude-opus-5-6", "claude-haiku-5-5")
_UNITS = {"metric": "Kilograms, km", "imperial": "Pounds, miles"}


def show_profile(app: App) -> None:
    with app.history() as history:
        known = history.profile
    born = DayField("Date of birth", f"born {known.birth_date}", app.clock.today(), needs_year=True)
    with open_form("profile"):
        sexes = list(_SEXES)
        sex = st.radio("Sex", sexes, sexes.index(known.sex), format_func=_SEXES.__getitem__, horizontal=True)
        left, right = st.columns(2)
        with left:
            height_cm = _HEIGHT.ask(known.height_cm, app.display)
        with right:
            born.show(known.birth_date)
        st.caption("What you leave empty is taken from your export. Failing that, the more cautious limit applies.")
        if not st.button("Save the profile", type="primary"):
            return
        try:
            profile = Profile(sex=sex, height_cm=height_cm, birth_date=born.read() if born.text else None)
        except HealthAgentError as refusal:
            not_saved(refusal)
        except ValidationError as error:
            show_refusal(error, {"height_cm": _HEIGHT}, app.display)
        else:
            app.save_settings(profile=profile.model_dump(mode="json", exclude_none=True))
            redraw("The profile is saved.")


def show_units_and_zone(app: App) -> None:
    """Saved as they are chosen, since every other field is asked in these units."""
    settings, fixed_units, fixed_zone = app.settings, bool(app.environment.units), bool(app.environment.zone)
    zones = sorted({*_zones(), settings.zone.key})
    with st.container(horizontal=True):
        units = st.segmented_control(
            "Units",
            list(_UNITS),
            default=settings.units,
            required=True,
            format_func=_UNITS.__getitem__,
            disabled=fixed_units,
            # With what is saved in each key, so that a stale tab cannot put an old choice back.
            key=f"units_{settings.units}",
        )
        zone = st.selectbox(
            "Time zone",
            zones,
            zones.index(settings.zone.key),
            lambda name: name.replace("_", " "),
            disabled=fixed_zone,
            key=f"zone_{settings.zone.key}",
            width=300,
        )
    if fixed_units:
        say_overridden("HEALTH_AGENT_UNITS")
    if fixed_zone:
        say_overridden("HEALTH_AGENT_TIMEZONE")
    if today := app.environment.today:
        st.caption(voice_of(app).format("`HEALTH_AGENT_TODAY` is set, so today is taken to be {}.", today))
    if units != settings.units:
        app.save_settings(units=units)
        redraw("The units are saved.")
    if zone != settings.zone.key:
        with st.spinner("Redoing the days"):
            app.save_settings(timezone=zone)
        redraw("The time zone is saved.")


def show_quiet_times(app: App) -> None:
    settings, today = app.settings, app.clock.today()
    saved_from, saved_until = settings.quiet_hours or (None, None)
    paused = settings.paused_through if settings.paused_through and settings.paused_through >= today else None
    through = DayField("Through", f"paused_through {paused}", today, today, date.max)
    with st.form("quiet_times"):
        pause, hours = st.columns(2, gap="medium")
        with pause:
            is_paused = st.checkbox("Pause, for illness or a holiday", bool(paused))
            through.show(paused or today + timedelta(7))
        with hours:
            is_quiet = st.checkbox("Keep quiet hours", bool(settings.quiet_hours))
            left, right = st.columns(2)
            start, end = (
                left.time_input("From", saved_from or time(22)),
                right.time_input("Until", saved_until or time(7)),
            )
        if not st.form_submit_button("Save quiet times", type="primary"):
            return
        try:
            paused = through.read() if is_paused else None
            if is_quiet and start == end:
                raise HealthAgentError("Quiet hours must end at another time than they start.")
        except HealthAgentError as refusal:
            not_saved(refusal)
        else:
            app.save_settings(
                paused_through=paused.isoformat() if paused else None,
                quiet_hours=[start.isoformat(), end.isoformat()] if is_quiet else None,
            )
            redraw("Quiet times are saved.")


def show_model(app: App) -> None:
    show_key(app)
    if not (app.api_key or app.environment.model):
        return
    models, is_fixed = list(dict.fromkeys([*_MODELS, app.settings.model])), bool(app.environment.model)
    with st.form("model"):
        model = st.selectbox(
            "Model", models, models.index(app.settings.model), accept_new_options=True, disabled=is_fixed
        )
        if is_fixed:
            say_overridden("HEALTH_AGENT_MODEL")
        else:
            st.caption("Choose one, or type the name of a newer one.")
        if st.form_submit_button("Save the model", type="primary", disabled=is_fixed):
            # The default is not saved by name, so that it follows the app's updates.
            app.save_settings(model=None if model == DEFAULT_MODEL else model.strip())
            redraw("The model is saved.")


@cache
def _zones() -> set[str]:
    return available_timezones() - {"localtime", "Factory"}
