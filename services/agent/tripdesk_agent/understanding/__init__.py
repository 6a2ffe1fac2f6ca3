"""Local understanding: a message and its situation become commands, with no language model.

`parsing` finds what a message mentions, `learning` says which intent it has, and `meaning` turns
both into commands. `reader.py` ties the three together.
"""

from tripdesk_agent.understanding.reader import Understanding
from tripdesk_agent.understanding.second_opinion import Embed

__all__ = ["Embed", "Understanding"]
