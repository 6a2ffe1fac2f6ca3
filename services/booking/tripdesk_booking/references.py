"""References that a traveller can read out: no 0, O, 1 or I, and never a plain word."""

import secrets

LETTERS, DIGITS = "ABCDEFGHJKLMNPQRSTUVWXYZ", "23456789"


def new_reference() -> str:
    places = (LETTERS, DIGITS, LETTERS, *[LETTERS + DIGITS] * 3)
    return "".join(map(secrets.choice, places))
