"""MkDocs hooks: list the derivations, and bring KaTeX and the linked sources into the site, so that it stands alone."""

import logging
import os
import re
import shutil
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
KATEX = Path(os.environ.get("KATEX_DIR", "/usr/share/javascript/katex"))
LINK = re.compile(r"\]\((\.\./[^)\s#]+)\)")

log = logging.getLogger("mkdocs.hooks")
linked_sources: set[Path] = set()


def on_config(config: Any) -> None:
    section = next(entry for entry in config["nav"] if "Derivations" in entry)
    section["Derivations"] = [{page.stem: f"bounds/{page.name}"} for page in sorted(DOCS.glob("bounds/*.md"))]


def copy_name(source: Path) -> Path:
    """As plain text, which browsers show where they would download a .v or .hpp file."""
    return Path("source", f"{source.relative_to(ROOT)}.txt")


def on_page_markdown(markdown: str, page: Any, **_: Any) -> str:
    folder = Path(page.file.abs_src_path).parent

    def rewritten(link: re.Match[str]) -> str:
        target = (folder / link[1]).resolve()
        if target.is_relative_to(DOCS):
            return link[0]
        if not target.exists():
            log.warning("%s links to %s, which does not exist", page.file.src_path, link[1])
        linked_sources.add(target)
        # MkDocs checks only the links that it finds in Markdown.
        return f"](/__source__/{os.path.relpath(DOCS / copy_name(target), folder)})"

    return LINK.sub(rewritten, markdown)


def on_page_content(html: str, **_: Any) -> str:
    return html.replace('href="/__source__/', 'href="')


def on_post_build(config: Any) -> None:
    site = Path(config["site_dir"])
    shutil.copytree(KATEX, site / "katex", dirs_exist_ok=True)
    for source in filter(Path.exists, linked_sources):
        text = "\n".join(sorted(os.listdir(source))) if source.is_dir() else source.read_text(encoding="utf-8")
        (site / copy_name(source)).parent.mkdir(parents=True, exist_ok=True)
        # The byte order mark tells a browser the encoding.
        (site / copy_name(source)).write_text(text, encoding="utf-8-sig")
