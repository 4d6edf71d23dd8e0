"""The manual agrees with the code, and its links lead somewhere."""

import re
from functools import cache
from itertools import count, pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from docs.generate import DOCS, MARKED_PART, PAGES, feeds, filled
from health_agent.coach.nudges import NUDGES
from health_agent.coach.signals import SIGNALS
from health_agent.core.records import ENTRY_FEED
from health_agent.sources import spreadsheet
from tools.registry import TOOLS

ROOT = DOCS.parent
MARKDOWN = MarkdownIt("commonmark").enable("table")


@pytest.mark.parametrize("name", PAGES)
def test_a_reference_page_is_up_to_date(name):
    page = (DOCS / name).read_text("utf-8")
    assert page == filled(page, PAGES[name]()), "Run: uv run python docs/generate.py"


def test_a_part_is_rewritten_between_its_marks_and_cannot_lack_them():
    page = "Before.\n<!-- generated: one -->\nold\n<!-- end -->\nAfter."
    assert filled(page, {"one": "new"}) == page.replace("old", "\nnew\n")
    with pytest.raises(ValueError, match="`two`"):
        filled(page, {"one": "new", "two": "more"})


@pytest.mark.parametrize(
    ("name", "described"), [("signals.md", [one.id for one in (*SIGNALS, *NUDGES)]), ("tools.md", list(TOOLS))]
)
def test_the_written_tables_have_a_row_for_everything_that_is_generated(name, described):
    written = MARKED_PART.sub("", (DOCS / name).read_text("utf-8"))
    assert [one for one in described if not re.search(rf"^\| \[?`{one}`", written, re.MULTILINE)] == []


def test_every_app_that_is_read_has_a_row_among_the_sources():
    apps = {feed.name.split(" (")[0] for feed in feeds()} - {ENTRY_FEED.name, spreadsheet.FORMAT.feed.name}
    assert apps - set(re.findall(r"^\| (.+?) \|", (DOCS / "sources.md").read_text("utf-8"), re.MULTILINE)) == set()


def test_the_readme_lists_every_page():
    listed = (ROOT / "README.md").read_text("utf-8").partition("## The manual")[2]
    assert [page.name for page in DOCS.glob("*.md") if f"(docs/{page.name})" not in listed] == []


@cache
def anchors(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    tokens, found = MARKDOWN.parse(page.read_text("utf-8")), set()
    for opening, heading in pairwise(tokens):
        if opening.type == "heading_open":
            slug = re.sub(r"[^\w -]", "", "".join(one.content for one in heading.children).lower()).replace(" ", "-")
            found.add(next(one for n in count() if (one := f"{slug}-{n}" if n else slug) not in found))
    return found


def broken_links(page: Path) -> list[str]:
    inline = [one for token in MARKDOWN.parse(page.read_text("utf-8")) for one in token.children or ()]
    links = [urlsplit(link) for one in inline if (link := one.attrGet("href") or one.attrGet("src"))]
    targets = [(link, page.parent / unquote(link.path) if link.path else page) for link in links if not link.scheme]
    return [
        link.geturl()
        for link, target in targets
        if not target.exists() or (link.fragment and unquote(link.fragment) not in anchors(target))
    ]


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name)
def test_every_link_and_anchor_resolves(page):
    assert broken_links(page) == []


def test_a_missing_page_picture_or_heading_is_a_broken_link(tmp_path):
    page = tmp_path / "page.md"
    good = "[a](#ask---json) [b](page.md#ask---json-1) [c](https://example.com) `[d](code.md)`"
    page.write_text(f"# `ask --json`\n# `ask --json`\n{good} [e](gone.md) ![f](gone.png) [g](#gone)\n```\n# gone\n```")
    assert broken_links(page) == ["gone.md", "gone.png", "#gone"]
