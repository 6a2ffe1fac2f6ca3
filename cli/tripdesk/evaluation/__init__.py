"""Conversations as data, run against a desk and graded by the state that they leave."""
