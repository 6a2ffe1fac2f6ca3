"""Documents, their indexes, retrieval and the local models."""

import os

# ONNX Runtime reports to its makers by default, and reads this switch only as it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
