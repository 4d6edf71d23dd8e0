"""Commands in processes of their own that start at once, and exports whose every part tells which one it came from."""

import io
import multiprocessing
import os
import resource
import sys

from health_agent.cli import main
from tests.exports import TODAY, ago, apple, steps, workout

DONE = (0, "")
DAYS = 200  # over a new year, since days are reconciled a year at a time

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([__name__, "health_agent.cli.import_files", "health_agent.cli.backup"])


def edition(folder, number, samples_a_day=1):
    """A newer export for each number, which restates every day's steps and a workout's minutes as that number."""
    share = number / samples_a_day
    records = [
        steps(share, f"{ago(day)} {n // 60:02}:{n % 60:02}") for day in range(1, DAYS + 1) for n in range(samples_a_day)
    ]
    run = workout("Running", f"{ago(3)} 07:00", f"{ago(3)} 07:{number:02}", duration=number, durationUnit="min")
    (folder / f"{number}.xml").write_text(apple(*records, run, made=f"{TODAY} 09:{number:02}"))
    return folder / f"{number}.xml"


def edition_in(app):
    """Which one the app shows. It fails if that is a part of one, or a mixture."""
    with app.history() as history:
        days, sessions = history.days("steps")["value"].round(6), history.sessions["minutes"]
    assert (len(days), len(sessions), len({*days, *sessions})) == (DAYS, 1, 1)
    return days.iloc[0]


class Command:
    """`health-agent ARGUMENTS`, without the seconds that importing its libraries takes."""

    def __init__(self, environment, *arguments, largest_file=resource.RLIM_INFINITY):
        self._pipe, theirs = _forks.Pipe()
        ours = {"HOME": environment.home, "DATABASE_URL": environment.database_url or "", "TODAY": TODAY}
        variables = {f"HEALTH_AGENT_{name}": str(value) for name, value in (ours | {"TIMEZONE": "UTC"}).items()}
        self.process = _forks.Process(target=_run, args=(theirs, variables, arguments, largest_file), daemon=True)
        self.process.start()
        theirs.close()
        self._pipe.recv()

    def outcome(self):
        """The exit code and standard error. An error that would be a traceback fails here."""
        try:
            return self._pipe.recv()
        finally:
            self.process.join()

    def kill(self):
        self.process.kill()
        self.process.join()


def _run(pipe, variables, arguments, largest_file):
    os.environ.update(variables)
    resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
    sys.stdout, sys.stderr = io.StringIO(), io.StringIO()
    pipe.send("started")
    try:
        code = main(list(map(str, arguments)))
    except BaseException:
        sys.stderr = sys.__stderr__
        raise
    pipe.send((code, sys.stderr.getvalue()))
