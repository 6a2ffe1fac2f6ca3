"""Learning intents from example sentences."""
