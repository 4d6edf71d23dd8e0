"""What an import did, as a card for each file."""

from collections.abc import Iterable, Iterator

from health_agent.app import App
from health_agent.dashboard.data.importing import Batch
from health_agent.dashboard.folders import voice_of
from health_agent.dashboard.markup import Html, icon, notice, show, tag
from health_agent.dashboard.wording import in_order, listed
from health_agent.ingest.report import LISTED_AT_MOST, Report, series_label
from health_agent.language.english import capital, counted
from health_agent.language.voice import Voice


def show_refusals(batch: Batch) -> None:
    for refusal in batch.refusals:
        notice("act", refusal)


def show_reports(app: App, batch: Batch) -> None:
    show_refusals(batch)
    if not batch.reports:
        return
    if all(report.already_imported for report in batch.reports):
        notice("ok", "You have imported this before, so nothing changed.")
    else:
        notice("ok", "The rest is imported." if batch.refusals else "The import is done.")
    show(*(_card(report, voice_of(app)) for report in batch.reports), css="import-reports")


def _card(report: Report, voice: Voice) -> Html:
    about = voice.format("{}, {}", report.feed, report.span) if report.span else report.feed
    header = tag("header", tag("strong", report.name), tag("p", about, css="muted"))
    if report.already_imported:
        return tag("section", header, tag("p", "Already imported. Nothing changed."), css="import-report")
    chips = [
        tag("li", capital(series_label(one)), tag("b", f"{report.taken[one]:,}")) for one in in_order(report.taken)
    ]
    others = chips[LISTED_AT_MOST:]
    skipped = [f"{capital(what)} ({count:,})" for what, count in report.skipped.most_common()]
    return tag(
        "section",
        header,
        tag("p", tag("b", counted(report.taken.total(), "record")), " taken", css="taken"),
        tag("ul", *chips[:LISTED_AT_MOST], css="chips"),
        _folded(f"and {counted(len(others), 'more kind')}", tag("ul", *others, css="chips")) if others else "",
        tag("ul", *(tag("li", icon(name), tag("span", text)) for name, text in _notes(report, voice)), css="notes"),
        _folded(f"Skipped, as of no use here: {counted(len(skipped), 'kind')}", _list(skipped)) if skipped else "",
        _rejections(report) if report.rejected else "",
        css="import-report",
    )


def _notes(report: Report, voice: Voice) -> Iterator[tuple[str, str]]:
    """Each with its icon."""
    yield from (("info", note) for note in report.notes)
    if report.tags:
        yield "sell", f"Read as tags: {', '.join(report.tags)}. A day with no answer stays unknown."
    if report.shared_kinds:
        yield "merge", f"{capital(listed(report.shared_kinds))} came from several sources. Nothing is counted twice."
    if report.repeats:
        yield "content_copy", f"{counted(report.repeats, 'repeated record')} dropped."
    if report.workout_copies:
        yield "merge", f"{counted(report.workout_copies, 'workout')} joined to another record of the same session."
    if report.changed_days:
        yield "history", f"{counted(report.changed_days, 'day')} revised since an earlier import."
    if report.withdrawn_days:
        yield "history", f"{counted(report.withdrawn_days, 'day')} lost a value that this newer file no longer has."
    for kind, days in report.withdrawn.items():
        when = listed([voice.format("{}", day) for day in dict.fromkeys(days)], LISTED_AT_MOST)
        yield "history", f"{counted(len(days), kind)} taken out, which this newer file no longer has: {when}."
    for lost in report.outranked:
        said = "On {} ({}), values of this file give way to {}."
        yield "history", voice.format(said, counted(lost.days, "day"), lost.span, lost.winner)
    if report.partial_day:
        waits = "{} was not over when the file was made, so its totals wait for a later one."
        yield "hourglass_top", voice.format(waits, report.partial_day)
    if report.dated_later:
        yield "hourglass_top", f"{counted(report.dated_later, 'record')} left out, as dated after the file was made."
    if not report.rejected:
        yield "check", "Every row could be read."


def _rejections(report: Report) -> Html:
    title = f"{counted(report.rejected_count, 'row')} could not be read"
    return tag("details", tag("summary", title), _list(map(capital, report.rejections())), css="watch", open="")


def _folded(title: str, inside: Html) -> Html:
    return tag("details", tag("summary", title), inside)


def _list(lines: Iterable[str]) -> Html:
    return tag("ul", *(tag("li", line) for line in lines), css="lines")
