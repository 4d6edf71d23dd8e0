"""Weight over days too few for a rate."""

import pytest

from tests.exports import ago, load
from tests.tools.test_statements import all_said, said
from tests.tools.test_times_of_sleep import call

FEAST = {"start": str(ago(24)), "end": str(ago(20))}


def weigh(app, days_ago):
    """Steady at 80 kg, with a kilo of water that builds over a feast, and a real gain after it."""
    kg = {n: 80 + 0.2 * (n % 3 - 1) + 0.2 * max(25 - n, 0) for n in days_ago}
    load(app, "Date,Weight (kg)\n" + "".join(f"{ago(n)},{value:.1f}\n" for n, value in kg.items()))


def trend(app, **arguments):
    return call(app, "get_weight_trend", **arguments)


def test_a_few_days_get_the_scale_and_the_trend_but_no_change_and_later_weigh_ins_alter_nothing(app):
    weigh(app, range(20, 70))
    found = trend(app, **FEAST)
    text = found.result["statements"][0]["text"]
    assert text == said(found, "change") == said(found, "rate")
    assert text.startswith("No real change can be told yet: over so few days, a swing on the scale is mostly water.")
    assert "read 80 kg on 7 Jun 2026 and 81.2 kg on 11 Jun 2026. Your trend weight stood at 80 kg before" in text
    assert "还看不出真正的变化" in all_said(found, "zh").text
    assert [found.result[name] for name in ("change", "rate_per_week", "direction")] == [None, None, "unclear"]
    assert trend(app, **FEAST, goal_weight=75).statements[0].topics == "gap_in_data"
    assert trend(app, days=14, end=FEAST["end"]).result.get("swing") is None
    weigh(app, range(1, 70))
    assert said(trend(app, **FEAST), "change") == text


def test_one_weigh_in_is_no_change(app):
    weigh(app, [20, *range(25, 70)])
    assert said(trend(app, **FEAST), "change") == (
        "One weigh-in cannot show a change, as a swing on the scale is mostly water. "
        "The scale read 81.2 kg on 11 Jun 2026, and your trend weight stood at 80 kg before."
    )
    assert trend(app, days=24).statements[0].topics == "gap_in_data"


@pytest.mark.parametrize("earlier", [[], [26, 30], range(40, 70)])
def test_with_no_recent_trend_before_them_there_are_too_few_weigh_ins(app, earlier):
    weigh(app, [*range(1, 25), *earlier])
    assert "too few weigh-ins" in trend(app, **FEAST).result["statements"][0]["text"]
