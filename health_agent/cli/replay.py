"""health-agent replay"""

from argparse import Namespace

from health_agent.cli.common import open_app, print_text
from health_agent.coach.nudges import NUDGES
from health_agent.coach.replay import replay
from health_agent.coach.verdict import STATUS_WORDS
from health_agent.core.errors import HealthAgentError


def run(arguments: Namespace) -> int:
    if arguments.every < 1:
        raise HealthAgentError("--every is a number of days, from 1 up.")
    with open_app(arguments) as app, app.history() as history:
        found = replay(history, arguments.every)
    if not found.mornings:
        raise HealthAgentError("There is too little history to replay.")
    lines = [f"{found.mornings} mornings, {arguments.every} days apart.", "", _row("signal", *STATUS_WORDS)]
    lines += [_row(signal, *(counts[status] for status in STATUS_WORDS)) for signal, counts in found.statuses.items()]
    lines += ["", _row("nudge", "applied", "first")]
    lines += [_row(nudge.id, found.applied[nudge.id], found.spoke_first[nudge.id]) for nudge in NUDGES]
    print_text("\n".join(lines))
    return 0


def _row(name: str, *cells: object) -> str:
    return f"{name:<20}" + "".join(f"{cell:>9}" for cell in cells)
