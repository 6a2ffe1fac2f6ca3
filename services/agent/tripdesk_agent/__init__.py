"""Conversations: threads, understanding, flows and approvals."""
