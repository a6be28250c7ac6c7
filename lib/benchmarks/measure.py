"""Times every function and rewrites the tables of docs/performance.md, or prints the C++ figures of a few."""

import argparse
import statistics
from pathlib import Path

import tables
from results import CALL, Result, results_of
from timings import Timings, measure

PAGE = Path(__file__).resolve().parents[2] / "docs/performance.md"


def time_cpp(build: Path, rows: str) -> Timings:
    timings = measure(build, f"^(table|spread)/({rows})[^/]*/", seconds=0.002, repeats=9)
    return timings | measure(build, f"^(headline|large)/({rows})[^/]*/", seconds=0.01, repeats=15)


def interface_tables(build: Path, results: list[Result]) -> dict[str, str]:
    # Imported here, as the C++ figures need neither NumPy nor the package.
    import interfaces
    import numpy_peers

    times = {result.name: interfaces.times_of(build, result.name, result.times[CALL]) for result in results}
    program = [
        ["start to answer, in milliseconds", tables.number(interfaces.start_time(build) / 1e6)],
        ["requests a second, `hoeffding.radius`", tables.number(round(1e9 / times["hoeffding.radius"][0], -3))],
        [
            "the same, the median function",
            tables.number(round(1e9 / statistics.median(t[0] for t in times.values()), -3)),
        ],
    ]
    arrays = [
        [tables.label(name), tables.number(ours), tables.number(peer), tables.ratio(peer, ours)]
        for name, ours, peer in numpy_peers.comparisons()
    ]
    return {
        "functions": tables.functions(results, times),
        "program": tables.table(["The program", "Figure"], program),
        "numpy": tables.table(["Function", "Ours", "Peer", "Peer ÷ ours"], arrays),
    }


def rewrite(generated: dict[str, str]) -> None:
    page = PAGE.read_text(encoding="utf-8")
    for name, table in generated.items():
        before, opening, rest = page.partition(f"<!-- generated: {name} -->\n")
        _, closing, after = rest.partition("<!-- end -->")
        if not closing:
            raise SystemExit(f"error: {PAGE} has no markers for the table {name}")
        page = f"{before}{opening}\n{table}\n\n{closing}{after}"
    PAGE.write_text(page, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build directory")
    parser.add_argument("rows", nargs="?", help="a regular expression for the start of the names to time")
    options = parser.parse_args()
    timings = time_cpp(options.build, options.rows or ".")
    results = results_of(timings)
    if not results:
        raise SystemExit(f"error: no function's name starts with {options.rows}")
    generated = {
        "headline": tables.headline(timings),
        "sizes": tables.batch_sizes(timings),
        "aims": tables.aims(results),
    }
    print(tables.gaps(results), flush=True)
    if options.rows:
        print("", *generated.values(), tables.functions(results, {}), sep="\n\n")
    else:
        rewrite(generated | interface_tables(options.build, results))


if __name__ == "__main__":
    main()
