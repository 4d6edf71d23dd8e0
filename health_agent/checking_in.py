"""Answering the weekly check-in on an open data folder, and taking the answer back."""

from dataclasses import asdict, dataclass
from typing import Any

from health_agent.app import App
from health_agent.coach.check_in import CheckIn, check_in, why_not_due
from health_agent.core.check_ins import Choice, KeptCheckIn
from health_agent.core.errors import HealthAgentError
from health_agent.language.sentence import Sentence
from health_agent.language.voice import Voice
from health_agent.store import check_ins

# Kept check-ins hold it, so it cannot change.
PROPOSAL_HEADING = "What it proposed"


@dataclass(frozen=True)
class CheckIns:
    app: App

    def answer(self, choice: Choice, shown: CheckIn | None = None) -> KeptCheckIn:
        """With `shown`, it is refused if the check-in has changed since then, so only what was read is accepted."""
        voice = Voice("en", self.app.display)
        with self.app.history() as history:
            if reason := why_not_due(history):
                raise HealthAgentError(voice.say(reason))
            current = check_in(history)
        changes = _changes(current, choice)
        if shown and (shown.day, _changes(shown, choice)) != (current.day, changes):
            raise HealthAgentError(
                "The check-in has changed since you opened it, so nothing was saved. Please look again."
            )
        offered, said = bool(current.proposal and current.proposal.offers), _said(current, voice)
        kept = KeptCheckIn(day=current.day, choice=choice, changes=changes, offered_a_break=offered, said=said)
        with self.app.database.writing() as connection:
            if not check_ins.add(connection, kept):
                raise HealthAgentError("This check-in has just been answered.")
        if changes:
            self.app.change_goal(kept.day, **changes)
        return kept

    def undo(self) -> KeptCheckIn:
        """Only today's, since later days have been judged by what an earlier one set."""
        with self.app.history() as history:
            kept = next((one for one in history.check_ins if one.day == history.today), None)
        if not kept:
            raise HealthAgentError("No check-in was answered today. To change a target, use the Settings page.")
        if kept.changes:
            self.app.drop_goal_change(kept.day, *kept.changes)
        with self.app.database.writing() as connection:
            check_ins.delete(connection, kept.day)
        return kept


def _changes(found: CheckIn, choice: Choice) -> dict[str, Any]:
    proposal = found.proposal
    if choice in ("break", "maintenance"):
        if not (offer := next((one for one in proposal.offers if one.choice == choice), None) if proposal else None):
            raise HealthAgentError("This check-in does not offer that. You can change your aim on the Settings page.")
        return asdict(offer.targets) | {"aim": "maintain"}
    if choice == "kept" or not (proposal and proposal.targets):
        return {}
    return asdict(proposal.targets) | ({"aim": proposal.aim} if proposal.aim else {})


def _said(found: CheckIn, voice: Voice) -> dict[str, list[str]]:
    proposal = found.proposal
    parts: dict[str, list[Sentence]] = {
        PROPOSAL_HEADING: [proposal.headline, *proposal.why, *(one.why for one in proposal.offers)] if proposal else [],
        voice.format("The week of {}", found.week): [row.as_item for row in found.rows],
        "What went well": found.wins,
    }
    return {heading: list(map(voice.say, lines)) for heading, lines in parts.items() if lines}
