"""Runs clang-tidy on the sources that the given build directories compile: once each, for one Highway target."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def commands(directories: list[str]) -> list[dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for directory in directories:
        database = Path(directory, "compile_commands.json")
        for entry in json.loads(database.read_text()) if database.exists() else []:
            source = Path(entry["file"]).resolve()
            other_target = any(f"TAILBOUND_TARGET={name}" in entry["command"] for name in ("avx2", "avx512"))
            if source.is_relative_to(ROOT) and "site-packages" not in source.parts and not other_target:
                found.setdefault(str(source).replace(str(Path(directory).resolve()), ""), entry)
    return list(found.values())


def passes(source: str) -> bool:
    command = ["clang-tidy", "--quiet", "-p", str(ROOT / "build/tidy"), "--extra-arg=-Wno-unknown-warning-option"]
    result = subprocess.run([*command, source], capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    entries = commands(sys.argv[1:])
    (ROOT / "build/tidy").mkdir(exist_ok=True)
    (ROOT / "build/tidy/compile_commands.json").write_text(json.dumps(entries))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, [entry["file"] for entry in entries]))
    print(f"clang-tidy: {sum(results)} of {len(results)} sources are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
