"""The JSON Lines protocol."""

import json
import random
import subprocess
import unittest
from fractions import Fraction

from program import PROGRAM, batch, run

TAIL = {"function": "markov.tail", "mean": 5, "threshold": 20}
RADIUS = {"function": "hoeffding.radius", "low": 0, "high": 1, "n": 10, "delta": 0.05, "side": "both"}


class Batch(unittest.TestCase):
    def test_a_bad_request_names_its_cause_and_the_stream_goes_on(self):
        causes = [
            ("not json", "not JSON"),
            ("[1]", "object"),
            ("7", "object"),
            ({}, "function"),
            ({"function": "hoefding.tail"}, "hoeffding.tail?"),
            ({**RADIUS, "n": 10.5}, "n is 10.5"),
            ({**RADIUS, "n": 2**63}, "2^63 - 1"),
            ({**RADIUS, "n": [1]}, "n is a list"),
            ({**RADIUS, "low": None}, "low"),
            ({**RADIUS, "side": "left"}, "upper, lower or both"),
            ({**RADIUS, "log_delta": -1}, "log_delta"),
            ({**RADIUS, "delta": "2^99999999999"}, "delta"),
            ({**RADIUS, "digits": 10001}, "digits"),
            ({**TAIL, "events": 2}, "events"),
            ('{"function": "markov.tail", "mean": 1e999, "threshold": 1}', "mean"),
            ('{"function": "markov.tail", "mean": 1, "mean": 2}', "twice"),
            ('{"mean": ' + "[" * 1_000_000 + "]" * 1_000_000 + "}", "nested"),
            ('{"mean": "' + "9" * (33 << 20) + '"}', "longer than 32 MiB"),
        ]
        replies = batch(*(line for request, _ in causes for line in (request, TAIL)))
        self.assertEqual(len(replies), 2 * len(causes))
        for (_, cause), refused, answered in zip(causes, replies[::2], replies[1::2], strict=True):
            self.assertIn(cause, refused["error"])
            self.assertAlmostEqual(answered["value"], 0.25)

    def test_integer_literals_and_strings_are_exact(self):
        big = 10**30
        exact = {"function": "markov.tail", "mean": big + 1, "threshold": 2 * big, "digits": 40}
        self.assertEqual(batch(exact), [{"value": "0.5000000000000000000000000000005"}])
        tenth = {"function": "markov.tail", "threshold": 1, "digits": 20}
        replies = batch({**tenth, "mean": "0.1"}, {**tenth, "mean": 0.1})
        self.assertEqual([reply["value"] for reply in replies], ["0.1", "0.10000000000000000556"])

    def test_a_literal_of_any_length_is_the_nearest_double(self):
        chance = random.Random(1)
        literals = ["1e-400", "4.9e-324", "1.7976931348623157e308", "0e999", "0." + "0" * 400 + "1e400"]
        for length in range(1, 400):
            whole = chance.choice([0, 0, 7, 10**19, 2**64])
            figures = "0" * chance.choice([0, 1, 25]) + str(chance.randrange(10**length))
            literals.append(f"{chance.choice(['', '-'])}{whole}.{figures}{chance.choice(['', 'e-30', 'E+7'])}")
        line = '{"function": "subgaussian.scale", "sigma": 1, "digits": 800, "factor": %s}'
        for literal, reply in zip(literals, batch(*(line % literal for literal in literals)), strict=True):
            self.assertEqual(Fraction(reply["value"]), abs(Fraction(float(literal))), literal)

    def test_infinities_are_strings(self):
        impossible = {"p": 0.5, "epsilon": 0.6, "side": "upper"}
        replies = batch(
            {"function": "bernoulli.rate", **impossible}, {"function": "bernoulli.log_tail", "n": 1, **impossible}
        )
        self.assertEqual(replies, [{"value": "inf"}, {"value": "-inf"}])

    def test_files_as_editors_save_them(self):
        line = json.dumps(TAIL)
        saved = run("batch", stdin=f"\ufeff{line}\r\n\r\n  \n{line}")
        self.assertEqual(saved.stdout, run("batch", stdin=f"{line}\n{line}\n").stdout)

    def test_bytes_that_are_not_text_get_an_answer_in_json(self):
        result = subprocess.run(
            [PROGRAM, "batch"], input=b'{"function": "\xff\x00"}\n', capture_output=True, check=True
        )
        self.assertIn("error", json.loads(result.stdout))

    def test_each_answer_arrives_before_the_next_request(self):
        with subprocess.Popen([PROGRAM, "batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as program:
            for _ in range(3):
                print(json.dumps(TAIL), file=program.stdin, flush=True)
                self.assertIn("value", json.loads(program.stdout.readline()))
