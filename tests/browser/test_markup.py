"""What of a model's Markdown is drawn."""

import pytest

from health_agent.dashboard.markup import formatted, tag


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("A **real** loss", "<p>A <strong>real</strong> loss</p>"),
        ("- one\n* two", "<ul><li>one</li><li>two</li></ul>"),
        ("3. third", '<ol><li value="3">third</li></ol>'),
        ("-0.4 kg a week", "<p>-0.4 kg a week</p>"),
        ("1.5 kg", "<p>1.5 kg</p>"),
        ("![a](/b.png) [c](/d) $e$", "<p>![a](/b.png) [c](/d) $e$</p>"),
        ("**<img src=/a.png>**", "<p><strong>&lt;img src=/a.png&gt;</strong></p>"),
        ("|---|", ""),
    ],
)
def test_only_bold_and_lists_are_drawn(text, html):
    assert formatted(text) == f"<div>{html}</div>"


def test_a_table_is_drawn_with_its_cells_as_text():
    drawn = formatted("|Day|Steps|\n|---|--:|\n|<b>|9,000|")
    assert "<tr><th>Day</th><th>Steps</th></tr></thead><tbody><tr><td>&lt;b&gt;</td><td>9,000</td></tr>" in drawn


def test_an_attribute_cannot_be_broken_out_of():
    assert tag("p", title='" onclick="') == '<p title="&quot; onclick=&quot;"></p>'
