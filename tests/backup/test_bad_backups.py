"""A file that is not right changes nothing."""

import json
import random
from zipfile import ZipFile

import pytest

from health_agent.backup.archive import MANIFEST, BadBackupError, open_backup
from health_agent.core.errors import HealthAgentError, UnreadableFileError
from health_agent.store import restoring
from tests.backup.keeping import OTHER_DATA, everything, restored


@pytest.fixture
def altered(backup, tmp_path):
    """The backup with sound checksums and other content. `change` is given the manifest and the other members."""

    def alter(change):
        with ZipFile(backup) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        manifest = json.loads(members.pop(MANIFEST))
        change(manifest, members)
        with ZipFile(tmp_path / "altered.zip", "w") as archive:
            for name, content in ({MANIFEST: json.dumps(manifest)} | members).items():
                archive.writestr(name, content)
        return tmp_path / "altered.zip"

    return alter


def test_a_file_cut_short_or_with_a_flipped_bit_is_refused_or_says_the_same(backup, tmp_path):
    def content(path):
        with open_backup(path) as opened:
            members = (*map(opened.table, opened.manifest.tables), *map(opened.file, opened.manifest.files))
            return opened.manifest, [b"".join(member) for member in members]

    chance, whole, path, right = random.Random(8), backup.read_bytes(), tmp_path / "bad.zip", content(backup)
    for length in (100, len(whole) // 2, len(whole) - 1):
        path.write_bytes(whole[:length])
        with pytest.raises(BadBackupError, match="cut short"), open_backup(path):
            pass
    refused = 0
    # The zip's own index is at the end, and has the most ways to go wrong.
    for place in (*chance.sample(range(len(whole)), 100), *chance.sample(range(len(whole) - 1200, len(whole)), 200)):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 1 << chance.randrange(8)]) + whole[place + 1 :])
        try:
            with open_backup(path):
                pass
        except BadBackupError:
            refused += 1
        else:
            assert content(path) == right
    assert refused > 150


def test_other_files_are_told_apart_from_damaged_backups(tmp_path):
    with ZipFile(tmp_path / "export.zip", "w") as archive:
        archive.writestr("export.xml", OTHER_DATA)
    (tmp_path / "empty").touch()
    for name, fault in {"export.zip": "not a backup", "empty": "not a backup", "gone": "No such", ".": "direc"}.items():
        with pytest.raises(BadBackupError, match=fault), open_backup(tmp_path / name):
            pass


def with_file(name):
    return lambda manifest, members: (manifest["files"].append(name), members.update({f"files/{name}": b"{}"}))


def with_table(name, rows, *columns):
    def change(manifest, members):
        manifest["tables"][name] = columns or manifest["tables"][name]
        members[f"tables/{name}"] = rows

    return change


def test_a_whole_zip_with_the_wrong_content_changes_nothing(altered, occupied):
    home = occupied.environment.home
    (home / "restore.lock").touch()
    before = everything(occupied), set(home.iterdir()), set(home.parent.iterdir())
    for change, fault in [
        (lambda manifest, _: manifest.update(format=900, tables="new"), "a newer Health Agent"),
        (lambda manifest, _: manifest.update(format=0), "damaged"),
        (lambda manifest, _: manifest["tables"].pop("goal"), "goal is missing"),
        (lambda _, members: members.pop("tables/goal"), "damaged"),
        (with_table("goal; DROP TABLE goal", b"", "id"), "has no table"),
        (with_table("goal", b"", "id) FROM STDIN; DROP TABLE goal; --"), "other columns"),
        (with_table("goal", b"DROP TABLE goal;\n"), "do not fit"),
        (with_table("goal", b"\xff\n"), "do not fit"),
        (with_table("feed", b""), "import has rows that do not fit"),
        (with_table("state", b""), "state is empty"),
        *[(with_file(name), "no part") for name in ("../a-log.jsonl", str(home / "x/rules.yaml"), "keys.json")],
    ]:
        with pytest.raises(BadBackupError, match=fault):
            restored(occupied, altered(change), replace=True)
        assert (everything(occupied), set(home.iterdir()), set(home.parent.iterdir())) == before


def test_a_restore_that_fails_at_the_last_moment_changes_nothing(backup, occupied, monkeypatch):
    before, take_over = everything(occupied), restoring.take_over

    def take_over_and_die(connection):
        take_over(connection)
        connection.execute("SELECT pg_terminate_backend(pg_backend_pid())")

    monkeypatch.setattr(restoring, "take_over", take_over_and_die)
    with pytest.raises(HealthAgentError, match="cannot be used"):
        restored(occupied, backup, replace=True)
    assert everything(occupied) == before


def test_a_backup_is_not_mistaken_for_a_spreadsheet(backup, app):
    with pytest.raises(UnreadableFileError):
        app.importer.import_path(backup)
