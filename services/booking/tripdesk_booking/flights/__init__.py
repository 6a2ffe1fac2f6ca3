"""Flight status and disruptions."""
