"""health-agent coach"""

import textwrap
from argparse import Namespace

from health_agent.cli.common import open_app, print_json, print_text
from tools.registry import Registry

WIDTH = 100


def run(arguments: Namespace) -> int:
    with open_app(arguments) as app:
        view = Registry(app.history, app.display).call("get_coach_signals", {}).result
    if arguments.json:
        print_json(view | {"nudge": None})
        return 0
    lines = [" ".join([f"As of {view['window']['end']}.", *view.get("notes", [])])]
    for signal in view["signals"]:
        lines += ["", f"{signal['status'].upper():<9}{signal['title']}"]
        for text in (signal["finding"], f"Rule: {signal['rule']}"):
            lines += textwrap.wrap(text, WIDTH, initial_indent=" " * 9, subsequent_indent=" " * 9)
    print_text("\n".join([*lines, "", "This is not medical advice."]))
    return 0
