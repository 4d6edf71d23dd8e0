"""Food logs and scales' files, damaged at random."""

import math
import os
import random
import re

import pytest

from health_agent.core.errors import UnreadableFileError
from health_agent.core.records import SAMPLES, TAG_SERIES
from tests.sources.diaries import (
    BIOMETRICS,
    FOOD_LOG,
    HEVY,
    MEALS,
    QUICK,
    SCALE,
    SERVINGS,
    SLEEP,
    SUMMARY,
)

ROUNDS = int(os.environ.get("HEALTH_AGENT_TEST_FUZZ_ROUNDS", "25"))
SCRAPS = [*'",;\n\r\0 -./:(%²٣', "", "Total", "(kg)", "(s)", "()", "1e999", "-1", "0", "9" * 400, "1,234", "31/31/31"]
FUZZED = [FOOD_LOG, QUICK, MEALS, SUMMARY, SERVINGS, BIOMETRICS, SCALE, SCALE.replace("Weight", "Poids"), SLEEP, HEVY]


@pytest.mark.parametrize("text", FUZZED, ids=range(len(FUZZED)))
def test_a_mangled_file_is_read_or_clearly_refused(read, text):
    chance = random.Random(1)
    for _ in range(ROUNDS):
        pieces = re.split(r"([,\n])", text)
        for _ in range(chance.randint(1, 4)):
            n, scrap = chance.randrange(len(pieces)), chance.choice(SCRAPS + pieces)
            pieces[n] = chance.choice([scrap, pieces[n] + scrap, scrap + pieces[n]])
        try:
            found = read("".join(pieces))
        except UnreadableFileError:
            continue
        for _, rows in found.rows:
            if rows.table.schema == SAMPLES:
                # A mangled header can make it a spreadsheet, whose yes and no are a tag.
                assert rows.series.removeprefix(TAG_SERIES) if isinstance(rows.series, str) else rows.series.name
                assert all(map(math.isfinite, rows.table["value"].to_pylist()))
