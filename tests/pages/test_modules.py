"""The unit tests of the pages' pure modules, which Node.js runs."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda f: f.name
)
def test_module(path):
    if not (node := shutil.which("node")):
        pytest.skip("No Node.js on PATH.")
    command = [node, "--test", "--test-reporter=tap", path]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert int(re.search(r"^# pass (\d+)", ran.stdout, re.MULTILINE)[1]) > 1
