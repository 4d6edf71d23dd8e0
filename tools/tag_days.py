"""How often and when a tag was set: what `summarize_metric` gives for `tag:alcohol`."""

from collections.abc import Iterator

import pandas as pd

from health_agent.core.amounts import Amount, count
from health_agent.core.tags import Tag
from health_agent.core.window import Window
from health_agent.language.names import tag_label
from health_agent.language.phrases import during
from health_agent.language.sentence import Sentence
from health_agent.language.statement import GAP, Basis, Statement, resting_on
from health_agent.stats.streaks import longest_gap, runs
from tools.base import Context, Result
from tools.daily import Streak

MOST_SPELLS_LISTED = 12


class TagDays(Result):
    tag: str
    days_tagged: Amount
    # In as many days just before the window.
    days_tagged_before: Amount | None
    # Unbroken runs of tagged days, oldest first.
    spells: list[Streak]
    # Between two spells, or since the last.
    longest_without: Streak | None


def tag_days(context: Context, tag: Tag, window: Window, most: int | None) -> TagDays:
    def days(number: int) -> Amount:
        return count(int(number), "days", tag.name)

    def streak(run: Window) -> Streak:
        return Streak(window=run, length=days(run.days))

    known, earlier = window.of(tag.days), window.previous(window.days)
    tagged = pd.DatetimeIndex(known.index[known])
    spells, gap = runs(tagged), longest_gap(tagged, window.end)
    result = TagDays(
        window=window,
        days_with_data=days(len(known)),
        tag=tag.name,
        days_tagged=days(len(tagged)),
        # A tag that was not yet kept would look like a rise.
        days_tagged_before=days(earlier.of(tag.days).sum()) if tag.days.index[0].date() <= earlier.start else None,
        spells=[streak(run) for run in spells[-context.cut(spells, most or MOST_SPELLS_LISTED, "spells") :]],
        longest_without=streak(gap) if gap else None,
    )
    return result.saying(resting_on(Basis(window, sources=tag.sources), _statements(result)))


def _statements(result: TagDays) -> Iterator[Statement]:
    def said(english: str, chinese: str, **values: object) -> Sentence:
        return Sentence(english, chinese, tag=tag_label(result.tag), **values)

    if not result.spells:
        yield Statement(GAP, said("None of these days is tagged “{tag}”.", "这段时间没有哪天标记了“{tag}”。"))
        return
    tagged, latest = result.days_tagged, result.spells[-1]
    topics = "count" if result.days_tagged_before else "count trend"
    yield Statement(topics, said("You tagged {days} as “{tag}”.", "你有{days}标记了“{tag}”。", days=tagged), tagged)
    english, chinese = "You last tagged “{tag}” {during}.", "你最近一次标记“{tag}”是{during}。"
    yield Statement("latest", said(english, chinese, during=during(latest.window)), latest.length)
    spells = [Sentence("{days}", "{days}", days=spell.window) for spell in result.spells]
    yield Statement("days", said("The latest days tagged “{tag}”:", "最近标记了“{tag}”的日子："), items=spells)
    if before := result.days_tagged_before:
        english = "You tagged {days} as “{tag}”, against {before} in as long a time before."
        chinese = "你有{days}标记了“{tag}”，之前同样长的时间里有{before}。"
        yield Statement("trend", said(english, chinese, days=tagged, before=before), tagged)
    if gap := result.longest_without:
        english = "Your longest run with no day tagged “{tag}” was {days}, {during}."
        chinese = "没有标记“{tag}”的最长一段是{days}：{during}。"
        yield Statement("without", said(english, chinese, days=gap.length, during=during(gap.window)), gap.length)
