"""Food and scale apps."""

from health_agent.sources.format import Format

FORMATS: tuple[Format, ...] = ()
