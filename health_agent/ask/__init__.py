"""Answering a question: routed by rules, worded by a model where there is one, and checked by code."""
