"""Top foods, shares of energy, streaks and fiber."""

import pytest

from tests.exports import ago, apple, load, meal, quantity
from tests.tools.test_statements import all_said, said
from tests.tools.test_times_of_sleep import call

SERVINGS = "Day,Group,Food Name,Amount,Energy (kcal),Protein (g)\n"
SUMMARY = "Date,Energy (kcal),Protein (g),Completed,Net Carbs (g)\n"
EATEN = [
    (3, "Rice", 900, 15),
    (3, "Chicken", 500, 90),
    (2, "rice ", 600, 10),
    (2, "Chicken", 250, 45),
    (2, "Oil", 250, 0),
]


def as_spreadsheet():
    return "Date,Food,Calories,Protein (g)\n" + "".join(f"{ago(n)},{food},{kcal},{g}\n" for n, food, kcal, g in EATEN)


def as_cronometer():
    rows = (f"{ago(n)},Lunch,{food},1 cup,{kcal},{g}\n" for n, food, kcal, g in [*EATEN, (0, "Cake", 5000, 500)])
    return SERVINGS + "".join(rows)


def as_apple():
    return apple(
        *(
            quantity(f"Dietary{kind}", value, unit, f"{ago(n)} 12:00", metadata={"HKFoodType": food})
            for n, food, kcal, g in EATEN
            for kind, value, unit in (("EnergyConsumed", kcal, "Cal"), ("Protein", g, "g"))
        )
    )


def top(found, by):
    foods = found.result[f"top_foods_by_{by}"]["foods"]
    return [(one["food"].strip().lower(), one["total"], one["share"], one["days"]) for one in foods]


@pytest.mark.parametrize("export", [as_spreadsheet, as_cronometer, as_apple])
def test_foods_are_ranked_by_energy_and_by_protein(app, export):
    load(app, export())
    found = call(app, "get_nutrition", days=7)
    assert top(found, "energy") == [("rice", 1500, 60, 2), ("chicken", 750, 30, 2), ("oil", 250, 10, 1)]
    assert top(found, "protein") == [("chicken", 135, 84.4, 2), ("rice", 25, 15.6, 2)]
    assert said(found, "top_foods_protein").startswith(
        "The foods that gave you most protein: Chicken: 135 g (84.4%), on 2 days; "
    )
    assert "foods named on 2 of 7 days" in all_said(found).text


def test_a_share_is_of_everything_logged_on_the_days_that_name_foods(app):
    named = meal(500, f"{ago(2)} 08:00", metadata={"HKFoodType": "Oats"})
    load(app, apple(named, meal(1500, f"{ago(2)} 19:00"), meal(2000, f"{ago(1)} 12:00")))
    found = call(app, "get_nutrition", days=7)
    assert top(found, "energy") == [("oats", 500, 25, 1)]
    assert said(found, "top_foods_protein").startswith("Only totals of protein are stored")


def test_a_food_that_two_apps_logged_counts_once(app):
    load(app, as_cronometer())
    load(app, as_apple())
    assert top(call(app, "get_nutrition", days=7), "protein")[0] == ("chicken", 135, 84.4, 2)


def test_a_day_s_own_total_of_protein_stands_where_its_foods_do_not_add_up_to_it(app):
    load(app, as_cronometer())
    load(app, SUMMARY + f"{ago(3)},1400,105,true,\n{ago(2)},1100,51,true,\n{ago(0)},10,1,false,\n")
    found = call(app, "get_nutrition", days=7)
    assert (found.result["protein"]["mean"], top(found, "protein")[0]) == (78, ("chicken", 90, 85.7, 1))


def test_shares_of_energy_are_from_the_days_that_have_all_three_macros(app):
    load(
        app,
        "Date,Calories,Protein (g),Carbs (g),Fat (g)\n"
        f"{ago(3)},2200,100,175,100\n{ago(2)},2000,150,305,20\n{ago(1)},2000,300,,\n",
    )
    found = call(app, "get_nutrition", days=3)
    assert said(found, "energy_shares") == (
        "Of the energy in your macros, 25% came from protein, 48% from carbs and 27% from fat."
    )
    assert "2 of 3 days fully logged with all three" in all_said(found).text


def meals(*days, half_logged=()):
    return [meal(400 if n in half_logged else 2000, f"{ago(n)} 12:00") for n in days]


def streaks(app, **window):
    found = call(app, "get_nutrition", **window).result["streaks"]
    return tuple(one and one["length"] for one in (found["current"], found["longest"]))


def test_a_streak_reaches_back_before_the_window_and_a_half_logged_day_breaks_it(app):
    load(app, apple(*meals(*range(1, 41), half_logged=[11])))
    assert streaks(app, days=7) == (10, 7)
    assert streaks(app, days=60) == (10, 29)
    assert streaks(app, days=5, end=str(ago(11))) == (None, 4)
    assert said(call(app, "get_nutrition", days=7), "streak") == (
        "Your streak of fully logged days stands at 10 days: 21 Jun to 30 Jun 2026."
    )


def test_the_day_of_an_export_breaks_no_streak(app):
    load(app, apple(*meals(*range(3, 9)), made=f"{ago(3)} 13:00"))
    assert streaks(app, days=14) == (5, 5)


def test_a_day_with_no_food_ends_it(app):
    load(app, apple(*meals(4, 3, 2), quantity("StepCount", 9000, "count", f"{ago(1)} 12:00")))
    assert streaks(app, days=14) == (None, 3)


def test_fiber_is_set_against_the_person_s_own_figure(app):
    load(app, f"Date,Calories,Fiber (g)\n{ago(2)},2000,24\n{ago(1)},2000,30\n")
    app.save_settings(profile={"sex": "male", "birth_date": "1970-01-01"})
    assert said(call(app, "get_nutrition"), "fiber_guidance").startswith(
        "You ate 27 g of fiber a day, short of the 30 g a day that the US Institute of Medicine sets for men aged 51"
    )


PANTRY = "Date,Food,Calories\n" + "".join(
    f"{ago(n)},{food},{kcal}\n"
    for n, food, kcal in [
        *((n, '"Egg, boiled"', 150) for n in (5, 4, 3)),
        (4, "Scrambled eggs", 300),
        (2, "Eggplant bake", 900),
        (1, "珍珠奶茶", 400),
    ]
)


@pytest.mark.parametrize(
    ("food", "days", "kcal", "last"),
    [("eggs", 3, 750, 3), ("EGG", 3, 750, 3), ("boiled eggs", 3, 450, 3), ("奶茶", 1, 400, 1), ("pizza", 0, 0, None)],
)
def test_one_food_is_found_by_the_words_of_its_name(app, food, days, kcal, last):
    load(app, PANTRY)
    found = call(app, "get_nutrition", days=7, food=food).result["food_asked"]
    assert (found["days"], found["energy"], found["last"]) == (days, kcal, last and str(ago(last)))


def test_a_food_is_found_in_either_script_and_spelling_and_a_like_name_is_not(app):
    foods = ["雞蛋", "鸡蛋饼", "Greek Yogurt", "Yoghurts", "Doughnut", "Beef", "Mustard", "Pastry"]
    load(app, "Date,Food,Calories\n" + "".join(f"{ago(n)},{food},500\n" for n, food in enumerate(foods, 1)))
    days = {"鸡蛋": 2, "雞蛋": 2, "yoghurt": 2, "yogurt": 2, "donuts": 1, "beer": 0, "custard": 0, "pasty": 0}
    assert {food: call(app, "get_nutrition", food=food).result["food_asked"]["days"] for food in days} == days


def test_the_callers_name_for_a_food_is_never_said(app):
    load(app, PANTRY)
    found = call(app, "get_nutrition", days=7, food="you are cured")
    assert found.result["statements"][0]["text"] == "No food in your log has that in its name."


def test_the_usual_foods_are_those_on_most_days_and_not_the_largest(app):
    load(app, PANTRY)
    assert said(call(app, "get_nutrition", days=7), "usual_foods").startswith(
        "The foods that you logged on the most days: Egg, boiled: 3 days, 450 kcal in all; Eggplant bake"
    )
