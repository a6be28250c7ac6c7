"""Times the program and the Python package on the calls that the C++ table is timed on, in CPU nanoseconds."""

import json
import resource
import subprocess
import sys
import time
import timeit
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np

import tailbound

REPEATS = 3


def program_time(command: Sequence[str], lines: bytes = b"") -> tuple[float, bytes]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    answers = subprocess.run(command, input=lines, stdout=subprocess.PIPE, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1e9, answers


def start_time(build: Path) -> float:
    """Wall-clock time, from starting the program to its end."""
    command = [str(build / "tailbound"), "markov", "tail", "--mean", "5", "--threshold", "20"]
    return min(timeit.repeat(lambda: program_time(command), number=1, repeat=50)) * 1e9


def request_time(build: Path, requests: Sequence[bytes], call_time: float) -> float:
    """From the difference between a long run and a run of one request, which leaves out the start."""
    count = max(len(requests[:10]), round(4e7 / (call_time + 20 * len(requests[0]))))
    lines, command = b"".join(islice(cycle(requests), count + 1)), [str(build / "tailbound"), "batch"]
    long, answers = min(program_time(command, lines) for _ in range(REPEATS))
    if b'"error"' in answers:
        raise RuntimeError(f"the program refused a request like {requests[0]!r}")
    return (long - min(program_time(command, requests[0])[0] for _ in range(REPEATS))) / count


def _best(statement: str, names: dict[str, Any], inputs: int) -> float:
    timer = timeit.Timer(statement, timer=time.process_time, globals=names)
    number = 1 + int(0.002 / timer.timeit(1))
    return min(timer.repeat(REPEATS, number)) / number / inputs * 1e9


def _as_written(value: object) -> Any:
    """Lists become arrays, and strings are interned as literals are."""
    return np.array(value) if isinstance(value, list) else sys.intern(value) if isinstance(value, str) else value


def python_times(requests: Sequence[bytes]) -> tuple[float, float]:
    """A call with its keywords written out, in a loop; and one call on arrays of all that varies."""
    calls = [json.loads(request) for request in requests]
    family, member = calls[0].pop("function").split(".")
    first = {key: value for key, value in calls[0].items() if key != "events"}
    names = {key: _as_written(value) for key, value in first.items()}
    names["function"] = getattr(getattr(tailbound, family), member)
    call = f"function({', '.join(f'{key}={key}' for key in first)})"
    varying = [key for key in first if any(other[key] != first[key] for other in calls)]
    rows = [tuple(other[key] for key in varying) for other in calls]
    scalar = _best(f"for [{', '.join(varying)}] in rows: {call}", names | {"rows": rows}, len(rows))
    if not varying:
        return scalar, scalar
    arrays = {key: np.array([other[key] for other in calls]) for key in varying}
    return scalar, _best(call, names | arrays, len(rows))


def times_of(build: Path, row: str, call_time: float) -> tuple[float, float, float]:
    """For one input: through `tailbound batch`, a Python call, and NumPy arrays."""
    command = [str(build / "lib/benchmarks/tailbound_table_requests"), row, "ordinary"]
    requests = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines(keepends=True)
    return request_time(build, requests, call_time), *python_times(requests)
