"""Reads the manual: its pages, and their headings, links and fenced blocks."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^(#+) (.+)$", re.MULTILINE)
CODE_OR_MATHEMATICS = re.compile(r"`[^`]*`|\$\$.*?\$\$|\$[^$\n]*\$", re.DOTALL)
LINK = re.compile(r"\]\(([^)\s]+)\)")


@dataclass(frozen=True)
class Block:
    language: str
    body: str
    start: int  # Of the body, in the page's text.
    line: int
    section: str  # The level-2 heading above it.


class Page:
    def __init__(self, path, text):
        self.path = path
        self.name = path.relative_to(ROOT).as_posix()
        self.text = text
        # Blocks are blanked in place, so that offsets stay those of the text.
        self.prose = FENCE.sub(lambda fence: re.sub(r".", " ", fence[0]), text)

    @classmethod
    def read(cls, path):
        return cls(path, path.read_text(encoding="utf-8"))

    def sections(self, end=None):
        return [title for level, title in HEADING.findall(self.prose[:end]) if level == "##"]

    def anchors(self):
        return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for _, title in HEADING.findall(self.prose)}

    def relative_links(self):
        links = LINK.findall(CODE_OR_MATHEMATICS.sub("", self.prose))
        return [link for link in links if not re.match(r"[a-z]+:", link)]

    def blocks(self):
        return [
            Block(
                language=fence[1],
                body=fence[2],
                start=fence.start(2),
                line=self.text.count("\n", 0, fence.start(2)) + 1,
                section=["", *self.sections(fence.start())][-1],
            )
            for fence in FENCE.finditer(self.text)
        ]


def manual():
    return [Page.read(path) for path in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/**/*.md"))]]
