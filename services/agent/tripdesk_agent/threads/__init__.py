"""What is stored about conversations."""
