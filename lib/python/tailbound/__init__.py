"""Certified concentration bounds: every result lies on the safe side of its formula's exact value.

Functions are grouped by family and take keywords only:

>>> import tailbound
>>> tailbound.hoeffding.sample_size(low=0, high=1, epsilon=0.05, delta=0.05, side="both")
738

A float means that double, and arrays broadcast. A Fraction, a Decimal or a string is exact, and `digits=` returns a
Decimal. Bad input is a ValueError.
"""

from ._chernoff import Inequality as Inequality
from ._chernoff import chernoff as chernoff
from ._core import Bandit as Bandit
from ._core import BettingSequence as BettingSequence
from ._core import EmpiricalBernsteinSequence as EmpiricalBernsteinSequence
from ._core import ExploreThenCommit as ExploreThenCommit
from ._core import Expression as Expression
from ._core import KlUcb as KlUcb
from ._core import NormalMixtureSequence as NormalMixtureSequence
from ._core import Outcome as Outcome
from ._core import Policy as Policy
from ._core import Summary as Summary
from ._core import Ucb as Ucb
from ._core import exp as exp
from ._core import expm1 as expm1
from ._core import log as log
from ._core import log1p as log1p
from ._core import play as play
from ._core import sqrt as sqrt
from ._families import *  # noqa: F403
from ._results import Interval as Interval
from ._results import SafeSize as SafeSize
from ._results import Solution as Solution
