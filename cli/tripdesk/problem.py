class Problem(Exception):
    """Something the user can act on. It is printed as one message, and the exit status is 1."""
