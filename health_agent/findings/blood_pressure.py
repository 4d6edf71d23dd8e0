"""Blood pressure as a pair, with its range by guidance and what to do. docs/methods.md has the sources."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal, NamedTuple, Self

import pandas as pd

from health_agent.core.amounts import Amount, Statistic, optional
from health_agent.core.history import History
from health_agent.core.part import Part
from health_agent.core.window import Window
from health_agent.findings.daily import DailyRows, sources_of
from health_agent.findings.guidance import Urgency
from health_agent.language.sentence import Sentence, together
from health_agent.language.statement import Basis, Chart, Statement

SYSTOLIC, DIASTOLIC = HALVES = "blood_pressure_systolic", "blood_pressure_diastolic"
MMHG = "mmHg"
# A very high day that is older than this is something to tell a doctor, and no longer a reason to call at once.
PRESSING_FOR_DAYS = 14

PressureRange = Literal["low", "normal", "elevated", "stage_1", "stage_2", "severe"]


class PressureLimit(NamedTuple):
    """It is reached when either number reaches its own."""

    systolic: int
    diastolic: int


# ACC/AHA 2017, highest first. Severe is over 180 or over 120, in whole numbers.
SEVERE = PressureLimit(181, 121)
_RANGES_FROM: dict[PressureRange, PressureLimit] = {
    "severe": SEVERE,
    "stage_2": PressureLimit(140, 90),
    "stage_1": PressureLimit(130, 80),
    "elevated": PressureLimit(120, 80),
}
LOW_UNDER = PressureLimit(90, 60)
# One such day is worth following up, whatever the mean (ESC 2024).
WELL_OVER = PressureLimit(160, 100)
# ACOG.
HIGH_IN_PREGNANCY, SEVERE_IN_PREGNANCY = PressureLimit(140, 90), PressureLimit(160, 110)

_RANGE_WORDS: dict[PressureRange, Sentence] = {
    "low": Sentence("on the low side for an adult", "对成年人来说偏低"),
    "normal": Sentence("in the normal range for adults", "在成年人的正常范围内"),
    "elevated": Sentence("in the elevated range for adults", "在成年人的偏高范围内"),
    "stage_1": Sentence("in the high range for adults (stage one)", "在成年人的高血压范围内（一级）"),
    "stage_2": Sentence("in the high range for adults (stage two)", "在成年人的高血压范围内（二级）"),
    "severe": Sentence("in the severely high range", "在严重偏高的范围内"),
}
_EMERGENCY = Sentence(
    "With chest pain, breathlessness, weakness, a severe headache or changed vision, call emergency services.",
    "如果同时有胸痛、气短、肢体无力、剧烈头痛或视力变化，请立即拨打急救电话。",
)
_CALL_NOW = Sentence(
    "Measure again now, after sitting quietly. If it is still that high, call a doctor at once. "
    "If it is not, still tell a doctor soon.",
    "请静坐后马上再量一次。如果还是这么高，立即联系医生；即使降下来了，也请尽快告诉医生。",
)
_CALL_NOW_IN_PREGNANCY = Sentence(
    "In pregnancy, that needs urgent care: call your maternity unit or doctor now.",
    "怀孕期间出现这样的血压需要紧急处理，请立即联系产科或医生。",
)
_CALL_TODAY_IN_PREGNANCY = Sentence(
    "In pregnancy, that is high enough to call your midwife or doctor today.",
    "怀孕期间这已经偏高，请今天就联系助产士或医生。",
)
_TELL_OF_IT = Sentence(
    "Tell a doctor about it if you have not, and call one at once if it is that high again.",
    "如果还没告诉过医生，请告诉医生；再出现这么高的读数时，立即联系医生。",
)
_MEASURE_A_WEEK = Sentence(
    "Measure morning and evening for a week, and take the readings to a doctor soon.",
    "请连续一周早晚测量，并尽快带着记录去看医生。",
)
_BY_RANGE: dict[PressureRange, tuple[Urgency, Sentence]] = {
    "stage_2": ("soon", _MEASURE_A_WEEK),
    "stage_1": ("note", Sentence("Keep measuring, and mention it to a doctor.", "请继续测量，并和医生提一下。")),
    "low": ("note", Sentence("See a doctor if you feel dizzy or faint.", "如果有头晕或晕厥，请去看医生。")),
}


class Pressure(Part):
    """Of one day, or of several. In whole numbers, so that what is said is what is judged."""

    window: Window
    # Null where only the other number was recorded.
    systolic: Amount | None
    diastolic: Amount | None

    def half(self, metric: str) -> Amount | None:
        return self.systolic if metric == SYSTOLIC else self.diastolic

    def reaches(self, limit: PressureLimit) -> bool:
        return any(half.value >= own for half, own in self._against(limit))

    @property
    def range(self) -> PressureRange | None:
        """The higher of the two numbers' ranges. None where one is missing and the other is not high."""
        found = next((name for name, limit in _RANGES_FROM.items() if self.reaches(limit)), None)
        if found not in (None, "elevated"):
            return found
        if not (self.systolic and self.diastolic):
            return None
        return found or ("low" if any(half.value < own for half, own in self._against(LOW_UNDER)) else "normal")

    @property
    def in_words(self) -> Sentence:
        if self.systolic and self.diastolic:
            pair = "{systolic:number}/{diastolic}"
            return Sentence(pair, pair, systolic=self.systolic, diastolic=self.diastolic)
        if self.systolic:
            return Sentence("{systolic} (systolic only)", "{systolic}（只有收缩压）", systolic=self.systolic)
        return Sentence("{diastolic} (diastolic only)", "{diastolic}（只有舒张压）", diastolic=self.diastolic)

    def _against(self, limit: PressureLimit) -> list[tuple[Amount, int]]:
        return [(half, own) for half, own in zip((self.systolic, self.diastolic), limit, strict=True) if half]


@dataclass(frozen=True)
class PressureAdvice:
    urgency: Urgency
    sentence: Sentence
    # The single day that calls for it, unless the mean does.
    day: Pressure | None = None


@dataclass(frozen=True)
class PressureDays(DailyRows):
    history: History
    window: Window
    # A column for each of `HALVES`, and the source. There is at least one row.
    rows: pd.DataFrame

    @classmethod
    def of(cls, history: History, window: Window) -> Self | None:
        recorded = [name for name in HALVES if name in history.coverage and history.coverage[name].metric.unit == MMHG]
        halves = [window.of(history.days(name)).rename(columns={"value": name}) for name in recorded]
        if not any(map(len, halves)):
            return None
        rows = pd.concat(halves).groupby(level=0).first().reindex(columns=[*HALVES, "source"])
        return cls(history, window, rows)

    def during(self, window: Window) -> Pressure:
        return _pressure(window, window.of(self.rows)[list(HALVES)].mean(), "mean" if window.days > 1 else "value")

    @cached_property
    def mean(self) -> Pressure:
        return self.during(self.window)

    @property
    def median(self) -> Pressure:
        return _pressure(self.window, self.rows[list(HALVES)].median(), "median")

    @cached_property
    def days(self) -> list[Pressure]:
        """Oldest first."""
        dated = zip(pd.DatetimeIndex(self.rows.index).date, self.rows.iterrows(), strict=True)
        return [_pressure(Window(day, day), row, "value") for day, (_, row) in dated]

    @property
    def basis(self) -> Basis:
        english, chinese = "{counted} of {days} days recorded", "{days}天中有{counted}天有记录"
        coverage = Sentence(english, chinese, counted=len(self.rows), days=self.window.days)
        return Basis(self.window, coverage, sources_of(self.rows))

    @cached_property
    def advice(self) -> PressureAdvice | None:
        """What the worst day calls for, or else the mean."""
        is_pregnant = self.history.profile.is_pregnant
        tiers = (
            (SEVERE_IN_PREGNANCY, True, _CALL_NOW_IN_PREGNANCY),
            (SEVERE, False, _CALL_NOW),
            (HIGH_IN_PREGNANCY, True, _CALL_TODAY_IN_PREGNANCY),
        )
        alarming = [
            (day, said)
            for limit, only_in_pregnancy, said in tiers
            for day in reversed(self.days)
            if day.reaches(limit) and (not only_in_pregnancy or is_pregnant(day.window.end))
        ]
        for day, said in alarming:
            if self._is_pressing(day.window.end):
                return PressureAdvice("urgent", together(said, _EMERGENCY), day)
        if alarming:
            return PressureAdvice("soon", _TELL_OF_IT, alarming[0][0])
        high_day = next((day for day in reversed(self.days) if day.reaches(WELL_OVER)), None)
        if high_day and self.mean.range != "stage_2":
            return PressureAdvice("soon", _MEASURE_A_WEEK, high_day)
        return PressureAdvice(*_BY_RANGE[self.mean.range]) if self.mean.range in _BY_RANGE else None

    @property
    def statement(self) -> Statement:
        """The mean with its range, and any advice."""
        mean, advice, is_one_day = self.mean, self.advice, len(self.rows) == 1
        if is_one_day:
            english, chinese = "Your blood pressure was {pair} on {day}{range}.", "{day}，你的血压是{pair}{range}。"
        else:
            english, chinese = "Your blood pressure averaged {pair}{range}.", "你的血压平均为{pair}{range}。"
        said = [Sentence(english, chinese, pair=mean.in_words, day=self.days[0].window, range=in_its_range(mean))]
        if advice and advice.day and not is_one_day:
            english, chinese = "On {day} it was {pair}{range}.", "{day}是{pair}{range}。"
            day = advice.day
            said.append(Sentence(english, chinese, pair=day.in_words, day=day.window, range=in_its_range(day)))
        said += [advice.sentence] if advice else []
        charts = [Chart("metric", half, self.window) for half in HALVES if mean.half(half)]
        lead = mean.systolic or mean.diastolic
        return Statement("blood_pressure", together(*said), lead, basis=self.basis, charts=charts)

    def _is_pressing(self, day: date) -> bool:
        return (self.history.today - day).days <= PRESSING_FOR_DAYS


def in_its_range(pressure: Pressure) -> Sentence:
    """`, which is in the normal range for adults`, or nothing."""
    if not pressure.range:
        return Sentence("", "")
    return Sentence(", which is {words}", "，{words}", words=_RANGE_WORDS[pressure.range])


def _pressure(window: Window, values: "pd.Series[float]", statistic: Statistic) -> Pressure:
    systolic, diastolic = (optional(round(float(values[half]), 0), MMHG, half, statistic) for half in HALVES)
    return Pressure(window=window, systolic=systolic, diastolic=diastolic)
