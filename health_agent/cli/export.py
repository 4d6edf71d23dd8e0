"""health-agent export"""

import sys
from argparse import Namespace

from health_agent.cli.common import open_app
from health_agent.keeping.export import days_as_csv, write_csv


def run(arguments: Namespace) -> int:
    with open_app(arguments) as app, app.history() as history:
        text = days_as_csv(history, app.display)
        name = f"health-agent-{history.today}.csv"
    if not arguments.path:
        print(text, end="", flush=True)
        return 0
    path = arguments.path / name if arguments.path.is_dir() else arguments.path
    write_csv(text, path)
    print(f"Wrote {len(text.splitlines()) - 1:,} days to {path}.", file=sys.stderr)
    return 0
