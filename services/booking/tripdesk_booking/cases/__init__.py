"""Support cases."""
