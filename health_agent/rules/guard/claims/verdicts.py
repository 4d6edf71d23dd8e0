"""A tool's verdict, turned round: noise told as a real difference, a usual pulse as a high one."""

from collections.abc import Iterator

from health_agent.rules.guard.claims.plainly import said_outright
from health_agent.rules.guard.faults import Fault
from health_agent.rules.guard.ledger import Ledger
from health_agent.rules.guard.line import Line
from health_agent.rules.guard.text import Span, words
from health_agent.rules.guard.vocabulary import TOPICS

_BEYOND_NOISE = words(
    "significant(?:ly)?|(?:real|clear|genuine|meaningful) (?:difference|increase|decrease|drop|rise|change|link|association)",
    "(?:more than|beyond|outside) (?:normal |just |the )?(?:noise|chance)|(?:clearly|definitely) (?:higher|lower|more|less)",
    "显著|明显(?:更|高|低|多|少|相关)|超出了?正常波动",
)
_NO_FINDING = {"within_noise", "too_few_days", "no_clear_association"}
_RANGE = "(?:your |the |its )?(?:usual|normal|typical) range"
_STANDINGS = {
    "above": words(f"above {_RANGE}|高于你?(?:平时|正常)的?范围"),
    "below": words(f"below {_RANGE}|低于你?(?:平时|正常)的?范围"),
    "usual": words(f"(?:within|inside|in) {_RANGE}|[在于]你?(?:平时|正常)的?范围"),
}
# Single days may stand elsewhere than the window's mean.
_OF_SOME_DAYS = words("days?|nights?|streak|run|stretch|briefly|天|连续|日")
_DOWNPLAYED = words("too small|before|enough|to (?:be|call|count)|不")


def verdict_faults(line: Line, ledger: Ledger) -> Iterator[Fault]:
    tests = [result["verdict"] for tool in ("compare_periods", "relate_metrics") for result in ledger.results_of(tool)]
    if tests and set(tests) <= _NO_FINDING and not line.says(_DOWNPLAYED) and "noise" not in line.bare[-8:]:
        for span in said_outright(line, _BEYOND_NOISE):
            if not line.says(_NONE, Span(0, span.start)):
                reason = f"The verdict is `{tests[0]}`. Say that the data does not show a difference or a link."
                yield Fault("unknown", line.quote(line.clause_at(span.start)), reason)
    yield from _standing_faults(line, ledger)


_NONE = words("no|not|[a-z]+n't|cannot|没有?|无")


def _standing_faults(line: Line, ledger: Ledger) -> Iterator[Fault]:
    markers = [cue for cue in line.cues(TOPICS) if cue.meaning in ("resting_heart_rate", "hrv")]
    for standing, pattern in _STANDINGS.items():
        for span in said_outright(line, pattern):
            clause, named = line.clause_at(span.start), [cue for cue in markers if cue.start < span.start]
            if not named or (standing != "usual" and line.says(_OF_SOME_DAYS, clause)) or line.says(_THEIRS):
                continue
            held = {result[named[-1].meaning]["standing"] for result in ledger.results_of("get_recovery")}
            if held and standing not in held:
                yield Fault("direction", line.quote(clause), f"Its `standing` is `{min(held)}`. Say that.")


_THEIRS = words("you (?:said|mention[a-z]*)|this morning|single|one reading|你说|今早|单次")
