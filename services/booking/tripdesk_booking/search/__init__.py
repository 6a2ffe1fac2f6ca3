"""From a search to a page of offers."""
