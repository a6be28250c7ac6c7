"""Times the Python package on large arrays, beside NumPy and SciPy."""

import time
import timeit
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from scipy import stats

import tailbound

SIZE = 1_000_000
# A function, our nanoseconds an element, and the peer's.
Comparison = tuple[str, float, float]


def best(call: Callable[[], object], repeat: int) -> float:
    return min(timeit.repeat(call, timer=time.process_time, number=1, repeat=repeat)) / SIZE * 1e9


def kl(x: Any, u: Any) -> Any:
    return x * np.log(x / u) + (1 - x) * np.log((1 - x) / (1 - u))


def bisection(mean: Any, budget: Any) -> Any:
    low, high = mean, np.ones_like(mean)
    for _ in range(20):
        middle = (low + high) / 2
        above = kl(mean, middle) > budget
        low, high = np.where(above, low, middle), np.where(above, middle, high)
    return high


def bennett(n: Any, epsilon: Any) -> Any:
    x = epsilon / 0.1
    return np.exp(-0.1 * n * ((1 + x) * np.log1p(x) - x))


def compare(work: str, ours: Callable[[], Any], peer: Callable[[], Any], repeat: int = 7) -> Comparison:
    np.testing.assert_allclose(ours(), peer(), rtol=1e-6, atol=1e-6)
    return work, best(ours, repeat), best(peer, repeat)


def comparisons() -> Iterator[Comparison]:
    rng = np.random.default_rng(1)

    def log_uniform(least: float, most: float) -> Any:
        return np.exp(rng.uniform(np.log(least), np.log(most), SIZE))

    n = log_uniform(100, 1e6).astype(np.int64)
    epsilon = log_uniform(0.1, 5) / (2 * np.sqrt(n))
    delta, budget, mean = log_uniform(1e-9, 0.2), log_uniform(1e-5, 0.5), rng.uniform(0.01, 0.99, SIZE)
    k = (mean * n).astype(np.int64)
    tail: dict[str, Any] = {"n": n, "epsilon": epsilon, "side": "upper"}
    yield compare(
        "hoeffding.tail", lambda: tailbound.hoeffding.tail(low=0, high=1, **tail), lambda: np.exp(-2 * n * epsilon**2)
    )
    yield compare(
        "bennett.tail",
        lambda: tailbound.bennett.tail(variance=0.1, max_deviation=1, **tail),
        lambda: bennett(n, epsilon),
    )
    yield compare(
        "bernoulli.tail", lambda: tailbound.bernoulli.tail(p=0.3, **tail), lambda: np.exp(-n * kl(0.3 + epsilon, 0.3))
    )
    yield compare(
        "subgaussian.radius",
        lambda: tailbound.subgaussian.radius(sigma=2, n=n, delta=delta, side="upper"),
        lambda: 2 * np.sqrt(-2 * np.log(delta) / n),
    )
    yield compare(
        "kl.upper_limit", lambda: tailbound.kl.upper_limit(mean=mean, budget=budget), lambda: bisection(mean, budget), 3
    )
    yield compare(
        "clopper_pearson.upper_limit",
        lambda: tailbound.clopper_pearson.upper_limit(k=k, n=n, delta=delta),
        lambda: stats.beta.isf(delta, k + 1, n - k),
        1,
    )
