"""Finding the places, dates, amounts and known words of a message."""
