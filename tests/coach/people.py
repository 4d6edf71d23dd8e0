"""Histories made by hand. The coach is pure, so they are all that it needs."""

import random
from dataclasses import dataclass, field
from functools import cache

import pandas as pd

from health_agent.core.catalog import CATALOG
from health_agent.core.check_ins import Wishes
from health_agent.core.goals import Goal
from health_agent.core.history import Coverage
from health_agent.core.person import Profile
from tests.exports import TODAY, ago


@dataclass(eq=False)
class Person:
    """Each metric is a function from days ago to a value, or to None for a gap."""

    metrics: dict = field(default_factory=dict)
    goal: dict = field(default_factory=dict)
    profile: Profile = field(default_factory=Profile)
    # (days ago, lift, kg, reps)
    lifted: list = field(default_factory=list)
    source: object = lambda days_ago: "Watch"
    tags: dict = field(default_factory=dict)
    experiments: list = field(default_factory=list)
    set_marks: dict = field(default_factory=dict)
    lift_muscles: dict = field(default_factory=dict)
    wishes: Wishes = field(default_factory=Wishes)
    check_ins: list = field(default_factory=list)
    # Minutes asleep.
    slept: float | None = None
    today, complete_through, next_workout = TODAY, ago(1), None

    def days(self, metric):
        return _days(self.metrics.get(metric), self.source).copy()

    def by_maker(self, metric):
        return self.days(metric).assign(maker="Apple", priority=30)

    @property
    def coverage(self):
        found = {name: self.days(name) for name in self.metrics}
        return {
            name: Coverage(CATALOG[name], rows.index[0].date(), len(rows), {"Watch": rows.index[-1].date()})
            for name, rows in found.items()
        }

    @property
    def sets(self):
        return _sets(tuple(self.lifted)).copy()

    @property
    def last_night(self):
        return frame([(TODAY, self.slept)] if self.slept else [], "asleep")

    @property
    def sessions(self):
        return self.sets.assign(activity="strength_training")

    @property
    def goals(self):
        return [Goal(since=ago(365), **self.goal)]


# Making a frame takes longer than judging it, and the coach asks for each many times.
@cache
def _days(value_on, source):
    rows = [(ago(n), value, source(n), "") for n in range(90, 0, -1) if value_on and (value := value_on(n)) is not None]
    return frame(rows, "value", "source", "flag").astype({"value": float})


@cache
def _sets(lifted):
    rows = [
        (ago(n), pd.Timestamp(ago(n)), lift, reps, 5, kg, not reps, "Log")
        for n, lift, kg, reps in sorted(lifted, reverse=True)
    ]
    columns = {"reps": float, "planned_reps": float, "weight_kg": float, "failed": bool}
    sets = frame(rows, "started", "lift", *columns, "source").astype(columns)
    return sets.assign(top_reps=5.0, rpe=float("nan"), program=None, day_name=None)


def frame(rows, *columns):
    return pd.DataFrame(rows, columns=["day", *columns]).astype({"day": "datetime64[s]"}).set_index("day")


def always(value):
    return lambda _: value


def weighing(kg_a_week, now=80):
    return lambda n: now - kg_a_week * n / 7 + random.Random(n).gauss(0, 0.1)


def this_week(now, usual):
    return lambda n: (now if n <= 7 else usual) * (1 + 0.04 * (-1) ** n)


def doing_well():
    metrics = {
        "weight": weighing(-0.5),
        "intake": always(2000),
        "protein": always(150),
        "sleep": always(450),
        "resting_heart_rate": this_week(55, 55),
        "hrv": this_week(50, 50),
    }
    return Person(metrics, {"aim": "lose", "protein_g": 150})


# For each nudge, what goes wrong for someone who was doing well.
TROUBLES = {
    "refresh_data": lambda person: person.metrics.update(
        {name: lambda n, value=value: value(n) if n > 10 else None for name, value in person.metrics.items()}
    ),
    "see_someone": lambda person: person.metrics.update(weight=weighing(-1.9)),
    "give_height": lambda person: person.metrics.update(weight=weighing(-0.3, now=55)),
    "ease_off": lambda person: person.metrics.update(weight=weighing(-1.1)),
    "rest": lambda person: person.metrics.update(resting_heart_rate=this_week(62, 55), hrv=this_week(40, 50)),
    "fill_the_log": lambda person: person.metrics.update(intake=lambda n: 2000 if n % 3 else None),
    "weigh_more_often": lambda person: person.metrics.update(weight=lambda n: 80 if n % 30 == 2 else None),
    "trust_the_scale": lambda person: person.metrics.update(total_energy=always(3300)),
    "choose_a_goal": lambda person: person.goal.pop("aim", None),
    "adjust_intake": lambda person: person.metrics.update(weight=weighing(0.2)),
    "more_protein": lambda person: person.metrics.update(protein=always(100)),
    "earlier_nights": lambda person: person.metrics.update(sleep=always(350)),
    "move_more": lambda person: (person.metrics.update(steps=always(4000)), person.goal.update(steps=8000)),
    "back_off": lambda person: person.lifted.extend([(2, "Squat", 100, 0)] * 4 + [(2, "Squat", 100, 5)] * 9),
}


def troubled(*troubles):
    person = doing_well()
    for trouble in troubles:
        TROUBLES[trouble](person)
    return person
