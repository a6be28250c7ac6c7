"""The sources keep the order of layers that the manual gives."""

import re
import unittest

from pages import ROOT

SOURCES = ROOT / "lib/src"


def upward_includes(layers, files):
    """`files` maps a path below lib/src to its text."""
    return [
        f"{path} includes {used}"
        for path, text in files.items()
        for used in re.findall(r'^#include "(\w+)/', text, re.MULTILINE)
        if layers.index(used) > layers.index(path.split("/")[0])
    ]


class Layers(unittest.TestCase):
    def test_each_folder_uses_only_those_above_it(self):
        table = (ROOT / "docs/guide/architecture.md").read_text().partition("## Layers")[2]
        layers = re.findall(r"^\| `(\w+)` \|", table, re.MULTILINE)
        self.assertCountEqual(layers, [folder.name for folder in SOURCES.iterdir()])
        files = {str(path.relative_to(SOURCES)): path.read_text() for path in SOURCES.glob("*/*")}
        self.assertEqual(upward_includes(layers, files), [])

    def test_an_upward_include_is_found(self):
        files = {"low/a.hpp": '#include "high/b.hpp"\n', "high/b.hpp": '#include "low/c.hpp"\n'}
        self.assertEqual(upward_includes(["low", "high"], files), ["low/a.hpp includes high"])
