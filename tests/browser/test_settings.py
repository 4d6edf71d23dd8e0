"""The Settings page, before there is any data. test_choices.py has the goal, and test_ask.py the key and model."""

from datetime import time, timedelta

from playwright.sync_api import expect

from health_agent.store.choices import load_settings
from tests.exports import TODAY


def test_the_forms_are_saved_and_what_a_variable_overrides_says_so(visit, app):
    user = visit(
        app=app, page="settings", HEALTH_AGENT_TIMEZONE="", HEALTH_AGENT_UNITS="imperial", HEALTH_AGENT_MODEL="m"
    )

    def save(button, confirmation):
        user.press(button)
        expect(user.page.get_by_text(confirmation)).to_be_visible()
        user.wait_until_drawn()

    for variable in ("HEALTH_AGENT_UNITS", "HEALTH_AGENT_MODEL"):
        expect(user.page.get_by_text(f"{variable} is set, and overrides this.")).to_be_visible()
    expect(user.page.get_by_role("radio", name="Kilograms")).to_be_disabled()

    user.page.get_by_text("Female").click()
    user.fill("Height (in)", "65")
    save("Save the profile", "The profile is saved")
    user.select("Time zone", "America/New York")
    expect(user.page.get_by_text("The time zone is saved")).to_be_visible()
    user.wait_until_drawn()
    for box in ("Pause, for illness or a holiday", "Keep quiet hours"):
        user.page.get_by_text(box).click()
    save("Save quiet times", "Quiet times are saved")

    with app.database.owner() as connection:
        saved = load_settings(connection)
    assert (saved["profile"]["sex"], round(saved["profile"]["height_cm"])) == ("female", 165)
    assert (saved["timezone"], "units" in saved) == ("America/New_York", False)
    assert saved["quiet_hours"] == [time(22).isoformat(), time(7).isoformat()]
    assert saved["paused_through"] == (TODAY + timedelta(7)).isoformat()
