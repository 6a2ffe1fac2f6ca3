"""Documents, their indexes, retrieval and the local models."""
