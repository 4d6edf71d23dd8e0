"""Whole answers, with real tools."""

import gzip
from datetime import date
from pathlib import Path

import pytest

from health_agent.ask.layout import written_by_rules
from health_agent.ask.router import Router
from health_agent.ask.router.rulebook import SHIPPED_RULES
from health_agent.ask.router.scoring import labelled_plans
from tests.exports import TODAY, ago, apple, load, meal
from tools.registry import Registry, tool_specs


@pytest.mark.parametrize(
    ("question", "value", "unit"),
    [
        ("steps yesterday", 7000, "steps"),
        ("lowest steps yesterday", 7000, "steps"),
        ("how many steps last week", 48000, "steps"),
        ("how many steps a day last week", 8000, "steps"),
        ("weekly steps last week", 56000, "steps"),
        ("median steps in the past 4 days", 8000, "steps"),
        ("average steps on weekends", 5333, "steps"),
        ("average steps on days I slept under 6 hours", 5333, "steps"),
        ("how many nights under 6 hours", 3, "nights"),
        ("how many nights of 6 hours or less", 4, "nights"),
        ("what percent of days had 10000 steps", 33.3, "%"),
        ("longest streak over 5000 steps", 3, "days"),
        ("current streak over 6500 steps", 3, "days"),
        ("when did I last walk under 5000 steps", 3000, "steps"),
        ("highest focus score last week", 8, ""),
        ("上周平均每天走多少步", 8000, "steps"),
    ],
)
def test_the_lead_is_the_figure_asked_for(ask_diary, question, value, unit):
    lead = ask_diary(question).lead
    assert (lead.value, lead.unit) == (value, unit)


def test_a_gap_and_today_get_no_figure(ask_diary):
    gap, today = ask_diary("steps on 25 June"), ask_diary("steps today")
    assert (gap.figures, today.lead) == ([], None)
    assert "not a zero" in gap.text
    # Yesterday is given in its place, under its own date.
    assert "the day is not over.\n\nOn 30 Jun" in today.text
    assert {today.tool_calls[figure.call].arguments["period"] for figure in today.figures} == {"yesterday"}


def test_a_condition_runs_only_the_branch_that_applies(ask_diary):
    question = "If I walked over {} steps yesterday, show my sleep, otherwise my focus score"
    held, failed = ask_diary(question.format(6999)), ask_diary(question.format(7000))
    assert [call.name for call in held.tool_calls] == ["summarize_metric", "get_sleep"]
    assert [call.arguments["metric"] for call in failed.tool_calls] == ["steps", "focus_score"]
    assert "does not hold" in failed.text


def test_a_condition_that_cannot_be_told_runs_neither_branch(ask_diary):
    answer = ask_diary("If I walked over 100 steps on 25 June, show my sleep, otherwise my focus score")
    assert len(answer.tool_calls) == 1
    assert "cannot tell" in answer.text


def test_a_deficit_is_compared_by_its_size_and_a_close_call_is_said(ask_dieter):
    balance = ask_dieter("what is my deficit").tool_calls[0].result["balance"]
    assert ask_dieter(f"is my deficit over {-balance['high'] - 10}?").text.startswith("Yes. ")
    assert ask_dieter(f"is my deficit over {-balance['low'] + 10}?").text.startswith("No. ")
    within = -balance["value"] + 10
    assert ask_dieter(f"is my deficit over {within}?").text.startswith("It is too close to tell. Your deficit is")
    branching = ask_dieter(f"If my deficit is over {within}, show my sleep, otherwise my steps")
    assert (len(branching.tool_calls), "too close to tell" in branching.text) == (1, True)


@pytest.mark.parametrize(
    ("swing", "opening", "is_settled"), [(20, "No. You ate", True), (300, "Not clearly. You ate", False)]
)
def test_two_like_means_are_the_same_only_if_the_interval_is_narrow(app, swing, opening, is_settled):
    load(app, apple(*(meal(2200 + swing * (n % 3 - 1), f"{ago(n)} 12:00") for n in range(1, 30))))
    router = Router(Registry(app.history, app.display), TODAY)
    polar, branching = (
        written_by_rules(routed.statements, routed.calls, "en").text
        for routed in (
            router.route("did I eat more last week than the week before?"),
            router.route("if I ate more last week than the week before, show my sleep, otherwise my steps"),
        )
    )
    assert polar.startswith(opening)
    assert ("about the same" in polar, "too close to tell" not in polar) == (is_settled, is_settled)
    assert ("does not hold" in branching) == is_settled


@pytest.mark.parametrize(
    ("question", "openings"),
    [
        ("average fiber last week", ["There is no record of your fiber"]),
        ("fiber and sugar last week", ["There is no record of your fiber", "Sugar: Nothing by that name"]),
        ("heart rate and blood pressure", ["There is no record of your heart rate", "Blood pressure: Nothing"]),
        ("steps and sodium yesterday", ["On 30 Jun 2026 you took 7,000 steps", "Sodium: Nothing"]),
        (
            "How does stress affect heart rate?",
            ["(Taken as: Does stress affect my heart rate?)", "Stress: Nothing by that name"],
        ),
        ("我的血压", ["血压：你的数据里没有"]),
    ],
)
def test_what_has_no_data_is_named_and_a_known_metric_is_never_called_unknown(ask_diary, question, openings):
    paragraphs = ask_diary(question).text.split("\n\n")
    assert [said[: len(opening)] for said, opening in zip(paragraphs, openings, strict=False)] == openings


def test_a_limit_that_is_not_weekly_is_not_set_against_a_rate(ask_dieter):
    assert ask_dieter("am I losing more than 0.01 kg a week?").text.startswith("Yes. ")
    assert ask_dieter("did I lose more than 1 kg?").text.endswith("cannot tell whether that is so.")


def test_a_goal_may_be_an_amount_to_lose(ask_demo):
    result = ask_demo("how long to lose 3 kg").tool_calls[-1].result
    assert result["goal"]["goal_weight"] == pytest.approx(result["trend_weight"]["value"] - 3, abs=0.11)


def test_another_windows_intake_is_set_against_the_plan(ask_demo):
    result = ask_demo("calories to lose 0.5 kg a week", "how far off last month").tool_calls[-1].result
    assert result["eaten"]["mean"] == ask_demo("calories last month").lead.value
    assert result["eaten"]["off_plan"] == pytest.approx(
        result["eaten"]["mean"] - result["plan"]["intake"]["value"], abs=1
    )


def test_a_chain_takes_its_day_from_the_figure_before(ask_diary):
    answer = ask_diary("When was my highest step count, and what was my sleep the following night?")
    assert "You slept 8 h in the night ending 25 Jun 2026" in answer.text
    assert ask_diary("my lowest step count", "and my focus score that day?").lead.value == 7


def test_a_follow_up_keeps_the_rest_and_the_language(ask_diary):
    assert ask_diary("highest steps last week", "and the lowest?", "what about sleep?").lead.value == 300
    assert ask_diary("昨天走了多少步", "前天的呢").text == "2026年6月29日，你走了11,000步，达到了一般建议（7,000步）。"


def test_the_check_runs_first_and_is_said_only_when_it_finds_something(ask_demo):
    fresh, skipped = ask_demo("should I train today"), ask_demo("skip the check, should I train today")
    assert ask_demo("how much should I eat to maintain").tool_calls[0].name == "get_coach_signals"
    assert len(ask_demo("skip the check, how much should I eat to maintain").tool_calls) == 1
    assert fresh.text == skipped.text


def test_stale_data_is_said_before_the_advice(demo, open_app):
    later = date(2026, 8, 1)
    with open_app(database_url=demo.environment.database_url, today=later) as app:
        routed = Router(Registry(app.history, app.display), later).route("should I train today")
    assert written_by_rules(routed.statements, routed.calls, "en").text.startswith("Fresh data: needs attention.")


def test_background_figures_are_never_the_lead(ask_demo):
    answer = ask_demo("calories left today")
    assert answer.lead is None
    assert "30 Jun 2026" in answer.text


def test_a_week_too_short_for_a_trend_falls_back_on_the_usual_window(ask_demo):
    short, long = ask_demo("weight change last week"), ask_demo("weight change last month")
    assert (len(short.tool_calls), short.lead) == (2, None)
    assert (len(long.tool_calls), long.lead.path) == (1, "change.value")


def test_units_follow_the_question(ask_demo):
    kg, jin = ask_demo("my weight").lead, ask_demo("我多少斤").lead
    km, miles = (ask_demo(f"{unit} run last month").lead for unit in ("km", "miles"))
    assert (jin.unit, jin.value) == ("jin", pytest.approx(kg.value * 2, abs=0.15))
    assert (miles.unit, miles.value) == ("mi", pytest.approx(km.value / 1.609344, abs=0.01))


def test_an_activity_that_was_never_recorded_is_said_in_the_questions_language(ask_demo):
    assert ask_demo("上周游泳几次").text.startswith("训练记录里找不到这项运动。记录里有：跑步")


def test_what_is_offered_instead_can_be_answered(diary_tools, ask_diary, ask_demo):
    routed = Router(diary_tools, date(2026, 7, 1)).route("qwertyuiop")
    assert (routed.route, routed.understood, routed.calls) == ("clarify", False, [])
    for ask, question in (
        (ask_diary, "qwertyuiop"),
        (ask_diary, "is keto healthy for most people?"),
        (ask_demo, "what can you do?"),
        (ask_demo, "什么是深睡？"),
    ):
        offered = ask(question).as_json()["suggestions"]
        assert [(answer.route, answer.reading) for answer in map(ask, offered)] == [("answer", None)] * 3


def test_calls_go_through_the_given_door_and_the_inventory_does_not(diary_tools):
    made = []

    def call(name, arguments):
        made.append(name)
        return diary_tools.call(name, arguments)

    routed = Router(diary_tools, date(2026, 7, 1)).route("focus score yesterday", call=call)
    assert made == [one.name for one in routed.calls] == ["summarize_metric"]


def test_a_persons_own_words_are_used(diary_tools, tmp_path):
    own = tmp_path / "rules.yaml"
    own.write_text(SHIPPED_RULES.read_text("utf-8").replace("steps: steps,", "steps: steps, footfalls,"), "utf-8")
    assert Router(diary_tools, date(2026, 7, 1), own).route("footfalls yesterday").understood
    assert not Router(diary_tools, date(2026, 7, 1), tmp_path / "absent.yaml").route("footfalls yesterday").understood


def test_every_labelled_utterance_can_be_answered_from_a_sparse_diary(diary_tools):
    router = Router(diary_tools, date(2026, 7, 1))
    for label, _ in labelled_plans(tool_specs()):
        routed = router.route(label["q"])
        # Writing it traces each figure to a result, and fails on one that is in none.
        assert written_by_rules(routed.statements, routed.calls, routed.language, routed.route).text


def test_on_an_old_export_only_a_window_that_was_not_asked_for_moves_back(dieting, open_app):
    later = date(2027, 7, 1)
    with open_app(database_url=dieting.environment.database_url, today=later) as app:
        router = Router(Registry(app.history, app.display), later)
        usual, asked = (
            router.route(f"compare my calories on weekends and weekdays{when}").calls[0].result
            for when in ("", " in the last 90 days")
        )
    assert (usual["window"]["end"], usual["window"]["days"]) == ("2026-06-30", 90)
    assert (asked["window"]["end"], asked["days_with_data"]) == ("2027-06-30", 0)


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("Am I losing weight?", "Yes. You are losing"),
        ("Am I gaining weight?", "No. You are losing"),
        ("我在减重吗", "是的。你在减重"),
        # Not a question of yes or no, or one that the data cannot settle.
        ("How fast am I losing weight?", "You are losing"),
        ("Am I losing or gaining weight?", "You are losing"),
        ("Is my weight getting better?", "Your weight was"),
    ],
)
def test_a_question_about_a_loss_opens_with_yes_or_no_only_where_the_trend_settles_it(ask_dieter, question, opening):
    assert ask_dieter(question).text.startswith(opening)


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("Am I losing weight?", "No. Your weight is holding steady"),
        ("Is my watch accurate?", "No. You burn"),
        ("Does my watch overestimate my burn?", "Yes. You burn"),
        ("Am I eating enough protein?", "No. You ate"),
        ("Am I recovered?", "Yes. Your recovery"),
        ("Am I overtraining?", "No. Your recovery"),
        ("Is my sleep getting worse?", "No. You slept"),
        ("Is my bench stalling?", "Yes. Bench Press has stalled"),
        ("Did I weigh less last month than in January?", "Yes. Your weight was"),
        ("Did I weigh less in January than last month?", "No. Your weight was"),
        ("蛋白质够吗", "不够。你平均"),
        # It has a word that could turn it round.
        ("Is my recovery bad?", "Your recovery"),
    ],
)
def test_a_question_of_yes_or_no_opens_with_one_only_where_the_verdict_settles_it(ask_demo, question, opening):
    assert ask_demo(question).text.startswith(opening)


def test_a_rules_file_of_the_release_chooses_the_same_figures_as_the_shipped_one(demo_tools, tmp_path):
    released = Path(__file__).parents[1] / "store" / "formats" / "004" / "rules.yaml.gz"
    (own := tmp_path / "rules.yaml").write_bytes(gzip.decompress(released.read_bytes()))
    routers = [Router(demo_tools, date(2026, 7, 1), path) for path in (own, None)]
    compared = 0
    for label, _ in labelled_plans(tool_specs()):
        routed = [one.route(label["q"]) for one in routers]
        old, new = (written_by_rules(one.statements, one.calls, one.language) for one in routed)
        old_intents, new_intents = ([task.intent for task in one.plan.all_tasks] for one in routed)
        # The shipped file has since learned kinds of question that the released one takes for others, or not at all.
        if old_intents == new_intents:
            assert (old.lead, old.figures) == (new.lead, new.figures), label["q"]
            compared += 1
    assert compared >= 170
