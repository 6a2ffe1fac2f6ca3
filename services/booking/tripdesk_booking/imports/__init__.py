"""Loads an operator's own inventory, all or nothing."""
