"""When each spell of losing, holding and gaining weight began."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property, lru_cache
from typing import Literal

from health_agent.core.amounts import Interval, interval
from health_agent.core.history import History
from health_agent.core.part import Part
from health_agent.core.window import Window
from health_agent.findings.daily import days_of
from health_agent.findings.model import body_model
from health_agent.language.phrases import likely
from health_agent.language.sentence import Sentence
from health_agent.language.statement import GAP, Chart, Statement, resting_on
from health_agent.stats.bends import StraightPiece, straight_pieces
from health_agent.stats.body import ADRIFT_DAYS, BodyModel

Heading = Literal["losing", "steady", "gaining"]

# Slower than this, in percent of body weight a week, is holding steady. It is under a third of a gentle diet's pace.
STEADY_PERCENT_PER_WEEK = 0.14
# Water alone moves the scale this far, and keeps it there for weeks.
STEADY_WITHIN_KG = 1.2
LONGEST_BREAK_DAYS = 42
MOST_PHASES_SAID = 8

_STARTS: dict[str, Heading] = {"diet_start": "losing", "gain_start": "gaining"}
_NOW = {
    "losing": (
        "You have been losing weight since around {start}: about {rate:size}{likely}, and {change:size} in all.",
        "你从{start}前后开始减重，每周约{rate:size bare}{likely}，一共减了{change:size}。",
    ),
    "gaining": (
        "You have been gaining weight since around {start}: about {rate:size}{likely}, and {change:size} in all.",
        "你从{start}前后开始增重，每周约{rate:size bare}{likely}，一共增了{change:size}。",
    ),
    "steady": ("Your weight has held steady since around {start}.", "从{start}前后起，你的体重一直比较稳定。"),
}
_THEN = {
    "losing": (
        "from {window} you lost {change:size}, about {rate:size}",
        "{window}减了{change:size}，每周约{rate:size bare}",
    ),
    "gaining": (
        "from {window} you gained {change:size}, about {rate:size}",
        "{window}增了{change:size}，每周约{rate:size bare}",
    ),
    "steady": ("from {window} your weight held steady", "{window}体重保持稳定"),
}


class Phase(Part):
    start: date
    end: date
    direction: Heading
    rate_per_week: Interval
    change: Interval

    @property
    def window(self) -> Window:
        return Window(self.start, self.end)

    @property
    def told(self) -> Sentence:
        """As a whole sentence about the past."""
        return Sentence("{said:capital}.", "{said}。", said=self.in_words())

    def in_words(self, is_now: bool = False) -> Sentence:
        """A past one has no full stop, so that it can stand in a list."""
        rate = self.rate_per_week
        values = {"start": self.start, "window": self.window, "change": self.change}
        return Sentence(*(_NOW if is_now else _THEN)[self.direction], rate=rate, likely=likely(rate), **values)


@dataclass(frozen=True)
class WeightCourse:
    """All the weigh-ins up to a day, as straight pieces."""

    model: BodyModel | None
    end: date
    pieces: list[StraightPiece]

    @cached_property
    def spells(self) -> list[tuple[Heading, Window]]:
        """Pieces that head the same way make one spell. One that moved too little in all is steady after all."""
        merged = _joined([(_heading(piece), piece) for piece in self.pieces])
        is_small = [abs(piece.last_kg - piece.first_kg) < STEADY_WITHIN_KG for _, piece in merged]
        settled = _joined([("steady", one[1]) if small else one for one, small in zip(merged, is_small, strict=True)])
        return [(heading, piece.window) for heading, piece in settled]

    def phases(self, window: Window) -> list[Phase]:
        """Those that reach into the window, whole, oldest first."""
        return [self._phase(way, days) for way, days in self.spells if days.end >= window.start]

    def began(self, heading: Heading) -> date | None:
        """When the latest diet or gain began. A short break does not end one."""
        start = None
        for way, days in reversed(self.spells):
            if way == heading and not (start and (start - days.end).days > LONGEST_BREAK_DAYS):
                start = days.start
            elif start and way != "steady":
                break
        return start

    def runs_on(self, days: Window) -> bool:
        """Whether these days reach up to the end, as near as weigh-ins do."""
        return self.end - days.end <= timedelta(ADRIFT_DAYS)

    def chart(self, window: Window) -> Chart:
        return Chart("metric", "weight", window, shows_phases=True)

    def _phase(self, heading: Heading, days: Window) -> Phase:
        assert self.model
        rate = self.model.rate_per_week(days)
        return Phase(
            start=days.start,
            end=days.end,
            direction=heading,
            rate_per_week=interval(rate, "kg/week", "weight", "change"),
            change=interval(rate.scaled(days.days / 7), "kg", "weight", "change"),
        )


@lru_cache(maxsize=16)
def weight_course(history: History, end: date) -> WeightCourse:
    model = body_model(history, end)
    return WeightCourse(model, end, _pieces_of(model) if model else [])


# A model outlives its history, unless the write was to weight or food.
@lru_cache(maxsize=4)
def _pieces_of(model: BodyModel) -> list[StraightPiece]:
    return straight_pieces(model.level_weigh_ins)


def _heading(piece: StraightPiece) -> Heading:
    if abs(piece.kg_per_week) < STEADY_PERCENT_PER_WEEK / 100 * piece.last_kg:
        return "steady"
    return "losing" if piece.kg_per_week < 0 else "gaining"


def phase_statements(history: History, phases: list[Phase], window: Window) -> list[Statement]:
    if not phases:
        said = Sentence(
            "There are too few weigh-ins to tell one phase from another. It takes three weeks of them.",
            "称重记录太少，还分不出阶段，至少需要三周。",
        )
        return [Statement(GAP, said, basis=days_of(history, "weight", window).basis)]
    course, covered = weight_course(history, window.end), Window(phases[0].start, window.end)
    statements = _statements(phases, course)
    return resting_on(days_of(history, "weight", covered).basis, statements, course.chart(covered))


def _statements(phases: list[Phase], course: WeightCourse) -> Iterator[Statement]:
    *earlier, last = phases
    said = last.in_words(is_now=True) if course.runs_on(last.window) else last.told
    verdict = "flat" if last.direction == "steady" else last.direction
    yield Statement("phases changes", said, last.rate_per_week, verdicts=[verdict])
    if earlier:
        heading = Sentence("Your weight's earlier phases:", "体重之前的几个阶段：")
        if len(earlier) > MOST_PHASES_SAID:
            heading = Sentence("The latest of your weight's earlier phases:", "体重之前的阶段里，最近的几个：")
        items = [one.in_words() for one in reversed(earlier[-MOST_PHASES_SAID:])]
        yield Statement("earlier_phases", heading, supports="phases changes", items=items)
    for topic, direction in _STARTS.items():
        way = Sentence("lose", "减") if direction == "losing" else Sentence("gain", "增")
        if (day := course.began(direction)) == course.pieces[0].window.start:
            english = "You began to {way} weight on or before {day}, which is when your weigh-ins begin."
            said = Sentence(english, "你的称重记录从{day}开始，那时就已经在{way}重了。", way=way, day=day)
        elif day:
            said = Sentence("You began to {way} weight around {day}.", "你从{day}前后开始{way}重。", way=way, day=day)
        else:
            english, chinese = (
                "Your weigh-ins show no time when you began to {way} weight.",
                "称重记录里看不出{way}重的阶段。",
            )
            said = Sentence(english, chinese, way=way)
        yield Statement(topic, said)


def _joined(pieces: list[tuple[Heading, StraightPiece]]) -> list[tuple[Heading, StraightPiece]]:
    joined: list[tuple[Heading, StraightPiece]] = []
    for heading, piece in pieces:
        if joined and joined[-1][0] == heading and (last := joined[-1][1]).leads_into(piece):
            joined[-1] = (
                heading,
                replace(last, window=Window(last.window.start, piece.window.end), last_kg=piece.last_kg),
            )
        else:
            joined.append((heading, piece))
    return joined
