"""Commands written so that they can be pasted into the user's shell."""

import os
import shlex
import subprocess
import sys
from pathlib import Path


def command_line(*arguments: str) -> str:
    words = [*_program(), *arguments]
    if os.name == "nt":
        return subprocess.list2cmdline(words)
    return " ".join(map(_quoted_for_shell, words))


def _program() -> list[str]:
    """The command that started this run, since `dicetable` may not be on the PATH."""
    if "UV_RUN_RECURSION_DEPTH" in os.environ:
        return ["uv", "run", "dicetable"]
    started = Path(sys.argv[0])
    if started.name == "__main__.py":
        return [sys.executable, "-m", "dicetable"]
    on_path = str(started.parent) in os.get_exec_path()
    return [sys.argv[0] if started.stem == "dicetable" and not on_path else "dicetable"]


def _quoted_for_shell(word: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    if word.isprintable() and word.encode(encoding, "replace").decode(encoding) == word:
        return shlex.quote(word)
    spelled = (
        chr(byte) if 32 <= byte < 127 and chr(byte) not in "'\\" else f"\\{byte:03o}"
        for byte in os.fsencode(word)
    )
    return f"$'{''.join(spelled)}'"
