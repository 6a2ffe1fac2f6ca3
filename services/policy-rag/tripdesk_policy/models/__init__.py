"""The local models, and the endpoint that can stand in for the encoder."""
