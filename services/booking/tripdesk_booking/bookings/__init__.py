"""What travellers hold."""
