"""Turning an intent and what was mentioned into commands for the situation."""
