"""The tutorial's travel database, `travel2.sqlite`."""
