"""The catalogue: what can be visited, where, when and for how much."""
