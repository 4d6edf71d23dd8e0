"""The weekly check-in on the coach's page: the one that is due, today's answer, and the earlier ones."""

from collections.abc import Callable

import streamlit as st

from health_agent.app import App
from health_agent.checking_in import PROPOSAL_HEADING, CheckIns
from health_agent.coach.check_in import CheckIn, check_in, next_due, why_not_due
from health_agent.coach.check_in.proposal import Proposal
from health_agent.coach.check_in.week import TOO_FEW
from health_agent.core.check_ins import Choice, KeptCheckIn
from health_agent.core.errors import HealthAgentError
from health_agent.dashboard.folders import voice_of
from health_agent.dashboard.markup import Html, icon, notice, show, table, tag
from health_agent.dashboard.paging import first_few, offer_more
from health_agent.language.voice import Voice
from tools.coaching.check_in import EarlierCheckIn

_OFFERS: dict[Choice, str] = {"break": "Take a diet break", "maintenance": "Move to maintenance"}
_REFUSAL = "check_in_refusal"


def show_check_in(app: App) -> None:
    with app.history() as history:
        due = None if why_not_due(history) else check_in(history)
        answered = next((kept for kept in history.check_ins if kept.day == history.today), None)
    with st.container():
        if refusal := st.session_state.pop(_REFUSAL, None):
            notice("act", refusal)
        if due:
            _show_due(app, due)
        elif answered:
            _show_answered(app, answered)


def show_earlier_check_ins(app: App) -> None:
    voice = voice_of(app)
    with app.history() as history:
        earlier = history.check_ins[::-1]
    if earlier:
        with st.expander("Past check-ins", type="compact"):
            show(*(_kept(one, voice) for one in first_few(earlier, "check-ins")), css="past-check-ins")
            offer_more(len(earlier), "check-ins")


def _show_due(app: App, due: CheckIn) -> None:
    voice, proposal = voice_of(app), due.proposal

    def button(words: str, choice: Choice, is_main: bool = False) -> None:
        action = _attempt(lambda: CheckIns(app).answer(choice, due))
        st.button(words, key=f"check_in_{choice}", type="primary" if is_main else "secondary", on_click=action)

    with st.container(key="check-in"):
        show(
            tag("h2", "Your weekly check-in"),
            tag("span", voice.format("{}", due.week), css="muted"),
            css="check-in-title",
        )
        week, coming = st.columns(2, gap="large")
        with week:
            cells = (
                (voice.say(row.title), *(voice.format("{}", one or TOO_FEW) for one in (row.now, row.before)))
                for row in due.rows
            )
            show(table(["", "This week", "The week before"], cells))
        with coming:
            show(*(tag("p", icon("check_circle"), tag("span", voice.say(win)), css="win ok") for win in due.wins))
            if proposal:
                show(*_proposed(proposal, voice), css="proposal")
            with st.container(horizontal=True, gap="xsmall"):
                if proposal and proposal.targets:
                    button("Accept these targets", "accepted", is_main=True)
                    button("Keep mine", "kept")
                    for offer in proposal.offers:
                        button(_OFFERS[offer.choice], offer.choice)
                else:
                    button("Done", "kept", is_main=True)


def _proposed(proposal: Proposal, voice: Voice) -> list[Html]:
    offers = (tag("p", voice.say(offer.why)) for offer in proposal.offers)
    return [
        tag("p", tag("strong", voice.say(proposal.headline))),
        tag("p", voice.say(*proposal.why), css="muted"),
        *offers,
    ]


def _show_answered(app: App, kept: KeptCheckIn) -> None:
    said = voice_of(app).format("Check-in done: {}. The next is on {}.", _choice(kept), next_due(kept))
    with st.container(key="confirmation-check-in", horizontal=True, vertical_alignment="center"):
        show(icon("check_circle"), tag("span", said), css="confirmation ok")
        st.button(
            "Undo", key="undo_check_in", type="tertiary", icon=":material/undo:", on_click=_attempt(CheckIns(app).undo)
        )


def _choice(kept: KeptCheckIn) -> object:
    return EarlierCheckIn.of(kept).in_words if PROPOSAL_HEADING in kept.said else "you looked back on the week"


def _kept(kept: KeptCheckIn, voice: Voice) -> Html:
    parts = (
        tag("div", tag("strong", heading), tag("ul", *(tag("li", line) for line in lines)))
        for heading, lines in kept.said.items()
    )
    return tag("details", tag("summary", voice.format("{}: {}", kept.day, _choice(kept))), *parts)


def _attempt(action: Callable[[], object]) -> Callable[[], None]:
    def attempt() -> None:
        try:
            action()
        except HealthAgentError as refusal:
            st.session_state[_REFUSAL] = str(refusal)

    return attempt
