"""Fitting the classifier. Imported only when the cache is stale, as scikit-learn is large."""

from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from tripdesk_agent.understanding.learning.classifier import Classifier, Vector, softmax
from tripdesk_agent.understanding.learning.examples import Example

Features = dict[str, float]
Pairs = list[tuple[Example, Features]]

_HELD_OUT_EVERY = 5
_SHARPNESS_TRIED = np.arange(2, 12, 0.1, dtype=np.float32)
_OPERATOR_WEIGHT = 4.0
_OPERATOR_GAIN = 1.3
_OWN_WORDS = 2.5
_OVERRULING = {"out_of_scope": 0.3, "knowledge": 0.4}
_NEARLY_THE_SAME = 0.9


def train(examples: list[Example], features: list[Features]) -> Classifier:
    """Fits twice: without a fifth of the sentences to calibrate on them, then with all."""
    pairs = _without_overruled(list(zip(examples, features, strict=True)))
    held = [pair for pair in pairs if _held_out(pair[0])]
    trial = fit([pair for pair in pairs if not _held_out(pair[0])])
    held = [pair for pair in held if pair[0].intent in trial.intents]
    scores = np.array([trial.scores(found) for _, found in held])
    truth = [trial.intents.index(example.intent) for example, _ in held]
    sharpness = min(_SHARPNESS_TRIED, key=lambda factor: _log_loss(scores * factor, truth))
    return _favouring_operators(replace(fit(pairs), sharpness=float(sharpness)), pairs)


def _favouring_operators(classifier: Classifier, pairs: Pairs) -> Classifier:
    """Five sentences lose against five hundred, unless the words that only they use count more."""
    ours = {example.intent for example, _ in pairs if not example.operators}
    taught = {example.intent for example, _ in pairs} - ours
    used = Counter(name for e, found in pairs if e.intent != "out_of_scope" for name in found)
    weights = classifier.weights.copy()
    for intent in taught:
        column = classifier.intents.index(intent)
        weights[:, column] *= _OPERATOR_GAIN
        own = Counter(name for e, found in pairs if e.intent == intent for name in found)
        for name, count in own.items():
            if name[0] in "wyc":
                weights[classifier.columns[name], column] += _OWN_WORDS * count / (used[name] + 1)
    return replace(classifier, weights=weights)


def _without_overruled(pairs: Pairs) -> Pairs:
    """An operator who adds taxis overrules our examples that call taxis out of scope."""
    theirs = [at for at, (example, _) in enumerate(pairs) if example.operators]
    if not theirs:
        return pairs
    matrix = _vectorised(pairs)[0]
    nearest = (matrix @ matrix[theirs].T).max(axis=1).toarray().ravel()
    return [
        (example, found)
        for (example, found), likeness in zip(pairs, nearest, strict=True)
        if example.operators or likeness < _OVERRULING.get(example.intent, _NEARLY_THE_SAME)
    ]


def _vectorised(pairs: Pairs) -> tuple[Any, dict[str, int], Vector]:
    counts = Counter(name for _, found in pairs for name in found)
    columns = {name: column for column, name in enumerate(counts)}
    # The extra last entry is the rarity of a feature that no example has.
    rarity = np.sqrt(np.log(len(pairs) / np.array([*counts.values(), 1])) + 1).astype(np.float32)
    indices = np.array([columns[name] for _, found in pairs for name in found], np.int32)
    values = np.array([value for _, found in pairs for value in found.values()]) * rarity[indices]
    starts = np.cumsum([0, *(len(found) for _, found in pairs)], dtype=np.int32)
    return normalize(sparse.csr_matrix((values, indices, starts))), columns, rarity


def fit(pairs: Pairs) -> Classifier:
    matrix, columns, rarity = _vectorised(pairs)
    model = LinearSVC(C=1.0, dual=True, tol=0.05, random_state=0).fit(
        matrix,
        [example.intent for example, _ in pairs],
        [_OPERATOR_WEIGHT if example.operators else 1.0 for example, _ in pairs],
    )
    weights = np.ascontiguousarray(model.coef_.T, np.float32)
    bias = model.intercept_.astype(np.float32)
    return Classifier(model.classes_.tolist(), columns, rarity, weights, bias, 1.0)


def _held_out(example: Example) -> bool:
    return example.line % _HELD_OUT_EVERY == 0 and not example.operators


def _log_loss(scores: Vector, truth: list[int]) -> float:
    return float(-np.log(softmax(scores)[np.arange(len(truth)), truth] + 1e-9).mean())
