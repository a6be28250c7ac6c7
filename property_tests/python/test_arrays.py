"""Arrays broadcast, and give what single calls do."""

import threading
import tracemalloc

import numpy as np
import pandas as pd
import pytest

import tailbound


def tail(**given):
    return tailbound.bennett.tail(
        **{"variance": 0.1, "max_deviation": 1, "n": 50, "epsilon": 0.1, "side": "both"} | given
    )


def test_broadcasting_equals_single_calls():
    rng = np.random.default_rng(1)
    given = {
        "variance": rng.uniform(0, 1, (3, 1, 1)),
        "n": rng.integers(1, 1000, (7, 1)),
        "epsilon": rng.uniform(-0.1, 1, 22)[::2],
    }
    result = tail(**given)
    assert result.shape == (3, 7, 11)
    assert np.array_equal(result, np.vectorize(lambda **one: tail(**one))(**given))


@pytest.mark.parametrize(
    "n", [[10, 20], (10, 20), range(10, 30, 10), np.array([10, 20], ">i4"), np.array([10.0, 20]), pd.Series([10, 20])]
)
def test_columns_of_any_type(n):
    assert tail(n=n).tolist() == [tail(n=10), tail(n=20)]


def test_shapes_with_one_element_or_none():
    assert tail(n=np.array([], int)).shape == (0,)
    assert tail(n=np.array([[50]])).tolist() == [[tail()]]
    assert tail(events=[1, 3]).tolist() == [tail(), tail(events=3)]


def test_integer_results_and_pairs():
    sizes = tailbound.hoeffding.sample_size(low=0, high=1, epsilon=[0.05, 0.01], delta="0.05", side="both")
    assert sizes.dtype == np.int64
    assert sizes.tolist() == [738, 18445]
    low, high = tailbound.clopper_pearson.interval(k=[0, 3], n=10, delta=0.05)
    assert (low[1], high[1]) == tailbound.clopper_pearson.interval(k=3, n=10, delta=0.05)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"variance": [1, 1, -1]}, "element 2: variance is -1"),
        ({"n": [1, 2.5]}, "element 1: n is 2.5"),
        ({"n": np.array([1, 2**63], np.uint64)}, "element 1: n"),
        ({"epsilon": np.array([1, 2**53 + 1])}, "element 1: epsilon"),
        ({"epsilon": [1e17, 2**53 + 1]}, "element 1: epsilon"),
        ({"n": [[2.0], [np.int64(2**53 + 1)]]}, "element 1: n"),
        ({"epsilon": pd.Series([0.1, None])}, "element 1: epsilon is nan"),
        ({"epsilon": np.ma.array([0.1, 0.2], mask=[0, 1])}, "masked"),
        ({"epsilon": ["0.1", "0.2"]}, "epsilon holds"),
        ({"epsilon": [0.1, 0.2], "n": [1, 2, 3]}, "do not broadcast"),
        ({"epsilon": [0.1, 0.2], "digits": 5}, "digits"),
    ],
)
def test_a_bad_array_is_named(given, message):
    with pytest.raises(ValueError, match=message):
        tail(**given)


def test_a_contiguous_column_is_not_copied():
    frame = pd.DataFrame({"epsilon": np.linspace(0, 1, 1_000_000)})
    tracemalloc.start()
    result = tail(epsilon=frame["epsilon"])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1.1 * result.nbytes


def test_other_threads_run_during_a_batch():
    """Only if the worker lets go of the interpreter lock can this thread see its output half written."""
    means = np.full(10_000_000, 0.3)
    out = np.zeros_like(means)
    entry = next(entry for entry in tailbound._core.entries() if entry.name == "kl.upper_limit")
    worker = threading.Thread(target=entry.evaluate_batch, args=({"mean": means, "budget": 0.1}, [out]))
    seen_unfinished = False
    worker.start()
    while worker.is_alive():
        seen_unfinished |= bool(out[0] > 0 and out[-1] == 0)
    assert seen_unfinished
    assert out[-1] == out[0]
