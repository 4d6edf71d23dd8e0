"""Time every tool, the coach and the rules' answers on ten years of data, in one running process.

Usage: OPENBLAS_NUM_THREADS=1 python -m benchmarks.answer_speed [DATA_FOLDER]

The app sets that variable for itself. Like the app, this also spares the collector what was imported at the start.
A folder that is given is filled once, and kept.
"""

import gc
import itertools
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

import numpy as np

from benchmarks.big_export import TODAY, write_export, write_lifting_log
from health_agent.app import App
from health_agent.ask.start import start_conversation
from health_agent.cli import set_up_process
from health_agent.coach.board import Facts
from health_agent.coach.plan import Situation, plan_by_rules
from health_agent.coaching import Coach
from health_agent.core.catalog import CATALOG
from health_agent.core.goals import Goal
from health_agent.core.records import ENTRY_FEED, day_rows
from health_agent.settings import Environment
from tools.registry import Registry

DAYS = 3650
# Each row repeats or thins its calls to this many timings, which is enough for every question.
TIMINGS = 10
WINDOWS = ({}, {"days": 7}, {"days": 90}, {"days": 365}, {"days": DAYS})
METRICS = ("steps", "intake", "weight", "sleep")
WEIGHTS_KG = itertools.count(80.0, 0.002)
QUESTIONS = (
    "how big is my deficit actually?",
    "am I losing weight?",
    "how did I sleep last week?",
    "average steps this year",
    "what was my highest step count ever?",
    "am I eating enough protein?",
    "how is my squat going?",
    "how many runs did I do last month?",
    "do I eat more after a short night?",
    "how am I doing?",
)

Work = Callable[[], object]


def fill(app: App) -> None:
    with tempfile.TemporaryDirectory() as files:
        app.importer.import_path(write_export(Path(files, "export.zip"), DAYS))
        app.importer.import_path(write_lifting_log(Path(files, "lifts.csv"), DAYS))
    app.set_goal(Goal(since=TODAY.replace(year=2020), aim="lose", weight_kg=80, intake_kcal=2000, protein_g=150))


def call_tool(tools: Registry, name: str, arguments: dict[str, object]) -> None:
    result = tools.call(name, arguments).result
    assert "error" not in result and result["days_with_data"], (name, arguments, result)


def open_coach(app: App, tools: Registry) -> None:
    """The verdicts, the nudge and the week's plan."""
    call_tool(tools, "get_coach_signals", {})
    Coach(app).on("opened", first_run=False)
    with app.history() as history:
        facts = Facts(history)
        assert plan_by_rules(Situation(facts)).steps(facts)


def ask(app: App, tools: Registry, question: str) -> None:
    answer = start_conversation(app, tools, None).ask(question)
    assert answer.route == "answer" and not any(call.failed for call in answer.tool_calls), (question, answer.text)


def workloads(app: App) -> dict[str, list[Work]]:
    tools, found = Registry(app.history, app.display), {}
    for spec in tools.specs:
        takes, needs = spec.input_schema["properties"], spec.input_schema.get("required", [])
        calls = [dict(window) for window in (WINDOWS if "days" in takes else WINDOWS[:1])]
        if "metric" in needs:
            calls = [call | {"metric": metric} for call in calls for metric in METRICS]
        if "other_metric" in needs:
            calls = [call | {"other_metric": "hrv"} for call in calls]
        if "lift" in takes:
            calls += [call | {"lift": "Squat"} for call in calls]
        if "against_previous" in takes:
            calls.append({"against_previous": True})
        found[spec.name] = [partial(call_tool, tools, spec.name, call) for call in calls]
    found["the whole coach"] = [partial(open_coach, app, tools)]
    found["a rules answer"] = [partial(ask, app, tools, question) for question in QUESTIONS]
    return found


def weigh_in(app: App, days_ago: int) -> None:
    """No weight comes twice, so the day really changes, and to nothing that was worked out before."""
    rows = day_rows(CATALOG["weight"], ENTRY_FEED.name, {TODAY - timedelta(days_ago): next(WEIGHTS_KG)})
    app.importer.import_readings(ENTRY_FEED.name, {ENTRY_FEED: iter([rows])})


def milliseconds(work: Work, before: Work) -> float:
    before()
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def main(home: Path) -> None:
    with App(Environment(home, zone=ZoneInfo("UTC"), today=TODAY)) as app:
        with app.history() as history:
            is_empty = not history.coverage
        if is_empty:
            fill(app)
        # What is done before each call.
        states = {
            "usual": lambda: None,
            "recent write": partial(weigh_in, app, days_ago=1),
            "old write": partial(weigh_in, app, days_ago=365),
        }
        print(f"{'median and slowest, ms':24}", *(f"{state:>13}" for state in states))
        for name, works in workloads(app).items():
            for work in works:
                work()
            timed = [works[n * len(works) // TIMINGS] for n in range(TIMINGS)]
            times = [[milliseconds(work, before) for work in timed] for before in states.values()]
            print(f"{name:24}", *(f"{np.median(some):7.0f} {max(some):5.0f}" for some in times), flush=True)


if __name__ == "__main__":
    set_up_process()
    gc.freeze()
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
