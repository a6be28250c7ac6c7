"""Alters one constant of the C++ at a time, and checks that a proof then fails.

Each integer in a formula gains 1, and each coefficient of a kernel loses a sixteenth. All work is done on
copies under the build directory, which must be configured with TAILBOUND_BUILD_PROOFS.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

PROOFS = Path(__file__).resolve().parent.parent
SOURCES = PROOFS.parent / "lib" / "src"
FORMULA_FOLDERS = ("bounds", "readings", "solve", "special")
KERNELS = (Path("number/kernels.hpp"), Path("special/normal_tail.hpp"))
# The proofs of the kernels' errors, by the generated module that they read.
KERNEL_PROOFS = {
    "Kernels.v": ["Numerics/Exp.vo", "Numerics/Entropy.vo"],
    "NormalOperations.v": ["Numerics/FastNormalTail.vo"],
}

# Code that ends in an integer whose mutant has the same exact value everywhere, so that no proof can tell.
EQUIVALENT = {
    # The exact values never pass 1. These caps only keep the rounded ones from doing so.
    Path("bounds/rademacher.hpp"): ("return min(1",),
    # The second entry only chooses between two forms of one value.
    Path("solve/kl_inverse.hpp"): ("x, min(1", "select_rarely(64"),
    # 1 < 0 spells "false", as do 2 < 0 and 1 < 1.
    Path("readings/sides.hpp"): ("return R(1", "return R(1) < 0"),
}

TOKEN = re.compile(r'//[^\n]*|"(?:\\.|[^"\\])*"|template <[^\n]*|[A-Za-z_]\w*|\.?\d(?:[eEpP][+-]|[\w.\'])*|[{};]')

# One program holds every formula's mutants and is told which to be, as compiling each would take hours.
SWITCH = """#pragma once
#include <cstdlib>
#include <string_view>
#include <type_traits>
template <class Integer>
constexpr Integer mutant(std::string_view site, Integer value) {
  if (std::is_constant_evaluated()) return value;
  return site == std::getenv("TAILBOUND_MUTANT") ? value + 1 : value;
}
"""


def formula_constants(text: str) -> Iterator[re.Match[str]]:
    """The integers in templates over a Real, other than indices."""
    depth, inside = 0, False
    for token in TOKEN.finditer(text):
        word = token.group()
        if word.startswith("template") and depth == 0:
            inside = "Real R" in word
        elif inside and word in "{};":
            depth += {"{": 1, "}": -1, ";": 0}[word]
            inside = depth > 0
        elif word.replace("'", "").isdigit() and depth > 0 and text[token.end()] not in ">]":
            yield token


def kernel_coefficients(text: str) -> Iterator[re.Match[str]]:
    """The literals of the named constants, other than the error bounds."""
    for definition in re.finditer(r"^constexpr (?!double \w+_error\b)[^;(]*;", text, re.MULTILINE):
        yield from re.compile(r"0x[\da-f.]+p[+-]?\d+").finditer(text, *definition.span())


def place(file: Path, literal: re.Match[str]) -> str:
    line = literal.string.count("\n", 0, literal.start()) + 1
    column = literal.start() - literal.string.rfind("\n", 0, literal.start())
    return f"lib/src/{file}:{line}:{column} ({literal.group()})"


def replace(text: str, literal: re.Match[str], new: str) -> str:
    return text[: literal.start()] + new + text[literal.end() :]


def write_if_changed(file: Path, text: str) -> None:
    if not file.exists() or file.read_text(encoding="utf-8") != text:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")


def proved_trees(module: str) -> dict[str, str]:
    """The text of each branch of each function that has a theorem, in one generated file."""
    definitions = dict(re.findall(r"^Definition (\w+) :=(.*?)\.$", module, re.MULTILINE | re.DOTALL))
    stems = re.findall(r"^([\w.]+) ", (PROOFS / "theorems.txt").read_text(encoding="utf-8"), re.MULTILINE)
    records = (f"{stem.replace('.', '_')}{output}_formula" for stem in stems for output in ("", "_low", "_high"))
    branches = "".join(definitions.get(record, "").partition("branches :=")[2] for record in records)
    return {name: definitions[name] for name in re.findall(r"(\w+) ::", branches)}


class Mutation:
    def __init__(self, build: Path, only: str) -> None:
        self.build, self.only = build.resolve(), only
        self.root = self.build / "proofs" / "mutation"
        self.outcomes: Counter[str] = Counter()
        self.original = {file.name: file.read_text(encoding="utf-8") for file in PROOFS.glob("Generated/*.v")}
        shutil.rmtree(self.root / "proofs", ignore_errors=True)
        shutil.copytree(PROOFS, self.root / "proofs")
        # Dates are kept, so what the tests have checked already is not checked again.
        shutil.rmtree(self.root / "checked", ignore_errors=True)
        if (checked := self.build / "proofs" / "checked").exists():
            shutil.copytree(checked, self.root / "checked", symlinks=True)

    def proofs_hold(self, *targets: str) -> bool:
        """False if Coq rejects a proof. A generated file that does not even compile shows nothing."""
        command = [str(self.root / "proofs" / "build.sh"), str(self.root / "checked"), *targets]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        if run.returncode != 0 and not re.search(r'File "\./(?!Generated/)[^\n]*\nError', run.stderr):
            sys.exit(f"error: the proofs failed for another reason:\n{run.stderr}")
        return run.returncode == 0

    def compile(self, exporter: str) -> None:
        command = ["cmake", "--build", str(self.build), "-j1", "--target", f"tailbound_coq_{exporter}_mutant"]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        if run.returncode != 0:
            sys.exit(f"error: the mutants do not compile:\n{run.stdout}{run.stderr}")

    def changed_modules(self, exporter: str, site: str = "") -> dict[str, str]:
        with tempfile.TemporaryDirectory() as folder:
            command = [str(self.build / "proofs" / f"tailbound_coq_{exporter}_mutant"), folder]
            subprocess.run(command, env=os.environ | {"TAILBOUND_MUTANT": site}, check=True)
            printed = {file.name: file.read_text(encoding="utf-8") for file in Path(folder).iterdir()}
        return {name: text for name, text in printed.items() if text != self.original.get(name)}

    def judge(self, where: str, changed: dict[str, str]) -> None:
        generated = self.root / "proofs" / "Generated"
        # A failure shows soonest in the proof of one changed module, so each is tried alone before all are.
        nearest = [name for name in sorted(changed) if (PROOFS / "Bounds" / name).exists()]
        attempts = [({name: changed[name]}, [f"Bounds/{name}o"]) for name in nearest]
        attempts += [({name: changed[name]}, proofs) for name, proofs in KERNEL_PROOFS.items() if name in changed]
        attempts.append((changed, []))
        outcome = "SURVIVED"
        for modules, targets in attempts:
            for name, text in (self.original | modules).items():
                write_if_changed(generated / name, text)
            if not self.proofs_hold(*targets):
                outcome = "broke a proof"
                break
        self.outcomes[outcome] += 1
        print(f"{where}: {outcome}", flush=True)

    def instrument_formulas(self) -> list[str]:
        sites: list[str] = []
        write_if_changed(self.root / "src" / "mutant.hpp", SWITCH)
        for source in sorted(SOURCES.rglob("*.hpp")):
            file, text = source.relative_to(SOURCES), source.read_text(encoding="utf-8")
            if file.parts[0] in FORMULA_FOLDERS:
                literals = list(formula_constants(text))
                for literal in literals:
                    if text.endswith(EQUIVALENT.get(file, ()), 0, literal.end()):
                        self.outcomes["are listed as equivalent"] += 1
                    else:
                        sites.append(place(file, literal))
                for literal in reversed(literals):
                    text = replace(text, literal, f'mutant("{place(file, literal)}", {literal.group()})')
                text = f'#include "mutant.hpp"\n{text}'
            write_if_changed(self.root / "src" / file, text)
        return sites

    def mutate_formulas(self, sites: list[str]) -> None:
        for where in sites:
            if re.search(self.only, where):
                changed = self.changed_modules("formulas", where)
                if any(proved_trees(text) != proved_trees(self.original[name]) for name, text in changed.items()):
                    self.judge(where, changed)
                else:
                    self.outcomes["are in no proved function"] += 1

    def mutate_kernels(self, file: Path) -> None:
        text = (SOURCES / file).read_text(encoding="utf-8")
        for literal in kernel_coefficients(text):
            if re.search(self.only, where := place(file, literal)):
                altered = (float.fromhex(literal.group()) * 15 / 16).hex()
                write_if_changed(self.root / "src" / file, replace(text, literal, altered))
                self.compile("kernels")
                self.judge(where, self.changed_modules("kernels"))
        write_if_changed(self.root / "src" / file, text)

    def run(self) -> None:
        sites = self.instrument_formulas()
        for exporter in "formulas", "kernels":
            self.compile(exporter)
            if self.changed_modules(exporter):
                sys.exit("error: proofs/Generated is out of date: build the target tailbound_update_proofs")
        if not self.proofs_hold("-j2"):
            sys.exit("error: the proofs fail before anything is altered")
        self.mutate_formulas(sites)
        for file in KERNELS:
            self.mutate_kernels(file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build directory, such as build/develop")
    parser.add_argument("--only", default="", metavar="REGEX", help="alter only constants whose place matches")
    given = parser.parse_args()
    mutation = Mutation(given.build, given.only)
    mutation.run()
    print("; ".join(f"{count} {outcome}" for outcome, count in sorted(mutation.outcomes.items())))
    if mutation.outcomes["SURVIVED"] or not mutation.outcomes["broke a proof"]:
        sys.exit("error: a mutant survived, or none was tried")


if __name__ == "__main__":
    main()
