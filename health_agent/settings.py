"""Settings: those that the person saved, and the environment's, which override them."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, time
from pathlib import Path
from typing import Any, Self, cast, get_args
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import platformdirs

from health_agent.core.display import UnitSystem
from health_agent.core.errors import HealthAgentError
from health_agent.core.keys import Keys

DEFAULT_MODEL = "claude-sonnet-5-6"


@dataclass(frozen=True)
class Environment:
    home: Path
    database_url: str | None = field(default=None, repr=False)
    zone: ZoneInfo | None = None
    units: UnitSystem | None = None
    today: date | None = None
    model: str | None = None
    api_key: str | None = field(default=None, repr=False)
    workspace_id: str | None = None
    base_url: str | None = None
    liftosaur_key: str | None = field(default=None, repr=False)
    liftosaur_url: str | None = None
    password: str | None = field(default=None, repr=False)
    # Of the demo: the person's own folder, whose keys it shares.
    own_home: Path | None = None

    @classmethod
    def read(cls, variables: Mapping[str, str] = os.environ) -> Self:
        def ours(name: str) -> str | None:
            return variables.get(f"HEALTH_AGENT_{name}", "").strip() or None

        home, zone, units, today = ours("HOME"), ours("TIMEZONE"), ours("UNITS"), ours("TODAY")
        return cls(
            home=Path(home).expanduser().absolute() if home else platformdirs.user_data_path("health-agent", False),
            database_url=ours("DATABASE_URL"),
            zone=_zone(zone) if zone else None,
            units=_units(units) if units else None,
            today=iso_day(today, "HEALTH_AGENT_TODAY") if today else None,
            model=ours("MODEL"),
            api_key=variables.get("ANTHROPIC_API_KEY") or None,
            # The SDK reads it too, but not beside a key.
            workspace_id=variables.get("ANTHROPIC_WORKSPACE_ID", "").strip() or None,
            base_url=variables.get("ANTHROPIC_BASE_URL") or None,
            liftosaur_key=variables.get("LIFTOSAUR_API_KEY") or None,
            liftosaur_url=ours("LIFTOSAUR_URL"),
            password=ours("PASSWORD"),
        )

    @property
    def keys(self) -> Keys:
        return Keys((self.own_home or self.home) / "keys.json")

    def for_demo(self) -> Self:
        """A data folder and a server of its own, so that the demo never meets the person's data."""
        return replace(self, home=self.home / "demo", database_url=None, own_home=self.home)


@dataclass(frozen=True)
class Settings:
    zone: ZoneInfo
    units: UnitSystem
    source_order: tuple[str, ...]
    model: str
    quiet_hours: tuple[time, time] | None
    paused_through: date | None
    # Where the receiver listens, or None while it is off.
    receiver_port: int | None
    receiver_host: str | None
    # For the page for the doctor alone. No view holds them, so no tool can read them.
    doctor_notes: str = field(repr=False)

    @classmethod
    def of(cls, saved: Mapping[str, Any], environment: Environment) -> Self:
        quiet, paused = saved.get("quiet_hours"), saved.get("paused_through")
        return cls(
            quiet_hours=(time.fromisoformat(quiet[0]), time.fromisoformat(quiet[1])) if quiet else None,
            paused_through=date.fromisoformat(paused) if paused else None,
            receiver_port=saved.get("receiver_port"),
            receiver_host=saved.get("receiver_host"),
            doctor_notes=saved.get("doctor_notes", ""),
            zone=environment.zone or ZoneInfo(saved["timezone"]),
            units=environment.units or saved.get("units", "metric"),
            source_order=tuple(saved.get("source_order", ())),
            model=environment.model or saved.get("model") or DEFAULT_MODEL,
        )


def machine_zone() -> str:
    import tzlocal

    try:
        return tzlocal.get_localzone_name() or "UTC"
    except ZoneInfoNotFoundError:
        raise HealthAgentError("This machine's time zone is unclear. Set HEALTH_AGENT_TIMEZONE, once.") from None


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise HealthAgentError(f"HEALTH_AGENT_TIMEZONE is {name!r}, not a zone such as Europe/Paris.") from None


def _units(name: str) -> UnitSystem:
    if name.lower() not in get_args(UnitSystem):
        raise HealthAgentError(f"HEALTH_AGENT_UNITS is {name!r}, not metric or imperial.")
    return cast(UnitSystem, name.lower())


def iso_day(text: str, given_as: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise HealthAgentError(f"{given_as} is {text!r}, not a date such as 2026-03-14.") from None
