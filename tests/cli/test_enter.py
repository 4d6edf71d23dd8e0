"""health-agent enter"""

import io

import pytest

from health_agent.cli import main
from tests.exports import TODAY


@pytest.fixture
def run(monkeypatch, capsys, tmp_path, new_database):
    settings = {"HOME": tmp_path / "home", "DATABASE_URL": new_database(), "TODAY": TODAY, "TIMEZONE": "UTC"}
    for name, value in settings.items():
        monkeypatch.setenv(f"HEALTH_AGENT_{name}", str(value))

    def command(line, at_terminal=""):
        stdin = io.StringIO(at_terminal)
        stdin.isatty = lambda: bool(at_terminal)
        monkeypatch.setattr("sys.stdin", stdin)
        return main(line.split()), "".join(capsys.readouterr())

    return command


def test_entries_are_listed_and_can_be_undone_after_a_restore(run, tmp_path, monkeypatch, new_database):
    monkeypatch.chdir(tmp_path)
    assert run("enter --list") == (0, "Nothing is typed in.\n")
    run("enter --day yesterday --weight 81,4kg --calories 2,150 --protein 140 --tag drinks")
    run("enter --weight 81kg")
    run("enter --weight 82kg")
    assert run("backup saved.zip")[0] == 0
    monkeypatch.setenv("HEALTH_AGENT_DATABASE_URL", new_database())
    assert run("restore saved.zip")[0] == 0
    assert run("enter --undo") == (0, "Undone for 1 Jul 2026: 81 kg in place of 82 kg.\n")
    assert run("enter --list")[1].splitlines() == [
        "2026-07-01  81 kg (counts from tomorrow)",
        "2026-06-30  81.4 kg, 2,150 kcal, 140 g of protein, the tag alcohol",
    ]


def test_a_refusal_saves_nothing(run):
    for line, why in (
        ("--weight 81.4 --calories 2000", "needs its unit. Write it as in 81.4kg"),
        ("--weight 81kg --day 2026-07-02", "has not come yet"),
        ("--calories 21500", "unusual for a day's calories. Nothing was saved."),
        ("--undo --day yesterday", "by itself"),
        ("", "as in --weight 81.4kg"),
    ):
        code, said = run(f"enter {line}")
        assert (code, why in said) == (1, True), said
    assert run("enter --list") == (0, "Nothing is typed in.\n")


def test_at_a_terminal_an_unlikely_value_is_asked_about(run):
    assert run("enter --calories 9500", at_terminal="\n")[0] == 1
    assert "Save it anyway? [y/N]" in run("enter --calories 9500", at_terminal="y\n")[1]
    assert "9,500 kcal" in run("enter --list")[1]


def test_an_undo_says_whether_the_value_is_back_or_gone(run):
    run("enter --weight 81.4kg")
    assert run("enter --weight none")[1].startswith("Saved for 1 Jul 2026: 81.4 kg removed.")
    assert run("enter --undo") == (0, "Undone for 1 Jul 2026: 81.4 kg put back.\n")
    assert run("enter --undo") == (0, "Undone for 1 Jul 2026: 81.4 kg removed.\n")
