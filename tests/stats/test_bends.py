"""The shortcuts of the search for bends give what plain least squares gives."""

import numpy as np
import pytest

from health_agent.stats.bends import _BentLine, _explained_by_a_bend

DAYS = np.arange(3.0, 400, 7)


def weekly_kg(seed):
    return np.interp(DAYS, [0, 100, 250, 400], [90, 90, 80, 84]) + np.random.default_rng(seed).normal(0, 0.4, len(DAYS))


def unexplained(kg, *columns):
    design = np.column_stack(columns)
    return np.square(kg - design @ np.linalg.lstsq(design, kg)[0]).sum()


def hinges(places):
    return np.maximum(DAYS[:, None] - places, 0)


@pytest.mark.parametrize("seed", range(3))
def test_what_a_bend_explains_at_each_place(seed):
    kg, places, fixed = weekly_kg(seed), np.arange(30.0, 370), np.c_[np.ones(len(DAYS)), DAYS, hinges([0, 380])]
    plainly = [unexplained(kg, fixed) - unexplained(kg, fixed, hinges([place])) for place in places]
    assert _explained_by_a_bend(places, DAYS, kg, fixed) == pytest.approx(plainly, abs=1e-6)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("price", [0.1, 2, 1e6])
def test_the_bends_that_are_dropped_one_by_one(seed, price):
    kg, knots = weekly_kg(seed), np.arange(0.0, 401, 25)
    bends = list(knots[1:-1])

    def without(bend):
        return unexplained(kg, np.ones(len(DAYS)), DAYS, hinges([one for one in bends if one != bend]))

    while bends and without(least := min(bends, key=without)) - without(None) < price:
        bends.remove(least)
    assert list(_BentLine(DAYS, kg)._worth_at_least(knots, price)) == [0, *bends, 400]
