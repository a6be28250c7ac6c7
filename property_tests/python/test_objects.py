"""chernoff, the summary, the confidence sequences and the policies."""

import math
import pickle
from fractions import Fraction

import numpy as np
import pytest

import tailbound

READING = {"n": 100, "delta": 0.01, "side": "upper"}


def test_chernoff_reproduces_built_in_rates():
    poisson = tailbound.chernoff(lambda t: 3 * (tailbound.expm1(t) - t))
    assert poisson.radius(**READING) == pytest.approx(tailbound.poisson.radius(mean=3, **READING), rel=1e-10)
    normal = tailbound.chernoff(lambda t: Fraction(1, 18) * t**2)
    assert normal.radius(**READING, digits=12) == tailbound.subgaussian.radius(sigma="1/3", **READING, digits=12)
    assert normal.rate(epsilon=[1.0, 2.0], side="lower") == pytest.approx([4.5, 18], rel=1e-10)


def test_chernoff_refuses_what_it_cannot_certify():
    with pytest.raises(ValueError, match="log_mgf"):
        tailbound.chernoff(lambda t: -tailbound.log1p(-t) - t, high=2)
    with pytest.raises(TypeError, match="tailbound.exp"):
        tailbound.chernoff(lambda t: math.exp(t))
    with pytest.raises(TypeError, match="no `if`"):
        tailbound.chernoff(lambda t: t if t else 0)


def test_shards_merge_and_survive_pickling():
    data = np.random.default_rng(2).uniform(0, 7, 1000)
    whole, first, second = (tailbound.Summary(low=0, high=7) for _ in range(3))
    whole.add(data)
    first.add(data[:300])
    for value in data[300:]:
        second.add(value)
    first.merge(pickle.loads(pickle.dumps(second)))
    assert first.count == 1000
    interval = first.interval(method="maurer_pontil", delta=0.05)
    assert interval == whole.interval(method="maurer_pontil", delta=0.05)
    direct = tailbound.mean.interval(method="maurer_pontil", data=data, low=0, high=7, delta=0.05)
    assert interval == pytest.approx(direct, abs=7e-11)
    with pytest.raises(ValueError, match="data"):
        first.add([1.0, 8.0])
    assert first.count == 1000


@pytest.mark.parametrize(
    "make",
    [
        lambda: tailbound.NormalMixtureSequence(low=0, high=1, tuned_for=500, delta=0.01),
        lambda: tailbound.NormalMixtureSequence(sigma=0.5, tuned_for=500, log_delta=-5),
        lambda: tailbound.EmpiricalBernsteinSequence(low=0, high=1, delta=0.01),
        lambda: tailbound.BettingSequence(low=0, high=1, delta=0.01),
    ],
)
def test_sequences_close_in_on_the_mean(make):
    sequence = make()
    for value in np.random.default_rng(3).random(1000) < 0.3:
        sequence.add(float(value))
    low, high = sequence.interval()
    assert sequence.count == 1000
    assert 0.2 < low < 0.3 < high < 0.4


def test_policies():
    bandit = tailbound.Bandit.of_stacks(means=[1, 0.75], stacks=[[1] * 100, [0.75] * 100])
    outcome = tailbound.play(tailbound.ExploreThenCommit(arms=2, exploration=8), bandit, horizon=100)
    assert outcome.pulls == [92, 8]
    assert outcome.pseudo_regret.low <= 2 <= outcome.pseudo_regret.high
    for policy in (tailbound.Ucb(arms=2, sigma=0.5, horizon=500), tailbound.KlUcb(arms=2)):
        for _ in range(500):
            arm = policy.select()
            policy.update(arm, [0.2, 0.8][arm])
        assert policy.pulls[1] > 400
        with pytest.raises(ValueError, match="arm"):
            policy.update(-1, 0.5)
