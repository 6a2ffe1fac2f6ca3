"""News that waits for a traveller's next turn."""
