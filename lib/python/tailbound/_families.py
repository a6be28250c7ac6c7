"""One module a family, with the catalogue's functions."""

import sys
from types import ModuleType

from ._calls import Caller
from ._core import Entry, entries


def docstring(entry: Entry) -> str:
    keywords, lines = [], []
    for name, kind, allowed, _ in entry.parameters:
        keywords += {"delta": ["delta=None", "log_delta=None"], "events": ["events=1"]}.get(kind, [name])
        lines.append(f"{name}: {allowed}" + {"delta": "; or log_delta, its logarithm"}.get(kind, ""))
    lines.append("digits: return a Decimal with this many significant digits")
    rounding = {(True,): "Rounded up", (False,): "Rounded down", (True, True): "Rounded up"}.get(
        tuple(up for _, _, up in entry.outputs), "Rounded outward"
    )
    needs = f" Needs {entry.requirement}." if entry.requirement else ""
    return (
        f"{entry.name.split('.')[1]}(*, {', '.join(keywords)}, digits=None)\n--\n\n"
        f"{rounding}: {entry.formula}.\n\n{entry.sentence}{needs}\n\n" + "\n".join(lines) + f"\n\nSee {entry.page}."
    )


def _modules() -> dict[str, ModuleType]:
    modules: dict[str, ModuleType] = {}
    for entry in entries():
        family, member = entry.name.split(".")
        module = modules.setdefault(family, ModuleType(f"tailbound.{family}", f"See {entry.page}."))
        setattr(module, member, entry.builtin(module.__name__, docstring(entry), Caller(entry)))
        sys.modules[module.__name__] = module
    return modules


_families = _modules()
globals().update(_families)
__all__ = list(_families)
