"""Makes each constant of each formula slightly too good, and reports the mutants that the tests let through.

A mutant meets first the tests tagged [law], which compare with exact laws, and then the others. The check fails
if one passes the first kind and is not listed among the survivors in the manual.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MANUAL = ROOT / "docs/guide/property_tests.md"
BY_LAW = "killed by a law"


def passes(options, tests, **variables):
    command = [options.program, "--abort", "--seed", str(options.seed), "--effort", str(options.effort), tests]
    environment = {**os.environ, "MUTANT_NUDGE": str(options.nudge), "TAILBOUND_NO_SHRINKING": "1", **variables}
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    # A crash, or a mutant that cannot be evaluated, must not count as a kill.
    if result.returncode < 0 or "mutation check" in result.stdout or "No test cases matched" in result.stdout:
        sys.exit(f"{variables} could not be run:\n{result.stdout}{result.stderr}")
    return result.returncode == 0


def tests_by_mutant(options, tag):
    """Runs the tests unchanged, and finds those whose results each mutant would change."""
    found = defaultdict(list)
    with tempfile.NamedTemporaryFile("r") as log:
        if not passes(options, tag, MUTANT_LOG=log.name):
            sys.exit(f"the tests {tag} fail with no mutant")
        for test, page, mutant in (line.rstrip("\n").split("\t") for line in log):
            if (ROOT / "property_tests/lemmas" / Path(page).with_suffix(".cpp").name).exists():
                found[mutant].append(re.sub(r"[][,\\]", r"\\\g<0>", test))
    return found


def outcome_of(options, mutant, tiers):
    for outcome, tests in tiers.items():
        if mutant in tests and not passes(options, ",".join(tests[mutant]), MUTANT=mutant):
            return outcome
    return "survived"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of test_mutants")
    parser.add_argument("--nudge", type=float, default=0.01, help="the relative change of a constant")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--only", default="", help="a regular expression for the mutants to try")
    options = parser.parse_args()

    tiers = {BY_LAW: tests_by_mutant(options, "[law]"), "killed otherwise": tests_by_mutant(options, "~[law]")}
    listed = MANUAL.read_text(encoding="utf-8")
    counts, unlisted = Counter(), 0
    for mutant in sorted({mutant for tier in tiers.values() for mutant in tier if re.search(options.only, mutant)}):
        outcome = outcome_of(options, mutant, tiers)
        counts[outcome] += 1
        if outcome != BY_LAW:
            is_new = f"`{mutant}`" not in listed
            unlisted += is_new
            print(f"{outcome:16}  {mutant}{'  (not in the manual)' if is_new else ''}", flush=True)
    print(f"{counts.total()} mutants:", ", ".join(f"{count} {outcome}" for outcome, count in counts.most_common()))
    sys.exit(1 if unlisted or not counts else 0)


if __name__ == "__main__":
    main()
