"""The private PostgreSQL server in the data folder. docs/database-server.md describes how it works."""

from health_agent.store.server.lifecycle import private_server

__all__ = ["private_server"]
