"""The Ask page."""

import json
import re

from health_agent.store.conversations import Conversations
from tests.ask.scripted import Script, placing, reply, text
from tests.browser.driving import expect, write_diary

STEPS = "How many steps do I average?"


def test_a_conversation_shows_its_sources_outlives_a_restart_goes_on_and_is_deleted(visit, app, tmp_path):
    app.importer.import_path(write_diary(tmp_path / "diary.csv"))
    user = visit(app=app, page="ask")
    user.press(STEPS)
    answer = user.answer_to(STEPS)
    expect(answer.get_by_test_id("stVegaLiteChart").locator("canvas, svg.marks")).to_be_visible()
    answer.get_by_role("button", name="9,000 steps").click()
    source = answer.locator(".origin:popover-open")
    for words in ("Average step count", "3 Jun to 30 Jun 2026", "28 of 28", "Spreadsheet"):
        expect(source).to_contain_text(words)

    user.page.reload()
    user.ask("What was my average protein last week?").locator(".byline").wait_for()
    box = user.page.get_by_placeholder("Ask about your data")
    box.fill("why " * 600)
    box.press("Enter")
    expect(user.notice("up to 2,000 characters")).to_be_visible()
    expect(box).to_have_value(re.compile("^why why"))

    user = visit(app=app, page="ask")
    expect(user.page.locator(".listed")).to_contain_text("2 questions")
    user.page.get_by_role("button", name="Open", exact=True).click()
    expect(user.page.locator(".question")).to_have_count(2)
    expect(user.ask("And my calories?").locator(".answer")).to_contain_text("22 Jun to 28 Jun 2026")

    for question in ("What data do you have?", "How fast is my weight changing?"):
        user.press("New conversation")
        expect(user.page.locator(".listed").first).to_be_visible()
        user.ask(question).locator(".byline").wait_for()
    user.press("Delete")
    user.press("Delete for good")
    expect(user.page.locator(".listed p")).to_have_text(["What data do you have?", STEPS])
    user.press("Delete all")
    user.press("Delete for good")
    expect(user.page.locator(".listed")).to_have_count(0)
    assert Conversations(app.database).listed() == []


def test_a_key_is_entered_after_a_warning_used_never_shown_and_forgotten(visit, app, tmp_path):
    app.importer.import_path(write_diary(tmp_path / "diary.csv"))
    script, keys = Script(reply(text("Hello")), placing("9,000 steps")), tmp_path / "home" / "keys.json"
    with script.served() as variables:
        user = visit(app=app, page="ask", ANTHROPIC_BASE_URL=variables["ANTHROPIC_BASE_URL"])
        user.page.get_by_text("Connect Claude").click()
        expect(user.page.get_by_text("Once a key is saved, this goes to Anthropic")).to_be_visible()
        user.fill("Anthropic API key", "two words")
        user.press("Save the key")
        expect(user.notice("Nothing was saved")).to_be_visible()
        user.fill("Anthropic API key", " dummy-key ")
        user.press("Save the key")
        expect(user.page.get_by_text("Claude is connected")).to_be_visible()
        assert (json.loads(keys.read_text()), len(script.requests)) == ({"anthropic": "dummy-key"}, 1)
        assert "dummy-key" not in user.page.content()

        expect(user.ask(STEPS).locator(".byline")).to_contain_text("Written by Claude")
        user.page.reload()
        expect(user.ask("And last week?").locator(".byline")).to_be_visible()
        assert script.requests[2]["messages"][:1] == script.requests[1]["messages"]

        user.open("Settings")
        expect(user.page.get_by_text(re.compile(r"2 recent questions cost .* US cents"))).to_be_visible()
        user.select("Model", "claude-haiku-5-5")
        user.press("Save the model")
        expect(user.page.get_by_text("The model is saved")).to_be_visible()
        user.open("Ask")
        user.ask(STEPS).locator(".byline").wait_for()
        assert "haiku" in script.requests[-1]["model"]

        user.press("New conversation")
        expect(user.page.locator(".listed")).to_have_count(2)
        user.wait_until_drawn()
        user.page.get_by_text("Claude is connected").click()
        # By key, since a click can miss a button while its panel unfolds.
        user.page.get_by_role("button", name="Forget the saved key").press("Enter")
        expect(user.page.get_by_text("nothing leaves this computer")).to_be_visible()
        assert json.loads(keys.read_text()) == {}


def test_a_guess_shows_its_reading_and_another_can_be_pressed(visit, app, tmp_path):
    app.importer.import_path(write_diary(tmp_path / "diary.csv"))
    user = visit(app=app, page="ask")
    answer = user.ask("how often did I crack 8k steps, mate?")
    expect(answer.locator(".answer small").first).to_have_text(re.compile("^Taken as: On how many days"))
    other = answer.locator('[class*="st-key-suggestions_"] button').first
    question = other.inner_text()
    other.click()
    expect(user.answer_to(question).locator(".answer")).not_to_contain_text("Taken as")
    expect(user.page.locator('[class*="st-key-suggestions_"]')).to_have_count(0)


def test_a_name_in_a_suggestion_stays_text(visit, app, tmp_path):
    name = "**Zercher** $x$ :red[lift]"
    rows = "".join(f"2026-06-{day} 10:00:00,A,1h,{name},1,60,5,0,0\n" for day in (10, 17, 24))
    (log := tmp_path / "strong.csv").write_text(
        "Date,Workout Name,Duration,Exercise Name,Set Order,Weight (kg),Reps,Distance,Seconds\n" + rows
    )
    app.importer.import_path(log)
    answer = visit(app=app, page="ask").ask("what is the heaviest Zercher x red lift I have hoisted?")
    expect(answer.locator('[class*="st-key-suggestions_"] button').first).to_contain_text(name)


def test_a_referral_gets_through_a_long_message_and_a_damaged_rules_file_and_silences_the_nudge(visit, app, tmp_path):
    app.importer.import_path(write_diary(tmp_path / "diary.csv"))
    user = visit(app=app, page="ask")
    box = user.page.get_by_placeholder("Ask about your data")
    box.fill("I have kidney disease. " + "why " * 600)
    box.press("Enter")
    expect(user.page.locator(".answer")).to_contain_text("midwife or dietitian")
    user.ask(STEPS).locator(".byline").wait_for()
    user.wait_until_drawn()
    expect(user.page.locator(".nudge")).to_have_count(0)

    # The conversation must now be read again, which the file prevents.
    (tmp_path / "home" / "rules.yaml").write_text("gates: [")
    user.page.reload()
    box.fill("I have chest pain")
    box.press("Enter")
    expect(user.notice("Please call your emergency number now")).to_be_visible()
