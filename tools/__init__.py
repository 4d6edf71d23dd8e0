"""The thirteen read-only tools: one a file, with its arguments, its result, its work and its plain words."""
