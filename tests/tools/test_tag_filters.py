"""Tags as kinds of day. A day with no answer is on neither side."""

import random

import pytest

from health_agent.core.window import Window
from tests.exports import ago, lifted, liftosaur, load, tool
from tests.tools.test_statements import all_said, said
from tests.tools.test_times_of_sleep import call


@pytest.fixture(scope="module")
def drinker(open_app):
    """Of each four days, one is a yes, two are a no and one has no answer. The pulse tells them apart."""
    rows = [f"{ago(n)},{(56, 90, 54, 62)[n % 4]},{('yes', '', 'no', 'no')[n % 4]}" for n in range(1, 41)]
    with open_app() as app:
        load(app, "\n".join(["Date,Resting heart rate,Alcohol", *rows]))
        load(app, liftosaur(*(lifted(ago(n)) for n in (4, 5, 6, 8))))
        app.tag_days("travel", Window(ago(4), ago(1)), True)
        yield app


@pytest.fixture(scope="module")
def with_only_yes_days(open_app):
    with open_app() as app:
        load(app, "\n".join(["Date,Resting heart rate", *(f"{ago(n)},{55 + n % 4}" for n in range(1, 41))]))
        for tag in ("illness", "sauna"):
            app.tag_days(tag, Window(ago(20), ago(17)), True)
        yield app


def summary(app, **only):
    return tool(app, "summarize_metric", metric="resting_heart_rate", days=40, only=only)


@pytest.mark.parametrize(
    ("only", "mean", "days"),
    [
        ({"tag": "alcohol"}, 56, 10),
        ({"without_tag": "喝酒"}, 58, 20),
        ({"tag": "Drinking", "day_before": True}, 62, 10),
        ({"tag": "travel", "without_tag": "alcohol"}, 58, 2),
        ({"except_tags": ["alcohol"]}, 68.7, 30),
        ({"except_tags": ["trip", "alcohol"]}, 68.7, 27),
    ],
)
def test_only_days_with_or_without_a_tag(drinker, only, mean, days):
    result = summary(drinker, **only)
    assert (result["mean"], result["days_with_data"]) == (mean, days)
    assert "“alcohol”" in result["statements"][0]["text"]


def test_with_only_yes_days_no_day_is_known_to_be_without(drinker):
    assert summary(drinker, without_tag="travel")["days_with_data"] == 0


def test_days_with_no_answer_for_a_tag_are_not_said_to_have_no_record(with_only_yes_days):
    compared = call(with_only_yes_days, "compare_periods", metric="resting_heart_rate", days=40, kind={"tag": "sauna"})
    assert "does not say what kind the rest were" in said(compared, "comparison")


def test_an_illness_is_set_against_the_untagged_days_since_it_and_other_tags_are_not(with_only_yes_days):
    ill, sauna = (
        tool(with_only_yes_days, "compare_periods", metric="resting_heart_rate", days=40, kind={"tag": tag})
        for tag in ("illness", "sauna")
    )
    assert (ill["first"]["days_counted"], ill["second"]["days_counted"]) == (4, 16)
    assert sauna["second"]["days_counted"] == 0


def test_sessions_are_filtered_too(drinker):
    result = tool(drinker, "get_training_sessions", days=40, only={"tag": "alcohol"})
    assert sorted(session["date"] for session in result["sessions"]) == [str(ago(8)), str(ago(4))]


def test_a_tag_that_is_not_there_is_an_error_that_names_those_that_are(drinker):
    assert summary(drinker, without_tag="sauna")["suggestions"] == ["alcohol", "travel"]
    assert summary(drinker, except_tags=["travel", "sauna"])["suggestions"] == ["alcohol", "travel"]


def test_tags_are_listed(drinker):
    result = tool(drinker, "list_metrics")
    assert [(tag["name"], tag["yes_days"], tag["no_days"], tag["sources"]) for tag in result["tags"]] == [
        ("alcohol", 10, 20, ["Spreadsheet"]),
        ("travel", 4, 0, ["Marked by you"]),
    ]
    assert "Your tags are: alcohol, travel." in [said["text"] for said in result["statements"]]


def test_a_tag_is_counted_dated_and_its_longest_absence_found(drinker):
    result = tool(drinker, "summarize_metric", metric="tag:drinking", days=20)
    assert (result["days_tagged"], result["days_tagged_before"]) == (5, 5)
    assert result["spells"][-1]["window"]["end"] == str(ago(4))
    assert result["longest_without"]["length"] == 3


def drinks(app, **arguments):
    return call(app, "summarize_metric", metric="tag:alcohol", **arguments)


def test_a_tag_s_months_begin_with_its_first_answer_and_the_fullest_comes_first(drinker):
    assert said(drinks(drinker, days=200), "months") == (
        "Your month with most days tagged “alcohol” was 1 Jun to 30 Jun 2026, with 7 days. Your tagged days, month by "
        "month: 22 May to 31 May 2026 (part of a month): 3 days; 1 Jun to 30 Jun 2026: 7 days."
    )


def test_months_that_tie_are_all_named_listed_or_not(drinker):
    found = drinks(drinker, start=str(ago(40)), end=str(ago(20)), count=1)
    assert "were 22 May to 31 May 2026, 1 Jun to 11 Jun 2026, with 3 days each" in said(found, "months")
    assert len(found.result["by_month"]["months"]) == 1


def test_a_tag_is_counted_on_one_kind_of_day_in_both_windows(drinker):
    found = drinks(drinker, days=20, only={"weekdays": ["sat", "sun"]})
    assert [found.result[name] for name in ("days_tagged", "days_answered_no", "days_tagged_before")] == [1, 4, 2]
    assert said(found, "count") == "Counting only weekends, you tagged 1 day as “alcohol”."
    assert "只看周末，你有1天标记了“饮酒”。" in all_said(found, "zh").text
    assert found.result["longest_without"] is None


def test_the_days_answered_no_support_the_count_where_there_are_any(drinker):
    assert [one.lead.value for one in drinks(drinker, days=40).statements if one.supports == "count"] == [20]
    assert said(drinks(drinker, days=3), "gap_in_data").endswith("You answered no for “alcohol” on 2 days.")
    assert "answered no" not in all_said(call(drinker, "summarize_metric", metric="tag:travel")).text


def test_a_tag_that_was_not_yet_kept_is_not_said_to_have_risen(drinker):
    assert tool(drinker, "summarize_metric", metric="tag:alcohol", days=30)["days_tagged_before"] is None


@pytest.mark.parametrize("is_the_drink", [True, False])
def test_short_nights_that_follow_drink_are_said_to(app, is_the_drink):
    """Either drink raises the pulse and cuts most nights short, or short nights raise it and have no tie to drink."""
    luck = random.Random(1)
    drank = {n: luck.random() < 0.3 for n in range(1, 152)}
    rows = []
    for n in range(1, 151):
        is_short = luck.random() < ((0.5 if drank[n + 1] else 0.03) if is_the_drink else 0.2)
        pulse = 55 + luck.gauss(0, 1.5) + 6 * (drank[n + 1] if is_the_drink else is_short)
        rows.append(f"{ago(n)},{pulse:.0f},{330 if is_short else 450},{'yes' if drank[n] else 'no'}")
    load(app, "\n".join(["Date,Resting heart rate,Sleep (min),Alcohol", *rows]))
    result = tool(app, "compare_periods", metric="resting_heart_rate", days=150, kind={"metric": "sleep", "below": 360})
    assert result["verdict"] == "higher"
    assert ("came with alcohol" in result["statements"][0]["text"]) == is_the_drink
