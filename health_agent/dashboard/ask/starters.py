"""Questions to start from. Each is put to the rules first, so none is offered that the data cannot answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from health_agent.ask.router import Router
from health_agent.core.calls import Toolbox
from health_agent.core.catalog import CATALOG, DEVICE_ENERGY, labels
from health_agent.core.history import History
from health_agent.dashboard.wording import is_old
from health_agent.findings.daily import latest_day

MOST_STARTERS = 6
# The lift that is asked about is the commonest of about a month's training.
RECENT_SETS = 100


@dataclass(frozen=True)
class Starter:
    icon: str
    # It becomes a button's label, which is Markdown.
    question: str


def starters(history: History, tools: Toolbox) -> list[Starter]:
    router = Router(tools, history.today)

    def has_a_figure(starter: Starter) -> bool:
        routed = router.route(starter.question)
        return routed.route == "answer" and any(call.summary.lead for call in routed.calls)

    # The plan for old data is only to import newer.
    is_fresh = not is_old(latest_day(history), history.today)
    overall = Starter("checklist", "Plan my week") if is_fresh else Starter("database", "What data do you have?")
    return [*islice(filter(has_a_figure, _candidates(history)), MOST_STARTERS - 1), overall]


def _candidates(history: History) -> Iterator[Starter]:
    tracked = history.coverage
    if {"intake", "weight"} <= tracked.keys():
        is_cutting = not history.goals or history.goals[-1].aim == "lose"
        question = "How big is my deficit actually?" if is_cutting else "How many calories do I really burn?"
        yield Starter("local_fire_department", question)
    if "weight" in tracked:
        yield Starter("monitor_weight", "How fast is my weight changing?")
    if "protein" in tracked:
        yield Starter("restaurant", "Am I eating enough protein?")
    if "sleep" in tracked:
        yield Starter("bedtime", "How have I been sleeping?")
    loaded = history.sets.loc[history.sets["weight_kg"] > 0, "lift"]
    for lift in map(str, loaded.tail(RECENT_SETS).value_counts().index[:1]):
        if lift.replace(" ", "").isalpha():
            yield Starter("fitness_center", f"How is my {lift.lower()} progressing?")
    if "steps" in tracked:
        yield Starter("steps", "How many steps do I average?")
    if "resting_heart_rate" in tracked:
        yield Starter("favorite", "How is my recovery?")
    if len(history.sessions):
        yield Starter("directions_run", f"How many workouts did I do in {history.sessions.index[-1]:%B %Y}?")
    # Named by its last month, a metric has an answer however long ago it stopped.
    for name in sorted(tracked.keys() & CATALOG.keys(), key=list(CATALOG).index):
        if name not in (*DEVICE_ENERGY, "height"):
            yield Starter("show_chart", f"What was my average {labels(name)[0]} in {tracked[name].last:%B %Y}?")
