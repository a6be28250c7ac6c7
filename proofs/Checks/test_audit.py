"""The audit refuses what it is there to refuse."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import audit

CHECKED = Path(os.environ["TAILBOUND_CHECKED_PROOFS"])
MARKOV = {"name": "markov.tail", "page": "docs/bounds/markov.md"}
HOEFFDING = {"name": "hoeffding.radius", "page": "docs/bounds/hoeffding.md"}
PRELUDE = "From Tailbound Require Import Generated.Markov Bounds.Markov Bounds.Hoeffding Checks.Statement.\n"


class Statements(unittest.TestCase):
    def check(self, function, theorem, definition=""):
        audit.coq(CHECKED, PRELUDE + definition + audit.statement_check(function, theorem))

    def test_accepts_the_real_theorems(self):
        self.check(MARKOV, "markov_tail_certified")
        self.check(HOEFFDING, "hoeffding_certified")

    def test_refuses_the_theorem_of_another_function(self):
        for function, theorem in (MARKOV, "hoeffding_certified"), (HOEFFDING, "subgaussian_certified"):
            with self.assertRaisesRegex(audit.AuditError, r"expected\s+of"):
                self.check(function, theorem)

    def test_refuses_an_extra_hypothesis(self):
        vacuous = "Definition vacuous m t (_ : m < 0) := markov_tail_certified m t.\n"
        with self.assertRaisesRegex(audit.AuditError, r"expected\s+of"):
            self.check(MARKOV, "vacuous", vacuous)


class Assumptions(unittest.TestCase):
    def test_refuses_what_is_not_on_the_list(self):
        for source in (
            "Require Import ProofIrrelevance. Definition wrong := proof_irrelevance.",
            "Unset Guard Checking. Fixpoint wrong (n : nat) : False := wrong n.",
        ):
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "Wrong.v").write_text(source + "\n")
                subprocess.run(["coqc", "-Q", ".", "Tailbound", "Wrong.v"], cwd=folder, check=True)
                with self.assertRaisesRegex(audit.AuditError, "allow-list.*(irrelevance|wrong)"):
                    audit.check_layer(Path(folder), ["Tailbound.Wrong"], audit.POLICY["assumptions"]["reals"])


if __name__ == "__main__":
    unittest.main()
