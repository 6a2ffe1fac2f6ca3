"""The `tripdesk` command: the launcher, and a client of the gateway."""
