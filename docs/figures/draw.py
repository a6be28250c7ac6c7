"""Draws the manual's figures, beside this file, from the library's own output."""

import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure

import tailbound


def tails(axes: Any) -> None:
    k = np.arange(11, 41)
    reading: dict[str, Any] = {"n": 100, "epsilon": k / 100 - 0.1, "side": "upper"}
    curves = {
        "Chebyshev": tailbound.chebyshev.tail(variance=0.09, **reading),
        "Hoeffding": tailbound.hoeffding.tail(low=0, high=1, **reading),
        "Bernstein": tailbound.bernstein.tail(variance=0.09, max_deviation=0.9, **reading),
        "Bennett": tailbound.bennett.tail(variance=0.09, max_deviation=0.9, **reading),
        "Bernoulli (kl)": tailbound.bernoulli.tail(p=0.1, **reading),
    }
    for label, curve in curves.items():
        axes.semilogy(k, curve, label=label)
    axes.semilogy(k, tailbound.binomial.at_least(k=k, n=100, p=0.1), "k.", label="exact")
    axes.set(title="100 trials with p = 0.1", xlabel="successes k", ylabel="bound on P(at least k)")


def widths(axes: Any) -> None:
    delta = np.logspace(-1, -8, 100)
    reading: dict[str, Any] = {"n": 1, "delta": delta, "side": "both"}
    axes.loglog(delta, tailbound.chebyshev.radius(variance=1, **reading), label="Chebyshev")
    axes.loglog(delta, tailbound.subgaussian.radius(sigma=1, **reading), label="subgaussian")
    axes.loglog(delta, tailbound.gaussian.radius(sigma=1, **reading), label="exactly normal")
    axes.invert_xaxis()
    axes.set(title="The price of confidence", xlabel="δ", ylabel="half-width, in σ/√n")


def kearns_saul(axes: Any) -> None:
    p = np.sin(np.linspace(0, np.pi / 2, 301)) ** 2
    axes.plot(p, np.full_like(p, tailbound.subgaussian.of_range(low=0, high=1)), label="Hoeffding's lemma")
    axes.plot(p, tailbound.subgaussian.of_bernoulli(p=p), label="Q(p)")
    axes.plot(p, np.sqrt(p * (1 - p)), label="standard deviation")
    axes.set(title="Subgaussian constants of a Bernoulli variable", xlabel="p", ylabel="σ")


def intervals(axes: Any) -> None:
    data = np.random.default_rng(1).beta(10, 30, 500)
    methods: list[Any] = ["hoeffding", "kl", "hoeffding_bentkus", "dkw", "audibert", "maurer_pontil", "betting"]
    for method in methods:
        ends = tailbound.mean.interval(method=method, data=data, low=0, high=1, delta=0.05)
        axes.plot(ends, [method, method], "|-", color="C0", markersize=10)
    axes.axvline(0.25, color="black", linestyle=":", label="true mean")
    axes.invert_yaxis()
    axes.set(title="95% intervals from 500 draws of Beta(10, 30)", xlabel="mean")


def sequence(axes: Any) -> None:
    chance = random.Random(1)
    sequences: dict[str, Any] = {
        "normal mixture": tailbound.NormalMixtureSequence(low=-1, high=1, tuned_for=2000, delta=0.05),
        "empirical Bernstein": tailbound.EmpiricalBernsteinSequence(low=-1, high=1, delta=0.05),
        "betting": tailbound.BettingSequence(low=-1, high=1, delta=0.05),
    }
    values = [-float(chance.random() < 0.10) + float(chance.random() < 0.13) for _ in range(20_000)]
    looks = np.unique(np.geomspace(100, len(values), 150).astype(int))
    for index, (label, running) in enumerate(sequences.items()):
        ends = []
        for look in looks:
            for value in values[running.count : look]:
                running.add(value)
            ends.append(running.interval())
        axes.semilogx(looks, ends, color=f"C{index}")[0].set_label(label)
    axes.axhline(0.03, color="black", linestyle=":", label="true lift")
    axes.set(title="95% confidence sequences", xlabel="pairs of visitors", ylabel="lift of B over A", ylim=(-0.2, 0.25))


def regret(axes: Any) -> None:
    means, runs = [0.5, 0.4, 0.3], 50
    horizons = [int(horizon) for horizon in np.geomspace(100, 30_000, 15)]
    bound = tailbound.ucb.regret(gaps=["0", "0.1", "0.2"], horizon=horizons, sigma=0.5)
    axes.semilogx(horizons, bound, "k--", label="UCB: certified bound")
    policies: dict[str, Callable[[int], tailbound.Policy]] = {
        "UCB": lambda horizon: tailbound.Ucb(arms=3, sigma=0.5, horizon=horizon),
        "KL-UCB": lambda _: tailbound.KlUcb(arms=3),
    }
    bandits = [tailbound.Bandit.bernoulli(means=means, seed=seed) for seed in range(runs)]
    for label, make in policies.items():
        outcomes = [
            [tailbound.play(make(n), bandit, horizon=n).pseudo_regret.high for bandit in bandits] for n in horizons
        ]
        axes.semilogx(horizons, np.mean(outcomes, axis=1), label=f"{label}: mean of {runs} simulated runs")
    axes.set(title="Bernoulli arms with means 0.5, 0.4 and 0.3", xlabel="horizon", ylabel="regret")


def main() -> None:
    matplotlib.rcParams.update({"svg.hashsalt": "tailbound", "axes.spines.top": False, "axes.spines.right": False})
    for draw in (tails, widths, kearns_saul, intervals, sequence, regret):
        figure = Figure(figsize=(6.8, 3.8), layout="constrained")
        axes = figure.subplots()
        draw(axes)
        axes.grid(alpha=0.25)
        axes.legend(frameon=False)
        figure.savefig(Path(__file__).with_name(f"{draw.__name__}.svg"), metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
