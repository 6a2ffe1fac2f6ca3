"""Tripdesk beside the usual design, and under load: `make bench`."""
