"""Runs the C++ benchmarks, and keeps each contender's best time."""

import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, order=True)
class Timing:
    nanoseconds: float
    fallback_rate: float


# By work, and then by contender. None stands for inputs that were all refused.
Timings = dict[str, dict[str, Timing | None]]


def measure(build: Path, pattern: str, seconds: float, repeats: int) -> Timings:
    with tempfile.NamedTemporaryFile() as report:
        flags = {
            "filter": pattern,
            "min_time": seconds,
            "repetitions": repeats,
            "enable_random_interleaving": "true",
            "out": report.name,
        }
        command = [str(build / "lib/benchmarks/tailbound_benchmarks")]
        command += [f"--benchmark_{flag}={value}" for flag, value in flags.items()]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        runs = json.loads(report.read() or '{"benchmarks": []}')["benchmarks"]
    timings: Timings = {}
    for run in runs:
        if run["run_type"] != "iteration":
            continue
        work, contender = run["run_name"].rsplit("/", 1)
        contenders, inputs = timings.setdefault(work, {}), run["inputs"]
        timing = Timing(run["cpu_time"] * run["iterations"] / inputs, run["fallbacks"] / inputs) if inputs else None
        contenders[contender] = min(filter(None, [timing, contenders.get(contender)]), default=None)
    return timings


def section(timings: Timings, name: str) -> dict[str, dict[str, float]]:
    """The nanoseconds of the works under one name, in alphabetical order."""
    return {
        work.removeprefix(name + "/"): {who: timing.nanoseconds for who, timing in contenders.items() if timing}
        for work, contenders in sorted(timings.items())
        if work.startswith(name + "/")
    }
