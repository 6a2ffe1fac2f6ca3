"""Measurements of the product against its targets. See docs/figures.md."""
