"""The coach's page."""
