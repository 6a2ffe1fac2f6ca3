"""Wire contracts and plumbing that every service uses. No business rules."""
