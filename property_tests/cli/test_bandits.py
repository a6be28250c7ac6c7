"""`tailbound simulate`, and the asymptotic constant's allocation."""

import csv
import unittest
from fractions import Fraction

from program import batch, run


def simulate(flags):
    return run("simulate", *flags.split())


def rows(flags):
    return list(csv.DictReader(simulate(f"{flags} --csv").stdout.splitlines()))


class Simulate(unittest.TestCase):
    def test_constant_rewards_give_the_exact_regret(self):
        found = rows("--policy etc --means 1,0 --exploration 7 --horizon 40 --points 4 --runs 3")
        self.assertEqual([row["horizon"] for row in found], ["20", "30", "40"])
        for row in found:
            self.assertEqual((row["simulated_regret"], row["simulated_realised_regret"]), ("7", "7"))
            self.assertEqual(row["standard_error"], "0")

    def test_the_bound_is_the_certified_one_rounded_up_and_lies_above_the_mean(self):
        arms = {"gaps": [0, 0.5], "horizon": 2000, "sigma": 2}
        [best] = batch({"function": "etc.best_exploration", **arms})
        requests = {
            "etc": {"function": "etc.regret", "exploration": best["value"], **arms},
            "ucb": {"function": "ucb.regret", **arms},
        }
        for policy, request in requests.items():
            with self.subTest(policy):
                flags = f"--policy {policy} --rewards gaussian --sigma 2 --means 1/2,0 --horizon 2e3 --points 1"
                [row], [reply] = rows(flags), batch(request)
                self.assertTrue(1 <= float(row["certified_bound"]) / reply["value"] < 1.00001)
                self.assertTrue(0 < float(row["simulated_regret"]) < reply["value"])

    def test_the_table_says_what_is_simulated_and_what_is_certified(self):
        lines = simulate("--policy kl-ucb --means 0.5,0.4 --horizon 100 --points 1 --runs 2").stdout.splitlines()
        self.assertEqual(lines[1].split()[-1], "none")
        self.assertTrue(lines[2].startswith("Simulated, with no guarantee"))
        self.assertTrue(lines[3].startswith("Certified: nothing"))

    def test_a_seed_fixes_the_output(self):
        flags = "--policy ucb --means 0.5,0.4 --horizon 300 --runs 5 --seed"
        self.assertEqual(rows(f"{flags} 1"), rows(f"{flags} 1"))
        self.assertNotEqual(rows(f"{flags} 1"), rows(f"{flags} 2"))

    def test_progress_goes_to_standard_error_unless_it_is_turned_off(self):
        flags = "--policy ucb --means 0.5,0.4 --horizon 100 --points 1 --runs 2"
        self.assertTrue(simulate(flags).stderr.startswith("played 50% of 200 rounds"))
        self.assertEqual(simulate(f"{flags} --quiet").stderr, "")

    def test_bad_flags_are_named_before_anything_is_printed(self):
        for flags, named in [
            ("--policy greedy --means 0.5", "policy is"),
            ("--policy ucb --means 0.5,1.5", "means[1] is"),
            ("--policy ucb --means 0.5,x", "means"),
            ("--policy ucb --means 1e400 --rewards gaussian", "means[0] is"),
            ("--policy ucb --means 0.5 --sigma 1", "sigma"),
            ("--policy ucb --means 0.5 --exploration 1", "exploration"),
            ("--policy kl-ucb --means 0.5 --rewards gaussian", "rewards is"),
            ("--policy etc --means 0,1 --rewards gaussian --sigma 0", "sigma is"),
            ("--policy etc --means 0,1 --exploration 6 --horizon 11", "horizon is"),
            ("--policy ucb --means 0.5 --runs 0", "runs is"),
            ("--policy ucb --means 0.5 --points 1001", "points is"),
            ("--policy ucb --means 0.5 --horizon 1e15", "horizon is"),
        ]:
            with self.subTest(flags):
                result = simulate(flags)
                self.assertEqual((result.returncode, result.stdout), (1, ""))
                self.assertIn(named, result.stderr)


class AsymptoticConstant(unittest.TestCase):
    def test_a_reply_carries_an_allocation_that_costs_at_most_high(self):
        request = {"function": "linear.asymptotic_constant", "actions": [[1, 0], [0, 1]], "theta": ["1/3", 0]}
        for reply in batch(request, {**request, "digits": 1}, {**request, "digits": 30}):
            self.assertEqual(reply["allocation"][0], "inf")
            cost = Fraction(reply["allocation"][1]) / 3
            self.assertTrue(Fraction(reply["low"]) <= 6 <= cost <= Fraction(reply["high"]))

    def test_the_command_prints_the_allocation(self):
        result = run("linear", "asymptotic-constant", "--actions", "1,1", "-2,-2", "--theta", "1,0")
        lines = result.stdout.splitlines()
        self.assertEqual((lines[0], lines[2]), ("0 0", "allocation: inf 0"))
