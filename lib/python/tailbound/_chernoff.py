"""Chernoff's bound from a log-MGF that is written in Python."""

import math
from collections.abc import Callable

from ._calls import Caller
from ._core import Entry, Expression, chernoff_readings, lambda_variable


class Inequality:
    """The readings of one bound. They take the keywords that a family's do, without the family's own."""

    def __init__(self, readings: list[Entry]) -> None:
        callers = {entry.name.split(".")[1]: Caller(entry) for entry in readings}
        self.tail = callers["tail"]
        self.log_tail = callers["log_tail"]
        self.sum_tail = callers["sum_tail"]
        self.radius = callers["radius"]
        self.sum_radius = callers["sum_radius"]
        self.sample_size = callers["sample_size"]
        self.rate = callers["rate"]


def chernoff(log_mgf: Callable[[Expression], object], *, low: float = -math.inf, high: float = math.inf) -> Inequality:
    """The inequality with rate sup (lambda * epsilon - log_mgf(lambda)) over low < lambda < high.

    The caller promises that the terms are independent, and that log_mgf(lambda) is at least ln E exp(lambda (X - E X))
    on the range. It is called once, on a symbol, and may use + - * / **, abs, and tailbound.exp, expm1, log, log1p and
    sqrt. A range on which it cannot be shown to be defined is a ValueError.
    """
    return Inequality(chernoff_readings(log_mgf(lambda_variable()), low, high))
