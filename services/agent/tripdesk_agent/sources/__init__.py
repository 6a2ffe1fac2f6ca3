"""Answers to questions, from policy, a traveller's own files and the web."""

from tripdesk_agent.sources.knowledge import Answer, Knowledge
from tripdesk_agent.sources.settings import SourceSettings

__all__ = ["Answer", "Knowledge", "SourceSettings"]
