# A reply here replaces the built-in one of the same name.
chat:
  goodbye: Goodbye, and thank you for travelling with us.
