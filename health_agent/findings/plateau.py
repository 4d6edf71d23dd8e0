"""Whether weight loss has slowed, and how the difference between then and now splits up in kcal a day."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

import numpy as np
import pandas as pd

from health_agent.core.estimate import Z_95, Estimate
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.daily import Days, days_of
from health_agent.findings.evidence import Reach
from health_agent.findings.phases import Heading, WeightCourse, weight_course
from health_agent.findings.weight import usual_window, weight_trend
from health_agent.stats.bends import StraightPiece
from health_agent.stats.body import KCAL_PER_KG, BodyModel
from health_agent.stats.body.physiology import ADAPTATION_KCAL_PER_KG, KCAL_PER_STEP_AND_KG

Progress = Literal["losing", "too_early", "slowed", "stalled", "regaining", "no_earlier_loss", "unknown"]

# A loss that ended longer ago than this is another story.
LOSS_WITHIN_DAYS = 365
LEAST_LOSS_DAYS = 28
# A diet's first weeks are quick with water, and no pace to expect again.
WATER_DAYS = 14
# A loss has slowed once it is under this share of its earlier pace.
SLOWED_SHARE = 0.6
# Of a long standstill, this much is "now".
LONGEST_NOW_DAYS = 112
# How far bodies differ in what a step or a kilogram costs, as a share, either way.
STEP_COST_MARGIN, BODY_COST_MARGIN = 0.4, 0.3
# How much more is eaten on a day that is not fully logged. No log can show it, so it is an assumption, and a wide one.
UNLOGGED_DAY_KCAL = Estimate.around(300, 500)
LEAST_DAYS_OF_A_KIND = 3

_PROGRESS_WHILE: dict[Heading, Progress] = {"losing": "slowed", "steady": "stalled", "gaining": "regaining"}


@dataclass(frozen=True)
class Split:
    """In kcal a day, above zero where it slows the loss. A part is None where there is no data for it."""

    total: Estimate
    weekday_intake: Estimate | None
    weekend_intake: Estimate | None
    logging: Estimate | None
    activity: Estimate | None
    lighter_body: Estimate

    @property
    def intake(self) -> Estimate | None:
        both = self.weekday_intake, self.weekend_intake
        return Estimate.total(filter(None, both)) if all(both) else None

    @property
    def unexplained(self) -> Estimate:
        return self.total.minus(
            Estimate.total(filter(None, (self.intake, self.logging, self.activity, self.lighter_body)))
        )


@dataclass(frozen=True)
class Stretch:
    """One side of the comparison."""

    window: Window
    rate_kg: Estimate
    weight_kg: float
    food: Days
    steps: Days

    @property
    def logged_share(self) -> float:
        return len(self.food.counted) / self.window.days


@dataclass(frozen=True)
class Plateau:
    progress: Progress
    now: Stretch | None = None
    # These three only where the loss has slowed, stalled or turned.
    since: date | None = None
    then: Stretch | None = None
    split: Split | None = None


def plateau_on(history: History, end: date) -> Plateau:
    recent, course = weight_trend(history, usual_window(history, end)), weight_course(history, end)
    if not (recent.rate_kg and (model := course.model)):
        return Plateau("unknown")
    lately = _stretch(history, model, recent.span)
    if not (course.spells and course.runs_on(course.spells[-1][1])):
        return Plateau("losing" if recent.direction == "losing" else "no_earlier_loss", lately)

    heading, spell = course.spells[-1]
    # Within a spell of losing, it is the last straight piece that may have slowed.
    since = course.pieces[-1].window.start if heading == "losing" else spell.start
    if earlier := _earlier_loss(course, since):
        then = _stretch(history, model, earlier)
        latest = Window.ending(recent.span.end, LONGEST_NOW_DAYS)
        now = _stretch(history, model, Window(max(since, latest.start), latest.end))
        slower_by = now.rate_kg.minus(then.rate_kg)
        # A standstill that the last weeks have ended is no plateau, though the line has not bent yet.
        has_resumed = recent.direction == "losing" and lately.rate_kg.value <= SLOWED_SHARE * then.rate_kg.value
        if slower_by.low > 0 and now.rate_kg.value > SLOWED_SHARE * then.rate_kg.value and not has_resumed:
            progress = _PROGRESS_WHILE[heading] if now.rate_kg.excludes_zero else "stalled"
            return Plateau(progress, now, since, then, _split(then, now))
    if recent.direction == "losing":
        return Plateau("losing", lately)
    return Plateau("too_early" if earlier or heading == "losing" else "no_earlier_loss", lately)


def _earlier_loss(course: WeightCourse, since: date) -> Window | None:
    """The stretch in which most was lost, if it was a spell of losing that led up to this day."""
    before = [(heading, days) for heading, days in course.spells if days.start < since]
    if not before or before[-1][0] != "losing" or (course.end - before[-1][1].end).days > LOSS_WITHIN_DAYS:
        return None
    spell = before[-1][1]
    pieces = [one for one in course.pieces if spell.start <= one.window.start and one.window.end < since]
    if not (pieces := [one for one in pieces if one.window.days >= LEAST_LOSS_DAYS]):
        return None
    best = max(pieces, key=_lost_kg).window
    is_the_start = best.start == spell.start and best.days >= LEAST_LOSS_DAYS + WATER_DAYS
    return Window(best.start + timedelta(WATER_DAYS * is_the_start), best.end)


def _lost_kg(piece: StraightPiece) -> float:
    return piece.first_kg - piece.last_kg


def _stretch(history: History, model: BodyModel, window: Window) -> Stretch:
    weight_kg = float(window.of(model.trend_line).mean())
    food, steps = (days_of(history, metric, window) for metric in ("intake", "steps"))
    return Stretch(window, model.rate_per_week(window), weight_kg, food, steps)


def _split(then: Stretch, now: Stretch) -> Split:
    has_food, has_steps = (
        all(days.ruling.reach >= Reach.ESTIMATE for days in both)
        for both in ((then.food, now.food), (then.steps, now.steps))
    )
    fewer_steps = _more(now.steps.counted, then.steps.counted) if has_steps else None
    lighter_kcal = ADAPTATION_KCAL_PER_KG * (then.weight_kg - now.weight_kg)
    return Split(
        total=now.rate_kg.minus(then.rate_kg).scaled(KCAL_PER_KG / 7),
        weekday_intake=_more_eaten(then, now, range(5)) if has_food else None,
        weekend_intake=_more_eaten(then, now, range(5, 7)) if has_food else None,
        logging=UNLOGGED_DAY_KCAL.scaled(then.logged_share - now.logged_share) if has_food else None,
        activity=fewer_steps and steps_kcal(fewer_steps, now.weight_kg),
        lighter_body=Estimate.around(lighter_kcal, BODY_COST_MARGIN * abs(lighter_kcal)),
    )


def steps_kcal(steps: Estimate, weight_kg: float) -> Estimate:
    kcal = steps.scaled(KCAL_PER_STEP_AND_KG * weight_kg)
    return Estimate.total([kcal, Estimate.around(0, STEP_COST_MARGIN * abs(kcal.value))])


def _more_eaten(then: Stretch, now: Stretch, weekdays: range) -> Estimate | None:
    """On these days of the week, spread over all seven."""
    before, after = (
        days[pd.DatetimeIndex(days.index).day_of_week.isin(weekdays)] for days in (then.food.counted, now.food.counted)
    )
    more = _more(before, after)
    return more and more.scaled(len(weekdays) / 7)


def _more(before: "pd.Series[float]", after: "pd.Series[float]") -> Estimate | None:
    """The question is what these very days came to, so their likeness from day to day does not widen it."""
    if min(len(before), len(after)) < LEAST_DAYS_OF_A_KIND:
        return None
    error = np.sqrt(sum(float(np.var(side, ddof=1)) / len(side) for side in (before, after)))
    return Estimate.around(after.mean() - before.mean(), Z_95 * error)
