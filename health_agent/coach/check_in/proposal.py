"""Next week's targets, from the real expenditure and the goal.

They follow what the body burns, and not how well the last target was kept, so a bad week is never made up for.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cached_property, lru_cache
from typing import Literal

from health_agent.coach.check_in.macros import DailyTargets
from health_agent.coach.verdict import WEEK_DAYS
from health_agent.core.amounts import Amount, count
from health_agent.core.check_ins import Choice
from health_agent.core.goals import Aim, Goal, goal_on
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings import guidance
from health_agent.findings.daily import days_of, latest_day
from health_agent.findings.energy import EnergyBalance, energy_balance
from health_agent.findings.energy_statements import burn_statement
from health_agent.findings.intake_plan import IntakePlan, plan_intake, steady_rate_kg
from health_agent.findings.phases import weight_course
from health_agent.findings.targets import INTAKE_TOLERANCE
from health_agent.findings.weight import usual_window
from health_agent.language.sentence import Sentence, together

# A week moves the estimate of expenditure by about the smaller of these through chance alone.
SMALLEST_STEP_KCAL, LARGEST_STEP_KCAL = 50, 150
# As MacroFactor asks of a week before it moves a target.
FEWEST_LOGGED_DAYS, FEWEST_WEIGH_INS = 4, 1
BREAK_AFTER_DAYS, BREAK_DAYS, OFFER_EVERY_DAYS = 84, 14, 28
# A check-in a little early still ends a break.
BREAK_SLACK_DAYS = 3
# The usual aim of one diet (AHA/ACC/TOS 2013), after which a spell of holding is offered.
MAINTAIN_AFTER_LOSING_SHARE = 0.1

Move = Literal["start", "raise", "lower", "stay", "hold"]


@dataclass(frozen=True)
class Offer:
    """Something else to do instead, at about maintenance."""

    choice: Choice
    why: Sentence
    targets: DailyTargets


@dataclass(frozen=True)
class Proposal:
    move: Move
    why: list[Sentence]
    # None while it holds.
    targets: DailyTargets | None = None
    # The aim that comes with them, which changes when a goal is reached or a break is over.
    aim: Aim | None = None
    change: Amount | None = None
    offers: list[Offer] = field(default_factory=list)

    @property
    def headline(self) -> Sentence:
        if not self.targets:
            return Sentence("Your targets stay as they are.", "目标保持不变。")
        english, chinese = {
            "start": ("Next week, eat {targets}.", "下周吃：{targets}。"),
            "stay": ("Next week, stay at {targets}.", "下周照旧：{targets}。"),
            "raise": ("Your target goes up {change:size}, to {targets}.", "目标上调{change:size}：{targets}。"),
            "lower": ("Your target comes down {change:size}, to {targets}.", "目标下调{change:size}：{targets}。"),
        }[self.move]
        return Sentence(english, chinese, targets=self.targets.in_words, change=self.change)


def proposal_for(history: History) -> Proposal | None:
    return steering.with_offers if (steering := _steering(history)) else None


def proposed_targets(history: History) -> DailyTargets | None:
    """Those of the proposal. Its offers take the course of every weigh-in there is, and are not worked out."""
    return steering.proposal.targets if (steering := _steering(history)) else None


@lru_cache(maxsize=4)
def _steering(history: History) -> "_Steering | None":
    goal = goal_on(history.goals, history.today)
    if not (goal.aim and {"weight", "intake"} & history.coverage.keys()):
        return None
    return _Steering(history, goal, latest_day(history))


@dataclass(frozen=True)
class _Steering:
    history: History
    goal: Goal
    end: date

    @cached_property
    def with_offers(self) -> Proposal:
        goes_on_losing = self.proposal.targets and self._aim() == ("lose", None)
        return replace(self.proposal, offers=list(self._offers())) if goes_on_losing else self.proposal

    @cached_property
    def proposal(self) -> Proposal:
        if reason := self._reason_to_hold():
            return Proposal("hold", [reason])
        aim, turn = self._aim()
        plan = self._plan(aim)
        if not plan.intake:
            return Proposal("hold", plan.limits)
        now, wanted = self.goal.intake_kcal, plan.intake.value
        starts_afresh = turn is not None or self._aim_is_newer_than_the_target
        kcal = self._stepped(now, wanted) if now and not starts_afresh else wanted
        targets = self._targets(kcal)
        change = Amount(targets.intake_kcal - now, "kcal", "intake", "change") if now else None
        move: Move = "start" if not change else "stay" if not change.value else "raise" if change.value > 0 else "lower"
        why = [*filter(None, [turn]), *self._working(plan), *self._remarks(wanted - kcal, move != "stay")]
        return Proposal(move, why, targets, aim, change)

    def _reason_to_hold(self) -> Sentence | None:
        if reason := guidance.reason_against_targets(self.history.profile, self.history.today):
            return reason
        week = Window.ending(self.end, WEEK_DAYS)
        logged, weighed = (days_of(self.history, name, week) for name in ("intake", "weight"))
        if len(logged.counted) < FEWEST_LOGGED_DAYS or len(weighed.counted) < FEWEST_WEIGH_INS:
            return Sentence(
                "The week has {logged} fully logged and {weigh_ins}. It takes {days} and one weigh-in to move them.",
                "这周有{logged}记录完整，称重{weigh_ins:number}次。至少要有{days}的记录和一次称重，才能调整。",
                logged=logged.day_count(len(logged.counted)),
                weigh_ins=count(len(weighed.counted), "weigh-ins", "weight"),
                days=logged.day_count(FEWEST_LOGGED_DAYS),
            )
        return None if self._energy.scale and self._energy.trend.weight else together(*self._energy.missing())

    def _aim(self) -> tuple[Aim | None, Sentence | None]:
        """The aim for next week, and why, if it is not simply the goal's."""
        history, aim, goal_kg, rate = self.history, self.goal.aim, self.goal.weight_kg, self._energy.trend.rate
        back = None
        if aim == "maintain" and (last_break := self._last_break) and not self._has_changed_aim_since(last_break):
            if (history.today - last_break).days < BREAK_DAYS - BREAK_SLACK_DAYS:
                return aim, Sentence(
                    "You are on a diet break until {day}.",
                    "你在饮食休整期，到{day}结束。",
                    day=last_break + timedelta(BREAK_DAYS),
                )
            aim, back = "lose", Sentence("Your diet break is over.", "饮食休整期结束了。")
        if goal_kg and (
            (aim == "lose" and self._weight_kg <= goal_kg) or (aim == "gain" and self._weight_kg >= goal_kg)
        ):
            english = "You have reached your goal of {goal}. These targets are to hold it."
            return "maintain", Sentence(
                english, "你已达到{goal}的目标，下面的目标是为了保持。", goal=Amount(goal_kg, "kg", "weight", "target")
            )
        lowest_kg = min(self._weight_kg, goal_kg or self._weight_kg)
        if aim == "lose" and (
            reason := guidance.reason_against_deficit(
                history.profile, history.today, lowest_kg, rate.value if rate else 0
            )
        ):
            return None, reason
        return aim, back

    def _plan(self, aim: Aim | None) -> IntakePlan:
        return plan_intake(self.history, self._energy, steady_rate_kg(self._weight_kg, aim, self.goal.pace_for(aim)))

    def _stepped(self, now: float, wanted: float) -> float:
        step = (
            0
            if abs(wanted - now) < SMALLEST_STEP_KCAL
            else max(-LARGEST_STEP_KCAL, min(wanted - now, LARGEST_STEP_KCAL))
        )
        # A lower target would only follow someone down who already eats well under it.
        if step < 0 and self._eaten and self._eaten.value < now * (1 - INTAKE_TOLERANCE):
            step = 0
        return max(now + step, guidance.intake_floor(self.history.profile).value)

    def _targets(self, kcal: float) -> DailyTargets:
        return DailyTargets.of(kcal, self._weight_kg, self.goal.protein_g)

    def _working(self, plan: IntakePlan) -> Iterator[Sentence]:
        assert plan.rate
        yield burn_statement(self._energy).sentence
        if plan.rate.value:
            way = Sentence("Losing", "减") if plan.rate.value < 0 else Sentence("Gaining", "增")
            english, chinese = (
                "{way} {rate:size} takes about {intake}.",
                "每周{way}{rate:size bare}，每天要吃{intake:bare}左右。",
            )
            yield Sentence(english, chinese, way=way, rate=plan.rate, intake=plan.intake)
        yield from plan.limits

    def _remarks(self, still_off_kcal: float, has_moved: bool) -> Iterator[Sentence]:
        if abs(still_off_kcal) >= SMALLEST_STEP_KCAL and has_moved:
            largest = Amount(LARGEST_STEP_KCAL, "kcal", "intake", "guideline")
            yield Sentence(
                "A target moves by at most {largest} a week.", "目标每周最多调整{largest}。", largest=largest
            )
        eaten, target = self._eaten, self.goal.intake_kcal
        if eaten and target and abs(eaten.value / target - 1) > INTAKE_TOLERANCE:
            yield Sentence(
                "You ate {eaten} a day last week. Getting nearer to the target will do more than any change to it.",
                "你上周平均每天吃{eaten}。吃得更接近目标，比调整目标更有用。",
                eaten=eaten,
            )

    def _offers(self) -> Iterator[Offer]:
        course, holding = weight_course(self.history, self.end), self._plan("maintain").intake
        began = course.began("losing")
        offered = [(self.history.today - kept.day).days for kept in self.history.check_ins if kept.offered_a_break]
        if not (began and course.model and holding) or min(offered, default=OFFER_EVERY_DAYS) < OFFER_EVERY_DAYS:
            return
        targets, lost = self._targets(holding.value), 1 - self._weight_kg / course.model.trend_weight(began).value
        # A break, or any other change of aim, starts the count again.
        since = max(began, self._since("aim")) if self._has_had_another_aim else began
        is_dieting = (
            self.end - max(days.end for way, days in course.spells if way == "losing")
        ).days < BREAK_AFTER_DAYS
        if not is_dieting or (dieted := (self.history.today - since).days) < BREAK_AFTER_DAYS:
            return
        english = (
            "You have been dieting for {weeks}. Two weeks at about {intake} a day can ease hunger, "
            "but will not speed up the loss."
        )
        chinese = "你已经减脂{weeks}。按每天约{intake}休整两周可以缓解饥饿，但不会让减重更快。"
        yield Offer(
            "break",
            Sentence(english, chinese, weeks=count(dieted // WEEK_DAYS, "weeks", "diet"), intake=targets.intake),
            targets,
        )
        if lost >= MAINTAIN_AFTER_LOSING_SHARE:
            english = "You have lost {lost} of your weight, which is a good point to hold it for some months."
            share = Amount(round(100 * lost), "%", "weight", "change")
            yield Offer(
                "maintenance", Sentence(english, "你已经减掉{lost}的体重，可以考虑先保持几个月。", lost=share), targets
            )

    @cached_property
    def _energy(self) -> EnergyBalance:
        return energy_balance(self.history, usual_window(self.history, self.end))

    @cached_property
    def _eaten(self) -> Amount | None:
        return days_of(self.history, "intake", Window.ending(self.end, WEEK_DAYS)).mean

    @property
    def _weight_kg(self) -> float:
        assert self._energy.trend.weight
        return self._energy.trend.weight.value

    @property
    def _last_break(self) -> date | None:
        return next((kept.day for kept in reversed(self.history.check_ins) if kept.choice == "break"), None)

    def _has_changed_aim_since(self, day: date) -> bool:
        has_chosen_to_hold = any(kept.day > day and kept.choice == "maintenance" for kept in self.history.check_ins)
        return has_chosen_to_hold or self._since("aim") > day

    @property
    def _has_had_another_aim(self) -> bool:
        return any(goal.aim not in (None, self.goal.aim) for goal in self.history.goals)

    @property
    def _aim_is_newer_than_the_target(self) -> bool:
        """Then the target is for another aim, and is not worth stepping from."""
        return self._since("aim") > self._since("intake_kcal")

    def _since(self, field_name: str) -> date:
        """From when this field of the goal has had its present value."""
        since = self.goal.since
        for goal in reversed([goal for goal in self.history.goals if goal.since <= self.history.today]):
            if getattr(goal, field_name) != getattr(self.goal, field_name):
                break
            since = goal.since
        return since
