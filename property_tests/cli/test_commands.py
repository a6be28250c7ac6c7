"""Functions called with flags."""

import json
import unittest
from fractions import Fraction

from program import run

SIZE = "hoeffding sample-size --low 0 --high 1 --epsilon 0.05 --delta 0.05 --side both".split()


class Commands(unittest.TestCase):
    def refusal(self, *args):
        result = run(*args)
        self.assertNotEqual(result.returncode, 0)
        self.assertEqual(result.stdout, "")
        return result.stderr

    def test_the_answer_comes_with_its_guarantee_and_hypotheses(self):
        value, sentence = run(*SIZE).stdout.splitlines()
        self.assertEqual(value, "738")
        self.assertIn("738 or more terms", sentence)
        self.assertIn("independent and lie in [0, 1]", sentence)

    def test_a_fraction_keeps_its_meaning_in_a_sentence(self):
        self.assertIn("(2/3)^2", run("subgaussian", "of-tails", "--scale", "2/3").stdout)
        self.assertIn("1 / (1/4)", run(*"freedman linear-radius --eta 1/4 --variance 1 --delta 0.1".split()).stdout)

    def test_a_count_of_one_is_followed_by_the_singular(self):
        counts = {"n", "k", "count", "categories", "population", "successes", "draws", "horizon", "exploration"}
        others = {"side": "upper", "high": 2, "risk": 0.5, "delta": 0.5, "gaps": 0, "p": 0.5}
        answered = 0
        for function in json.loads(run("list", "--json").stdout):
            names = function["parameters"]
            result = run(*function["name"].split("."), *(f"--{name}={others.get(name, 1)}" for name in names))
            if result.returncode == 0 and counts.intersection(names):
                answered += 1
                self.assertNotRegex(result.stdout, r"(?<![\w./^])1 (independent |equal )?(?!loss|is)[a-z-]+[^us]s\b")
        self.assertGreater(answered, 100)

    def test_json_and_digits(self):
        self.assertEqual(json.loads(run(*SIZE, "--json").stdout), {"value": 738})
        third = run("markov", "tail", "--mean", 1, "--threshold", 3, "--digits", 4, "--json")
        self.assertEqual(json.loads(third.stdout), {"value": "0.3334"})

    def test_flags_are_exact_and_may_be_negative(self):
        size = run(*"chebyshev sample_size --variance 1 --epsilon 0.1 --delta 1/20 --side both".split())
        self.assertEqual(size.stdout.split()[0], "2000")
        radius = run(*"hoeffding radius --low -1/2 --high 1/2 --n 1e2 --log-delta -2 --side upper --digits 9".split())
        self.assertEqual(radius.stdout.split()[0], "0.1")

    def test_printed_digits_are_safe(self):
        for threshold in range(3, 20):
            printed = run("markov", "tail", "--mean", 1, "--threshold", threshold).stdout.split()[0]
            self.assertGreaterEqual(Fraction(printed), Fraction(1, threshold))

    def test_a_mistyped_name_gets_a_suggestion(self):
        self.assertIn("did you mean hoeffding?", self.refusal("hoefding", "tail"))
        self.assertIn("did you mean sample-size?", self.refusal("hoeffding", "samplesize"))
        self.assertIn("did you mean --events?", self.refusal(*SIZE, "--evnts", 5))

    def test_errors_name_the_parameter(self):
        self.assertIn("side is missing", self.refusal(*SIZE[:-2]))
        self.assertIn("digits is 0", self.refusal(*SIZE, "--digits", 0))
        self.assertIn("--delta", self.refusal(*SIZE, "--delta", "0.1"))
        self.assertIn("mean is 1.5", self.refusal("kl", "upper-limit", "--mean", "1.5", "--budget", 1))

    def test_every_function_is_listed_and_has_help_with_its_formula(self):
        functions = json.loads(run("list", "--json").stdout)
        self.assertEqual(len(run("list").stdout.splitlines()), len(functions))
        for function in functions:
            with self.subTest(function["name"]):
                self.assertLessEqual({"name", "parameters", "direction", "page", "theorem"}, set(function))
                text = run(*function["name"].split("."), "--help").stdout
                self.assertIn(function["formula"], text)
                for parameter in function["parameters"]:
                    self.assertIn("--" + parameter.replace("_", "-"), text)
