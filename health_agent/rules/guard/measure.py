"""Is a figure said in its fact's unit, over its period, and of its metric and subject?"""

from health_agent.core.calls import Fact
from health_agent.core.catalog import CATALOG
from health_agent.rules.guard import stance
from health_agent.rules.guard.ledger import Entry
from health_agent.rules.guard.lexicon import Cue
from health_agent.rules.guard.line import Line, subject_key
from health_agent.rules.guard.named_days import names_one_day
from health_agent.rules.guard.rounding import is_in_hours
from health_agent.rules.guard.setting import Setting
from health_agent.rules.guard.text import Span, words
from health_agent.rules.guard.units import COUNTED, DAYS_IN, PERIODS, UNITS, base_unit, can_mean
from health_agent.rules.guard.vocabulary import CALLED, DIRECTIONS, STATISTICS, TALLIES, TOPIC_UNITS, TOPICS

_WEEKLY = words("weekly|per week|an? week|each week|rate|pace|[每一/]周|速度|/ ?w(?:ee)?k")
_FULLY = words("fully|complete(?:ly)?|in full|(?<!不)完整")
_WITH_TARGETS = {"intake", "protein"}
_KINDS_OF_DAY = {"weekends", "weekdays", "training days", "rest days"}
# A heading of more than this many characters is a sentence of its own.
_SHORT_HEADING = 24
_TALLY_OF_FIELD = {
    "half_logged": "half_logged",
    "missing": "missing",
    "on_target": "met",
    "failed": "failed",
    "logged": "logged",
    "with_data": "logged",
    "counted": "logged",
    "set_count": "sets",
}


def unit_objection(setting: Setting, entry: Entry) -> str | None:
    said, fact = setting.figure.unit, entry.fact
    held = base_unit(fact.unit)
    if not said:
        return None if entry.is_field or setting.figure.value else "a count"
    is_length = said in DAYS_IN and held in ("days", "nights")
    if can_mean(said, held) or is_length or is_in_hours(setting.figure, fact) or (said, held) == ("clock", "min"):
        return None
    spelled = UNITS.at(held.lower(), 0)
    return None if spelled and spelled.end == len(held) and spelled.meaning == said else f"in {fact.unit}"


def period_objection(setting: Setting, entry: Entry) -> str | None:
    fact, cues = entry.fact, setting.line.cues(PERIODS)
    if fact.unit == "clock" or fact.of in ("window", "list"):
        return None
    own = setting.attached(cues)[:1] or setting.before(cues)[-1:] or setting.after(cues)[:1]
    said = {cue.meaning for cue in own or [cue for label in setting.line.labels for cue in label.cues(PERIODS)]}
    if fact.unit in COUNTED and not setting.attached(cues) and "week" not in said:
        return None
    held = _periods(fact)
    if said and held and not said & held:
        return f"a figure for {_PERIOD_WORDS[min(held)]}"
    if _is_one_day_told_as_many(setting, entry):
        return f"the value of one day, {fact.day}"
    if fact.unit.endswith("/week") and not setting.context_says(_WEEKLY):
        return "a rate for a week, so say so"
    return None


def _is_one_day_told_as_many(setting: Setting, entry: Entry) -> bool:
    """As in "you eat 2,216 kcal a day" and "last week you ate 2,054 kcal in all", where one day had that much."""
    if not (entry.fact.day and entry.fact.statistic == "value" and len(entry.peers) > 1) or setting.figure.role:
        return False
    statistics = {cue.meaning for cue in setting.near(lambda line: line.cues(STATISTICS))}
    whens = [when for line in (setting.line, *setting.line.labels) for when in line.whens]
    if any(map(names_one_day, whens)) or statistics & {"min", "max"} or entry.fact.of in ("load", "estimated_max"):
        return False
    is_daily = any(cue.meaning == "day" for cue in setting.near(lambda line: line.cues(PERIODS)))
    return (is_daily and not setting.line.says(stance.BOUNDING)) or ("total" in statistics and bool(whens))


_PERIOD_WORDS = {
    "day": "a day",
    "week": "a week",
    "month": "a month",
    "session": "a session",
    "whole": "its whole window",
}


def _periods(fact: Fact) -> set[str]:
    """What a fact can be said to be "per". Nothing, for a level such as weight, where the words do no harm."""
    is_aim = fact.statistic in ("target", "guideline")
    if fact.unit.endswith("/week") or fact.statistic == "weekly" or (fact.of == "exercise_minutes" and is_aim):
        return {"week"}
    is_weight_change = fact.of in ("weight", "estimated_max") and fact.statistic == "change"
    if (fact.statistic in ("total", "count") or is_weight_change) and fact.window and not fact.day:
        days = fact.window.days
        return {"day" if days == 1 else "week" if days == 7 else "month" if 28 <= days <= 31 else "whole"}
    if fact.unit.endswith("/day") or (fact.of in CATALOG and CATALOG[fact.of].adds_up and fact.unit != "%"):
        return {"day"}
    return set()


def topic_objection(setting: Setting, entry: Entry) -> str | None:
    fact = entry.fact
    unit, names = base_unit(fact.unit), {fact.of, *CALLED.get(fact.of, ())}
    if entry.pair:
        pair = {*entry.pair, *(name for metric in entry.pair for name in CALLED.get(metric, ()))}
        named = {cue.meaning for cue in setting.line.cues(TOPICS)} & set(CATALOG)
        return f"between {' and '.join(entry.pair)}" if named - pair and not set(entry.pair) <= named else None
    if fact.path.startswith("metrics.") and fact.unit == "days":
        covered = {cue.meaning for cue in setting.near(lambda line: line.cues(TOPICS))} & set(CATALOG)
        return f"of {fact.of}" if covered and not covered & names else None
    if fact.path.endswith("on_target") and fact.of in _WITH_TARGETS:
        aimed = {cue.meaning for cue in setting.near(lambda line: line.cues(TOPICS))} & _WITH_TARGETS
        return f"of {fact.of}" if aimed and fact.of not in aimed else None
    if unit in COUNTED or fact.of == "clock" or (unit == "%" and fact.of not in ("weight", "body_fat")):
        return None
    if fact.statistic == "change":
        names.add("gap")
        # "You eat 452 kcal less than you burn" is the deficit.
        if fact.unit == "kcal/day" and setting.near(lambda line: _comparatives(line.cues(DIRECTIONS))):
            names |= {"intake", "expenditure"}

    def rivals(line: Line) -> list[Cue]:
        return [cue for cue in line.cues(TOPICS) if unit in TOPIC_UNITS[cue.meaning]]

    objection = f"of {fact.of.replace('_', ' ')}"
    if near := setting.near(rivals):
        return None if any(cue.meaning in names for cue in near) else objection
    if any(cue.meaning in names for cue in setting.anywhere(TOPICS)):
        return None
    headings = [line for line in setting.line.above if len(line.text) <= _SHORT_HEADING and not line.quantities]
    farther = setting.unclaimed(rivals(setting.line)) + [cue for line in headings for cue in rivals(line)]
    if fact.of in CATALOG:
        # "HRV was 57.6 bpm": no rival for the unit, and plainly not resting heart rate.
        named = setting.leading(setting.line.cues(TOPICS))
        farther += [cue for cue in named if cue.meaning in CATALOG and cue.meaning != "weight"]
    return objection if farther and fact.statistic not in ("given", "guideline") else None


def _comparatives(cues: list[Cue]) -> list[Cue]:
    return [cue for cue in cues if cue.meaning in ("less", "more")]


def subject_objection(setting: Setting, entry: Entry) -> str | None:
    fact = entry.fact
    own = subject_key(fact.subject or "")
    if not (own or entry.is_overall) or fact.of in ("window", "list") or setting.figure.unit in DAYS_IN:
        return None

    def rivals(line: Line) -> list[Cue]:
        return [cue for cue in line.subjects if _family(cue.meaning) == _family(own, fact)]

    said = setting.near(rivals) or (setting.unclaimed(rivals(setting.line)) if own else [])
    if not said and fact.unit == "sessions" and setting.leading(setting.line.subjects):
        # "You benched 13 times", of all strength training.
        said = [cue for cue in setting.leading(setting.line.subjects) if _family(cue.meaning) == "named"]
    if entry.is_overall:
        is_of_one = (
            len(said) == 1 and (setting.attached(said) or setting.leading(said)) and setting.figure.role != "whole"
        )
        return "of all of them together" if is_of_one else None
    # "Bench" may be the only bench press that the result has, whatever its full name.
    fits = (cue.meaning == own or (cue.meaning in own and _is_short_for(cue, setting, own)) for cue in said)
    return f"of {fact.subject}" if said and not any(fits) else None


def _is_short_for(cue: Cue, setting: Setting, own: str) -> bool:
    return own.startswith(cue.meaning) or any(one.meaning == own for line in setting.lines for one in line.subjects)


def _family(subject: str, fact: Fact | None = None) -> str:
    """Only like subjects compete: a squat may well be done on a weekend, in strength training."""
    if subject in _KINDS_OF_DAY:
        return "day"
    is_activity = subject in ("running", "strength training", "cycling", "swimming", "walking", "hiking", "yoga")
    if is_activity or (
        fact
        and fact.path.startswith(("by_activity", "total", "session_count"))
        or (fact and fact.of == "sessions" and not fact.subject)
    ):
        return "activity"
    return "" if subject == "other days" else "named"


def tally_objection(setting: Setting, entry: Entry) -> str | None:
    """ "Two days were missing", where two were half-logged."""
    fact = entry.fact
    if fact.unit not in ("days", "nights", "sets") or setting.figure.role == "whole":
        return None
    field = fact.path.removesuffix(".value").rpartition(".")[2]
    held = next((tally for name, tally in _TALLY_OF_FIELD.items() if name in field), None)
    if fact.of == "window" and field == "days":
        return None
    cues = [cue for cue in setting.line.cues(TALLIES) if (cue.meaning == "failed") == (fact.unit == "sets")]
    said = setting.attached(cues) or setting.before(cues) + setting.after(cues)
    if field == "days_with_data" and fact.of == "intake" and entry.counts_flagged and _says_fully(setting):
        return "the count of days with any log, half-logged ones too"
    if held and said and held not in {cue.meaning for cue in said}:
        return f"the count in `{field}`"
    return None


def _says_fully(setting: Setting) -> bool:
    end = min(setting.clause.end, setting.following.start if setting.following else setting.clause.end)
    return setting.line.says(_FULLY, Span(setting.clause.start, end))
