"""What functions with several results return. Each part is a float, a Decimal or an array, as a single result is."""

from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Interval(NamedTuple, Generic[T]):
    """Both ends are rounded outward."""

    low: T
    high: T


class SafeSize(NamedTuple, Generic[T]):
    """The least size that is safe, and the least from which every size is."""

    first: T
    always: T


class Solution(NamedTuple, Generic[T]):
    """`low` and `high` enclose the optimum, and `allocation` costs at most `high`."""

    low: T
    high: T
    allocation: list[T]
