"""Whether to train today, go easy or rest, and why."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from itertools import count as from_zero
from typing import Literal

import pandas as pd

from health_agent.coach.morning.latest import minutes_slept
from health_agent.core.amounts import count
from health_agent.core.history import History
from health_agent.core.tags import ILLNESS
from health_agent.core.window import Window
from health_agent.findings.cautions import reason_against_straining
from health_agent.findings.daily import days_of
from health_agent.findings.recovery import BASELINE_DAYS, BASELINE_READINGS, STRAINED_WHEN, USUAL_DAYS, recovery_marker
from health_agent.findings.sleep import against_usual, nights_before
from health_agent.language.names import label
from health_agent.language.sentence import Sentence, together

# A night is short when it is this far under the usual one, and under the hours that adults need.
SHORT_BY_MINUTES, SHORT_NIGHT_MINUTES, VERY_SHORT_NIGHT_MINUTES = 75, 390, 300
# Over the median, and also over twice the usual spread. NightSignal's alarm is 4 bpm on two nights running.
RAISED_BY_BPM, RAISED_BY_DEVIATIONS = 4, 2
MOST_DAYS_IN_A_ROW = 6
# A walk is no reason for a rest day.
EASY_ACTIVITIES = ("walking", "yoga")
TRAINS_WITHIN_DAYS = 28

Call = Literal["go", "easy", "rest"]


@dataclass(frozen=True)
class Readiness:
    call: Call
    headline: Sentence
    why: Sentence


@dataclass(frozen=True)
class _Strain:
    said: Sentence
    # Two points make an easy day. One alone is too often chance.
    points: int


# For someone who trains, and for someone who does not.
_HEADLINES: dict[Call, tuple[Sentence, Sentence]] = {
    "go": (
        Sentence("A good day to train.", "今天适合训练。"),
        Sentence("A good day to be active.", "今天适合多动一动。"),
    ),
    "easy": (Sentence("Go easy today.", "今天练轻一点。"), Sentence("Take it easy today.", "今天放轻松一点。")),
    "rest": (Sentence("Rest today.", "今天休息。"),) * 2,
}
_GO_BY_FEEL = (
    Sentence("Train if you feel up to it.", "感觉可以就照常练。"),
    Sentence("Go by how you feel today.", "今天看感觉来。"),
)


@lru_cache(maxsize=4)
def readiness(history: History) -> Readiness | None:
    """None where nothing recent bears on it."""
    yesterday = history.today - timedelta(1)
    hard_days = {day.date() for day in history.sessions.index[~history.sessions["activity"].isin(EASY_ACTIVITIES)]}
    last_trained = max(hard_days, default=None)
    trains = bool(last_trained and (history.today - last_trained).days <= TRAINS_WITHIN_DAYS)

    def called(call: Call, *why: Sentence) -> Readiness:
        return Readiness(call, _HEADLINES[call][not trains], together(*why))

    if reason := reason_against_straining(history):
        return called("easy", reason)
    if ILLNESS in history.tags and history.tags[ILLNESS].days.get(pd.Timestamp(yesterday)):
        return called(
            "rest",
            Sentence(
                "You were ill yesterday. Start again gently once you feel well.", "你昨天生病了，等好了再慢慢恢复。"
            ),
        )
    read = {"sleep": _night(history), **{name: _marker(history, name, yesterday) for name in STRAINED_WHEN}}
    strains = [*(one for found in read.values() for one in found or ()), *_days_in_a_row(hard_days, yesterday)]
    if sum(strain.points for strain in strains) >= 2:
        return called("easy", *(strain.said for strain in strains))
    if strains:
        return Readiness("go", _GO_BY_FEEL[not trains], strains[0].said)
    if usual := [label(name) for name, found in read.items() if found is not None]:
        english, chinese = "Nothing points to strain ({what}).", "没有疲劳的迹象（{what}）。"
        return called("go", Sentence(english, chinese, what=usual))
    if not (trains and last_trained):
        return None
    if last_trained >= yesterday:
        english, chinese = "You trained yesterday, so rest or work other muscles.", "你昨天练过，今天休息或者换个部位。"
        return Readiness("go", _GO_BY_FEEL[0], Sentence(english, chinese))
    ago = count((history.today - last_trained).days, "days", "rest")
    return called("go", Sentence("Your last recorded session was {ago} ago.", "你上次有记录的训练在{ago}前。", ago=ago))


def _night(history: History) -> list[_Strain] | None:
    """None if it is not known."""
    asleep = minutes_slept(history)
    if not (asleep and (usual := against_usual(asleep, days_of(history, "sleep", nights_before(history.today))))):
        return None
    if usual.change.value > -SHORT_BY_MINUTES or asleep >= SHORT_NIGHT_MINUTES:
        return []
    said = Sentence("Your night was short.", "昨晚睡得少。")
    return [_Strain(said, 2 if asleep < VERY_SHORT_NIGHT_MINUTES else 1)]


def _marker(history: History, metric: str, yesterday: date) -> list[_Strain] | None:
    marker = recovery_marker(history, metric, Window.ending(yesterday, USUAL_DAYS))
    if marker.standing == "unknown" or marker.levelled is None:
        return None
    if metric == "resting_heart_rate" and (jump := _jump(history, marker.levelled, yesterday, marker.days.maker)):
        return [jump]
    # A rise of months is a matter for the cautions, and no reason to go easy on this one day.
    if marker.long_rise:
        return None
    if not marker.is_strained:
        return []
    way = Sentence("high", "偏高") if marker.standing == "above" else Sentence("low", "偏低")
    english, chinese = (
        "Your {metric} has been {way} for you this week, at {mean}.",
        "你这周的{metric}{way}，平均{mean}。",
    )
    return [_Strain(Sentence(english, chinese, metric=label(metric), way=way, mean=marker.mean), 1)]


def _jump(history: History, week: "pd.Series[float]", yesterday: date, maker: str) -> _Strain | None:
    """In the last day or two, which a week's mean is slow to show."""
    before = Window.ending(yesterday - timedelta(USUAL_DAYS), BASELINE_DAYS)
    days = days_of(history, "resting_heart_rate", before, maker)
    if len(earlier := days.counted) < BASELINE_READINGS:
        return None
    over = Window.ending(yesterday, 2).of(week) - earlier.median()
    is_raised = over >= max(RAISED_BY_BPM, RAISED_BY_DEVIATIONS * earlier.std())
    if not is_raised.get(pd.Timestamp(yesterday)):
        return None
    english = "Your resting heart rate was {over} over your usual yesterday{again}."
    again = Sentence(", and raised the day before too", "，前一天也偏高") if is_raised.sum() == 2 else ""
    said = Sentence(
        english,
        "你昨天的静息心率比平时高{over}{again}。",
        over=days.amount(round(over.iloc[-1]), "change"),
        again=again,
    )
    return _Strain(said, int(is_raised.sum()))


def _days_in_a_row(hard_days: set[date], yesterday: date) -> Iterator[_Strain]:
    run = next(n for n in from_zero() if yesterday - timedelta(n) not in hard_days)
    # Someone who trains every day of the month has made that their normal.
    if MOST_DAYS_IN_A_ROW <= run <= TRAINS_WITHIN_DAYS:
        days = count(run, "days", "sessions")
        yield _Strain(Sentence("You have trained {days} in a row.", "你已经连续训练{days}。", days=days), 2)
