"""The search pipeline. `pipeline.py` runs the stages; each other module is one of them."""
