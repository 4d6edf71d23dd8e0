"""Grades a history by fixed rules. Pure: no model, no database, no clock."""
