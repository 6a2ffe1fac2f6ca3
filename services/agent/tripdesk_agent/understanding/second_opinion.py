"""A sentence encoder's view of an unsure turn."""

from collections.abc import Awaitable, Callable, Sequence

Embed = Callable[[list[str]], Awaitable[Sequence[Sequence[float]]]]
