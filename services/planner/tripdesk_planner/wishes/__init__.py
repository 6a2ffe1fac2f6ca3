"""From what a traveller asked, by form or in words, to a brief that can be solved."""
