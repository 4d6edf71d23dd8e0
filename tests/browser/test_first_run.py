"""From an empty data folder."""

import re
from datetime import UTC, datetime, time

from playwright.sync_api import expect

from health_agent.demo.apple_export import write_apple_export
from health_agent.demo.person import live
from tests.browser.driving import write_diary
from tests.exports import TODAY


def test_a_new_user_imports_a_file_reads_the_coach_and_asks(visit, tmp_path):
    export = tmp_path / "export.xml"
    write_apple_export(export, live(TODAY)[-70:], datetime.combine(TODAY, time(10, 30), UTC))
    user = visit()
    expect(user.page.get_by_text("Export All Health Data")).to_be_visible()

    user.upload(export)
    expect(user.page.locator(".report")).to_contain_text("export.xml: Apple Health")
    user.page.get_by_role("link", name="See what the coach says").click()

    expect(user.tile("Trend weight")).to_contain_text(re.compile(r"Losing 0\.\d+ kg a week"))
    expect(user.signal("Calories").locator(".status")).to_contain_text("Unknown")
    statuses = [card.get_attribute("class").split()[1] for card in user.page.locator(".signal").all()]
    assert statuses == sorted(statuses, key=["act", "watch", "unknown", "ok"].index)
    deficit = re.search(r"Deficit of about (\d+ kcal a day)", user.tile("Real burn").inner_text()).group(1)

    user.open("Ask")
    user.press("How big is my deficit actually?")
    answer = user.answer_to("How big is my deficit actually?")
    expect(answer.locator(".answer")).to_contain_text(f"your deficit is about {deficit}")
    expect(answer.locator(".byline")).to_have_text("Written by rules.")
    answer.get_by_text("Show the working").click()
    expect(answer.get_by_role("row").filter(has_text="balance.value")).to_contain_text("get_energy_balance")

    expect(user.ask("And my weight?").locator(".answer")).to_contain_text("trend weight")
    user.press("New conversation")
    expect(user.page.get_by_test_id("stChatMessage")).to_have_count(0)


def test_an_import_is_refused_then_asked_about_then_undone(visit, tmp_path):
    user = visit(HEALTH_AGENT_TODAY="2026-12-01")
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear diary")
    user.upload(letter)
    expect(user.notice("letter.txt was not imported")).to_be_visible()

    user.wait_until_drawn()
    user.page.get_by_label("Or its path").fill(f'"{write_diary(tmp_path / "diary.csv", "Weight")}"')
    user.press("Import")
    user.page.get_by_text("Pounds").click()
    user.press("Continue")
    expect(user.notice("The import is done")).to_be_visible()

    user.open("Coach")
    expect(user.notice("Your data ends on 30 Jun 2026, 5 months ago")).to_be_visible()
    expect(user.tile("Trend weight").locator(".figure")).to_have_text("36.3 kg")

    user.open("Data")
    user.press("Undo")
    user.press("Undo this import")
    expect(user.page.get_by_text("The import is undone")).to_be_visible()
    user.open("Coach", heading="Welcome to Health Agent")


def test_the_demo_opens_on_every_page_and_stays_apart(visit):
    user = visit("demo")
    expect(user.tile("Real burn")).to_contain_text("Deficit of about")
    last_drawn = {
        "Ask": user.page.get_by_role("button", name="How big is my deficit"),
        "Trends": user.page.get_by_text("You really burn about"),
        "Data": user.page.get_by_text("Put these first"),
        "Settings": user.page.get_by_text("HEALTH_AGENT_TIMEZONE is set, and overrides this"),
        "Coach": user.page.get_by_text("Talk to a doctor"),
    }
    for page, element in last_drawn.items():
        user.open(page)
        expect(element).to_be_attached()
        expect(user.page.get_by_text("This is the demo")).to_be_visible()
        expect(user.page.locator(".notice.act, .stException")).to_have_count(0)
        if charts := {"Trends": 3, "Coach": 4}.get(page):
            expect(user.page.locator(".stVegaLiteChart .marks")).to_have_count(charts)

    user.press("Leave the demo")
    expect(user.page.get_by_role("heading", name="Welcome to Health Agent")).to_be_visible()
    user.press("Open the demo")
    expect(user.tile("Real burn")).to_be_visible()
