"""The catalogue's functions on single values."""

import inspect
import json
import math
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import tailbound
from tailbound import _core

RADIUS = {"low": 0, "high": 1, "n": 1000, "delta": 0.05, "side": "both"}


def test_floats_give_floats_on_the_safe_side():
    radius = tailbound.hoeffding.radius(**RADIUS)
    assert type(radius) is float
    exact = (Decimal(2 / Decimal(0.05)).ln() / 2000).sqrt()
    assert exact <= Decimal(radius) <= exact * (1 + Decimal("1e-11"))
    assert tailbound.hoeffding.sample_size(low=0, high=1, epsilon=0.05, delta=0.05, side="both") == 738


@pytest.mark.parametrize(
    "change",
    [
        {"n": np.int64(1000)},
        {"n": 1e3},
        {"high": np.float32(1)},
        {"side": "".join(["bo", "th"])},
        {"events": 1},
        {"digits": None},
    ],
)
def test_other_spellings_of_a_call_give_the_same_bits(change):
    assert tailbound.hoeffding.radius(**RADIUS | change) == tailbound.hoeffding.radius(**RADIUS)


@pytest.mark.parametrize("tenth", ["0.1", "1/10", Fraction(1, 10), Decimal("0.1"), Decimal("1E-1")])
def test_exact_numbers_decide_ties(tenth):
    assert tailbound.chebyshev.sample_size(variance=1, epsilon=tenth, delta="0.05", side="both") == 2000
    assert tailbound.markov.tail(mean=tenth, threshold=1, digits=30) == Decimal("0.1")


def test_long_integers_and_fractions_stay_exact():
    assert tailbound.markov.tail(mean=2**53 + 1, threshold=10**20, digits=20) == Decimal(2**53 + 1) / 10**20
    tiny = tailbound.markov.tail(mean=Fraction(1, 10**5000), threshold=1, digits=3)
    assert tiny == Decimal("1e-5000")


def test_several_results():
    low, high = tailbound.clopper_pearson.interval(k=30, n=1000, log_delta=math.log(0.05))
    assert 0.02 < low < 0.03 < high < 0.043
    assert tailbound.binomial.safe_size(p="1/3", fraction="2/3", delta="2^-128") == (368, 370)
    solution = tailbound.linear.asymptotic_constant(actions=[[1, 0], [0, 1]], theta=["1", "1/2"])
    assert solution.low <= 4 <= solution.high
    assert solution.allocation[0] == math.inf


@pytest.mark.parametrize("length", [1, 5, 4096, 4097])
@pytest.mark.parametrize(
    "form",
    [
        list,
        tuple,
        np.array,
        lambda xs: np.array(xs, np.float32),
        lambda xs: np.array(xs, ">f8"),
        lambda xs: np.repeat(xs, 2)[::2],
        lambda xs: np.frombuffer(b"." + np.array(xs).tobytes(), offset=1),
        np.ma.array,
        lambda xs: [int(x) if x % 1 == 0 else x for x in xs],
    ],
)
def test_every_form_of_a_list_gives_the_same_bits(form, length):
    sigmas = [1 + i / 4 for i in range(length)]
    total = tailbound.subgaussian.dependent_sum(sigmas=form(sigmas))
    assert total == tailbound.subgaussian.dependent_sum(sigmas=sigmas, digits=None)
    assert sum(sigmas) <= total < sum(sigmas) * (1 + 1e-11)


@pytest.mark.parametrize("form", [list, tuple, np.array, np.asfortranarray])
def test_every_form_of_a_matrix_gives_the_same_interval(form):
    actions = form([[1.0, 0.0], [0.5, 2.0], [0.0, 3.0]])
    found = tailbound.linear.divergence(actions=actions, pulls=[1, 2, 4], theta=[1, 0], alternative=[0, 1])
    assert type(found) is tailbound.Interval
    assert 20.7499 < found.low <= 20.75 <= found.high < 20.7501


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"actions": [[1.0, 0.0], [1.0]]}, "unequal length"),
        ({"actions": [1.0, 0.0]}, "actions is a flat list"),
        ({"actions": [[], []]}, "actions is empty"),
        ({"pulls": np.ones((2, 1))}, "pulls is a list of lists"),
        ({"pulls": []}, "pulls is empty"),
        ({"pulls": [1.0, -1.0]}, r"pulls\[1\] is -1"),
        ({"pulls": np.ma.array([1.0, 1.0], mask=[False, True])}, "masked"),
    ],
)
def test_a_bad_list_is_named(change, message):
    given = {"actions": np.eye(2), "pulls": [1, 2], "theta": [1, 0], "alternative": [0, 1]}
    with pytest.raises(ValueError, match=message):
        tailbound.linear.divergence(**given | change)


def test_log_delta_stands_in_place_of_delta():
    given = {"sigma": 1, "n": 2, "side": "upper"}
    assert 100 <= tailbound.subgaussian.radius(**given, log_delta=-1e4) < 100.000001
    for both in ({"delta": 0.5, "log_delta": -1.0}, {"log_delta": -1.0, "delta": 0.5}):
        with pytest.raises(ValueError, match="both given"):
            tailbound.subgaussian.radius(**given, **both)


def test_lists_of_any_kind():
    for sigmas in ([3.0, 4.0], (3, 4), np.array([3.0, 0, 4])[::2], ["3", Fraction(4)], [3.0, "4"]):
        assert tailbound.subgaussian.independent_sum(sigmas=sigmas, digits=9) == 5


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"delta": 95}, r"delta is 95, but must be a number in \(0, 1\]"),
        ({"delta": math.nan}, "delta is nan"),
        ({"delta": None}, "delta is missing"),
        ({"delta": "five percent"}, "delta: .* is not a number"),
        ({"delta": 1j}, "delta is of type complex"),
        ({"log_delta": -1.0}, "both given"),
        ({"n": 10.5}, "n is 10.5"),
        ({"n": 2**64}, "n is"),
        ({"side": "left"}, "upper, lower or both"),
        ({"evnts": 2}, "did you mean events"),
        ({"low": 2.0}, "low <= high"),
        ({"digits": 0}, "digits is 0"),
    ],
)
def test_bad_input_is_a_value_error_that_names_it(change, message):
    with pytest.raises(ValueError, match=message):
        tailbound.hoeffding.radius(**RADIUS | change)


def test_keywords_only():
    with pytest.raises(TypeError, match="keywords only"):
        tailbound.markov.tail(1.0, 2.0)


@pytest.mark.parametrize("entry", _core.entries(), ids=lambda entry: entry.name)
def test_every_function_has_its_signature_formula_and_hypotheses(entry):
    family, member = entry.name.split(".")
    function = getattr(getattr(tailbound, family), member)
    parameters = inspect.signature(function).parameters
    assert {name for name, *_ in entry.parameters} <= set(parameters)
    assert {parameter.kind for parameter in parameters.values()} == {inspect.Parameter.KEYWORD_ONLY}
    assert entry.formula in function.__doc__
    assert entry.sentence in function.__doc__


@pytest.mark.parametrize(
    "mean",
    [1 << 10**7, Fraction(1, 1 << 10**7), "2^99999999999", Decimal("1e999999999")],
    ids=lambda x: type(x).__name__,
)
def test_absurd_numbers_are_refused_without_being_written_out(mean):
    with pytest.raises(ValueError, match="mean.*limit"):
        tailbound.markov.tail(mean=mean, threshold=1)
    with pytest.raises(ValueError, match="sigmas.*limit"):
        tailbound.subgaussian.dependent_sum(sigmas=[1.0, mean])


def test_names_and_choices_made_at_run_time_mean_the_same():
    literal = tailbound.hoeffding.tail(low=0, high=1, n=100, epsilon=0.1, side="both")
    parsed = json.loads('{"low": 0, "high": 1, "n": 100, "epsilon": 0.1, "side": "both"}')
    assert tailbound.hoeffding.tail(**parsed) == literal
    assert tailbound.hoeffding.tail(**parsed | {"side": "".join(["up", "per"])}) < literal
