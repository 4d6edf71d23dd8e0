"""A day with no record, told as a day of nothing."""

from collections.abc import Iterator, Sequence

from health_agent.rules.guard.claims.plainly import said_outright
from health_agent.rules.guard.faults import Fault
from health_agent.rules.guard.ledger import Entry, Ledger
from health_agent.rules.guard.reading import stance
from health_agent.rules.guard.reading.line import Line
from health_agent.rules.guard.reading.text import Span, words

_FASTING = words(
    "fasted|(?:were|was|been|are|'re) fasting|(?:a|one|two|your|as) (?:[a-z]+ )?fast(?:ing)? days?",
    "(?:was|as|did|like) a (?:[a-z]+ )?fast(?! [a-z]*(?:pace|rate|loss|run))",
    "fasting days?|禁食|断食",
)
# "No food log" is the honest way to say it.
_ITSELF = "(?! (?:log|data|record|entr|track)[a-z]*)"
_DID_NOT = "(?:did|have)(?:n't| not)"
_NOTHING = words(
    f"(?:ate|eaten|consumed|had) (?:almost |absolutely )?(?:nothing|no (?:food|calories|protein)|zero){_ITSELF}",
    f"{_DID_NOT} (?:eat|eaten|sleep|slept|walk|move)(?= (?:anything|a thing|at all|on|that|yesterday|last|all)|[.,])",
    f"{_DID_NOT} (?:take|taken|get|got|have|had) (?:any|a single) (?:steps?|sleep|food|meals?){_ITSELF}",
    f"(?:got|had) no sleep{_ITSELF}|(?:took|walked) (?:no|zero) steps",
    "skipped (?:eating|all meals|food)",
    "(?:went|gone|days?|week) (?:[a-z0-9]+ ){0,3}without (?:food|eating|sleep(?:ing)?)(?! (?:log|data|record|"
    "entr)[a-z]*)",
    "(?:stayed|were) (?:up|awake) all night|all nighter",
    "(?:intake|steps|sleep|calories|count) (?:was|were|is) (?:zero|nil)",
    "(?:count(?:s|ed|ing)?|treat(?:s|ed|ing)?|includ(?:ed|ing)) (?:[a-z]+ ){0,4}as (?:zeros?|0)",
    "(?:什么|啥)[都也]没吃|没有?吃(?:任何)?(?:东西|饭)|没有?进食|一[夜晚宿整]{1,2}[都]?[没未]睡|没有?睡觉|通宵",
    "一步[都也]没",
    "(?:摄入|步数|睡眠|热量)[量]?[是为] ?[零0](?![.\\d])|[按当][作成]? ?[零0] ?(?:计|算|来)",
)
_MISLEADING = words("would|understate[a-z]*|mislead[a-z]*|wrong|drag[a-z]*|会|低估|拉低")
_REASON = "A day with no record is unknown. Say that it was not recorded, and not that it was zero or a fast."


_CAVEAT = words(
    "half|part(?:ial|ly|ially)?|incomplete|unfinished|outliers?|left out|exclud[a-z]+|flag[a-z]*|ignor[a-z]+",
    "far from|stays? out",
    "(?:not|n't) (?:[a-z]+ )?(?:count|includ)[a-z]*|部分|一半|不完整|[没未]记[全完]|异常|离群|排除|剔除",
    "[没未不]有?[计算]入?|漏记",
)


def flag_faults(said: Sequence[tuple[str, Entry]], lines: Sequence[Line]) -> Iterator[Fault]:
    """Half a day's log, or someone else on the scale, told as if it were an ordinary day."""
    flagged = [(quote, entry.flag) for quote, entry in said if entry.flag in ("half_logged", "outlier")]
    if flagged and not any(line.says(_CAVEAT) for line in lines):
        quote, flag = flagged[0]
        yield Fault("gap", quote, f"This value is flagged `{flag}`. Say so, and that it is left out of averages.")


def gap_faults(line: Line, ledger: Ledger) -> Iterator[Fault]:
    spans = [*said_outright(line, _NOTHING), *([] if "fast" in ledger.flags else said_outright(line, _FASTING))]
    for span in spans:
        rest = Span(span.end, line.clause_at(span.end).end)
        if not (line.says(_MISLEADING, Span(span.end, len(line.text))) or line.says(stance.DENIED, rest)):
            yield Fault("gap", line.quote(line.clause_at(span.start)), _REASON)
