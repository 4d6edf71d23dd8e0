"""health-agent ask"""

import sys
from argparse import Namespace

from health_agent.ask.start import connect_model, start_conversation
from health_agent.cli.common import input_lines, open_app, print_json, print_nudge, print_text
from health_agent.coaching import Coach
from tools.registry import Registry


def run(arguments: Namespace) -> int:
    with open_app(arguments) as app:
        tools, model = Registry(app.history, app.display), connect_model(app)
        conversation = start_conversation(app, tools, model)
        for question in [" ".join(arguments.question)] if arguments.question else input_lines("> "):
            answer = conversation.ask(question, _live_line)
            _live_line("")
            if arguments.json:
                print_json(answer.as_json())
            else:
                print_text(f"{answer.text}\n\n({answer.byline})")
                # Nothing is added to a referral.
                if not arguments.batch and answer.route != "safety":
                    print_nudge(Coach(app).on("answered", first_run=False))
            if arguments.batch:
                conversation = start_conversation(app, tools, model)
    return 0


def _live_line(doing: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{doing}{'…' if doing else ''}", end="", file=sys.stderr, flush=True)
