"""Solutions on disk: those shipped with the package, and the user's cache of the rest.

The cache is only ever a convenience. A file that fails its checksum is as good as missing, and a
folder that cannot be written is left alone.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

from dicetable.files.folders import cache_folder
from dicetable.files.safe_io import replace_file
from dicetable.refusals.errors import Refused
from dicetable.strategy.interfaces import Progress, Puzzle, unwatched

SHIPPED = Path(__file__).with_name("solutions")
SUFFIX = ".solution"
MOST_CACHED_BYTES = 64 << 20
MOST_CACHED_FILES = 500


def find(puzzle: Puzzle | None) -> bytes | None:
    if puzzle is None:
        return None
    if shipped := _read(SHIPPED, puzzle.whole):
        return puzzle.part_of(shipped)
    if cached := _read(cache_folder(), puzzle):
        with suppress(OSError):
            _path(cache_folder(), puzzle).touch()
    return cached


def find_or_solve(
    puzzle: Puzzle | None, progress: Progress = unwatched, cores: int | None = None
) -> bytes | None:
    """None where there is nothing to solve, or too much to solve unasked."""
    solution = find(puzzle)
    if solution is None and puzzle is not None and puzzle.is_quick:
        solution = puzzle.solve(progress, cores)
        keep(puzzle, solution)
    return solution


def keep(puzzle: Puzzle, solution: bytes) -> None:
    with suppress(OSError, Refused):
        write(cache_folder(), puzzle, solution)
        _trim(cache_folder())


def write(folder: Path, puzzle: Puzzle, solution: bytes) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    replace_file(_path(folder, puzzle), solution + _checksum(puzzle, solution))


def _read(folder: Path, puzzle: Puzzle) -> bytes | None:
    path = _path(folder, puzzle)
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= MOST_CACHED_BYTES:
            stored = path.read_bytes()
            solution = stored[: -hashlib.sha256().digest_size]
            if stored == solution + _checksum(puzzle, solution):
                return solution
    return None


def _trim(folder: Path) -> None:
    """Drop the solutions that have gone longest unused."""
    files = [(path.stat(), path) for path in folder.glob(f"*{SUFFIX}")]
    size = 0
    for count, (status, path) in enumerate(sorted(files, key=lambda f: -f[0].st_mtime), start=1):
        size += status.st_size
        if size > MOST_CACHED_BYTES or count > MOST_CACHED_FILES:
            path.unlink(missing_ok=True)


def _path(folder: Path, puzzle: Puzzle) -> Path:
    return folder / (puzzle.name + SUFFIX)


def _checksum(puzzle: Puzzle, solution: bytes) -> bytes:
    return hashlib.sha256(puzzle.name.encode() + solution).digest()
