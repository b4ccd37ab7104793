"""Telling SQLite's own writes to a database file from those of another program, such as `cp`.

With a write-ahead log, only a checkpoint writes to the file, and every checkpoint is noted in the
log's index, whichever process runs it. So a change that the index does not explain is not SQLite's.
The layouts are in sqlite.org/fileformat.html and sqlite.org/walformat.html.
"""

import os
import sys
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

# Enough to hold the header and the root page of every table and index.
HEAD_BYTES = 65_536
_FORMAT, _USES_LOG = slice(18, 20), b"\2\2"
_SALT, _FRAMES_COPIED, _FRAMES_ATTEMPTED = slice(32, 40), slice(96, 100), slice(128, 132)


class Change(Enum):
    # Written to, but it looks the same: `touch` does that.
    TOUCHED = auto()
    OVERWRITTEN = auto()


class _Checkpoints(NamedTuple):
    salt: bytes
    copied: bytes
    attempted: bytes


class OverwriteDetector:
    """Closing a file drops all this process's locks on it, so close this after the connections."""

    def __init__(self, path: Path, index: Path) -> None:
        self._file, self._index = path.open("rb", buffering=0), None
        # Windows may date a write late, after the checkpoint that would explain it.
        if sys.platform != "win32" and index.exists():
            self._index = index.open("rb", buffering=0)
        self._checkpoints = self._read_checkpoints()
        self._size, self._modified = self._read_status()
        self._head = self._read_head()

    def poll(self) -> Change | None:
        """What another program has done to the file since the last call."""
        # Read before the status, so that a checkpoint in between still explains the next change.
        earlier, self._checkpoints = self._checkpoints, self._read_checkpoints()
        size, modified = self._read_status()
        was_idle = earlier is not None and earlier.copied == earlier.attempted
        if was_idle and (size, modified) == (self._size, self._modified):
            return None
        head = self._read_head()
        if was_idle and self._read_checkpoints() == earlier:
            looks_the_same = (size, head) == (self._size, self._head)
            return Change.TOUCHED if looks_the_same else Change.OVERWRITTEN
        # No checkpoint empties the file or ends its use of a log, and our backups use none.
        if not head or self._head[_FORMAT] == _USES_LOG != head[_FORMAT]:
            return Change.OVERWRITTEN
        self._size, self._modified, self._head = size, modified, head
        return None

    def close(self) -> None:
        self._file.close()
        if self._index:
            self._index.close()

    def _read_status(self) -> tuple[int, int]:
        status = os.fstat(self._file.fileno())
        return status.st_size, status.st_mtime_ns

    def _read_head(self) -> bytes:
        self._file.seek(0)
        return self._file.read(HEAD_BYTES)

    def _read_checkpoints(self) -> _Checkpoints | None:
        if sys.platform == "win32" or self._index is None:
            return None
        index = os.pread(self._index.fileno(), _FRAMES_ATTEMPTED.stop, 0)
        return _Checkpoints(index[_SALT], index[_FRAMES_COPIED], index[_FRAMES_ATTEMPTED])
