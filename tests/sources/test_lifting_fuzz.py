"""Whatever is done to a lifting app's export, it gives sound rows or a clear refusal."""

import io
import json
import os
import random
import re

import pytest

from health_agent.core.errors import UnreadableFileError
from health_agent.sources.format import Hints
from health_agent.sources.lifting import FORMATS
from health_agent.sources.lifting.liftosaur_text import read_history
from health_agent.sources.lifting.log import HEAVIEST_KG, LONGEST_WORKOUT_SECONDS, MOST_REPS
from tests.sources.lifting import AS_CSV, AS_STORED, AS_TEXT, sorted_out
from tests.sources.test_liftosaur_json import SETTINGS, export, stat
from tests.sources.test_set_tables import HEVY, MACROFACTOR, STRONG, hevy, strong

ROUNDS = int(os.environ.get("HEALTH_AGENT_TEST_FUZZ_ROUNDS", "100"))
SCRAPS = [
    *'",;\n\r\0 -.:(){}[]/|x@²٣',
    *("", "1e999", "-1", "0", "9" * 400, "9" * 5000, "99:99", "1,234", "0001-01-01", "9999h", "NaN", "//", "8-12"),
]
VALUES = [None, True, -1, 0, 1e308, -1e308, 10**400, float("nan"), "", "\0", "\ud83d", [], {}, [[]], [None], {"": 1}]
VALUES += ["0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59Z", [[1e308, -1e308], [-1e308, 1e308]]]
FILES = {
    "strong": STRONG + strong("W") + strong() + strong("Rest Timer", 0, 0, effort="0,90"),
    "hevy": HEVY + hevy("warmup") + hevy(),
    "macrofactor": MACROFACTOR + "\n2026-06-13,3600,A,Squat,Standard Set,100,5,," * 2,
    "liftosaur": AS_CSV,
    "json": export(AS_STORED, settings=SETTINGS, stats={"weight": {"weight": [stat(80, "kg")], "sleep": [stat(400)]}}),
}


def mangled(text, chance):
    pieces = re.split(r"(\W)", text)
    for _ in range(chance.randint(1, 4)):
        n, scrap = chance.randrange(len(pieces)), chance.choice(chance.choice([SCRAPS, pieces]))
        pieces[n] = chance.choice([scrap, pieces[n] + scrap, scrap + pieces[n]])
    return "".join(pieces)


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def check(items):
    result = sorted_out(items)
    for one in result.sets:
        assert one["lift"] and "\0" not in one["lift"] and one["start"] > -86_400
        assert 0 <= (one["reps"] or 0) <= MOST_REPS and abs(one["weight_kg"] or 0) <= HEAVIEST_KG
    assert all(0 <= one["seconds"] <= LONGEST_WORKOUT_SECONDS for one in result.workouts)
    assert all(0 <= one["value"] < 1e5 for rows in result.samples.values() for one in rows)
    "".join(result.rejected).encode()


def check_file(data):
    for kind in FORMATS:
        try:
            if kind.recognises(data):
                check(kind.read(io.BytesIO(data), Hints("kg")))
        except UnreadableFileError as refusal:
            assert str(refusal).encode().endswith(b".")


@pytest.mark.parametrize("name", FILES)
def test_mangled_files(name):
    chance = random.Random(1)
    for _ in range(ROUNDS):
        check_file(mangled(FILES[name], chance).encode())


def test_json_with_any_value_in_any_place():
    chance = random.Random(1)
    for _ in range(ROUNDS * 3):
        storage = json.loads(FILES["json"])
        storage["history"][0]["intervals"] = [[1, 2]]
        for holder, key in chance.sample(list(slots(storage)), 2):
            holder[key] = chance.choice(VALUES)
        check_file(json.dumps(storage).encode())


def test_mangled_api_text():
    chance = random.Random(1)
    for _ in range(ROUNDS * 5):
        check(read_history({1: mangled(AS_TEXT, chance)}))
