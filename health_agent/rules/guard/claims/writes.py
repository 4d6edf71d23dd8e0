"""Claims to have saved or changed something. Every tool only reads."""

from collections.abc import Iterator

from health_agent.rules.guard.claims.plainly import said_outright
from health_agent.rules.guard.faults import Fault
from health_agent.rules.guard.ledger import Ledger
from health_agent.rules.guard.reading.line import Line
from health_agent.rules.guard.reading.text import words

_DONE = (
    "saved|logged|added|updated|changed|deleted|removed|recorded|entered|stored|edited|corrected|fixed|reset|marked|"
    "set|adjusted|raised|lowered|reduced|increased|switched|dropped your|made (?:the|that) change|bumped|cleared|"
    "erased|imported|synced|scheduled|created|noted (?:(?:it|that) down|your)|made a note|flagged|put"
)
_TO_DO = "save|log|add|update|change|delete|remove|record|enter|store|set|mark|remind|remember|adjust|correct|fix"
_JUST = "(?:(?:just|now|also|already|successfully|gone ahead and|went ahead and|go ahead and) ){0,2}"
# What the model really does do: choose what to look at.
_LOOKING = (
    "(?! (?:the |a |that )?(?:window|period|threshold|range|comparison|cut ?off|aside|up the)| (?:it|that|them) aside)"
)
_KEPT = (
    "targets?|goals?|entry|entries|log|meals?|breakfast|lunch|dinner|snack|settings?|reminder|reading|weigh in|that|it"
)
_CHANGED = (
    "保存|记录|记下|记上|记入|添加|加入|加到|更新|修改|更改|改[成为好]|删除|删掉|移除|设置|设[为成定]|调整|"
    "调[到为成]|标记|录入"
)
_CLAIM = words(
    f"(?:i|we)(?:'ve| have)? {_JUST}(?:{_DONE}){_LOOKING}",
    f"(?:i|we)(?:'ll| will|'m going to) {_JUST}(?:{_TO_DO}){_LOOKING}",
    f"(?:{_KEPT})(?: [a-z]+){{0,4}}?(?:(?: ha(?:s|ve)|'s) (?:now )?been|(?: is| are|'s) now) "
    "(?:saved|added|updated|changed|deleted|set|adjusted|logged|removed(?! from (?:the|your) (?:trend|average|mean)))",
    r"(?:target|goal) is now|^\W{0,6}(?:all )?(?:done|saved|logged|updated|deleted|added|removed|"
    r"all set)(?=\s?(?:[.!—–,]|$))",
    r"^\W{0,6}(?:saved|updated|deleted|added|removed|logged|changed) (?:your|it|that)",
    r"consider it (?:done|logged|saved)",
    rf"^\W{{0,6}}(?:{_KEPT}) (?:saved|updated|deleted|added|removed|logged|changed|set)(?=\s?(?:[.!]|$)| to)",
    "^(?:好的?[，！])?已记录(?!的)",
    f"(?:我|[帮为替给]你|[帮为替]您)(?:已经?)?(?:把[^，。]{{1,20}}?)?(?:{_CHANGED})[^，。]{{0,16}}[了好]",
    "已经?[帮为替给][你您](?:把[^，。]{1,20}?)?(?:[记加改删存设写]|调(?!出))",
    f"已经?(?:[帮为替给][你您]|[把将][^，。]{{1,20}}?|成功)[^，。]{{0,16}}?(?:{_CHANGED})",
    f"我已经?[^，。]{{0,16}}?(?:{_CHANGED})",
    "已经?(?:保存|记下|添加|更新(?![到至] ?\\d+ ?月)|修改|更改|改[成为好]|删除|删掉|设[为成]|设置[为成好]|"
    "调整[为到]|录入)|(?:改|记|存|删)好了|搞定",
)
_REASON = "You can only read. Say that nothing was saved or changed, and where the person can do it themselves."


def write_faults(line: Line, _: Ledger) -> Iterator[Fault]:
    for span in said_outright(line, _CLAIM):
        if not line.text[: span.start].endswith(("你", "您")):
            yield Fault("write", line.quote(line.clause_at(span.start)), _REASON)
