"""In "131 g, above your target of 150 g" both figures are real, and the word between them is not."""

from health_agent.core.calls import Fact
from health_agent.rules.guard.reading import stance
from health_agent.rules.guard.reading.setting import Setting
from health_agent.rules.guard.reading.text import words

_BELOW = "below|under|short of|lower than|less than|低于|不到"
_SIDE = words(f"(?P<below>{_BELOW})|beats?|exceeds?|above|over|higher than|more than|高于|超过|超出")
_YOUR_TARGET = words(r"(?:[\s(]|your|the|own|of|a|general|usual|range|你|的|平时|范围){0,40}+")
_MEASURED = ("mean", "value", "weekly", "median")
_YARDSTICKS = ("target", "guideline", "baseline")


def side_objection(setting: Setting, before: Fact, fact: Fact) -> str | None:
    """`before` is the fact of the figure just before this one."""
    previous, line = setting.previous, setting.line
    is_comparison = before.statistic in _MEASURED and fact.statistic in _YARDSTICKS and before.value != fact.value
    if not (previous and is_comparison) or (before.of, before.unit) != (fact.of, fact.unit):
        return None
    if setting.clause_says(stance.DENIED) or setting.clause_says(stance.SUPPOSED):
        return None
    sides = list(_SIDE.finditer(line.text, max(previous.end, setting.clause.start), setting.span.start))
    if len(sides) != 1 or not _YOUR_TARGET.fullmatch(line.bare, sides[0].end(), setting.span.start):
        return None
    if (before.value < fact.value) == bool(sides[0]["below"]):
        return None
    return f"{'above' if fact.value > before.value else 'below'} the figure that it is compared with"
