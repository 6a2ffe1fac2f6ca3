"""Pricing a set of changes, and committing it."""
