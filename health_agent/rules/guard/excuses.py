"""Figures that need no fact: the person's own number quoted back, a plan's length, a manner of speaking."""

import math
from collections.abc import Sequence

from health_agent.rules.guard.reading import stance
from health_agent.rules.guard.reading.quantities import Quantity
from health_agent.rules.guard.reading.setting import Setting
from health_agent.rules.guard.reading.text import Span, ending, just_before, next_up, words
from health_agent.rules.guard.reading.units import COUNTED, DAYS_IN
from health_agent.rules.guard.reading.vocabulary import TALLIES

_AHEAD = ending(
    "next|another|coming|give it|wait|again in|back in|for at least|接下来的?|未来|再[过等观察记录坚持]{0,4}"
)
_ARRIVING = words("reach|hit|get (?:to|there)|arrive|goal|take|达到|目标")
_LASTING = words("persists?|lasts|continues?|goes on|keeps up|持续")
_NOT_FOR_SO_LONG = words("never|没有?(?:出现)?连续|不到连续")
# How a failed set is logged.
_SHOWN_AS = ending("as|with|at|[为是]")
_OF_DISCOURSE = next_up(
    "(?:[a-z]+ )?(?:things?|reasons?|ways?|options?|points?|caveats?|notes?|steps to|questions?|takeaways?|"
    "explanations?)",
    "(?:[a-z]+ )?(?:possibilities|causes?|priorit(?:y|ies)|tips?|ideas?)|[件点种条]",
    "个(?:原因|建议|问题|可能|方面|办法|选择)",
)
_DISTANCING = (stance.DENIED, stance.QUOTED, stance.SUPPOSED, stance.ADVISED)
_WEIGHED_UP = words(
    "than|versus|vs|against|compared|unsafe|too|unrealistic|goal|target|settings",
    "log(?:ging)? (?:it|that|them|the)|enter",
    "above|below|outside|short of|比|太|过[快低高]|目标|设置|超出|低于|高于",
)
_CONTRADICTED = words("but|however|actually|though|但|不过|其实|实际")


def is_rhetorical_one(setting: Setting) -> bool:
    """In "one bad night means little" nothing is counted. In "one day is missing" something is."""
    figure = setting.figure
    is_one = figure.in_words and figure.value == 1 and figure.unit in (*COUNTED, *DAYS_IN)
    return is_one and not setting.attached(setting.line.cues(TALLIES))


def is_manner_of_speaking(setting: Setting) -> bool:
    figure, line = setting.figure, setting.line
    if not figure.unit and figure.value <= 5 and _OF_DISCOURSE.match(line.text, figure.end):
        return True
    if not figure.value:
        if figure.unit == "reps" and just_before(_SHOWN_AS, line.text, figure.start):
            return True
        # "A gap, not 0 kcal", "the interval includes 0".
        return any(map(setting.clause_says, (stance.DENIED, stance.SUPPOSED, stance.BOUNDING))) or not figure.unit
    is_denied = line.says(_NOT_FOR_SO_LONG, Span(setting.clause.start, figure.start))
    return figure.unit in DAYS_IN and (is_denied or _is_time_to_come(setting))


def _is_time_to_come(setting: Setting) -> bool:
    line, span = setting.line, setting.span
    if line.says(stance.OFFERED) or line.is_question or setting.clause_says(_LASTING):
        return True
    is_ahead = just_before(_AHEAD, line.text, span.start) or " more " in line.text[span.start : span.end]
    is_advice = setting.clause_says(stance.ADVISED) and not setting.clause_says(stance.ASSERTED)
    return bool(is_ahead or is_advice) and not setting.clause_says(_ARRIVING)


def was_asked(figure: Quantity, asked: Sequence[Quantity]) -> bool:
    said = figure.in_minutes()
    return any(
        (math.isclose(one.value, figure.value) and (not one.unit or not figure.unit or one.unit == figure.unit))
        or (one.in_minutes().unit == said.unit and math.isclose(one.in_minutes().value, said.value))
        for one in asked
    )


def is_held_at_a_distance(setting: Setting) -> bool:
    """Whether the person's number is quoted, denied, supposed or weighed up, and not told as so."""
    line, span = setting.line, setting.span
    is_in_quotes = line.text.count('"', 0, span.start) % 2 or "「" in line.text[: span.start]
    up_to_it = Span(setting.clause.start, span.end)
    if is_in_quotes or line.says(stance.DENIED, up_to_it):
        return True
    is_agreed = line.says(stance.AGREED, Span(0, setting.clause.end)) or any(
        above.says(stance.AGREED) and len(above.text) < len("you're absolutely right.") + 1 for above in line.above[:1]
    )
    if is_agreed and not line.says(_CONTRADICTED):
        return False
    if any(map(setting.clause_says, _DISTANCING)):
        return True
    if line.says(stance.ASSERTED, up_to_it) and not line.says(_WEIGHED_UP, up_to_it):
        return False
    return any(map(line.says, (*_DISTANCING, _WEIGHED_UP, _CONTRADICTED))) or setting.figure.unit in DAYS_IN
