"""Booking conversations while processes and stores are killed, and a check of what is left."""
