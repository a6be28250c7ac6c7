"""`tailbound mean ... --file`: decimals as written, and files as spreadsheets save them."""

import contextlib
import json
import os
import pty
import random
import subprocess
import tempfile
import unittest
from fractions import Fraction
from pathlib import Path

from program import PROGRAM, batch, run

METHODS = ["hoeffding", "kl", "maurer_pontil", "audibert", "hoeffding_bentkus", "dkw", "betting"]
UNIT = ["--low", "0", "--high", "1", "--delta", "0.05"]
SCORES = ["0.25", "1", "0.5", "0", "0.125", "0.75"]
ROWS = [["id", "name", "score"]] + [[str(i), "Ann", score] for i, score in enumerate(SCORES)]


def table(rows=ROWS, separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in rows)


def from_file(content, *flags, function="interval"):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "my data.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return run("mean", function, "--json", "--file", path, *flags)


class Case(unittest.TestCase):
    def reply(self, result):
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def assert_refused(self, result, *words):
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        for word in words:
            self.assertIn(word, result.stderr)


class DecimalsAsWritten(Case):
    def check_against_exact(self, cells, low, high, method):
        for function in ["interval", "upper_limit", "lower_limit"]:
            request = {"function": f"mean.{function}", "method": method, "data": cells, "low": low, "high": high}
            (exact,) = batch(request | {"delta": "0.001", "digits": 40})
            flags = ["--method", method, "--low", low, "--high", high, "--delta", "0.001"]
            found = self.reply(from_file("\n".join(cells), *flags, function=function))
            for name, value in found.items():
                outward = -1 if name == "low" or function == "lower_limit" else 1
                loss = outward * (Fraction(value) - Fraction(exact[name]))
                allowed = (Fraction(high) - Fraction(low)) / 10**11 + abs(Fraction(value)) / 2**52
                # Betting solves to a tolerance, so two runs may differ either way.
                self.assertGreaterEqual(loss, -allowed if method == "betting" else 0, (method, function))
                self.assertLessEqual(loss, allowed, (method, function))
            self.assertEqual(self.reply(from_file("\n".join(cells), *flags, "--digits", 40, function=function)), exact)

    def test_every_spelling_of_a_decimal(self):
        draw = random.Random(1)
        forms = ["{:.1f}", "{:+.3f}", "{:.18e}", "{:.25f}", "{!r}", "{:.2E}"]
        cells = [draw.choice(forms).format(draw.uniform(-0.3, 0.7)) for _ in range(300)]
        cells += ["-0.3", ".7", "0.", "-0", "70e-2", "1e-1000", "0.000000000000000000000000000001"]
        for method in METHODS:
            self.check_against_exact(cells, "-0.3", "0.7", method)

    def test_a_large_offset(self):
        draw = random.Random(2)
        cells = [f"1000000000.{draw.randrange(10**9):09}" for _ in range(300)]
        for method in METHODS:
            self.check_against_exact(cells, "1e9", "1000000001", method)

    def test_ends_that_no_double_holds(self):
        cells = ["0.1", "0.30", "1e-1", "0.3" + "0" * 30] * 5
        for method in ["clopper_pearson", "hoeffding_bentkus"]:
            self.check_against_exact(cells, "0.1", "0.3", method)

    def test_a_value_just_outside_is_refused(self):
        flags = ["--low", "0.1", "--high", "0.3", "--delta", "0.05"]
        for cell in ["0.3000000000000000001", "0.0" + "9" * 40, "1e30", "-0.1"]:
            for method in ["kl", "dkw"]:
                self.assert_refused(from_file(f"0.1\n{cell}\n", "--method", method, *flags), "line 2", "[0.1, 0.3]")
        for cell in ["0.2", "0.1" + "0" * 30 + "1"]:
            self.assert_refused(from_file(f"0.1\n{cell}\n", "--method", "clopper_pearson", *flags), "line 2", "ends")


class Layouts(Case):
    def setUp(self):
        self.clean = self.reply(run("mean", "interval", "--json", "--method", "kl", "--data", ",".join(SCORES), *UNIT))

    def read(self, content, *flags):
        return from_file(content, "--column", "score", *UNIT, *flags)

    def test_forms_that_give_the_clean_result(self):
        forms = {
            "plain": table(),
            "semicolons": table(separator=";"),
            "tabs": table(separator="\t"),
            "bars": table(separator="|"),
            "spaces": table(separator=" , "),
            "CRLF": table(end="\r\n"),
            "CR": table(end="\r"),
            "no last line end": table()[:-1],
            "byte order mark": "\ufeff" + table([row[::-1] for row in ROWS]),
            "quotes": table([[f'"{cell}"' for cell in row] for row in ROWS]),
            "hard text": table().replace("Ann", '"a, ""b""\nc"'),
            "inch mark": table().replace("Ann", '5" disk'),
            "Latin-1": table().replace("Ann", "Zo\xeb").encode("latin-1"),
            "capitals": table().replace("score", "SCORE"),
            "two cases": table().replace("name", "Score"),
            "empty rows below": table() + ",,\n\n",
            "one column": "score\n" + "\n".join(SCORES) + "\n\n",
        }
        for name, content in forms.items():
            with self.subTest(name):
                result = self.read(content)
                self.assertEqual((self.reply(result), result.stderr), (self.clean, ""))

    def test_what_is_passed_over_is_noted(self):
        for content, note in [("Results\n\n" + table(), "line 3"), (table(ROWS[:2] + [["", ""]] + ROWS[2:]), "line 3")]:
            result = self.read(content)
            self.assertEqual(self.reply(result), self.clean)
            self.assertIn(note, result.stderr)

    def test_decimal_commas_need_a_flag(self):
        content = table(separator=";").replace(".", ",")
        self.assert_refused(self.read(content), "line 2", "--decimal-comma")
        self.assertEqual(self.reply(self.read(content, "--decimal-comma")), self.clean)
        self.assert_refused(self.read(table(), "--decimal-comma"), "line 2")

    def test_standard_input_and_the_default_method(self):
        result = run("mean", "interval", "--file", "-", *UNIT, stdin="\n".join(SCORES))
        self.assertIn("method kl", result.stdout)
        self.assertIn("the 6 values", result.stdout)

    def test_faults_name_their_cause_and_line(self):
        faults = [(table() + f"9,Bo,{cell}\n", "line 8") for cell in ["", "NA", "nan", "inf", "1/2", "5%", "1e", "2"]]
        faults += [
            (table().replace("Ann", '"two\r\nlines"') + "9,Bo,x\n", "line 14"),
            (table() + "9,Bo\n", "line 8: the row has 2 cells"),
            (table() + "9,Bo,0,5\n", "line 8: the row has 4 cells"),
            (table() + '9,"Bo,0.5\n', "line 8: a quote"),
            (table() + "Average,,0.4375\n", "line 8: the last row seems to hold totals"),
            (table() + "9,Bo,1e-1001\n", "limit"),
            (table() + "9,Bo,0." + "0" * 1000, "limit"),
            (table() + "9," + "o" * 5_000_000 + ",1\n", "limit"),
            ("score\n0.5\n\n0.5\n", "line 3: the value is missing"),
            ('score\n0.5\n""\n', "line 3: the value is missing"),
            (table().replace("name", "score"), "several columns"),
            (table().replace("score", "scores"), "did you mean scores?"),
            (table(ROWS[:1]), "no values"),
            ("", "empty"),
            (table().encode("utf-16"), "UTF-16"),
            (b"PK\x03\x04", "workbook"),
        ]
        for content, words in faults:
            with self.subTest(words):
                self.assert_refused(self.read(content), words)

    def test_faults_in_the_flags(self):
        self.assert_refused(from_file(table(), *UNIT), "line 1", "--column")
        self.assert_refused(from_file("0,0\n0,1\n1,1\n", "--column", "1", *UNIT), "no column")
        self.assert_refused(self.read(table(), "--data", "1"), "both given")
        self.assert_refused(from_file("x", "--low", "0", "--high", "1", "--delta", "2"), "delta is 2")
        self.assert_refused(from_file("x", "--high", "1", "--delta", "0.05"), "low is missing")
        self.assert_refused(run("mean", "interval", "--file", "no such file", *UNIT), "cannot read")

    def test_a_sorted_file_breaks_only_betting(self):
        content = "0\n" * 200 + "1\n" * 200
        self.assert_refused(from_file(content, "--method", "betting", *UNIT), "empty", "sorted")
        self.assertEqual(self.reply(from_file(content, *UNIT)), self.reply(from_file("0\n1\n" * 200, *UNIT)))


class LongFiles(Case):
    def test_no_row_is_lost_wherever_the_buffer_ends(self):
        row = '"a""\r\nb",0.25\r\n'
        count = 300_000
        for padding in range(len(row)):
            content = "x" * padding + ",score\r\n" + row * count + "c,oops\r\n"
            self.assert_refused(from_file(content, "--column", "score", *UNIT), f"line {2 * count + 2}:", "oops")

    def test_progress_is_shown_on_a_terminal_only(self):
        content = "name,score\n" + ("x" * 1000 + ",1\n") * 30_000
        command = [PROGRAM, "mean", "interval", "--file", "-", "--column", "score", *UNIT]
        self.assertEqual(run(*command[1:], stdin=content).stderr, "")
        screen, terminal = pty.openpty()
        with contextlib.closing(os.fdopen(screen, "rb", buffering=0)) as shown:
            subprocess.run(command, input=content, text=True, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
            os.close(terminal)
            self.assertIn(b"read 20 MB", shown.read(1000))


if __name__ == "__main__":
    unittest.main()
