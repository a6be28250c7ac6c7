"""Brings Python values into the forms that the library takes. Nothing is rounded on the way."""

import numbers
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._core import Entry
from ._results import Interval, SafeSize, Solution

# Printing takes quadratic time, so what the library would refuse as too long is not printed first.
_MAX_BITS = 400_000


def plain(name: str, value: object) -> float | int | str:
    """A float, an int of 64 bits, or text that spells an exact number."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, float | np.float32 | np.float16):
        return float(value)
    if isinstance(value, numbers.Integral) and -(2**63) <= int(value) < 2**63:
        return int(value)
    if isinstance(value, Decimal):
        return str(value)
    if isinstance(value, numbers.Rational):
        if max(int(value.numerator).bit_length(), int(value.denominator).bit_length()) > _MAX_BITS:
            raise ValueError(f"{name} has more digits than the limit of 100000 characters for an exact number")
        # Decimal prints integers of any length, and str does not.
        return f"{Decimal(int(value.numerator))}/{Decimal(int(value.denominator))}"
    raise ValueError(f"{name} is of type {type(value).__name__}, but must be a float, int, Fraction, Decimal or str")


def _array(name: str, value: object) -> NDArray[Any]:
    if np.ma.is_masked(value):
        raise ValueError(f"{name} has masked elements")
    try:
        return np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{name} has rows of unequal length") from error


def _refuse_first(name: str, array: NDArray[Any], bad: NDArray[np.bool_], allowed: str) -> None:
    if bad.any():
        index = int(bad.argmax())
        raise ValueError(f"element {index}: {name} is {array.flat[index]}, but must be {allowed}")


def _numeric(name: str, value: object) -> NDArray[Any]:
    array = _array(name, value)
    if array.dtype.kind not in "biuf" or array.dtype.itemsize > 8:
        raise ValueError(f"{name} holds {array.dtype} values, but an array must hold floats or integers of 64 bits")
    if isinstance(value, list | tuple) and array.dtype.kind == "f" and (np.abs(array) >= np.float64(2**53)).any():
        # NumPy has rounded any long integer that stood among floats.
        given = np.array(value, dtype=object)
        rounded = [isinstance(x, numbers.Integral) and int(x) != y for x, y in zip(given.flat, array.ravel().tolist())]
        _refuse_first(name, given, np.array(rounded), "a double, as other elements are")
    return array


def doubles(name: str, value: object) -> NDArray[np.float64]:
    """Contiguous float64; the same memory if it is that already."""
    array = _numeric(name, value)
    if array.dtype.kind in "iu":
        _refuse_first(name, array, (array > 2**53) | (array < -(2**53)), "an integer that a double holds")
    return np.require(array, np.float64, ["C", "A"])


def _counts(name: str, value: object) -> NDArray[np.int64]:
    array = _numeric(name, value)
    allowed = "an integer of at most 2^63 - 1"
    if array.dtype.kind == "f":
        _refuse_first(name, array, (array != np.floor(array)) | (np.abs(array) >= np.float64(2**63)), allowed)
    elif array.dtype == np.uint64:
        _refuse_first(name, array, array >= np.uint64(2**63), allowed)
    return np.require(array, np.int64, ["C", "A"])


def _list(name: str, value: object) -> object:
    """Floats stay an array. Anything else goes element by element, which keeps exact numbers exact."""
    is_sequence = isinstance(value, list | tuple)
    if isinstance(value, list | tuple) and set(map(type, value)) != {float}:
        _array(name, value)
        array = np.array(value, dtype=object)
    else:
        array = _array(name, value)
    if array.ndim not in (1, 2):
        shape = "one value" if array.ndim == 0 and not is_sequence else f"an array of {array.ndim} dimensions"
        raise ValueError(f"{name} is {shape}, but must be a list")
    if array.dtype.kind in "biuf":
        return doubles(name, array)
    return [[plain(name, x) for x in row] if array.ndim == 2 else plain(name, row) for row in array.tolist()]


class Caller:
    """Calls one function in any way. The built-in function hands over what is more than plain floats."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._kinds = {name: kind for name, kind, _, _ in entry.parameters} | {"log_delta": "delta"}
        self._integer = [is_integer for _, is_integer, _ in entry.outputs]

    def __call__(self, *positional: object, **given: object) -> Any:
        if positional:
            raise TypeError(f"{self._entry.name} takes keywords only")
        arguments: dict[str, object] = {}
        columns: dict[str, NDArray[Any]] = {}
        for name, value in given.items():
            kind = self._kinds.get(name)
            if value is None:
                continue
            if kind in ("list", "matrix"):
                arguments[name] = _list(name, value)
            elif (
                isinstance(value, np.generic)
                or not isinstance(value, list | tuple | range)
                and not hasattr(value, "__array__")
            ):
                arguments[name] = plain(name, value)
            elif kind == "choice" or name == "digits":
                raise ValueError(f"{name} is a list, but must be one value")
            else:
                columns[name] = _counts(name, value) if kind in ("count", "events") else doubles(name, value)
        return self._batch(arguments, columns) if columns else self._single(arguments)

    def _single(self, arguments: dict[str, object]) -> Any:
        values, witness = (
            [Decimal(x) if isinstance(x, str) else x for x in part] for part in self._entry.evaluate(arguments)
        )
        return Solution(values[0], values[1], witness) if self._entry.is_solver else self.packed(values)

    def _batch(self, arguments: dict[str, object], columns: dict[str, NDArray[Any]]) -> Any:
        if "digits" in arguments:
            raise ValueError(f"digits needs single values, but {next(iter(columns))} is an array")
        try:
            shape = np.broadcast_shapes(*(column.shape for column in columns.values()))
        except ValueError as error:
            shapes = ", ".join(f"{name} {column.shape}" for name, column in columns.items())
            raise ValueError(f"the shapes do not broadcast: {shapes}") from error
        for name, column in columns.items():
            arguments[name] = column.item() if column.size == 1 else np.broadcast_to(column, shape).ravel()
        outputs = [np.empty(shape, np.int64 if integer else np.float64) for integer in self._integer]
        self._entry.evaluate_batch(arguments, outputs)
        return self.packed(outputs)

    def packed(self, values: Sequence[Any]) -> Any:
        if len(values) == 1:
            return values[0]
        return SafeSize(*values) if self._integer[0] else Interval(*values)
