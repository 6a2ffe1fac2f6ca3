"""Accounts, tokens, rate limits, the proxy and the web app's files."""
