"""The `health-agent` command. Each subcommand is a module, imported only when it runs, so that --help is instant."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from types import ModuleType

from health_agent.cli.streams import use_utf8_in_pipes
from health_agent.core.errors import HealthAgentError


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="health-agent",
        description="Ask your own health data questions, and trust the answers. With no command, opens the dashboard.",
    )
    top.set_defaults(module="dashboard", demo=False, starts_server_early=False)
    _add_dashboard_options(top, default=False)
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, module: str, does: str, has_demo: bool = True) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=does, description=does)
        sub.set_defaults(module=module)
        if has_demo:
            sub.add_argument("--demo", action="store_true", help="use the demo's data instead of your own")
        return sub

    demo = command("demo", "dashboard", "open the dashboard on generated data, apart from your own", has_demo=False)
    demo.set_defaults(demo=True)
    _add_dashboard_options(demo, default=argparse.SUPPRESS)

    importing = command("import", "import_files", "import exports, recognised by their content", has_demo=False)
    importing.set_defaults(starts_server_early=True)
    importing.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file, zip or folder")
    for flag, choices, settles in (
        ("--weight-unit", ["kg", "lb", "st"], "the unit of weights, where a file gives none"),
        ("--distance-unit", ["km", "mi"], "the unit of distances, where a file gives none"),
        ("--date-order", ["dmy", "mdy"], "whether day or month comes first, where 03/04 could be either"),
    ):
        importing.add_argument(flag, type=str.lower, choices=choices, help=settles)
    importing.add_argument("--person", metavar="NAME", help="whose rows to take, where a file has several people")
    importing.add_argument("--same-person", action="store_true", help="take an export with another birth date or sex")
    importing.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="TITLE=MEANING[:UNIT]",
        help="what a spreadsheet's column holds, as in Peso=weight:kg, 2=steps or Notes=skip; it is remembered",
    )
    importing.add_argument("--encoding", metavar="NAME", help="the text's encoding, such as windows-1252")
    importing.add_argument("--password-stdin", action="store_true", help="read a zip's password from standard input")

    command("imports", "imports", "list your imports, newest first", has_demo=False).add_argument(
        "--all", action="store_true", help="list the older ones too"
    )
    command("undo", "undo", "take an import back, with all its parts", has_demo=False).add_argument(
        "number", type=int, metavar="NUMBER", help="its number, as `health-agent imports` lists it"
    )

    command("sync", "sync", "fetch your workouts and measurements from Liftosaur", has_demo=False)
    receive = command("receive", "receive", "take Health Auto Export's pushes, with no dashboard", has_demo=False)
    receive.add_argument("--port", type=int, help="the port; default: the one saved on the Data page, else 8787")
    receive.add_argument("--host", metavar="ADDRESS", help="where to listen; default: on every network")

    ask = command("ask", "ask", "answer a question, or one a line from standard input")
    ask.add_argument("question", nargs="*", metavar="QUESTION", help="the question, in English or Chinese")
    ask.add_argument("--json", action="store_true", help="print one line of JSON for each answer")
    ask.add_argument("--batch", action="store_true", help="make each line a new conversation")

    coach = command("coach", "coach", "print the coach's cautions, advice for today, plan and verdicts")
    coach.add_argument("--json", action="store_true", help="print them as JSON")

    check_in = command("check-in", "check_in", "print this week's check-in, and answer it")
    check_in.add_argument("--json", action="store_true", help="print it as JSON")
    answers = check_in.add_mutually_exclusive_group()
    answers.add_argument("--accept", action="store_true", help="make its targets yours from today")
    answers.add_argument("--keep", action="store_true", help="keep the targets that you have")
    answers.add_argument("--take", choices=["break", "maintenance"], help="take up what it offers instead")
    answers.add_argument("--undo", action="store_true", help="take back today's answer")
    answers.add_argument("--past", action="store_true", help="print the earlier check-ins instead")

    enter = command("enter", "enter", "type in a weigh-in, a day's food or a tag", has_demo=False)
    enter.add_argument("--weight", metavar="AMOUNT", help="a weigh-in with its unit, as in 81.4kg")
    enter.add_argument("--calories", metavar="KCAL", help="the whole day's calories")
    enter.add_argument("--protein", metavar="GRAMS", help="the whole day's protein")
    enter.add_argument("--tag", action="append", default=[], metavar="NAME", help="a tag, such as alcohol")
    enter.add_argument("--day", default="today", metavar="DAY", help="today, yesterday or a date; default: today")
    enter.add_argument("--undo", action="store_true", help="take back the latest entry")
    enter.add_argument("--list", action="store_true", help="print the latest entries")

    summary = command("summary", "summary", "write a page for your doctor")
    summary.add_argument("path", nargs="?", type=Path, metavar="PATH", help="an HTML file; default: standard output")
    summary.add_argument("--from", dest="start", metavar="DATE", help="the first day; default: 90 days before the last")
    summary.add_argument("--to", dest="end", metavar="DATE", help="the last day; default: your last with data")
    summary.add_argument("--notes", metavar="TEXT", help="your own notes; default: those saved in the dashboard")

    replay = command("replay", "replay", "count how often each signal and nudge would have fired in the past")
    replay.add_argument("--every", type=int, default=7, metavar="DAYS", help="how far apart to look; default: 7")

    tool = command("tool", "tool", "print exactly what the model would get from a tool")
    tool.add_argument("name", metavar="NAME", help="the tool, such as get_sleep")
    tool.add_argument(
        "arguments", nargs="?", default="{}", metavar="JSON", help="its arguments, or - to read one object a line"
    )

    command("mcp", "mcp", "serve the tools to an MCP client, over standard input and output")

    backup = command("backup", "backup", "write everything except your keys to one file", has_demo=False)
    backup.add_argument("path", nargs="?", type=Path, metavar="PATH", help="a file or folder; default: this folder")
    restore = command("restore", "restore", "bring back a backup", has_demo=False)
    restore.add_argument("path", type=Path, metavar="PATH", help="the backup file")
    restore.add_argument("--replace", action="store_true", help="replace the data that is already there")
    export = command("export", "export", "write your daily figures as CSV")
    export.add_argument("path", nargs="?", type=Path, metavar="PATH", help="a CSV file; default: standard output")

    command("doctor", "doctor", "check the database, the tools' role, freshness and the model")
    command(
        "trial", "trial", "put trap questions to Claude on the demo's data, and score it", has_demo=False
    ).set_defaults(demo=True)

    rules = command("rules", "rules", "check and score the rules that read questions", has_demo=False)
    rules.add_argument("--file", type=Path, metavar="PATH", help="a rules file of your own; default: the shipped one")
    return top


def _add_dashboard_options(to: argparse.ArgumentParser, default: object) -> None:
    to.add_argument("--port", type=int, default=default, help="the dashboard's port; default: the first free from 8501")
    to.add_argument("--host", metavar="ADDRESS", default=default, help="open it to other devices; needs a password")
    to.add_argument("--no-browser", action="store_true", default=default, help="do not open a browser")


def set_up_process() -> None:
    """Before numpy and Arrow are imported, as they read their variables once."""
    # Arrow's own allocator reserves a gigabyte at once, which a memory cap counts as used.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    # The matrices are small. A thread for each core only spins, and takes the cores from the import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A full collection takes up to a tenth of a second, and by default comes every few answers.
    gc.set_threshold(10_000)


def _load(module: str) -> ModuleType:
    """Libraries make a million objects as they load, and none is garbage, so the collector need not look."""
    gc.disable()
    try:
        return import_module(f"{__name__}.{module}")
    finally:
        gc.freeze()
        gc.enable()


def main(argv: Sequence[str] | None = None) -> int:
    use_utf8_in_pipes()
    arguments = parser().parse_args(argv)
    set_up_process()
    try:
        with ExitStack() as stack:
            if arguments.starts_server_early:
                stack.enter_context(_load("head_start").server_starting())
            return int(_load(arguments.module).run(arguments))
    except HealthAgentError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
