"""The types that every layer shares. Nothing here knows of files, the database or a model."""
