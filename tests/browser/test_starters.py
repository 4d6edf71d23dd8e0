"""A question that the page offers must be one that the rules can answer."""

import pytest

from health_agent.ask.start import start_conversation
from health_agent.dashboard.chat import STARTERS


@pytest.mark.parametrize("question", STARTERS)
def test_a_starter_is_answered_without_a_model(question, demo, demo_tools):
    answer = start_conversation(demo, demo_tools, model=None).ask(question)
    assert answer.route == "answer"
    assert answer.tool_calls and not any(call.failed for call in answer.tool_calls)
