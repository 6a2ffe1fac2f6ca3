"""From resolved wishes to timed days. Pure: no store, no network and no clock."""
