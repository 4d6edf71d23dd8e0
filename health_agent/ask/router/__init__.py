"""Questions routed by rules: useful with no model, and safe with one."""

from health_agent.ask.router.router import Routed, Router

__all__ = ["Routed", "Router"]
