"""Stage 4: passages laid out for a prompt."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def strongest_at_both_ends(best_first: Sequence[Item]) -> list[Item]:
    """Models attend least to the middle of a prompt, so the weakest passages go there."""
    return [*best_first[::2], *reversed(best_first[1::2])]


def numbered(texts: Sequence[str]) -> str:
    """A document cannot close its own tag, and so cannot pose as the rest of the prompt."""
    return "".join(
        f'<passage number="{number}">\n{text.replace("<", "‹")}\n</passage>\n'
        for number, text in enumerate(texts, 1)
    )
