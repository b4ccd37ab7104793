"""With CI set, only a test that is for another system may skip."""

import os
import subprocess
import sys
from pathlib import Path

SKIPPING = """
import pytest
from tests import posix

@posix.needs_posix("this")
@posix.needs_windows("that")
def test_marked(): pass

def test_in_a_helper(monkeypatch):
    monkeypatch.setattr(posix, "IS_POSIX", False)
    posix.skip_unless_posix("a pseudo-terminal")

def test_lacking_a_program():
    pytest.skip("nginx is not installed.")
"""


def test_ci_allows_no_other_skip(tmp_path):
    (tmp_path / "test_skipping.py").write_text(SKIPPING)
    settings = {"CI": "true", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "tests.conftest", "-ra", tmp_path],
        cwd=Path(__file__).parents[1],
        env=os.environ | settings,
        capture_output=True,
        text=True,
    )
    assert "1 failed, 2 skipped" in ran.stdout
    assert "may not skip in CI" in ran.stdout
    assert "it needs POSIX, for a pseudo-terminal" in ran.stdout
