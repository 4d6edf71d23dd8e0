"""What every signal is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Literal

from health_agent.coach.exhibits import Exhibit
from health_agent.core.amounts import Amount
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.language.sentence import Sentence, together
from health_agent.language.statement import Basis, Statement

Status = Literal["act", "watch", "unknown", "ok"]
# Worst first. Not knowing ranks above fine, because it is not fine.
STATUS_WORDS: dict[Status, Sentence] = {
    "act": Sentence("Act", "需要行动"),
    "watch": Sentence("Watch", "留意"),
    "unknown": Sentence("Unknown", "未知"),
    "ok": Sentence("On track", "正常"),
}

# Long enough to hold two of every weekday, short enough to be about now.
HABIT_DAYS = 14
WEEK_DAYS, MOST_DAYS_OF_A_WEEK = 7, 5

TOO_NOISY = Sentence("The scale is too noisy so far. More weigh-ins would tell.", "体重波动太大，多称几次才能判断。")


@dataclass(frozen=True)
class Verdict:
    status: Status
    statement: Statement
    exhibits: Sequence[Exhibit] = ()
    # What would make an unknown known, where the statement says more than that.
    needs: Sentence | None = None
    # Figures that it rests on, and that the statement leaves unsaid.
    unsaid: Mapping[str, Amount] = field(default_factory=dict)

    @property
    def finding(self) -> Sentence:
        return self.statement.in_full

    @property
    def window(self) -> Window:
        assert self.statement.basis
        return self.statement.basis.window

    @property
    def evidence(self) -> dict[str, Amount]:
        """Its figures, by the names that the finding gives them. Programs read these names, so none may change."""
        figures: dict[str, Amount] = {}
        for name, part in self.finding.named_parts():
            if isinstance(part, Amount):
                figures[name if figures.get(name, part) is part else f"{part.of}_{name}"] = part
        return figures | dict(self.unsaid)


@dataclass(frozen=True)
class Signal:
    id: str
    title: Sentence
    rule: Sentence
    # Given the last day to judge.
    judge: Callable[[History, date], Verdict]
    # The metrics that it takes, or `lifting`. `|` stands between alternatives.
    rests_on: tuple[str, ...]


# The verdicts, the nudge and the plan all ask the same signals of the same history.
@lru_cache(maxsize=64)
def verdict_of(signal: Signal, history: History, end: date) -> Verdict:
    return signal.judge(history, end)


def stated(basis: Basis, *sentences: Sentence) -> Statement:
    """A finding that only the coach makes."""
    return Statement("signal", together(*sentences), basis=basis)


def unknown(window: Window, *reasons: Sentence) -> Verdict:
    return Verdict("unknown", stated(Basis(window), *reasons))


def graded(badness: float, watch_from: float, act_from: float) -> Status:
    # Rounded, so that a value exactly on a limit is not moved off it by floating point.
    badness, watch_from, act_from = (round(value, 9) for value in (badness, watch_from, act_from))
    return "act" if badness >= act_from else "watch" if badness >= watch_from else "ok"


def percent(share: float, of: str) -> Amount:
    """A rule's limit, as it is written in the rule."""
    return Amount(100 * share, "%", of, "guideline")
