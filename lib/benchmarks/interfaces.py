"""Times the Python package beside NumPy and SciPy, and the program whose path is the argument."""

import json
import subprocess
import sys
import timeit
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import stats

import tailbound

SIZE = 1_000_000


def best(call: Callable[[], object], number: int = 1, repeat: int = 7) -> float:
    return min(timeit.repeat(call, number=number, repeat=repeat)) / number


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


def compare(work: str, ours: Callable[[], Any], peer: Callable[[], Any], repeat: int = 7) -> None:
    np.testing.assert_allclose(ours(), peer(), rtol=1e-6, atol=1e-6)
    mine, theirs = best(ours, repeat=repeat), best(peer, repeat=repeat)
    print(f"{work:32} {mine / SIZE * 1e9:8.2f} ns   peer {theirs / SIZE * 1e9:8.2f} ns   {theirs / mine:6.2f}x")


def time_arrays() -> None:
    rng = np.random.default_rng(1)

    def log_uniform(least: float, most: float) -> Any:
        return np.exp(rng.uniform(np.log(least), np.log(most), SIZE))

    n = log_uniform(100, 1e6).astype(np.int64)
    epsilon = log_uniform(0.1, 5) / (2 * np.sqrt(n))
    delta, budget, mean = log_uniform(1e-9, 0.2), log_uniform(1e-5, 0.5), rng.uniform(0.01, 0.99, SIZE)
    k = (mean * n).astype(np.int64)
    tail: dict[str, Any] = {"n": n, "epsilon": epsilon, "side": "upper"}
    compare(
        "hoeffding.tail", lambda: tailbound.hoeffding.tail(low=0, high=1, **tail), lambda: np.exp(-2 * n * epsilon**2)
    )
    compare(
        "bennett.tail",
        lambda: tailbound.bennett.tail(variance=0.1, max_deviation=1, **tail),
        lambda: bennett(n, epsilon),
    )
    compare(
        "bernoulli.tail", lambda: tailbound.bernoulli.tail(p=0.3, **tail), lambda: np.exp(-n * kl(0.3 + epsilon, 0.3))
    )
    compare(
        "subgaussian.radius",
        lambda: tailbound.subgaussian.radius(sigma=2, n=n, delta=delta, side="upper"),
        lambda: 2 * np.sqrt(-2 * np.log(delta) / n),
    )
    compare(
        "kl.upper_limit", lambda: tailbound.kl.upper_limit(mean=mean, budget=budget), lambda: bisection(mean, budget), 3
    )
    compare(
        "clopper_pearson.upper_limit",
        lambda: tailbound.clopper_pearson.upper_limit(k=k, n=n, delta=delta),
        lambda: stats.beta.isf(delta, k + 1, n - k),
        1,
    )


def time_call() -> None:
    seconds = best(lambda: tailbound.hoeffding.radius(low=0, high=1, n=1000, delta=0.05, side="both"), 100_000)
    print(f"one call of hoeffding.radius     {seconds * 1e9:8.0f} ns")


def time_program(program: str) -> None:
    command = [program, "markov", "tail", "--mean", "5", "--threshold", "20"]
    seconds = best(lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True), 20)
    print(f"the program, start to answer     {seconds * 1e3:8.2f} ms")
    count = 200_000
    request = {"function": "hoeffding.radius", "low": 0, "high": 1, "side": "both"}
    lines = "".join(json.dumps(request | {"n": n, "delta": 1 / n}) + "\n" for n in range(2, count + 2)).encode()
    seconds = best(lambda: subprocess.run([program, "batch"], input=lines, stdout=subprocess.DEVNULL, check=True), 1, 3)
    print(f"tailbound batch                  {count / seconds:8.0f} requests a second")


if __name__ == "__main__":
    time_arrays()
    time_call()
    time_program(sys.argv[1])
