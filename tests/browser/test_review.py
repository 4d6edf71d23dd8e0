"""The Review tab: marks that are refused, and marks that have lapsed."""

from health_agent.core.lifting import SetKey
from health_agent.store.choices import held_marks
from tests.browser.driving import expect, write_diary
from tests.exports import ago, days, load
from tests.sources.diaries import workbook


def held(app):
    with app.database.owner() as connection:
        return held_marks(connection, "intake")


def test_only_the_day_that_was_typed_is_marked(visit, app, tmp_path):
    app.importer.import_path(write_diary(tmp_path / "diary.csv"))
    user = visit(app=app, page="data?tab=Review")
    for text, why in (
        ("2062-06-30", "30 Jun 2062 has not come yet"),
        ("1826-06-30", "is too early"),
        ("31 Feb", "cannot be read"),
        ("", "Type a date"),
        ("29 Jun", "cannot be a fast"),
    ):
        user.wait_until_drawn()
        user.fill("Day", text)
        user.press("Mark the day")
        expect(user.notice(why)).to_contain_text("Nothing was saved")
    assert held(app) == {}
    user.fill("Day", str(ago(60)))
    user.press("Mark the day")
    expect(user.page.get_by_text("The day is marked: 2 May 2026.")).to_be_visible()
    assert held(app) == {ago(60): "fast"}


def test_lapsed_marks_are_listed_and_can_be_forgotten(visit, app, tmp_path):
    app.importer.import_path(write_diary(tmp_path / "diary.csv"))
    app.mark_day("intake", ago(3), "complete")
    app.mark_day("intake", ago(50), "fast")
    app.mark_day("weight", ago(7), "outlier")
    app.mark_set(SetKey(ago(9), "Squat", 1000, 5), "outlier")
    load(app, f"Date,Calories,Weight (kg)\n{ago(3)},2100,\n{ago(7)},2000,80.9\n{ago(50)},1800,\n")
    user = visit(app=app, page="data?tab=Review")
    rows = user.page.locator("[class*=st-key-day_row_lapsed]")
    expect(rows).to_have_count(4)
    for left, said in enumerate(
        (
            "You marked 600 kcal as complete. The day now has 2,100 kcal.",
            "You marked 80.5 kg as wrong. The day now has 80.9 kg.",
            "You marked the day as a fast. The day now has 1,800 kcal.",
            "You marked 1,000 kg for 5 reps as wrong.",
        )
    ):
        user.wait_until_drawn()
        rows.filter(has_text=said).get_by_role("button", name="Forget the mark").click()
        expect(rows).to_have_count(3 - left)


def test_an_imported_fast_is_listed_as_one_and_can_be_taken_back(visit, app, tmp_path):
    macros = f"Date,Calories (kcal),Fat (g),Carbs (g),Protein (g)\n{ago(4)},2000,70,200,140"
    path = tmp_path / "MacroFactor.xlsx"
    path.write_bytes(workbook({"Calories & Macros": macros, "Fasting": f"Date\n{ago(2)}\n{ago(3)}\n{ago(60)}"}))
    [report] = app.importer.import_path(path)
    app.mark_day("intake", ago(3), "fast")
    user = visit(app=app, page="data?tab=Review")
    rows = user.page.locator("[class*=st-key-day_row]").filter(has_text="nothing logged")
    imported = "Counted as zero, as you marked it in MacroFactor."
    expect(rows).to_contain_text([imported, "Counted as zero, on your word.", imported])

    # A fast that is both marked and imported goes at one press, as one that is only imported does.
    for day, left in (("28 Jun", 2), ("2 May", 1)):
        user.wait_until_drawn()
        rows.filter(has_text=day).get_by_text("A fast", exact=True).click()
        expect(rows).to_have_count(left)
    assert days(app, "intake") == {str(ago(4)): 2000, str(ago(2)): 0}

    user.wait_until_drawn()
    user.fill("Day", str(ago(60)))
    user.press("Mark the day")
    expect(rows).to_contain_text([imported, "Counted as zero, on your word."])
    app.importer.undo(report.import_id)
    assert days(app, "intake") == {str(ago(60)): 0}
