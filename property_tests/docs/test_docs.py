"""The manual is complete, its links resolve, and its examples print what it shows."""

import json
import os
import re
import subprocess
import unittest

from examples import with_real_outputs
from pages import ROOT, Page, manual

SKELETON = [
    "When to use it",
    "Statement",
    "Hypotheses",
    "Derivation",
    "Safe evaluation",
    "Signatures",
    "Example",
    "Proof and tests",
]


def unpaired(functions, pages):
    """The functions whose page is missing or does not name them."""
    texts = {page.name: page.text for page in pages}
    return [
        f"{function['name']} in {function['page']}"
        for function in functions
        if not re.search(rf"(?<![\w.]){re.escape(function['name'])}\b", texts.get(function["page"], ""))
    ]


def broken_links(page):
    def resolves(link):
        path, _, anchor = link.partition("#")
        target = (page.path.parent / path).resolve() if path else page.path
        return target.exists() and (not anchor or target.suffix != ".md" or anchor in Page.read(target).anchors())

    return [link for link in page.relative_links() if not resolves(link)]


class Manual(unittest.TestCase):
    maxDiff = None

    def test_every_function_is_named_on_its_page(self):
        functions = json.loads(subprocess.check_output([os.environ["TAILBOUND"], "list", "--json"]))
        self.assertTrue(functions)
        self.assertEqual(unpaired(functions, manual()), [])

    def test_every_derivation_has_the_skeleton_and_an_example(self):
        for page in manual():
            if page.name.startswith("docs/bounds/"):
                with self.subTest(page.name):
                    self.assertEqual(page.sections(), SKELETON)
                    languages = {block.language for block in page.blocks() if block.section == "Example"}
                    self.assertTrue(languages & {"cpp", "console"}, "nothing under Example is run")

    def test_links_resolve(self):
        self.assertEqual([(page.name, link) for page in manual() for link in broken_links(page)], [])

    def test_examples_print_what_is_shown(self):
        for page in manual():
            with self.subTest(page.name):
                self.assertEqual(page.text, with_real_outputs(page), "the target update_docs rewrites the outputs")


class Checks(unittest.TestCase):
    """Each check can fail."""

    @staticmethod
    def page(text):
        return Page(ROOT / "docs/made_up.md", text)

    def test_a_missing_page_and_a_longer_name_do_not_pair(self):
        functions = [
            {"name": "x.tail", "page": "docs/made_up.md"},
            {"name": "x.radius", "page": "docs/made_up.md"},
            {"name": "x.radius", "page": "docs/missing.md"},
        ]
        self.assertEqual(
            unpaired(functions, [self.page("`x.tails`, `max.tail` and `x.radius`")]),
            ["x.tail in docs/made_up.md", "x.radius in docs/missing.md"],
        )

    def test_missing_files_and_headings_are_broken_links(self):
        page = self.page("[a](../LICENSE) [b](missing.md) [c](bounds/markov.md#missing) $[0,1](x)$ `f[0](x)`")
        self.assertEqual(broken_links(page), ["missing.md", "bounds/markov.md#missing"])

    def test_a_wrong_output_is_replaced(self):
        page = self.page("```console\n$ echo right\nwrong\n```\n")
        self.assertEqual(with_real_outputs(page), "```console\n$ echo right\nright\n```\n")

    def test_a_command_that_fails_silently_is_an_error(self):
        with self.assertRaises(RuntimeError):
            with_real_outputs(self.page("```console\n$ false\n```\n"))
