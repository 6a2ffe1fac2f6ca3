"""A trained linear model. Reading with it needs numpy alone."""

import io
import json
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]


@dataclass(frozen=True)
class Classifier:
    intents: list[str]
    columns: dict[str, int]
    rarity: Vector
    """Each feature's inverse document frequency."""
    weights: Vector
    """A row per feature, a column per intent."""
    bias: Vector
    sharpness: float
    """The factor that makes a softmax over the scores a calibrated probability."""

    def encode(self, features: dict[str, float]) -> tuple[list[int], Vector]:
        """Unseen features count towards the length, so a strange sentence scores low everywhere."""
        known = [name for name in features if name in self.columns]
        rows = [self.columns[name] for name in known]
        values = np.array([features[name] for name in known], np.float32) * self.rarity[rows]
        unseen = sum(value**2 for name, value in features.items() if name not in self.columns)
        length = math.sqrt(float(values @ values) + unseen * float(self.rarity[-1]) ** 2)
        return rows, values / np.float32(length or 1)

    def scores(self, features: dict[str, float]) -> Vector:
        rows, values = self.encode(features)
        scores: Vector = values @ self.weights[rows] + self.bias
        return scores

    def probabilities(self, features: dict[str, float]) -> dict[str, float]:
        shares = softmax(self.scores(features) * np.float32(self.sharpness))
        return dict(zip(self.intents, shares.tolist(), strict=True))

    @property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(name[2:] for name in self.columns if name.startswith("w "))

    def to_bytes(self) -> bytes:
        header = json.dumps([self.intents, list(self.columns), self.sharpness]).encode()
        file = io.BytesIO()
        np.savez(
            file,
            header=np.frombuffer(header, np.uint8),
            rarity=self.rarity,
            weights=self.weights,
            bias=self.bias,
        )
        return file.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Classifier":
        arrays = np.load(io.BytesIO(content), allow_pickle=False)
        intents, names, sharpness = json.loads(arrays["header"].tobytes())
        columns = {name: column for column, name in enumerate(names)}
        return cls(intents, columns, arrays["rarity"], arrays["weights"], arrays["bias"], sharpness)


def softmax(scores: Vector) -> Vector:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Vector = raised / raised.sum(axis=-1, keepdims=True)
    return shares
