"""A week, a month or a year against the time before: what changed, the records, and what did not."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import lru_cache
from itertools import chain

import numpy as np
import pandas as pd

from health_agent.core.amounts import Amount, Interval, count
from health_agent.core.history import History
from health_agent.core.part import Part
from health_agent.core.tags import PERIOD
from health_agent.core.window import Window
from health_agent.findings.cardio_records import cardio_records
from health_agent.findings.changes import USUAL_DAYS, LevelChange, changes_in
from health_agent.findings.daily import Days, days_of, paired, sources_of
from health_agent.findings.evidence import ASKED, UNASKED, Reach
from health_agent.findings.factors import watched_metrics
from health_agent.findings.lift_records import latest_of_each_lift, records_set
from health_agent.findings.makers import not_comparable
from health_agent.findings.phases import weight_course
from health_agent.findings.weight import WeightTrend, usual_window, weight_trend
from health_agent.language.names import label, tag_label
from health_agent.language.phrases import averaged, by_how_much, had, on_day
from health_agent.language.sentence import Sentence, together
from health_agent.language.statement import GAP, Basis, Chart, Statement, resting_on
from health_agent.stats.inference import difference_of_means, discoveries

# One week is too noisy a yardstick, so a short period is set against this many days before it.
USUAL_OVER_DAYS = 28
# A best day is a record once it beats this many earlier days.
RECORD_AFTER_DAYS = 90
BEST_DAY_METRICS = ("steps", "exercise_minutes")
MOST_RECORDS_SAID = 6
MOST_BEGINNINGS_SAID = 10


class ReviewedMetric(Part):
    metric: str
    mean: Amount
    earlier_mean: Amount | None
    # Null where either period has too few days, or the source changed.
    difference: Interval | None

    @property
    def as_change(self) -> Sentence:
        assert self.difference
        english, chinese = "{averaged}, about {moved} than before", "{averaged}，比之前{moved}左右"
        return Sentence(english, chinese, averaged=averaged(self.mean), moved=by_how_much(self.difference))

    @property
    def as_item(self) -> Sentence:
        return Sentence("{metric} ({mean})", "{metric}（{mean}）", metric=label(self.metric), mean=self.mean)


class ReviewedTraining(Part):
    sessions: Amount
    # What as many days held at the earlier rate. Null where the log does not reach back.
    earlier_sessions: Amount | None


@dataclass(frozen=True)
class PeriodReview:
    window: Window
    earlier: Window
    changed: list[ReviewedMetric]
    unchanged: list[ReviewedMetric]
    not_compared: list[ReviewedMetric]
    # Why, for those of them that another maker measured in the earlier period.
    unlike: dict[str, Sentence]
    notes: list[Sentence]
    # Each says its own day.
    began: list[Sentence]
    weight: WeightTrend
    training: ReviewedTraining | None
    # Each says its own day.
    records: list[Sentence]
    tagged_days: dict[str, Amount]
    days_with_data: int
    sources: list[str]

    def statements(self) -> list[Statement]:
        basis = Basis(self.window, sources=self.sources, notes=self.notes, against=Basis(self.earlier))
        if not self.days_with_data:
            said = Sentence("Nothing was recorded from {window}.", "{window}没有任何记录。", window=self.window)
            return [Statement(GAP, said, basis=Basis(self.window, names_its_days=True))]
        first, *rest = resting_on(basis, self._statements())
        return [replace(first, topics=f"review {first.topics}"), *(replace(one, supports="review") for one in rest)]

    def _statements(self) -> Iterator[Statement]:
        if self.changed:
            both = Window(min(self.earlier.start, self.window.start), max(self.earlier.end, self.window.end))
            charts = [
                Chart("metric", one.metric, both, ((self.earlier, one.earlier_mean), (self.window, one.mean)))
                for one in self.changed
                if one.earlier_mean
            ]
            items = [one.as_change for one in self.changed]
            yield Statement("changed", Sentence("What changed:", "有变化的："), items=items, charts=charts)
        elif not self.began and len(self.unchanged) > len(self.not_compared):
            yield Statement(
                "changed", Sentence("No daily figure of yours clearly changed.", "各项日常指标都没有明显变化。")
            )
        if self.began:
            heading = Sentence("What began in this time:", "这期间出现的变化：")
            yield Statement("began", heading, items=self.began, basis=Basis(self.window, sources=self.sources))
        if self.weight.rate:
            yield self.weight.rate_statement(is_now=False)
        if self.training:
            yield Statement("training", _training_in_words(self.training), self.training.sessions)
        if self.records:
            is_cut = len(self.records) > MOST_RECORDS_SAID
            heading = Sentence("Some of your records:", "部分新纪录：") if is_cut else Sentence("Records:", "新纪录：")
            yield Statement("records", heading, items=self.records[:MOST_RECORDS_SAID])
        if self.tagged_days:
            tags = [
                Sentence("{tag} on {days}", "{tag}{days}", tag=tag_label(name), days=days)
                for name, days in self.tagged_days.items()
            ]
            yield Statement("tags", Sentence("You tagged {tags}.", "你标记了：{tags}。", tags=tags))
        too_little = [one for one in self.not_compared if one.metric not in self.unlike]
        for topic, english, chinese, metrics in (
            ("unchanged", "On average, no clear change: {all}.", "平均值没有明显变化的：{all}。", self.unchanged),
            ("not_compared", "Too little to compare: {all}.", "记录不足、无法对比的：{all}。", too_little),
        ):
            if metrics:
                yield Statement(topic, Sentence(english, chinese, all=[one.as_item for one in metrics]))
        if self.unlike:
            yield Statement("not_compared", together(*self.unlike.values()))
        if not self.weight.rate and (mean := self.weight.weigh_ins.mean):
            english, chinese = "Your trend weight was about {weight}.", "你的趋势体重约为{weight}。"
            yield Statement("weight", Sentence(english, chinese, weight=self.weight.weight or mean))


def period_review(history: History, window: Window, earlier: Window | None = None) -> PeriodReview:
    earlier = earlier or window.previous(max(window.days, USUAL_OVER_DAYS))
    each = [days for name in watched_metrics(history) if (days := days_of(history, name, window)).mean]
    pairs = [paired(history, days, earlier) for days in each]
    reviewed = [_reviewed(days, before) for days, before in pairs]
    unlike = {days.metric.name: (days, before) for days, before in pairs if not days.is_like(before)}
    compared = [(one, one.difference) for one in reviewed if one.difference]
    believed = discoveries([difference.estimate.chance for _, difference in compared], ASKED.false_share)
    searched = Window.ending(window.end, max(window.days, USUAL_DAYS))
    lasting = {name: changes_in(history, name, searched, UNASKED).found for name in watched_metrics(history)}
    # A lasting change has passed a harder test already, so a difference that it explains needs only its own interval.
    explained = {name for name, found in lasting.items() if any(one.window.end > earlier.start for one in found)}
    changed = [
        one
        for (one, difference), is_so in zip(compared, believed, strict=True)
        if is_so or (one.metric in explained and difference.excludes_zero)
    ]
    weight, sessions = _weight(history, window), window.of(history.sessions)
    rows = [*(days.rows for days in each), window.of(weight.weigh_ins.rows), sessions]
    tagged = {name: int(window.of(tag.days).sum()) for name, tag in history.tags.items() if name != PERIOD}
    return PeriodReview(
        window,
        earlier,
        changed=changed,
        unchanged=[one for one, _ in compared if one not in changed],
        not_compared=[one for one in reviewed if not one.difference],
        unlike={name: not_comparable(name, days.maker, before.maker) for name, (days, before) in unlike.items()},
        notes=[note for days, before in pairs for note in days.maker_notes or before.maker_notes],
        began=_began(history, window, chain(*lasting.values())),
        weight=weight,
        training=_training(history, window, earlier),
        records=records_in(history, window),
        tagged_days={name: count(days, "days", "tag") for name, days in tagged.items() if days},
        days_with_data=len(np.unique(np.concatenate([one.index.to_numpy("datetime64[D]") for one in rows]))),
        sources=list(dict.fromkeys(source for one in rows for source in sources_of(one))),
    )


def _reviewed(days: Days, before: Days) -> ReviewedMetric:
    assert days.mean
    # Two devices differ by more than a person does.
    is_one_source = days.metric.rule == "food" or _main_source(before) == _main_source(days)
    enough = min(days.ruling.reach, before.ruling.reach) >= Reach.ESTIMATE
    is_like = days.is_like(before)
    estimate = difference_of_means(days.counted, before.counted) if enough and is_one_source and is_like else None
    return ReviewedMetric(
        metric=days.metric.name,
        mean=days.mean,
        earlier_mean=before.mean if is_like else None,
        difference=estimate and days.change(estimate),
    )


def _began(history: History, window: Window, changes: Iterable[LevelChange]) -> list[Sentence]:
    """The latest lasting changes and phases that began in it, oldest first. One mean of a long period hides them."""
    dated = [(one.window.start, one.in_words) for one in changes]
    phases = weight_course(history, window.end).phases(window)
    # A single phase is told by the period's own rate.
    dated += [(one.start, one.told) for one in phases if len(phases) > 1]
    return [said for day, said in sorted(dated, key=lambda one: one[0]) if day in window][-MOST_BEGINNINGS_SAID:]


def _main_source(days: Days) -> list[str]:
    return days.rows["source"].mode().tolist()[:1]


def _weight(history: History, window: Window) -> WeightTrend:
    """A week is too short for the scale to show a rate, so that comes from the weeks up to its end."""
    trend = weight_trend(history, window)
    return trend if trend.rate or not trend.weight else weight_trend(history, usual_window(history, window.end))


def _training(history: History, window: Window, earlier: Window) -> ReviewedTraining | None:
    now, before = (len(one.of(history.sessions)) for one in (window, earlier))
    if not now and not before:
        return None
    reaches_back = history.sessions.index[0].date() <= earlier.start + timedelta(7)
    usual = count(round(before * window.days / earlier.days), "sessions", "sessions") if reaches_back else None
    return ReviewedTraining(sessions=count(now, "sessions", "sessions"), earlier_sessions=usual)


def _training_in_words(training: ReviewedTraining) -> Sentence:
    english, chinese = "You recorded {sessions} of training", "你记录了{sessions:number}次训练"
    if training.earlier_sessions:
        english, chinese = (
            english + ", against a usual {usual:number}",
            chinese + "，之前同样长的时间里约{usual:number}次",
        )
    return Sentence(english + ".", chinese + "。", sessions=training.sessions, usual=training.earlier_sessions)


@lru_cache(maxsize=4)
def records_in(history: History, window: Window) -> list[Sentence]:
    """Best days, lifts and sessions. Each says its own day, and has no full stop."""
    lifts = latest_of_each_lift(records_set(history, window))
    cardio = reversed(cardio_records(history, window))
    return [
        *_best_days(history, window),
        *(one.sentence for one in lifts),
        *(on_day(one.day, one.in_words) for one in cardio),
    ]


def _best_days(history: History, window: Window) -> Iterator[Sentence]:
    for name in filter(history.coverage.__contains__, BEST_DAY_METRICS):
        days = days_of(history, name, window)
        earlier = history.days(name).loc[: pd.Timestamp(window.start - timedelta(1)), "value"]
        if len(earlier) >= RECORD_AFTER_DAYS and days.counted.max() > earlier.max():
            most = had(name, days.amount(days.counted.max(), "max"))
            said = Sentence("{had}, your most in a day", "{had}，创单日新高", had=most)
            yield on_day(days.counted.index[int(days.counted.argmax())].date(), said)
