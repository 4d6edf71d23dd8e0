"""The narrowest phone, by touch."""

import re

import pytest

from tests.browser.driving import expect, write_diary
from tests.browser.legibility import cut_text, faint_text

WIDTH = 320
# Each page, with words that it draws last.
PAGES = {
    "": "is a 95% interval",
    "ask": "Connect Claude",
    "insights": "A link is not a cause",
    "trends": "The trend sees through",
    "trends?trend=Sleep": "National Sleep Foundation",
    "data": "Every metric",
    "data?tab=Review": "Mark another set as wrong",
    "data?tab=Tags": "Several days at once",
    "settings": "Save the key",
    "summary": "For a PDF",
}


@pytest.fixture
def device():
    return {"viewport": {"width": WIDTH, "height": 700}, "has_touch": True, "is_mobile": True}


def wait_for_charts(user):
    user.wait_until_drawn()
    expect(user.page.get_by_test_id("stSkeleton")).to_have_count(0)
    for chart in user.page.locator(".stVegaLiteChart:visible").all():
        expect(chart.locator(".marks")).to_be_visible()


def use_theme(user, theme):
    user.page.emulate_media(color_scheme=theme)
    expect(user.page.get_by_test_id("stApp")).to_have_css("color-scheme", theme)
    wait_for_charts(user)


def test_no_text_is_faint_or_cut_off(visit):
    user = visit("demo")
    home = user.page.url
    for page, last_words in PAGES.items():
        user.page.goto(home + page)
        expect(user.page.get_by_text(last_words).first).to_be_visible()
        wait_for_charts(user)
        assert (page, cut_text(user.page)) == (page, [])
        for theme in ("light", "dark"):
            use_theme(user, theme)
            assert (page, theme, faint_text(user.page)) == (page, theme, [])
    user.page.get_by_role("button", name="Print").hover()
    assert faint_text(user.page) == []

    user.page.goto(home + "data?tab=Live")
    expect(user.page.get_by_role("tab", name="Live")).to_be_in_viewport(ratio=1)
    user.page.goto(home + "ask")
    expect(user.ask("How did I sleep last night?").get_by_text("Show the working")).to_be_visible()
    use_theme(user, "light")
    assert faint_text(user.page) == []


def test_a_charts_key_stays_whole_as_the_screen_is_turned(visit):
    user = visit("demo", page="insights")
    expect(user.page.get_by_text(PAGES["insights"])).to_be_visible()
    for width in (1280, 700, WIDTH):
        user.page.set_viewport_size({"width": width, "height": 700})
        wait_for_charts(user)
        assert (width, cut_text(user.page)) == (width, [])


def test_a_tap_on_a_chart_shows_that_days_value(visit, app, tmp_path):
    app.importer.import_path(write_diary(tmp_path / "diary.csv"))
    user = visit(app=app)
    day = user.tile("Trend weight").locator(".sketch-days > span").last
    user.wait_until_drawn()
    day.tap()
    assert "30 Jun 2026: 80.1 kg" in day.evaluate("day => getComputedStyle(day, '::after').content")

    user.page.get_by_role("link", name="Trends").tap()
    chart, tip = user.page.locator(".stVegaLiteChart .marks"), user.page.locator("#vg-tooltip-element")
    expect(chart).to_be_visible()
    wait_for_charts(user)
    user.scroll_to(chart)
    for share, said in ((0.99, r"30 Jun 2026.*80\.1 kg"), (0.55, r"Jun 2026.*81\.\d kg")):
        chart.tap(position={"x": chart.bounding_box()["width"] * share, "y": 120})
        expect(tip).to_be_visible()
        expect(tip).to_contain_text(re.compile(said, re.DOTALL))
        box = tip.bounding_box()
        assert 0 <= box["x"] <= WIDTH - box["width"]
    assert cut_text(user.page) == []
    user.page.get_by_text(PAGES["trends"]).tap()
    expect(tip).to_be_hidden()


def test_the_dialog_follows_the_dark_theme(visit):
    user = visit()
    use_theme(user, "dark")
    user.press("Quick entry")
    dialog = user.page.get_by_role("dialog")
    dialog.get_by_role("button", name="Save").tap()
    expect(dialog.locator(".notice.act")).to_be_visible()
    assert (faint_text(user.page), cut_text(user.page)) == ([], [])


def test_a_page_opens_at_its_top(visit, tmp_path):
    user = visit()
    user.upload(write_diary(tmp_path / "diary.csv"))
    user.press("Skip the goal")
    expect(user.page.get_by_text(PAGES[""])).to_be_attached()
    expect(user.page.get_by_role("heading", name="Coach", exact=True)).to_be_in_viewport()
