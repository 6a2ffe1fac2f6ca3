"""Bookings that belong together, and proposals that change them as one."""
