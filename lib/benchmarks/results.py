"""What was measured for each function, and which aims it misses."""

from dataclasses import dataclass, field

from timings import Timings, section

CALL, BATCH = "tailbound call", "tailbound batch of 1000"


@dataclass(frozen=True, order=True)
class Cliff:
    """The cost of one spread, as a multiple of the same kind of call on ordinary inputs."""

    multiple: float
    fallback_rate: float
    inputs: str


@dataclass
class Result:
    name: str
    times: dict[str, float]
    fallback_rate: float
    cliffs: list[Cliff] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    # For a radius with no closed form: its cost over its tail's, in a call or a batch, whichever is more.
    inversion: float | None = None

    def peer(self) -> tuple[str, float] | None:
        """The fastest uncertified one."""
        peers = [(who, time) for who, time in self.times.items() if not who.startswith("tailbound") and who != "Arb"]
        return min(peers, key=lambda peer: peer[1], default=None)

    def worst(self, spreads: tuple[str, ...], kind: str = "call") -> Cliff | None:
        return max((c for c in self.cliffs if c.inputs.startswith(spreads) and c.inputs.endswith(kind)), default=None)

    def batch_aim(self) -> float:
        has_avx512 = BATCH + " avx2" in self.times
        return (3.5 if self.name == "bernoulli.tail" else 4) / (1 if has_avx512 else 2)

    def shortfalls(self) -> dict[str, float]:
        """For each aim that is missed, by what factor."""
        factors = {"ten": self.times["tailbound batch of 10"] / self.times[CALL]}
        if "Arb" in self.times and (peer := self.peer()):
            factors["batch"] = self.batch_aim() * self.times[BATCH] / peer[1]
            factors["call"] = 25 * self.times[CALL] / self.times["Arb"]
        for aim, spreads in {"huge": ("huge",), "deep": ("deep", "beyond")}.items():
            if cliff := self.worst(spreads):
                factors[aim] = cliff.multiple / 3
        if self.inversion:
            factors["inverse"] = self.inversion / 10
        return {aim: factor for aim, factor in factors.items() if factor > 1}


def _add_spreads(result: Result, timings: Timings) -> None:
    spreads = timings.get("spread/" + result.name, {})
    lower = spreads.get("tailbound ordinary lower call")
    for contender, timing in sorted(spreads.items()):
        inputs = contender.removeprefix("tailbound ")
        if timing is None:
            result.refused.append(inputs)
        elif not inputs.startswith("ordinary"):
            usual = result.times[BATCH if inputs.endswith("batch") else CALL]
            usual = lower.nanoseconds if lower and "lower" in inputs else usual
            result.cliffs.append(Cliff(timing.nanoseconds / usual, timing.fallback_rate, inputs))


def results_of(timings: Timings) -> list[Result]:
    rows, headline = section(timings, "table"), section(timings, "headline")
    results = []
    for name, times in rows.items():
        call = timings["table/" + name][CALL]
        if call is None:
            raise SystemExit(f"error: {name} refuses all of its ordinary inputs")
        result = Result(name, times, call.fallback_rate)
        _add_spreads(result, timings)
        if "Arb" in headline.get(name, {}):
            times["Arb"] = min(times["Arb"], headline[name]["Arb"])
        if name.endswith("radius") and "solver" in times and (tail := rows.get(name.replace("radius", "tail"))):
            result.inversion = max(times[kind] / tail[kind] for kind in (CALL, BATCH))
        results.append(result)
    return results
