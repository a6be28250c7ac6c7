"""Every Python example of the manual runs, and prints the text block that follows it."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = re.compile(r"^```python\n(.*?)^```\n(?:\n```text\n(.*?)^```$)?", re.MULTILINE | re.DOTALL)
PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))] if "```python" in page.read_text()]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, capsys):
    scope = {}
    for code, shown in EXAMPLE.findall(page.read_text()):
        exec(compile(code, page, "exec"), scope)
        assert capsys.readouterr().out == shown
