"""What a replica searches: an unchanging snapshot of each collection, rebuilt from SQL."""
