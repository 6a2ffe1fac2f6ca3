"""The record of money and of who did what."""
