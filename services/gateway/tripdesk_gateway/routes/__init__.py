"""The routes that the gateway answers itself. `proxy.py` passes on the rest."""
