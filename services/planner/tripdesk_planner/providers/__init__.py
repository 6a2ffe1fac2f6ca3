"""Outside services for places, routes and weather. Each is off unless configured."""
