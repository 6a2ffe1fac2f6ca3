"""Documents in SQL, and the background work that makes them searchable."""
