"""What the charts are given to draw."""

import pytest

from health_agent.core.display import Display
from health_agent.core.window import Window
from health_agent.core.words import Voice
from health_agent.dashboard import charts, series
from health_agent.findings.daily import days_of
from tests.exports import ago, apple, dieter, load, tool, weigh_in

VOICE = Voice("en", Display())
TWELVE_WEEKS = Window.ending(ago(1), 84)


def test_lines_break_where_there_is_no_data(app):
    load(app, apple(*(weigh_in(80, f"{ago(days)} 07:00") for days in [*range(1, 11), *range(70, 85)])))
    with app.history() as history:
        readings = series.with_gaps(series.daily(days_of(history, "weight", TWELVE_WEEKS), VOICE))
        trend = series.weight_trend(history, TWELVE_WEEKS, Display("imperial")).set_index("day")["value"]
    assert (len(readings), readings["value"].count()) == (84, 25)
    assert trend[str(ago(1))] == pytest.approx(176.4, abs=0.1)
    assert trend[str(ago(50)) : str(ago(30))].isna().all()


def test_the_burn_chart_says_what_the_tool_says(demo):
    with demo.history() as history:
        stretches = series.burn(history, TWELVE_WEEKS, VOICE)
    assert len(stretches) == 3
    for drawn in stretches.itertuples():
        said = tool(demo, "get_energy_balance", start=drawn.start.date(), end=drawn.end.date())
        assert (round(drawn.value), round(drawn.device)) == (
            said["expenditure"]["value"],
            said["device"]["expenditure"],
        )


def test_without_weigh_ins_neither_the_devices_burn_nor_an_empty_chart_is_drawn(app):
    load(app, apple(*dieter(weighs=False)))
    with app.history() as history:
        assert charts.burn_chart(history, TWELVE_WEEKS, VOICE) is None
        assert charts.weight_chart(history, TWELVE_WEEKS, VOICE) is None
        assert charts.metric_chart(days_of(history, "sleep", TWELVE_WEEKS), VOICE) is None
        assert charts.metric_chart(days_of(history, "intake", TWELVE_WEEKS), VOICE) is not None
