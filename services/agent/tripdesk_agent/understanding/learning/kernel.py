"""Kernel ridge regression from a sentence's vector to its intent."""

import io
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tripdesk_agent.understanding.learning.classifier import Vector

MAX_EXAMPLES = 7000
"""Fitting holds a square matrix of this side: 200 MB."""
_GAMMA = 1.3
_RIDGE = 0.05


@dataclass(frozen=True)
class Kernel:
    intents: list[str]
    probe: Vector
    """The vector of a fixed sentence, which tells one encoder from another."""
    vectors: NDArray[np.float16]
    coefficients: Vector

    @classmethod
    def fit(cls, probe: Vector, vectors: Vector, labels: list[str]) -> "Kernel":
        from scipy.linalg import solve

        intents, halved = sorted(set(labels)), vectors.astype(np.float16)
        rounded = halved.astype(np.float32)
        likeness = _likeness(rounded @ rounded.T)
        likeness[np.diag_indices_from(likeness)] += _RIDGE
        wanted = (np.array(labels)[:, None] == np.array(intents)).astype(np.float32)
        # Transposed, it is the same matrix in the order that LAPACK solves without a copy.
        coefficients = solve(likeness.T, wanted, assume_a="pos", overwrite_a=True)
        return cls(intents, probe, halved, coefficients)

    def scores(self, vector: Vector) -> dict[str, float]:
        found = _likeness(self.vectors.astype(np.float32) @ vector) @ self.coefficients
        return dict(zip(self.intents, found.tolist(), strict=True))

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        np.savez(file, np.array(self.intents), self.probe, self.vectors, self.coefficients)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Kernel":
        intents, *arrays = np.load(io.BytesIO(content), allow_pickle=False).values()
        return cls(intents.tolist(), *arrays)


def _likeness(cosines: Vector) -> Vector:
    """In place."""
    cosines -= 1
    cosines *= _GAMMA
    return np.exp(cosines, out=cosines)
