"""The plain-words summaries of the tools that have many."""
