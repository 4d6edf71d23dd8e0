"""Lifting apps."""

from health_agent.sources.format import Format
from health_agent.sources.lifting import liftosaur_csv

FORMATS: tuple[Format, ...] = (liftosaur_csv.FORMAT,)
