"""Places, providers, the solver, the validator and itineraries."""
