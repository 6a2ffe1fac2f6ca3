"""From ranked passages to an answer: quoted, written and verified, or declined."""
