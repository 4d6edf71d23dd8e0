"""health-agent import"""

import sys
from argparse import Namespace
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import replace
from getpass import getpass
from pathlib import Path

from tqdm import tqdm

from health_agent.app import App
from health_agent.cli.common import open_app, print_nudge, print_text
from health_agent.core.errors import HealthAgentError, OpenColumnsError, PasswordError
from health_agent.ingest.answers import ImportAnswers, PathOutcome
from health_agent.sources.faults import legible
from health_agent.sources.format import Hints
from health_agent.sources.spreadsheet.meanings import meaning_typed
from health_agent.sources.table import encoding_named

PASSWORD_TRIES = 3
_HOW_TO_GIVE_A_PASSWORD = "Run this at a terminal, or give it with --password-stdin."


def run(arguments: Namespace) -> int:
    """Each file is all or nothing by itself, so a bad one does not hold up the others."""
    hints, refused = _hints(arguments), False
    with open_app(arguments) as app:
        with app.history() as history:
            first_run = history.complete_through is None
        for path in arguments.paths:
            outcome = _import_asking(app, path, ImportAnswers(hints))
            _print_outcome(outcome, hints)
            refused = refused or bool(outcome.refused)
        if not (refused or first_run):
            # Slow to load, and with nothing to say to someone who is only setting up.
            from health_agent.coaching import Coach

            print_nudge(Coach(app).on("imported", first_run=False))
    return refused


def _hints(arguments: Namespace) -> Hints:
    columns = {}
    for said in arguments.column:
        title, _, meaning = said.rpartition("=")
        if not title.strip():
            raise HealthAgentError(f'--column takes a title and its meaning, as in "Peso=weight:kg", and not "{said}".')
        columns[title] = meaning_typed(meaning)
    return Hints(
        arguments.weight_unit,
        arguments.date_order,
        arguments.distance_unit,
        arguments.person,
        password=sys.stdin.readline().rstrip("\r\n") if arguments.password_stdin else None,
        encoding=encoding_named(arguments.encoding) if arguments.encoding else None,
        same_person=arguments.same_person,
        columns=columns,
    )


def _print_outcome(outcome: PathOutcome, hints: Hints) -> None:
    for report in outcome.reports:
        print_text("\n".join(report.lines()))
    if any(report.columns and not report.already_imported for report in outcome.reports) and not hints.columns:
        print_text('If a column was misread, import the file again with --column "TITLE=MEANING[:UNIT]".')
    if any(file.encoding for file in outcome.correctable) and not hints.encoding:
        print_text("To give another encoding, import the file again with --encoding NAME.")
    with redirect_stdout(sys.stderr):
        for error in (refusal.error for refusal in outcome.refused):
            needs_password = isinstance(error, PasswordError) and not (hints.password or sys.stdin.isatty())
            print_text(f"{error} {_HOW_TO_GIVE_A_PASSWORD}" if needs_password else str(error))
            for column in error.columns if isinstance(error, OpenColumnsError) else ():
                print_text(f"  {column.line()}" + (f" ({', '.join(column.examples)})" if column.examples else ""))


def _import_asking(app: App, path: Path, answers: ImportAnswers) -> PathOutcome:
    """At a terminal, a zip's password is asked for. It is never an argument, which others could see."""
    tries = Counter[str]()
    while sys.stdin.isatty():
        outcome = _import(app, path, answers, waits_for=PasswordError)
        if not (locked := [one for one in outcome.refused if isinstance(one.error, PasswordError)]):
            return outcome
        if not (key := next((one.key for one in locked if tries[one.key] < PASSWORD_TRIES), None)):
            break
        if answers.hints_for(key).password:
            print("That password does not open the zip.", file=sys.stderr)
        tries[key] += 1
        try:
            hints = replace(answers.for_all, password=getpass(f"Password of {legible(key)}: "))
        except EOFError:
            break
        answers = replace(answers, by_file={**answers.by_file, key: hints})
    return _import(app, path, answers)


def _import(
    app: App, path: Path, answers: ImportAnswers, waits_for: type[PasswordError] | tuple[()] = ()
) -> PathOutcome:
    # With `disable` as None, there is a bar only on a terminal.
    with tqdm(total=1, leave=False, disable=None, bar_format="{desc:12}{percentage:3.0f}% {bar} {remaining}") as bar:

        def show(doing: str, share: float) -> None:
            bar.set_description_str(doing, refresh=False)
            bar.update(share - bar.n)

        return app.importer.import_files(path, answers, show, waits_for)
