"""Inventory, fare rules, quotes, bookings, the ledger and support cases."""
