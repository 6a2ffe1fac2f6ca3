"""Turns a file into passages: a reader per format, then one splitter."""
