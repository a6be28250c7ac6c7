"""Writes the type stubs into the directory, given as the argument, that holds the built module."""

import importlib
import sys
from itertools import groupby
from pathlib import Path
from typing import Any

from nanobind.stubgen import StubGen

HEADER = """\
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Literal, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._results import Interval, SafeSize, Solution

_Real: TypeAlias = float | Fraction | Decimal | str
_Count: TypeAlias = int | np.integer | float | str
_List: TypeAlias = ArrayLike | Sequence[_Real] | Sequence[Sequence[_Real]]
"""


def keywords(entry: Any, arrays: bool) -> str:
    wider = " | ArrayLike" if arrays else ""
    parts = []
    for name, kind, _, choices in entry.parameters:
        real = f"_Real{wider}"
        parts += {
            "real": [f"{name}: {real}"],
            "count": [f"{name}: _Count{wider}"],
            "delta": [f"delta: {real} | None = None", f"log_delta: {real} | None = None"],
            "events": [f"events: _Count{wider} = 1"],
            "choice": [f"{name}: Literal{choices}"],
        }.get(kind, [f"{name}: _List"])
    return ", ".join(parts)


def result(entry: Any, real: str, integer: str) -> str:
    is_integer = entry.outputs[0][1]
    part = integer if is_integer else real
    if len(entry.outputs) == 1:
        return part
    return f"{'Solution' if entry.is_solver else 'SafeSize' if is_integer else 'Interval'}[{part}]"


def overloads(entry: Any) -> str:
    forms = [
        (f"{keywords(entry, False)}, digits: None = None", result(entry, "float", "int")),
        (f"{keywords(entry, False)}, digits: int", result(entry, "Decimal", "int")),
    ]
    if keywords(entry, True) != keywords(entry, False):
        forms.append((keywords(entry, True), result(entry, "NDArray[np.float64]", "NDArray[np.int64]")))
    return "".join(
        f"    @overload\n    @staticmethod\n    def {entry.name.split('.')[1]}(*, {parameters}) -> {returns}:\n"
        f"        {entry.formula + '. ' + entry.sentence!r}\n"
        for parameters, returns in forms
    )


def main(directory: Path) -> None:
    sys.path.insert(0, str(directory))
    core = importlib.import_module("_core")
    generator = StubGen(core)
    generator.put(core)
    (directory / "_core.pyi").write_text(generator.get(), encoding="utf-8")
    families = groupby(core.entries(), lambda entry: entry.name.split(".")[0])
    classes = [f"\nclass {family}:\n{''.join(map(overloads, members))}" for family, members in families]
    # A float is also an ArrayLike; the first overload that fits is the right one.
    directive = '# mypy: disable-error-code="overload-overlap"\n'
    (directory / "_families.pyi").write_text(directive + HEADER + "".join(classes), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
