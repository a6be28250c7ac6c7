"""Audits the checked proofs against proofs/audit.toml and the program's list of functions."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import tomllib
from collections import defaultdict
from fnmatch import fnmatchcase
from pathlib import Path

PROOFS = Path(__file__).resolve().parent.parent
TRUST_PAGE = PROOFS.parent / "docs" / "trust.md"
POLICY = tomllib.loads((PROOFS / "audit.toml").read_text(encoding="utf-8"))

# The statement of each reading, from Readings/Family.v; {} is the function's generated formula.
READINGS = {
    "tail": "tail_certified _ _ false {}",
    "sum_tail": "tail_certified _ _ true {}",
    "log_tail": "log_tail_certified _ _ {}",
    "radius": "radius_certified _ _ false {}",
    "sum_radius": "radius_certified _ _ true {}",
    "sample_size": "sample_size_certified _ _ {}",
    "rate": "rate_certified _ _ _ {}",
}

Function = dict[str, str]


class AuditError(Exception):
    pass


def matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def module_of(file: Path) -> str:
    return ".".join(("Tailbound", *file.with_suffix("").parts))


def sources(root: Path) -> list[Path]:
    return sorted(file.relative_to(root) for file in root.glob("*/*.v"))


def coq(checked: Path, script: str) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "Audit.v").write_text(script, encoding="utf-8")
        command = ["coqc", "-w", "-all", "-Q", str(checked.resolve()), "Tailbound", "Audit.v"]
        run = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
    if run.returncode != 0:
        raise AuditError(run.stderr.strip())
    return run.stdout


def check_layer(checked: Path, modules: list[str], allowed: list[str]) -> int:
    """Asks Coq what everything in the modules assumes, in one query because most of it is shared."""
    header = f"Require {' '.join(modules)}.\nSet Search Output Name Only.\n"
    names = coq(checked, f"{header}Search _ inside {' '.join(modules)}.\n").split()
    everything = "".join(f"let _ := @{name} in\n" for name in names)
    report = coq(checked, f"{header}Definition everything := {everything} tt.\nPrint Assumptions everything.\n")
    # Each assumption starts a line, as does a note that a check was switched off; types are indented.
    found = set(re.findall(r"^\S+", report, re.MULTILINE)) - {"Axioms:", "Closed"}
    if unexpected := sorted(name for name in found if not matches(name, allowed)):
        raise AuditError(f"not on the allow-list of the layer of {modules[0]}: {', '.join(unexpected)}")
    return len(names)


def check_assumptions(checked: Path) -> None:
    remaining = sources(PROOFS)
    for layer in POLICY["layers"]:
        files = [file for file in remaining if matches(file.as_posix(), layer["files"])]
        remaining = [file for file in remaining if file not in files]
        allowed = [name for group in layer["allowed"] for name in POLICY["assumptions"][group]]
        if files:
            count = check_layer(checked, [module_of(file) for file in files], allowed)
            print(f"{count} results in {len(files)} files assume only: {', '.join(layer['allowed'])}")
    if remaining:
        raise AuditError(f"{remaining[0]} is in no layer")


def theorem_file(theorem: str, folder: str = "*") -> Path:
    pattern = re.compile(rf"^(Theorem|Corollary) {re.escape(theorem)}\s", re.MULTILINE)
    files = [file for file in PROOFS.glob(f"{folder}/*.v") if pattern.search(file.read_text(encoding="utf-8"))]
    if len(files) != 1:
        raise AuditError(f"the theorem {theorem} is stated in {len(files)} files, not in one")
    return files[0].relative_to(PROOFS)


def statement_check(function: Function, theorem: str) -> str:
    """Coq that fails unless the theorem certifies each output of the function."""
    family, _, reading = function["name"].partition(".")
    module = Path(function["page"]).stem.title().replace("_", "")
    generated = (PROOFS / "Generated" / f"{module}.v").read_text(encoding="utf-8")
    stem = function["name"].replace(".", "_")
    formulas = re.findall(rf"^Definition ({stem}(?:_low|_high)?_formula) ", generated, re.MULTILINE)
    if not formulas:
        raise AuditError(f"{function['name']} has a theorem but no generated tree")
    is_reading = reading in READINGS and f"Definition {family}_formula " in generated
    shape = READINGS[reading] if is_reading else "certified {} _ _ _"
    prefix = f"Tailbound.Generated.{module}."
    script = f"Require {prefix[:-1]}.\n"
    for formula in formulas:
        domain = prefix + (f"{family}_formula" if is_reading else formula)
        concludes = f"ltac:(fun c => lazymatch c with {shape.format(prefix + formula)} => idtac end)"
        complaint = f"{theorem} is not the statement expected of {function['name']}"
        check = f"expect_statement (@{theorem}) {domain} {concludes}"
        script += f'Goal True. first [{check} | fail 1 "{complaint}"]. Abort.\n'
    return script


def check_statements(checked: Path, functions: list[Function]) -> None:
    proved = [function for function in functions if function["theorem"]]
    lines = (PROOFS / "theorems.txt").read_text(encoding="utf-8").splitlines()
    listed = {line.split()[0] for line in lines if line and not line.startswith("#")}
    if unknown := listed - {function["name"] for function in proved}:
        raise AuditError(f"theorems.txt names functions that the program lacks: {', '.join(sorted(unknown))}")
    script = "Require Import Tailbound.Checks.Statement.\n"
    for function in proved:
        module = module_of(theorem_file(function["theorem"], "Bounds"))
        script += f"Require {module}.\n" + statement_check(function, f"{module}.{function['theorem']}")
    coq(checked, script)
    print(f"{len(proved)} of {len(functions)} functions have a theorem with the expected statement")


def theorem_link(theorem: str, folder: str = "*") -> str:
    return f"[`{theorem}`](../proofs/{theorem_file(theorem, folder).as_posix()})"


def standing(function: Function) -> tuple[str, str]:
    """A function's status, and what that rests on."""
    name = function["name"]
    cited = [source for pattern, source in POLICY["cited"].items() if fnmatchcase(name, pattern)]
    if function["theorem"]:
        link = theorem_link(function["theorem"], "Bounds")
        return ("proved, given a cited theorem", f"{link}; assumes {cited[0]}") if cited else ("proved", link)
    page = Path(function["page"]).relative_to("docs")
    grounds = [f"[{page.stem}]({page.as_posix()})", *(f"cites {source}" for source in cited)]
    for pattern, theorems in POLICY["mathematics"].items():
        if fnmatchcase(name, pattern):
            grounds.append("mathematics in " + ", ".join(map(theorem_link, theorems)))
    return ("cited" if cited else "derived on paper"), "; ".join(grounds)


def trust_table(functions: list[Function]) -> str:
    for pattern in [*POLICY["cited"], *POLICY["mathematics"]]:
        if not any(fnmatchcase(function["name"], pattern) for function in functions):
            raise AuditError(f"{pattern} in audit.toml matches no function")
    rows: dict[tuple[str, str], list[str]] = defaultdict(list)
    counts: dict[str, int] = defaultdict(int)
    for function in functions:
        status, grounds = standing(function)
        rows[status, grounds].append(f"`{function['name']}`")
        counts[status] += 1
    summary = "; ".join(f"{count} {status}" for status, count in sorted(counts.items(), reverse=True))
    lines = [f"Of {len(functions)} functions: {summary}.", "", "| Functions | Status | Grounds |", "|---|---|---|"]
    lines += [f"| {', '.join(names)} | {status} | {grounds} |" for (status, grounds), names in rows.items()]
    return "\n".join(lines)


def check_table(functions: list[Function], write: bool) -> None:
    start, end = "<!-- generated table -->\n", "\n<!-- end of generated table -->"
    page = TRUST_PAGE.read_text(encoding="utf-8")
    current = page[: page.index(start) + len(start)] + trust_table(functions) + page[page.index(end) :]
    if write:
        TRUST_PAGE.write_text(current, encoding="utf-8")
    elif page != current:
        raise AuditError("the table in docs/trust.md is out of date: build the target tailbound_update_proofs")


def functions_of(program: Path) -> list[Function]:
    listing = subprocess.run([program.resolve(), "list", "--json"], capture_output=True, check=True)
    functions: list[Function] = json.loads(listing.stdout)
    return functions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    assumptions = commands.add_parser("assumptions", help="each layer assumes only what its allow-list holds")
    assumptions.set_defaults(run=lambda given: check_assumptions(given.checked))
    statements = commands.add_parser("statements", help="each listed theorem has the expected statement")
    statements.set_defaults(run=lambda given: check_statements(given.checked, functions_of(given.program)))
    table = commands.add_parser("table", help="the table in docs/trust.md is current")
    table.set_defaults(run=lambda given: check_table(functions_of(given.program), given.write))
    table.add_argument("--write", action="store_true", help="bring it up to date")
    for command in assumptions, statements:
        command.add_argument("checked", type=Path, help="the directory that proofs/build.sh filled")
    for command in statements, table:
        command.add_argument("program", type=Path, help="the tailbound program")
    given = parser.parse_args()
    try:
        given.run(given)
    except AuditError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
