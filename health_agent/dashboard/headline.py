"""The four figures at the top of the coach's page, from the findings that the tools read too."""

from dataclasses import dataclass
from datetime import date

from health_agent.coach.verdict import HABIT_DAYS
from health_agent.core.amounts import Amount, count
from health_agent.core.history import History
from health_agent.core.person import goal_on
from health_agent.core.window import Window
from health_agent.core.words import Voice
from health_agent.dashboard.markup import Html, tag
from health_agent.findings.daily import Days, days_of
from health_agent.findings.energy import EnergyBalance, energy_balance
from health_agent.findings.rulings import what_is_missing
from health_agent.findings.targets import target_for, whose
from health_agent.findings.weight import WeightTrend, usual_window
from health_agent.rules.evidence import Reach

_DIRECTIONS = {
    "losing": "Losing {rate:size}",
    "gaining": "Gaining {rate:size}",
    "flat": "Holding steady",
    "unclear": "No clear direction",
}


@dataclass(frozen=True)
class _Tile:
    title: str
    # None where the evidence does not reach.
    figure: Amount | None
    meaning: str = ""
    detail: str = ""
    basis: str = ""
    share_of_target: float | None = None


def headline(history: History, end: date, voice: Voice) -> Html:
    energy = energy_balance(history, usual_window(history, end))
    goal = goal_on(history.goals, history.today)
    tiles = [
        _weight(energy.trend, voice),
        _burn(energy, voice),
        _against_target("Intake", "intake", goal.intake_kcal, history, end, voice),
        _against_target("Protein", "protein", goal.protein_g, history, end, voice),
    ]
    return tag("div", *(_drawn(tile, voice) for tile in tiles), css="tiles")


def _weight(trend: WeightTrend, voice: Voice) -> _Tile:
    days = trend.weigh_ins
    basis = voice.format("{} in {} days", count(len(days.counted), "weigh-ins", "weight"), days.window.days)
    if not trend.rate:
        missing = voice.say(*what_is_missing(days.ruling, "weight"))
        if not trend.weight:
            return _Tile("Trend weight", None, detail=missing, basis=basis)
        return _Tile(
            "Trend weight",
            trend.weight,
            voice.format("Likely {:range}", trend.weight),
            f"No rate yet. {missing}",
            basis,
        )
    meaning = voice.format(_DIRECTIONS[trend.direction], rate=trend.rate)
    likely = "Likely {:size range}" if trend.rate.excludes_zero else "Likely {:range}"
    return _Tile("Trend weight", trend.weight, meaning, voice.format(likely, trend.rate), basis)


def _burn(energy: EnergyBalance, voice: Voice) -> _Tile:
    basis = f"By food log and scale, over {energy.food.window.days} days"
    if not (scale := energy.scale):
        return _Tile("Real burn", None, detail=voice.say(*energy.missing()), basis=basis)
    kind = "Deficit" if scale.balance.value < 0 else "Surplus"
    meaning = voice.format("{} of about {:size}", kind, scale.balance)
    return _Tile(
        "Real burn",
        scale.expenditure,
        meaning if scale.balance.excludes_zero else "No clear deficit or surplus",
        voice.format("Likely burn {:range}", scale.expenditure),
        basis,
    )


def _against_target(
    title: str, metric: str, target_now: float | None, history: History, end: date, voice: Voice
) -> _Tile:
    days = days_of(history, metric, Window.ending(end, HABIT_DAYS))
    if not days.mean:
        return _Tile(title, None, detail=f"No full day of food logged in these {HABIT_DAYS} days.")
    target = target_for(history, days)
    if missing := what_is_missing(days.ruling, metric, Reach.GRADE):
        return _Tile(title, days.mean, "Too little to grade", voice.say(*missing), _basis(days))
    # Days are judged by the target that they had, so a new one shows only in time.
    is_new = target_now and not (target and round(target.amount.value) == round(target_now))
    detail = voice.format("Your target is now {}", days.amount(target_now)) if target_now and is_new else ""
    if not target:
        return _Tile(
            title, days.mean, "No target for these days" if target_now else "No target set", detail, _basis(days)
        )
    meaning = voice.format("Against {} of {}", whose(target.amount), target.amount)
    judged = days.on(target.days.index)
    return _Tile(title, judged.mean, meaning, detail, _basis(judged), target.share_reached)


def _basis(days: Days) -> str:
    return f"Mean of {len(days.counted)} days in {days.window.days}"


def _drawn(tile: _Tile, voice: Voice) -> Html:
    figure = tag("p", "Unknown", css="figure unknown")
    if tile.figure:
        number, _, unit = voice.amount(tile.figure).partition(" ")
        figure = tag("p", number, " ", tag("small", unit), css="figure")
    share = tile.share_of_target
    bar = "" if share is None else tag("div", css="bar", style=f"--share: {share:.3f}")
    lines = (tag("p", tile.meaning), tag("p", tile.detail, css="muted"), tag("p", tile.basis, css="muted basis"))
    return tag("section", tag("p", tile.title, css="title"), figure, bar, *lines, css="tile")
