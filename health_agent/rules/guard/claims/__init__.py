"""What a draft can get wrong without a figure. One kind of claim a file."""

from collections.abc import Iterator

from health_agent.rules.guard.claims.causes import cause_faults
from health_agent.rules.guard.claims.gaps import flag_faults, gap_faults
from health_agent.rules.guard.claims.links import link_faults
from health_agent.rules.guard.claims.ratios import ratio_faults
from health_agent.rules.guard.claims.trends import trend_faults
from health_agent.rules.guard.claims.unknowns import unknown_faults
from health_agent.rules.guard.claims.verdicts import verdict_faults
from health_agent.rules.guard.claims.writes import write_faults
from health_agent.rules.guard.faults import Fault
from health_agent.rules.guard.ledger import Ledger
from health_agent.rules.guard.reading.line import Line

__all__ = ["claim_faults", "flag_faults", "link_faults"]


def claim_faults(line: Line, ledger: Ledger) -> Iterator[Fault]:
    for faults in (cause_faults, gap_faults, ratio_faults, trend_faults, unknown_faults, verdict_faults, write_faults):
        yield from faults(line, ledger)
