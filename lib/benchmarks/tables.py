"""Writes results as Markdown."""

from collections.abc import Iterable, Mapping, Sequence

from results import BATCH, CALL, Cliff, Result
from timings import Timings, section

NONE = "–"
AIMS = {
    "batch": "a closed form's batch is 4 times as fast as its loop (Bernoulli's tail 3.5; half with AVX2)",
    "call": "a closed form's call is 25 times as fast as Arb",
    "ten": "a batch of 10 is no slower than 10 calls",
    "huge": "a call at huge $n$ costs at most 3 ordinary ones",
    "deep": "a call in a deep tail costs at most 3 ordinary ones",
    "inverse": "a radius with no closed form costs at most 10 times its tail",
}


def number(x: float | None) -> str:
    """Two significant digits, or the whole part of a larger number."""
    if x is None:
        return NONE
    return f"{x:.2f}" if x < 1 else f"{x:.1f}" if x < 10 else f"{x:,.0f}"


def ratio(theirs: float | None, ours: float | None, missed: bool = False) -> str:
    if theirs is None or ours is None:
        return NONE
    return f"**{number(theirs / ours)}×**" if missed else f"{number(theirs / ours)}×"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Leaves out a column with no figure, such as AVX2's on a CPU that has nothing wider."""
    columns = [column for column in zip(header, *rows) if set(column[1:]) != {NONE}]
    top, *body = zip(*columns)
    lines = [top, ["---"] + ["--:"] * (len(top) - 1), *body]
    return "\n".join("| " + " | ".join(line) + " |" for line in lines)


def label(name: str) -> str:
    function, _, remark = name.partition(" ")
    return f"`{function}` {remark}".strip()


def _share(fallback_rate: float) -> str:
    return f" ({number(100 * fallback_rate)}%)" if fallback_rate else ""


def _cliff(cliff: Cliff | None, missed: bool) -> str:
    return ratio(cliff.multiple, 1, missed) + _share(cliff.fallback_rate) if cliff else NONE


def _function_row(result: Result, interfaces: Mapping[str, Sequence[float]]) -> list[str]:
    times, missed = result.times, result.shortfalls()
    peer, theirs = result.peer() or (NONE, None)
    inversion = f" ({ratio(result.inversion, 1, 'inverse' in missed)} tail)" if result.inversion else ""
    ten = number(times["tailbound batch of 10"])
    return [
        label(result.name),
        number(times[CALL]) + _share(result.fallback_rate) + inversion,
        number(times["tailbound batch of 1"]),
        f"**{ten}**" if "ten" in missed else ten,
        number(times[BATCH]),
        *([number(time) for time in interfaces.get(result.name, [])] or [NONE] * 3),
        f"{peer} {number(theirs)}" if theirs else NONE,
        ratio(theirs, times[BATCH], "batch" in missed),
        ratio(theirs, times.get(BATCH + " avx2")),
        ratio(times.get("Arb"), times[CALL], "call" in missed),
        _cliff(result.worst(("huge",)), "huge" in missed),
        _cliff(result.worst(("deep", "beyond")), "deep" in missed),
    ]


def functions(results: Sequence[Result], interfaces: Mapping[str, Sequence[float]]) -> str:
    header = ["Function", "Call", "Batch of 1", "of 10", "of 1,000", "Program", "Python", "NumPy", "Peer"]
    header += ["Peer ÷ batch", "with AVX2", "Arb ÷ call", "Huge", "Deep"]
    return table(header, (_function_row(result, interfaces) for result in results))


def aims(results: Sequence[Result]) -> str:
    def row(aim: str, text: str, among: Sequence[Result]) -> list[str]:
        return [text, str(len(among)), str(sum(aim not in result.shortfalls() for result in among))]

    def peered(name: str) -> list[Result]:
        return [result for result in results if name in result.times and "Arb" in result.times]

    rows = [
        row(aim, f"{AIMS[aim]}, {which}", peered(peer))
        for aim in ("batch", "call")
        for peer, which in {"libm": "if the loop calls libm", "plain": "if it does not"}.items()
    ]
    rows += [
        row("ten", AIMS["ten"], results),
        row("huge", AIMS["huge"], [result for result in results if result.worst(("huge",))]),
        row("deep", AIMS["deep"], [result for result in results if result.worst(("deep", "beyond"))]),
        row("inverse", AIMS["inverse"], [result for result in results if result.inversion]),
    ]
    return table(["Aim", "Rows", "Met by"], rows)


def headline(timings: Timings) -> str:
    def row(name: str, times: Mapping[str, float]) -> list[str]:
        peer, batch, call = times.get("libm") or times["Halley"], times["tailbound batch"], times[CALL]
        avx2, single = times.get("tailbound batch avx2"), times.get("Arb") or times["bisection"]
        libmvec = times.get("libmvec avx512") or times.get("libmvec avx2")
        return [
            *[label(name), number(peer), number(batch), ratio(peer, batch), ratio(peer, avx2)],
            *[ratio(batch, libmvec), ratio(avx2, times.get("libmvec avx2"))],
            *[number(single), number(call), ratio(single, call)],
        ]

    header = ["Function", "Loop", "Batch", "Loop ÷ batch", "with AVX2", "Batch ÷ libmvec", "with AVX2"]
    header += ["Arb", "Call", "Arb ÷ call"]
    return table(header, (row(*item) for item in section(timings, "headline").items()))


def batch_sizes(timings: Timings) -> str:
    large = section(timings, "large")

    def row(name: str, times: Mapping[str, float]) -> list[str]:
        ours, peer = large[name]["tailbound batch"], large[name].get("libm") or large[name]["Halley"]
        sizes = [number(times[f"tailbound batch of {size}"]) for size in (1, 10, 1000)]
        return [label(name), number(times[CALL]), *sizes, number(ours), ratio(peer, ours)]

    header = ["Function", "Call", "Batch of 1", "of 10", "of 1,000", "of 10 million", "Loop ÷ that"]
    return table(header, (row(*item) for item in section(timings, "headline").items()))


def gaps(results: Sequence[Result]) -> str:
    """Every miss, the worst first, with more detail than the manual has room for."""

    def detail(aim: str, result: Result) -> str:
        if aim not in ("huge", "deep"):
            return ", ".join(f"{who.removeprefix('tailbound ')} {number(t)}" for who, t in sorted(result.times.items()))
        cliffs = [cliff for cliff in result.cliffs if cliff.inputs.startswith("huge") == (aim == "huge")]
        return f"call {number(result.times[CALL])}; " + ", ".join(f"{c.inputs} {_cliff(c, False)}" for c in cliffs)

    lines = []
    for aim, text in AIMS.items():
        misses = [(result.shortfalls()[aim], result) for result in results if aim in result.shortfalls()]
        lines += [f"\nMissed by a factor: {text}\n"] if misses else []
        for factor, result in sorted(misses, key=lambda miss: -miss[0]):
            lines.append(f"- {factor:.2f} {result.name}: {detail(aim, result)}")
    refusals = [f"- {result.name}: {', '.join(result.refused)}" for result in results if result.refused]
    return "\n".join(lines + (["\nRefused\n", *refusals] if refusals else []))
