"""Every model that crosses a service boundary, defined once."""
