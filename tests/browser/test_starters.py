"""A question that the page offers must be one that the rules can answer."""

from datetime import timedelta

import pytest

from health_agent.ask.start import start_conversation
from health_agent.dashboard.ask.starters import MOST_STARTERS, starters
from tests.browser.driving import write_diary
from tests.exports import TODAY
from tools.registry import Registry


def answers(app):
    tools = Registry(app.history, app.display)
    with app.history() as history:
        offered = starters(history, tools)
    return {one.question: start_conversation(app, tools, model=None).ask(one.question) for one in offered}


def test_the_demo_s_starters_are_answered_with_figures(demo):
    found = answers(demo)
    assert len(found) == MOST_STARTERS
    assert {"How big is my deficit actually?", "What is my bench press record?", "Plan my week"} <= found.keys()
    assert all(answer.route == "answer" and answer.figures for answer in found.values())


@pytest.mark.parametrize("days_old", [0, 900])
def test_only_what_the_data_can_answer_is_offered_however_old_it_is(open_app, tmp_path, days_old):
    with open_app(today=TODAY + timedelta(days_old)) as app:
        app.importer.import_path(write_diary(tmp_path / "diary.csv"))
        (tmp_path / "nights.csv").write_text("Date,Sleep (min)\n" + "".join(f"2025-03-1{n},420\n" for n in range(9)))
        app.importer.import_path(tmp_path / "nights.csv")
        *specific, last = answers(app).items()
    assert all(answer.lead for _, answer in specific)
    assert specific[0][0] == "How many calories do I really burn?"
    assert [question for question, _ in specific if "sleep" in question] == ["What was my average sleep in March 2025?"]
    assert last[0] == ("What data do you have?" if days_old else "Plan my week")
