"""Tasks written as YAML steps: their format, their checks and the engine that runs them."""
