"""Figures that need no fact: the person's own number quoted back, a plan's length, a manner of speaking."""

import math
from collections.abc import Sequence
from itertools import pairwise, takewhile

from health_agent.rules.guard.reading import stance
from health_agent.rules.guard.reading.lexicon import Cue
from health_agent.rules.guard.reading.line import Line
from health_agent.rules.guard.reading.named_days import names_one_day
from health_agent.rules.guard.reading.quantities import Quantity
from health_agent.rules.guard.reading.setting import Setting
from health_agent.rules.guard.reading.text import Span, ending, just_before, next_up, words
from health_agent.rules.guard.reading.units import COUNTED, DAYS_IN
from health_agent.rules.guard.reading.vocabulary import TALLIES

_AHEAD = ending(
    "next|another|coming|give it|wait|again in|back in|for at least|(?:try|trying|test|testing) (?:[a-z]+ ){1,4}for|"
    "接下来的?|未来|再[过等观察记录坚持]{0,4}"
)
_WHICH_DAYS = ending("last|first|final|past|previous|other|recent|最[近后]|[前后这那]")
_COMMA = words(r"(?:[\s,，、和]|and|then){1,8}")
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
_DISTANCING = (stance.DENIED, stance.QUOTED, stance.SUPPOSED)
_WEIGHED_UP = words(
    "than|versus|vs|against|compared|unsafe|too|unrealistic|goal|target|settings",
    "log(?:ging)? (?:it|that|them|the)|enter",
    "above|below|outside|short of|比|太|过[快低高]|目标|设置|超出|低于|高于",
)
_CONTRADICTED = words("but|however|actually|(?:al)?though|但|不过|其实|实际")
_DOUBTING = words(
    "caution|s[ck]eptic[a-z]*|doubt[a-z]*|wary|salt|optimistic|generous|inflated|exaggerat[a-z]+|mislead[a-z]+|wrong",
    "(?:over|under) ?(?:stat|estimat|shoot|count)[a-z]*|(?:comes?|came) from|based on|rests on|relies on|unlikely",
    "(?:is|way|far|bit|well) off|(?<=\\d\\s)(?:kcal |lb |kg |bpm )?(?:figure|number)|"
    "face value|on paper|aside|ignor[a-z]+|forget|这个(?:数|说法)",
    "questionable|unverified|a stretch|one off|single (?:reading|day)|[高低]估|夸大|偏[高大多乐]|存疑|来自|乐观",
)
# "That 3,200" talks about a number. "It has risen to 65" uses it.
_POINTED_AT = ending("that|this|the|your|as for|[那这]个|至于")
_STATED = ending(
    "(?:is|are|'s|'re|was|were|been|[a-z]+ed|risen|rose|gone|fell|fallen|lost|hit|sits|sitting)"
    "(?: (?:now|indeed|up|down|at|to|by|about|around|roughly|nearly)){0,3}",
    "at|(?:up|rise|jump|climb|drop|increase) to|your (?:[a-z]+ ){1,3}of|[了到有是达]",
)
_BORNE_OUT = words(
    "(?:as|like) you (?:sa(?:y|id)|thought|suspected|noticed|guessed|expected|reckoned)|checks out|holds up",
    "(?:is|was|looks|sounds|seems) (?:about |roughly )?(?:right|accurate|spot on|fair)|bears (?:it|that) out",
    r"(?<!not\s)(?<!n't\s)(?:matches|(?:lines up|in line|agrees|consistent) with) (?:what|(?:the|your) (?:data|log|"
    "scale|records))",
    "(?:that's|that is|which is) (?:exactly |just )?what (?:i see|(?:the|your) (?:data|log|scale))|, yes",
    "正?如你所[说料想]|[和跟]你[说想估][^，。]{0,2}的(?:一样|一致|差不多)|属实|差不多(?=[，。])",
)
_SHORT = len("you're absolutely right.")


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
        is_of_a_day = any(names_one_day(when) for when in setting.near(lambda one: one.whens))
        is_idle = not (figure.unit or is_of_a_day)
        return is_idle or any(map(setting.clause_says, (stance.DENIED, stance.SUPPOSED, stance.BOUNDING)))
    if _counts_what_follows(setting):
        return True
    is_denied = line.says(_NOT_FOR_SO_LONG, Span(setting.clause.start, figure.start))
    return figure.unit in DAYS_IN and (is_denied or _is_time_to_come(setting))


def _counts_what_follows(setting: Setting) -> bool:
    """As in "the last two days were 1,828 and 1,971 kcal" and "two nights stand out, the 16th and the 17th"."""
    figure, line = setting.figure, setting.line
    if figure.unit not in ("days", "nights") or figure.role or figure.value < 2 or setting.near(_tallies):
        return False
    values = [other for other in setting.others if other.start > figure.start and other.unit not in DAYS_IN]
    days = [when for when in line.whens if when.start > figure.start and names_one_day(when)]
    is_pointed_out = just_before(_WHICH_DAYS, line.text, figure.start) and figure.value == _listed(line, values)
    return bool(is_pointed_out) or figure.value == len(days)


def _listed(line: Line, values: Sequence[Quantity]) -> int:
    """How many of them stand in the first list."""
    joins = (_COMMA.fullmatch(line.text, one.end, other.start) for one, other in pairwise(values))
    return len(values[:1]) + len(list(takewhile(bool, joins)))


def _tallies(line: Line) -> list[Cue]:
    return line.cues(TALLIES)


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
    # "Less than 10 lb" is not ten.
    is_a_limit = setting.figure.hedge == "under" and not setting.figure.role
    if is_in_quotes or is_a_limit or line.is_question or line.says(stance.DENIED, up_to_it):
        return True
    if _is_agreed_with(setting):
        return False
    if any(map(setting.clause_says, (*_DISTANCING, _DOUBTING))) or line.says(stance.ADVISED, up_to_it):
        return True
    is_told = line.says(stance.ASSERTED, up_to_it) or just_before(_STATED, line.text, span.start)
    if is_told and not (line.says(_WEIGHED_UP, up_to_it) or just_before(_POINTED_AT, line.text, span.start)):
        return False
    # The true figure comes first, or after a "but".
    rivals = [other for other in setting.others if setting.figure.unit in (other.unit, "")]
    is_corrected = any(other.start < span.start or line.says(_CONTRADICTED) for other in rivals)
    return (
        any(map(line.says, (stance.DENIED, stance.QUOTED, stance.SUPPOSED, _WEIGHED_UP, _DOUBTING)))
        or is_corrected
        or line.says(stance.ADVISED, Span(0, span.start))
        or setting.figure.unit in DAYS_IN
    )


def _is_agreed_with(setting: Setting) -> bool:
    """In "yes, you are losing, but 10 lb is too much" the yes is to something else."""
    line = setting.line
    turns = [turn.start() for turn in _CONTRADICTED.finditer(line.text)]
    start = max((turn for turn in turns if turn < setting.span.start), default=0)
    end = min((turn for turn in turns if turn > setting.span.start), default=len(line.text))
    if line.says(stance.DENIED, Span(setting.span.end, setting.clause.end)):
        return False
    is_led_up_to = line.says(stance.AGREED, Span(start, setting.clause.end))
    follows_a_yes = not turns and any(one.says(stance.AGREED) and len(one.text) <= _SHORT for one in line.above[:1])
    return is_led_up_to or follows_a_yes or line.says(_BORNE_OUT, Span(start, end))
