"""Exact tails through the program, whose flags are exact numbers."""

import unittest
from fractions import Fraction
from math import comb

from program import batch, run


class ExactTails(unittest.TestCase):
    def test_a_decimal_tie_is_decided_as_written(self):
        # P(X > 9) is 1e-10 exactly, but above it for the double nearest to 0.1.
        result = run("binomial", "upper_quantile", "--n", 10, "--p", "0.1", "--delta", "1e-10")
        self.assertEqual(result.stdout.split()[0], "9")
        in_doubles = {"function": "binomial.upper_quantile", "n": 10, "p": 0.1, "delta": 1e-10}
        self.assertEqual(batch(in_doubles)[0]["value"], 10)

    def test_digits_are_those_of_the_exact_sum(self):
        request = {"function": "binomial.at_most", "k": 300, "n": 1000, "p": "3/10", "digits": 200}
        exact = Fraction(sum(comb(1000, j) * 3**j * 7 ** (1000 - j) for j in range(301)), 10**1000)
        self.assertTrue(0 <= Fraction(batch(request)[0]["value"]) - exact <= Fraction(2, 10**200))

    def test_safe_size_gives_both_sizes_or_names_the_limit(self):
        request = {"function": "binomial.safe_size", "p": "1/2", "fraction": 1, "delta": "2^-128"}
        answer, refusal = batch(request, {**request, "fraction": "0.5000001"})
        self.assertEqual((answer["first"], answer["always"]), (128, 128))
        self.assertIn("limit on work", refusal["error"])
