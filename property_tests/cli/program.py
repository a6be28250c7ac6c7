"""Runs the program under test, which the environment variable TAILBOUND names."""

import json
import os
import subprocess

PROGRAM = os.environ["TAILBOUND"]


def run(*args, stdin=""):
    return subprocess.run(
        [PROGRAM, *map(str, args)], input=stdin, capture_output=True, text=True, timeout=120, check=False
    )


def batch(*requests):
    """The replies to these requests, each an object or a line of text."""
    lines = [request if isinstance(request, str) else json.dumps(request) for request in requests]
    result = run("batch", stdin="\n".join(lines) + "\n")
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]
