"""A seeded, invented inventory over real cities."""
