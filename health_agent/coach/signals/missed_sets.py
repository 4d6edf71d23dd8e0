"""Are the planned reps being made?"""

from datetime import date

from health_agent.coach.exhibits import Gauge, limits
from health_agent.coach.verdict import HABIT_DAYS, Signal, Verdict, graded, percent, stated, unknown
from health_agent.core.amounts import Amount, count
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.daily import sources_of
from health_agent.findings.lift_sets import judged_sets
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Basis

# With fewer, a single miss would already be worth watching.
FEWEST_SETS = 12
# A miss now and then is how limits are found. One set in four means that the plan does not fit.
WATCH_FROM, ACT_FROM = 0.1, 0.25

# By whether any set failed, and whether any fell short.
_SAID = {
    (False, False): ("You completed all {sets}.", "{sets}全部完成。"),
    (True, False): ("You failed {failed:number} of {sets}.", "{sets}里有{failed}失败。"),
    (False, True): (
        "You fell short of the planned reps in {short:number} of {sets}.",
        "{sets}里有{short}没做够计划的次数。",
    ),
    (True, True): (
        "You failed {failed:number} of {sets}, and fell short of the planned reps in {short:number} more.",
        "{sets}里有{failed}失败，另有{short}没做够计划的次数。",
    ),
}


def judge(history: History, end: date) -> Verdict:
    window = Window.ending(end, HABIT_DAYS)
    sets = window.of(judged_sets(history))
    if len(sets) < FEWEST_SETS:
        more = count(FEWEST_SETS - len(sets), "sets", "sets")
        return unknown(
            window,
            Sentence("It takes another {more} in a lifting log to tell.", "还需要记录{more}才能判断。", more=more),
        )
    failed, short = int(sets["failed"].sum()), int(sets["short"].sum())
    figures = {
        "sets": count(len(sets), "sets", "sets"),
        "failed": count(failed, "sets", "failed_sets"),
        "short": count(short, "sets", "short_sets"),
    }
    finding = stated(Basis(window, sources=sources_of(sets)), Sentence(*_SAID[bool(failed), bool(short)], **figures))
    missed = (failed + short) / len(sets)
    gauge = Gauge(
        Sentence("Sets missed", "未完成的组"),
        Amount(100 * missed, "%", "sets"),
        limits("over", 100 * WATCH_FROM, 100 * ACT_FROM),
    )
    return Verdict(graded(missed, WATCH_FROM, ACT_FROM), finding, [gauge], unsaid=figures)


SIGNAL = Signal(
    "missed_sets",
    Sentence("Missed sets", "未完成的组"),
    Sentence(
        "Watch when {watch} of working sets fail or fall short; act at {act}.",
        "{watch}的正式组失败或没做够时留意，达到{act}时需要行动。",
        watch=percent(WATCH_FROM, "sets"),
        act=percent(ACT_FROM, "sets"),
    ),
    judge,
    rests_on=("lifting",),
)
