"""Making a backup and restoring it, as the commands do."""

from health_agent.backup.archive import kept_files, open_backup
from health_agent.backup.backup import back_up
from health_agent.backup.restore import restore
from tests.backup.people import all_rows
from tests.exports import apple, steps

SECRET = "sk-not-a-real-key"

OTHER_DATA = apple(steps(123, "2026-01-10 09:00"))


def saved(app, to):
    return back_up(app.database, app.environment.home, to, app.clock.now())


def restored(app, path, replace=False):
    with open_backup(path) as backup:
        return restore(backup, app.database, app.environment.home, app.clock.now(), replace=replace)


def everything(app):
    return all_rows(app.database.conninfo), {file.name: file.read_bytes() for file in kept_files(app.environment.home)}
