"""Is there enough exercise in a week?"""

from datetime import date

import pandas as pd

from health_agent.coach.exhibits import Gauge, limits
from health_agent.coach.verdict import HABIT_DAYS, Signal, Verdict, graded, percent, stated, unknown
from health_agent.core.amounts import Amount
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.current_target import standing_since, too_new
from health_agent.findings.daily import Days, days_of, each_maker, sources_of
from health_agent.findings.evidence import Reach
from health_agent.findings.guidance import WEEKLY_EXERCISE_MINUTES
from health_agent.findings.rulings import rule_on, what_is_missing
from health_agent.findings.targets import own_targets, whose
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Basis

WATCH_UNDER, ACT_UNDER = 0.9, 0.5
_FIELD = "weekly_exercise_minutes"


def judge(history: History, end: date) -> Verdict:
    window = Window.ending(end, HABIT_DAYS)
    minutes = days_of(history, "exercise_minutes", window)
    # A watch writes nothing on a day without exercise. Its resting heart rate shows that it was worn all the same.
    pulses = each_maker(history, days_of(history, "resting_heart_rate", window))
    pulse = max(pulses, key=lambda days: days.rows["source"].isin(minutes.rows["source"]).any())
    worn = minutes.counted.index.union(pulse.counted.index)
    ruling = rule_on(worn if "exercise_minutes" in history.coverage else worn[:0], window)
    if missing := what_is_missing(ruling, "exercise_minutes", Reach.GRADE):
        return unknown(window, *missing)
    coverage = Sentence("{worn} days with the watch on", "戴表{worn}天", worn=len(worn))
    basis, weekly = Basis(window, coverage, sources_of(minutes.rows)), _weekly(minutes, worn)
    said = Sentence("You exercised about {weekly} a week", "你每周锻炼约{weekly}", weekly=weekly)

    judged, target = worn, minutes.amount(WEEKLY_EXERCISE_MINUTES, "guideline")
    if since := standing_since(history, _FIELD, end):
        if needs := too_new(worn, since, window, "exercise_minutes"):
            return Verdict("unknown", stated(basis, Sentence("{said}.", "{said}。", said=said), needs), needs=needs)
        judged = worn[worn >= pd.Timestamp(since)]
        target = minutes.amount(own_targets(history.goals, _FIELD, judged).mean(), "target")

    name, reached = Sentence("A week", "每周"), weekly
    if len(judged) < len(worn):
        name, reached = Sentence("A week, since the target", "设定目标后每周"), _weekly(minutes, judged)
        english = "{said}. On the days that had a target it came to {reached}"
        said = Sentence(english, "{said}。只看有目标的那几天，每周约{reached}", said=said, reached=reached)
    finding = Sentence(
        "{said}, {side} {whose} of {target}.",
        "{said}，{side}{whose}（{target}）。",
        said=said,
        side=Sentence("meeting", "达到了") if reached.value >= target.value else Sentence("short of", "还没达到"),
        whose=whose(target),
        target=target,
    )
    return Verdict(
        graded(1 - reached.value / target.value, 1 - WATCH_UNDER, 1 - ACT_UNDER),
        stated(basis, finding),
        [Gauge(name, reached, limits("under", WATCH_UNDER * target.value, ACT_UNDER * target.value))],
        unsaid={"days": minutes.day_count(len(judged))},
    )


def _weekly(minutes: Days, worn: pd.Index) -> Amount:
    return Amount(minutes.on(worn).counted.sum() / len(worn) * 7, "min", "exercise_minutes", "weekly")


SIGNAL = Signal(
    "exercise_minutes",
    Sentence("Exercise", "锻炼"),
    Sentence(
        "Watch when weekly minutes are at or under {watch} of the target; act at or under {act}.",
        "每周锻炼时间不高于目标的{watch}时留意，不高于{act}时需要行动。",
        watch=percent(WATCH_UNDER, "exercise_minutes"),
        act=percent(ACT_UNDER, "exercise_minutes"),
    ),
    judge,
    rests_on=("exercise_minutes",),
)
