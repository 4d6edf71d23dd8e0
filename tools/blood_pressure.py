"""Either number of a blood pressure is said as the pair, in the same words whichever of the two was asked for."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

import pandas as pd

from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.blood_pressure import (
    DIASTOLIC,
    HALVES,
    MMHG,
    SYSTOLIC,
    Pressure,
    PressureDays,
    PressureRange,
    in_its_range,
)
from health_agent.findings.daily import Days
from health_agent.findings.guidance import Urgency
from health_agent.language.calendar import weekday_in_words
from health_agent.language.phrases import which_end
from health_agent.language.sentence import Sentence, together
from health_agent.language.statement import GAP, Statement, joined
from tools.base import Part

_LIST_HEADING = Sentence("Your blood pressure:", "你的血压：")


class BloodPressure(Part):
    mean: Pressure
    # Of the mean, by the ACC/AHA's ranges for adults.
    range: PressureRange | None
    # How soon to see someone, if at all. A single day can call for it.
    urgency: Urgency | None
    # The other pairs that the statements say.
    pairs: list[Pressure]


def as_pairs(
    history: History, statements: Sequence[Statement], days: Sequence[Days]
) -> tuple[BloodPressure | None, list[Statement]]:
    """The statements about these days, with each level as a pair and none without the verdict on it."""
    metric, is_pressure = days[0].metric, days[0].metric.name in HALVES and days[0].metric.unit == MMHG
    if not (is_pressure and (found := [_paired_days(history, one) for one in days if len(one.rows)])):
        return None, list(statements)
    pairing = _Pairing(history, found[0], metric.name, found[1] if len(found) > 1 else None)
    verdict = pairing.verdict()
    said = []
    for one in statements:
        if one.topics.split()[0] == "mean":
            lead = found[0].mean.half(metric.name)
            said.append(replace(verdict, topics=f"{one.topics} guidance", lead=lead, supports=""))
        else:
            said.append(replace(pairing.reworded(one), beside=None if one.topics == GAP else verdict))
    if not any("mean" in one.topics.split() for one in said):
        said.append(verdict)
    advice = found[0].advice
    result = BloodPressure(
        mean=found[0].mean, range=found[0].mean.range, urgency=advice and advice.urgency, pairs=pairing.said
    )
    return result, said


def _paired_days(history: History, days: Days) -> PressureDays:
    both = PressureDays.of(history, days.window)
    assert both
    # Unless only some kinds of day were asked for, a day with only the other number counts too.
    is_all = len(days.rows) == both.rows[days.metric.name].count()
    return both if is_all else both.on(days.rows.index)


@dataclass
class _Pairing:
    """Words pairs, and keeps each one, since a result must hold every figure that it says."""

    history: History
    days: PressureDays
    asked: str
    # The second side of a comparison. The first is the rest of `days`.
    other: PressureDays | None
    said: list[Pressure] = field(default_factory=list)

    def verdict(self) -> Statement:
        if (advice := self.days.advice) and advice.day:
            self._words(advice.day)
        return replace(self.days.statement, lead=self.days.mean.half(self.asked))

    def reworded(self, one: Statement) -> Statement:
        when = _when(one.sentence)
        match one.topics:
            case "median":
                english, chinese = "Your median blood pressure was {pair}.", "你的血压中位数是{pair}。"
                return self._stating(one, self.days.median, english, chinese)
            case "latest" | "earliest" if when:
                english = f"Your {one.topics} blood pressure was {{pair}} on {{when}}{{range}}."
                chinese = f"{'最近' if one.topics == 'latest' else '最早'}的一次血压是{{pair}}（{{when}}）{{range}}。"
                return self._stating(one, self.days.during(when), english, chinese)
            case "highest" | "lowest" if when and one.lead and one.lead.statistic != "mean":
                return self._extreme(one)
            case "range":
                lowest, highest = (self._extreme(replace(one, topics=end)) for end in ("lowest", "highest"))
                return replace(joined(lowest, highest), topics="range")
            case "moving_average":
                return self._moving(one)
            case "comparison" if self.other:
                return self._compared(one, self.other)
            case "weekdays":
                return replace(one, sentence=_LIST_HEADING, items=self._by_weekday())
            case "points":
                return replace(one, sentence=_LIST_HEADING, items=self._dated(one.items))
            case "highest_days" | "lowest_days" | "latest_days" | "passing_days":
                return replace(one, items=self._dated(one.items))
            case "highest" | "lowest" | "latest_passing" if when:
                pair = self._words(self.days.during(when))
                return joined(one, Sentence("The pair was {pair}.", "当时的血压是{pair}。", pair=pair))
        return one

    def _stating(self, one: Statement, pair: Pressure, english: str, chinese: str) -> Statement:
        said = Sentence(english, chinese, pair=self._words(pair), when=pair.window, range=in_its_range(pair))
        return replace(one, sentence=said, lead=pair.half(self.asked), charts=self.days.statement.charts)

    def _extreme(self, one: Statement) -> Statement:
        """By the systolic number, and also by the diastolic where that was on another day."""
        rows, is_top = self.days.rows, one.topics == "highest"
        first = self._on(rows.sort_values(list(HALVES), ascending=not is_top).index[0])
        english, chinese = "Your {which} blood pressure was {pair}, on {day}.", "你的血压{which}是{pair}，在{day}。"
        which = which_end(SYSTOLIC, is_top=is_top)
        said = [Sentence(english, chinese, which=which, pair=self._words(first), day=first.window)]
        second = self._on(rows.sort_values([DIASTOLIC, SYSTOLIC], ascending=not is_top).index[0])
        if second.diastolic == first.diastolic:
            second = first
        else:
            english, chinese = (
                "The diastolic was {which} on {day}, at {pair}.",
                "舒张压{which}是在{day}，当天是{pair}。",
            )
            said.append(Sentence(english, chinese, which=which, pair=self._words(second), day=second.window))
        lead = (first if self.asked == SYSTOLIC else second).half(self.asked)
        return replace(one, sentence=together(*said), lead=lead, charts=self.days.statement.charts)

    def _compared(self, one: Statement, other: PressureDays) -> Statement:
        first = self.days
        if first.window == other.window:
            first = first.on(first.rows.index.difference(other.rows.index))
        if first.rows.empty:
            return one
        english, chinese = "As pairs, that is {first} against {second}.", "完整的血压是{first}对{second}。"
        return joined(one, Sentence(english, chinese, first=self._words(first.mean), second=self._words(other.mean)))

    def _moving(self, one: Statement) -> Statement:
        spans = [part for _, part in one.sentence.named_parts() if isinstance(part, Window)]
        both = (PressureDays.of(self.history, span) for span in spans)
        items = [self._item(span, days.mean) for span, days in zip(spans, both, strict=True) if days]
        heading = Sentence("Your moving average of blood pressure:", "你的血压移动平均：")
        return replace(one, sentence=heading, items=items, lead=None) if items else one

    def _dated(self, items: Sequence[Sentence]) -> list[Sentence]:
        return [self._item(when, self.days.during(when)) for item in items if (when := _when(item))]

    def _by_weekday(self) -> list[Sentence]:
        days = pd.DatetimeIndex(self.days.rows.index)
        return [
            self._item(weekday_in_words(weekday), self.days.on(days[days.day_of_week == weekday]).mean)
            for weekday in sorted(set(days.day_of_week))
        ]

    def _item(self, when: Window | Sentence, pair: Pressure) -> Sentence:
        return Sentence("{when}: {pair}", "{when}：{pair}", when=when, pair=self._words(pair))

    def _on(self, day: pd.Timestamp) -> Pressure:
        return self.days.during(Window.ending(day.date(), 1))

    def _words(self, pair: Pressure) -> Sentence:
        if pair not in self.said:
            self.said.append(pair)
        return pair.in_words


def _when(sentence: Sentence) -> Window | None:
    """The first day or days that it names."""
    when = next((part for _, part in sentence.named_parts() if isinstance(part, date | Window)), None)
    return Window(when, when) if isinstance(when, date) else when
