"""health-agent import"""

import sys
from argparse import Namespace
from pathlib import Path

from tqdm import tqdm

from health_agent.app import App
from health_agent.cli.common import open_app, print_nudge, print_text
from health_agent.coaching import Coach
from health_agent.core.errors import UnreadableFileError
from health_agent.ingest.report import Report
from health_agent.sources.format import Hints


def run(arguments: Namespace) -> int:
    """Each path is all or nothing by itself, so one bad file does not hold up the others."""
    hints, refused = Hints(arguments.weight_unit, arguments.date_order), False
    with open_app(arguments) as app:
        with app.history() as history:
            first_run = history.complete_through is None
        for path in arguments.paths:
            try:
                for report in _import(app, path, hints):
                    print_text("\n".join(report.lines()))
            except UnreadableFileError as error:
                print(error, file=sys.stderr)
                refused = True
        if not refused:
            print_nudge(Coach(app).on("imported", first_run=first_run))
    return refused


def _import(app: App, path: Path, hints: Hints) -> list[Report]:
    # With `disable` as None, there is a bar only on a terminal.
    with tqdm(total=1, leave=False, disable=None, bar_format="{desc:12}{percentage:3.0f}% {bar} {remaining}") as bar:

        def show(doing: str, share: float) -> None:
            bar.set_description_str(doing, refresh=False)
            bar.update(share - bar.n)

        return app.importer.import_path(path, hints, show)
