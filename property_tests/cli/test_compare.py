"""`tailbound compare`: which inequalities it offers, in what order, and that each row is true."""

import json
import math
import unittest
from fractions import Fraction

from program import batch, run

FROM_VARIANCE = {"cantelli", "chebyshev"}
FROM_RANGE = FROM_VARIANCE | {"bennett", "bernstein", "hoeffding"}


def rows(flags):
    result = run("compare", *flags.split(), "--json")
    assert result.returncode == 0, result.stderr
    return {row["function"].split(".")[0]: row for row in json.loads(result.stdout)}


class Compare(unittest.TestCase):
    def test_offers_what_the_facts_allow(self):
        for facts, expected in {
            "--variance 1": FROM_VARIANCE,
            "--sigma 1": FROM_VARIANCE | {"subgaussian"},
            "--low -1 --high 1": FROM_RANGE,
            "--p 0.1": FROM_RANGE | {"bernoulli", "kearns_saul"},
        }.items():
            with self.subTest(facts):
                self.assertEqual(set(rows(f"{facts} --n 100 --delta 0.05")), expected)

    def test_finds_the_third_quantity_tightest_first(self):
        for question, reading in {
            "--n 1000 --epsilon 0.02": "tail",
            "--n 1000 --delta 0.05": "radius",
            "--n 1000 --log-delta -3": "radius",
            "--epsilon 0.02 --delta 0.05": "sample_size",
        }.items():
            with self.subTest(question):
                table = rows(f"--low 0 --high 1 --variance 0.01 {question}")
                values = [row["value"] for row in table.values()]
                self.assertEqual(values, sorted(values))
                self.assertEqual(next(iter(table.values()))["function"], f"bennett.{reading}")

    def test_a_row_is_the_function_on_the_derived_parameters(self):
        question = {"n": 500, "delta": "0.01", "side": "lower", "events": 7}
        table = rows("--p 1/3 --n 500 --delta 0.01 --side lower --events 7")
        (direct,) = batch({"function": "bennett.radius", "variance": "2/9", "max_deviation": "1/3", **question})
        self.assertEqual(table["bennett"]["value"], direct["value"])
        self.assertIn("variance at most 2/9", table["bennett"]["hypotheses"])

    def test_the_least_variance_that_follows_is_used(self):
        table = rows("--low 0 --high 2 --variance 9 --sigma 5 --epsilon 0.1 --delta 0.05")
        self.assertEqual(table["chebyshev"]["value"], 2000)

    def test_every_row_bounds_the_exact_binomial_tail(self):
        n, p, gap = 40, Fraction(1, 5), 5
        for side, counts in {
            "upper": range(8 + gap, n + 1),
            "lower": range(8 - gap + 1),
            "both": [k for k in range(n + 1) if abs(k - 8) >= gap],
        }.items():
            exact = sum(math.comb(n, k) * p**k * (1 - p) ** (n - k) for k in counts)
            for name, row in rows(f"--p {p} --n {n} --epsilon {gap}/{n} --side {side}").items():
                self.assertGreaterEqual(row["value"], exact, (name, side))

    def test_tails_that_underflow_are_still_ranked(self):
        order = list(rows("--p 0.1 --n 1e9 --epsilon 0.1 --side upper"))
        self.assertEqual(order[:5], ["bernoulli", "bennett", "bernstein", "kearns_saul", "hoeffding"])

    def test_a_size_too_large_for_a_count_comes_last(self):
        table = rows("--sigma 1 --epsilon 0.001 --delta 1e-30")
        self.assertEqual(next(iter(table)), "subgaussian")
        self.assertIn("2^63", table["chebyshev"]["error"])

    def test_table(self):
        lines = run("compare", *"--low 0 --high 1 --epsilon 0.05 --delta 0.05".split()).stdout.splitlines()
        self.assertIn("differs from its expectation by 0.05 or more", lines[0])
        self.assertEqual(lines[1].split()[:2], ["inequality", "n"])
        self.assertEqual(lines[2].split()[:2], ["hoeffding", "738"])
        self.assertIn("lie in [0, 1]", lines[2])

    def test_refusals_name_the_cause(self):
        for flags, cause in {
            "--n 10 --delta 0.1": "at least one of",
            "--sigma 1 --n 10": "exactly two",
            "--sigma 1 --n 10 --epsilon 1 --delta 0.1": "exactly two",
            "--low 0 --n 10 --delta 0.1": "high is missing",
            "--low 1 --high 0 --n 10 --delta 0.1": "low <= high",
            "--sigma -1 --n 10 --delta 0.1": "sigma is -1",
            "--sigma 1 --n 10 --delta 2": "delta is 2",
            "--sigma 1 --n 10 --delta 0.1 --side left": "side is",
            "--p 0.9 --low 0 --high 0.5 --n 10 --delta 0.1": "p is 0.9",
            "--p 0.5 --low 0 --high 10 --n 10 --delta 0.1": "high is 10",
            "--variance many --n 10 --delta 0.1": "variance",
        }.items():
            with self.subTest(flags):
                result = run("compare", *flags.split())
                self.assertEqual((result.returncode, result.stdout), (1, ""))
                self.assertIn(cause, result.stderr)
