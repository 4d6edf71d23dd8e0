"""Weigh-ins, their trend and the goal."""

from health_agent.core.window import Window
from health_agent.dashboard.charts import weight_chart
from health_agent.dashboard.charts.overlay import Overlay
from health_agent.dashboard.tiles import Tile
from health_agent.dashboard.trends.scope import Scope, controls, offer_review
from health_agent.dashboard.wording import FOR_YOUR_DOCTOR, is_old
from health_agent.findings.daily import days_of, latest_day
from health_agent.findings.phases import weight_course
from health_agent.findings.weight import usual_window
from tools import get_weight_trend
from tools.weight_goal import Projection

ABOUT = (
    "The trend sees through the daily swings of water. It is fitted to the weigh-ins up to the last day shown, "
    "and its likely range is a 95% interval."
)


def show_weight(scope: Scope, recorded: Window) -> None:
    with controls():
        window = scope.choose_window(recorded)
        scope.show_dates(window, recorded)
        overlay = Overlay(
            phases=weight_course(scope.history, window.end).phases(window), tags=scope.choose_tags(window)
        )
    if not (chart := weight_chart(scope.history, window, scope.voice, overlay)):
        scope.show_nothing("weigh-in", recorded)
        return
    trend: get_weight_trend.Trend = scope.run(get_weight_trend.TOOL, window)
    # The goal's date goes by the present pace, as Ask's does, and not by the mean of whatever range is shown.
    is_now = not is_old(window.end, scope.history.today)
    # A range that holds the last weigh-in is about now, and so about today's goal.
    end = latest_day(scope.history) if window.end >= recorded.end else window.end
    goal = scope.run(get_weight_trend.TOOL, usual_window(scope.history, end)).goal if is_now else None
    said = scope.voice.say(*trend.notes, *([goal.outlook] if goal else []))
    said = said if trend.rate_per_week else f"No rate yet. {said}"
    scope.show(_figures(trend, goal, scope), chart, ABOUT, said)
    offer_review(days_of(scope.history, "weight", window))


def _figures(trend: get_weight_trend.Trend, goal: Projection | None, scope: Scope) -> list[Tile]:
    history, voice = scope.history, scope.voice
    estimates = {"Trend weight": trend.trend_weight, "Change": trend.change, "Average rate": trend.rate_per_week}
    figures = [
        Tile(title, one, detail=voice.format("Likely {:number range}", one)) for title, one in estimates.items() if one
    ]
    if goal:
        # The words under the chart give any other reason in full.
        why_not = FOR_YOUR_DOCTOR if history.profile.conditions_on(history.today) else "See why below"
        when = voice.format("Around {}", goal.likely) if goal.likely else f"No date. {why_not}"
        return [*figures, Tile("Goal", goal.goal_weight, detail=when)]
    if last := trend.latest_weigh_in:
        figures.append(Tile("Last weigh-in", last.value, detail=voice.format("{}", last.date)))
    return figures
