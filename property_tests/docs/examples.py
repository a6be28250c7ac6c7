"""The manual's examples: `examples.py extract FILE` makes a program of them, `update` rewrites their outputs.

A cpp block is the body of a function, or a program with `int main()`; a text block right after it is its output.
Blocks under "Signatures" are not examples. In a console block each `$ ` line is a shell command, followed by its
output; the commands of a page share one empty directory.
"""

import argparse
import os
import re
import subprocess
import tempfile
from pathlib import Path

from pages import manual

INCLUDE = re.compile(r"^#include .*$", re.MULTILINE)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*\n)", re.MULTILINE)

PROGRAM = """\
#include <array>
#include <cassert>
#include <iostream>
#include <string>
#include <tailbound/tailbound.hpp>
#include <vector>
{includes}
using namespace tailbound;
{definitions}
int main(int argc, char** argv) {{
  const std::string wanted = argc == 2 ? argv[1] : "";
{dispatch}
  std::cerr << "error: no example " << wanted << "; build docs_examples again\\n";
  return 1;
}}
"""


def cpp_examples(page):
    """Each example's name and code, with the block that shows its output, if there is one."""
    blocks = page.blocks()
    pairs = [
        (code, after if after and after.language == "text" else None)
        for code, after in zip(blocks, [*blocks[1:], None])
        if code.language == "cpp" and code.section != "Signatures"
    ]
    return [(f"{page.name}#{number}", code, shown) for number, (code, shown) in enumerate(pairs, 1)]


def program_text(pages):
    includes, definitions, dispatch = set(), [], []
    for page in pages:
        for name, code, _ in cpp_examples(page):
            includes.update(INCLUDE.findall(code.body))
            body = f'\n#line {code.line} "{page.path}"\n{INCLUDE.sub("", code.body)}'
            run = body.replace("int main()", "void run()") if "int main()" in body else f"void run() {{{body}}}"
            scope = f"example_{len(definitions)}"
            definitions.append(f"namespace {scope} {{ {run} }}")
            dispatch.append(f'  if (wanted == "{name}") return {scope}::run(), 0;')
    return PROGRAM.format(
        includes="\n".join(sorted(includes)), definitions="\n".join(definitions), dispatch="\n".join(dispatch)
    )


def execute(command, folder):
    """The exit status, and both streams as a terminal would show them."""
    path = os.pathsep.join([str(Path(os.environ["TAILBOUND"]).resolve().parent), os.environ["PATH"]])
    result = subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, "PATH": path},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
    return result.returncode, result.stdout + ("\n" if result.stdout[-1:] not in ("", "\n") else "")


def transcript(page, block, folder):
    text = ""
    for command in COMMAND.findall(block.body):
        status, output = execute(["sh", "-c", command], folder)
        if status != 0 and "error" not in output:
            raise RuntimeError(f"{page.name}:{block.line}: {command} ended with status {status}:\n{output}")
        text += f"$ {command}{output}"
    return text


def real_outputs(page):
    """Runs the page's examples. Gives each block that shows an output, with what it should hold."""
    outputs = []
    with tempfile.TemporaryDirectory() as folder:
        for name, code, shown in cpp_examples(page):
            status, output = execute([Path(os.environ["TAILBOUND_EXAMPLES"]).resolve(), name], folder)
            if status != 0:
                raise RuntimeError(f"{page.name}:{code.line}: the example ended with status {status}:\n{output}")
            if shown:
                outputs.append((shown, output))
        outputs += [(block, transcript(page, block, folder)) for block in page.blocks() if block.language == "console"]
    return outputs


def with_real_outputs(page):
    text = page.text
    for block, output in sorted(real_outputs(page), key=lambda pair: -pair[0].start):
        text = text[: block.start] + output + text[block.start + len(block.body) :]
    return text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("extract").add_argument("file", type=Path)
    commands.add_parser("update")
    arguments = parser.parse_args()
    if arguments.command == "extract":
        arguments.file.write_text(program_text(manual()), encoding="utf-8")
        return
    for page in manual():
        if (text := with_real_outputs(page)) != page.text:
            page.path.write_text(text, encoding="utf-8")
            print("rewrote", page.name)


if __name__ == "__main__":
    main()
