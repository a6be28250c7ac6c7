"""Absurd input is refused by name, with little memory and time, and the stream goes on."""

import contextlib
import itertools
import json
import os
import resource
import subprocess
import tempfile
import unittest

from program import PROGRAM

MIB = 2**20
# The address sanitizer reserves terabytes, and is many times slower.
HAS_CAPS = "ASAN_OPTIONS" not in os.environ
GOOD = b'{"function": "markov.tail", "mean": 5, "threshold": 20}\n'
TAIL = b'{"function": "markov.tail", "threshold": 20, '
SUM = b'{"function": "subgaussian.dependent_sum", "sigmas": ['
FILE = "mean interval --file - --column x --low 0 --high 1 --delta 0.05".split()


def billion(letter):
    return itertools.repeat(letter * 10**6, 1000)


def run_capped(args, pieces=(), memory=256 * MIB):
    """(status, output, errors). The cap on CPU time only ends a runaway: each of these takes well under a second."""

    def cap():
        if not HAS_CAPS:
            return
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as errors:
        program = subprocess.Popen([PROGRAM, *args], stdin=subprocess.PIPE, stdout=out, stderr=errors, preexec_fn=cap)
        with contextlib.suppress(BrokenPipeError), program.stdin:
            program.stdin.writelines(pieces)
        program.wait()
        out.seek(0)
        errors.seek(0)
        return program.returncode, out.read(), errors.read()


class Batch(unittest.TestCase):
    def reply(self, pieces, **cap):
        status, output, errors = run_capped(["batch"], itertools.chain(pieces, [b"\n", GOOD]), **cap)
        self.assertEqual((status, errors), (0, ""))
        first, following = map(json.loads, output.splitlines())
        self.assertAlmostEqual(following["value"], 0.25)
        return first

    def refused(self, cause, *pieces, **cap):
        error = self.reply(pieces, **cap)["error"]
        self.assertRegex(error, cause)
        self.assertLess(len(error), 300)

    def test_huge_powers(self):
        for number in (b"2^99999999999", b"2^-2000000000", b"1e999999999", b"1/10^1000001", b"9" * 1000 + b"^99999"):
            self.refused("mean: .* beyond the limits", TAIL, b'"mean": "', number, b'"}')
            self.refused("digits: .* beyond the limits", TAIL, b'"mean": 1, "digits": "', number, b'"}')
        self.refused("mean.* no double", TAIL, b'"mean": 1e99999999999999999999}')

    def test_many_large_powers(self):
        self.refused(r"sigmas\[\d+\]: .* 10 million digits", SUM, b'"1e999999",' * 100_000, b"1]}")

    def test_long_numbers(self):
        self.refused("longer than 32 MiB", TAIL, b'"mean": ', *billion(b"7"), b"}")
        for quote in (b"", b'"'):
            self.refused("mean: .* longer than 100000", TAIL, b'"mean": ', quote, b"7" * 10**7, quote, b"}")

    def test_a_billion_digits_asked_for(self):
        for digits in (b"1000000000", b"1e9", b'"10^9"', b"4294967297", b"1e300", b"-1000000000"):
            self.refused("digits is .* must be", TAIL, b'"mean": 1, "digits": ', digits, b"}")

    def test_deep_nesting(self):
        self.refused("mean.* nested", TAIL, b'"mean": ', b"[" * 10**6, b"]" * 10**6, b"}")
        self.refused("mean.* an object", TAIL, b'"mean": ', b'{"a":' * 10**6, b"1", b"}" * 10**6, b"}")
        self.refused("not JSON", b"[" * 10**7)
        self.refused("not JSON", b'{"a":' * 10**6)

    def test_long_names_and_many_fields(self):
        self.refused("unknown function", b'{"function": "', b"a" * 10**7, b'"}')
        self.refused("has no parameter", TAIL, b'"', b"a" * 10**7, b'": 1}')
        self.refused("at most 64 fields", TAIL, b"".join(b'"%d": 1,' % i for i in range(10**5)), b'"mean": 1}')

    def test_the_longest_list(self):
        ones = (SUM, b"1," * (15 * MIB), b"1]}")
        self.assertAlmostEqual(self.reply(ones, memory=640 * MIB)["value"], 15 * MIB + 1, places=3)
        for memory in (128, 256) if HAS_CAPS else ():
            self.refused("not enough memory", *ones, memory=memory * MIB)
        self.refused("limit for an exact list", SUM, b"1," * 2 * MIB, b'"1/3"]}')


class Commands(unittest.TestCase):
    def refused(self, cause, args, *pieces):
        status, output, errors = run_capped(args, pieces, memory=128 * MIB)
        self.assertEqual((status, output), (1, ""))
        self.assertRegex(errors, cause)
        self.assertLess(len(errors), 300)

    def test_flags(self):
        tail = "markov tail --threshold 20 --mean".split()
        self.refused("mean: .* beyond the limits", [*tail, "2^99999999999"])
        self.refused("mean: .* longer than 100000", [*tail, "7" * 120_000])
        self.refused("digits is 1000000000", [*tail, "1", "--digits", "1000000000"])

    @unittest.skipUnless(HAS_CAPS, "with no cap it would fill the memory")
    def test_more_values_than_the_memory_holds(self):
        self.refused("not enough memory", [*FILE, "--method", "dkw"], b"x\n", *billion(b"1\n"))

    def test_a_message_never_repeats_a_control_character(self):
        for letter in b"\x00\x07\x08\x1b\x7f":
            for text in (b"x%c\n1\n" % letter, b"x\n1%c\n" % letter):
                self.refused(r"\Aerror: [ -~]+\n\Z", FILE, text)

    def test_files(self):
        self.refused("line 3: .* longer than the limit of 4 MiB", FILE, b"x\n1\n0.", *billion(b"7"))
        self.refused("line 3: .* longer than the limit of 4 MiB", FILE, b'x\n1\n"0.', *billion(b"7"))
        self.refused("line 1: .* longer than the limit of 4 MiB", FILE, *billion(b"x"))
        self.refused("line 2: .* limit of 1000 characters", FILE, b"x\n0.", b"7" * 10**6)
        self.refused("line 2: .* exponent", FILE, b"x\n1e-99999999999\n")
        self.refused("line 2: .* not a number", FILE, b"x\n2^99999999999\n")
        self.refused("line 1: .* more cells than the limit", FILE, b"x", b"," * 4_000_000, b"\n1\n")
        self.refused("line 2: .* cells", FILE, b"x,y\n1", b"," * 4_000_000, b"\n")
