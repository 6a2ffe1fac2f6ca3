"""Plans as they are kept, shown, shared and exported."""
