"""The few findings that matter most, which nobody asked for and so must clear a higher bar."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Literal

from health_agent.core.goals import goal_on
from health_agent.core.history import History
from health_agent.core.tags import PERIOD
from health_agent.core.window import Window
from health_agent.findings import coincidences
from health_agent.findings.changes import USUAL_DAYS, LastingStep, changes_in
from health_agent.findings.evidence import UNASKED
from health_agent.findings.experiments import judged
from health_agent.findings.factors import factors_among, watched_metrics
from health_agent.findings.link_statements import ToldLink
from health_agent.findings.links import LEAST_DAYS_A_SIDE, search_links
from health_agent.findings.phases import phase_statements, weight_course
from health_agent.findings.plateau import plateau_on
from health_agent.findings.plateau_statements import told_plateau
from health_agent.language.names import label, tag_label
from health_agent.language.sentence import Sentence, together
from health_agent.language.statement import Basis, Statement
from health_agent.language.voice import in_english

MOST_INSIGHTS = 6
MOST_OF_A_KIND = 3
# A change or an experiment that ended longer ago is history, which Trends shows.
NEWS_FOR_DAYS = 120
# A spell of losing or gaining is news once it is clear of water by this much, and has lasted this long.
NEWS_FROM_KG, NEWS_FROM_DAYS = 2.0, 42
# With fewer days than this, only a very large change or link would clear the bar.
ENOUGH_DAYS = 90
TOLD_WITH_A_PLATEAU = ("intake", "steps")

NOTHING_YET = Sentence(
    "Nothing stands out yet: no change or link in your data is clear enough to tell from chance.",
    "暂时没有值得一提的发现：你的数据里还没有哪个变化或关联明显到能排除偶然。",
)

InsightKind = Literal["plateau", "experiment", "change", "link", "phase"]


@dataclass(frozen=True)
class Insight:
    kind: InsightKind
    title: Sentence
    # The first is the finding, and has its chart.
    statements: Sequence[Statement]

    @property
    def subject(self) -> tuple[str, str]:
        """The same from one day to the next, while its figures move."""
        return self.kind, in_english(self.title)


@lru_cache(maxsize=4)
def insights(history: History, end: date) -> list[Insight]:
    """What calls for a decision comes first. Then each kind takes a turn, so that none crowds out the others."""
    year = Window.ending(end, USUAL_DAYS)
    weight = list(_weight(history, year))
    told = TOLD_WITH_A_PLATEAU if any(one.kind == "plateau" for one in weight) else ()
    metrics = [name for name in watched_metrics(history) if name not in told]
    kinds = [weight, _experiments(history, end), _changes(history, metrics, year), _links(history, year)]
    in_turns = [(turn, one) for kind in kinds for turn, one in zip(range(MOST_OF_A_KIND), kind, strict=False)]
    return [one for _, one in sorted(in_turns, key=lambda one: one[0])][:MOST_INSIGHTS]


def nothing_yet(history: History, end: date) -> Statement:
    said = together(NOTHING_YET, *what_it_would_take(history, end))
    return Statement("nothing_yet", said, basis=Basis(Window.ending(end, USUAL_DAYS)))


def what_it_would_take(history: History, end: date) -> list[Sentence]:
    """What would let more be found."""
    year, watched = Window.ending(end, USUAL_DAYS), watched_metrics(history)
    most_days = max((len(year.of(history.days(name))) for name in watched), default=0)
    wanted = []
    if most_days < ENOUGH_DAYS:
        english = "Keep recording. Most findings take about {enough} days of data, and the last year has {days}."
        chinese = "继续记录。多数发现需要约{enough}天的数据，近一年里只有{days}天。"
        wanted.append(Sentence(english, chinese, enough=ENOUGH_DAYS, days=most_days))
    if not {"sleep", "resting_heart_rate", "hrv"} & {*watched}:
        english = "Import sleep or heart data, which is where the effects of habits show soonest."
        wanted.append(Sentence(english, "导入睡眠或心率数据，生活习惯的影响在这些指标上最先显现。"))
    if not history.tags:
        english = "Tag days on the Data page, such as those with alcohol or a late meal, and those without."
        wanted.append(Sentence(english, "在数据页给日子加标签，比如哪天喝了酒、哪天没喝。"))
    one_sided = [
        tag_label(name)
        for name, tag in history.tags.items()
        if (days := year.of(tag.days)).sum() >= LEAST_DAYS_A_SIDE > (~days).sum() and name != PERIOD
    ]
    if one_sided:
        english = "Mark the days without {tags} too. A day with no answer is unknown, so there is nothing to compare."
        wanted.append(Sentence(english, "也请标出没有{tags}的日子。没回答的日子算未知，无法用来对比。", tags=one_sided))
    return wanted


def _weight(history: History, year: Window) -> Iterator[Insight]:
    course = weight_course(history, year.end)
    if all(heading == "steady" for heading, _ in course.spells) or not course.runs_on(course.spells[-1][1]):
        return
    if plateau := _plateau(history, year.end):
        yield plateau
        return
    phases = course.phases(year)
    change, days = phases[-1].change, phases[-1].window.days
    if phases[-1].direction != "steady" and abs(change.value) >= NEWS_FROM_KG and days >= NEWS_FROM_DAYS:
        yield Insight("phase", Sentence("Your weight", "体重"), phase_statements(history, phases, year)[:1])


def _plateau(history: History, end: date) -> Insight | None:
    found, aim = plateau_on(history, end), goal_on(history.goals, end).aim
    is_new = found.since and (end - found.since).days <= NEWS_FOR_DAYS
    # Someone who has chosen to hold or gain has ended their diet, and has not stalled.
    means_to_lose = aim == "lose" or (not aim and is_new and found.progress != "regaining")
    if not (found.split and means_to_lose):
        return None
    figures, statements = told_plateau(history, end)
    is_clear = figures.parts and figures.parts.total.estimate.chance <= UNASKED.chance
    return Insight("plateau", Sentence("Your weight loss", "减重进展"), statements) if is_clear else None


def _experiments(history: History, end: date) -> Iterator[Insight]:
    for experiment in reversed(history.experiments):
        if 0 <= (end - experiment.window.end).days <= NEWS_FOR_DAYS:
            title = Sentence("Experiment: {name}", "实验：{name}", name=experiment.name)
            yield Insight("experiment", title, judged(history, experiment).statements())


def _changes(history: History, metrics: list[str], year: Window) -> Iterator[Insight]:
    """Each metric's latest, and the latest of those first."""
    searched = (changes_in(history, name, year, UNASKED) for name in metrics)
    latest = [(max(one.found, key=lambda change: change.window.end), one) for one in searched if one.found]
    for change, changes in sorted(latest, key=lambda one: one[0].window.end, reverse=True):
        if (year.end - change.window.end).days > NEWS_FOR_DAYS:
            return
        name, statement = changes.days.metric.name, changes.statement_of(change)
        is_dated = isinstance(change, LastingStep) and not change.new_source
        also = coincidences.around(change.window.start, history, name) if is_dated else []
        beside = Statement("also_changed", coincidences.in_words(also, change.window.start), basis=statement.basis)
        yield Insight("change", label(name), [statement, beside] if also else [statement])


def _links(history: History, year: Window) -> Iterator[Insight]:
    plain = factors_among(history, sorted(watched_metrics(history)), year)
    for contrast in search_links(plain, plain, UNASKED).found:
        # One that something else accounts for is told when asked about, and is not volunteered.
        if not (told := ToldLink.of(contrast, plain)).rival:
            one, other = contrast.pairing.exposure.label, contrast.pairing.outcome.label
            yield Insight(
                "link", Sentence("{one} and {other}", "{one}与{other}", one=one, other=other), [told.statement]
            )
