"""Weight, burn and any other metric over a range of days."""

import altair as alt
import streamlit as st

from health_agent.core.window import Window
from health_agent.dashboard.charts import burn_chart, draw, metric_chart, weight_chart
from health_agent.dashboard.folders import current_app, tools_of, voice_of
from health_agent.dashboard.markup import notice, show
from health_agent.dashboard.welcome import welcome_unless_there_is_data
from health_agent.dashboard.wording import ago, is_old, name_of
from health_agent.findings.daily import days_of, first_day, latest_day

RANGES = {"4 weeks": 28, "12 weeks": 84, "Year": 365}
SHOWN_FIRST = ("intake", "steps", "sleep")

app = current_app()
welcome_unless_there_is_data(app)
voice = voice_of(app)


def choose_window(everything: Window) -> Window:
    choice = st.segmented_control(
        "Range", [*RANGES, "All", "Dates"], default="12 weeks", required=True, label_visibility="collapsed"
    )
    if choice in RANGES:
        return Window.ending(everything.end, min(RANGES[choice], everything.days))
    if choice == "Dates":
        ends = (everything.start, everything.end)
        picked = st.date_input("From and to", ends, *ends, width=260)
        # While it is being picked, a range has one end or none.
        return Window(picked[0], picked[-1]) if len(picked) == 2 else everything
    return everything


def show_chart(chart: alt.LayerChart | None, legend: str, tool: str, **arguments: str) -> None:
    """Under each chart is what Ask would say of the same days, which also tells why there may be none."""
    if chart:
        draw(chart, legend)
        st.caption(legend)
    call = tools_of(app).call(tool, {"start": window.start, "end": window.end, **arguments})
    show(voice.say(*call.summary.sentences), css="said summary")


with app.history() as history:
    everything, today = Window(first_day(history), latest_day(history)), history.today
    metrics = sorted(history.coverage.keys() - {"weight"}, key=lambda metric: name_of(metric, voice))

st.title("Trends", anchor=False)
if is_old(everything.end, today):
    notice("watch", voice.format("Your data ends on {}, {}.", everything.end, ago(everything.end, today)))
window = choose_window(everything)

st.header("Weight", anchor=False)
with app.history() as history:
    chart = weight_chart(history, window, voice)
show_chart(chart, "Dots are weigh-ins. The line is the trend, and the band its 95% interval.", "get_weight_trend")

if metrics:
    st.header("Any metric", anchor=False)
    first = next((metrics.index(metric) for metric in SHOWN_FIRST if metric in metrics), 0)
    metric = st.selectbox(
        "Metric", metrics, first, format_func=lambda name: name_of(name, voice), label_visibility="collapsed", width=360
    )
    with app.history() as history:
        chart = metric_chart(days_of(history, metric, window), voice)
    show_chart(chart, "A day with no data is left blank.", "get_metric_series", metric=metric)

st.header("Real burn against your device's", anchor=False)
with st.spinner("Weighing intake against the scale"), app.history() as history:
    chart = burn_chart(history, window, voice)
show_chart(
    chart,
    "Solid: real burn by food log and scale, in its 95% interval. Dashed: what a device claims, where one does.",
    "get_energy_balance",
    focus="expenditure",
)
