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
from dicetable.strategy.interfaces import OnProgress, SolveSpec, unwatched

SHIPPED = Path(__file__).with_name("solutions")
SUFFIX = ".solution"
MOST_CACHED_BYTES = 64 << 20
MOST_CACHED_FILES = 500


def find(spec: SolveSpec | None) -> bytes | None:
    if spec is None:
        return None
    if shipped := _read(SHIPPED, spec.whole):
        return spec.part_of(shipped)
    if cached := _read(cache_folder(), spec):
        with suppress(OSError):
            _path(cache_folder(), spec).touch()
    return cached


def find_or_solve(
    spec: SolveSpec | None, progress: OnProgress = unwatched, cores: int | None = None
) -> bytes | None:
    """None where there is nothing to solve, or too much to solve unasked."""
    solution = find(spec)
    if solution is None and spec is not None and spec.is_quick:
        solution = spec.solve(progress, cores)
        save(spec, solution)
    return solution


def save(spec: SolveSpec, solution: bytes) -> None:
    with suppress(OSError, Refused):
        write(cache_folder(), spec, solution)
        _trim(cache_folder())


def write(folder: Path, spec: SolveSpec, solution: bytes) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    replace_file(_path(folder, spec), solution + _checksum(spec, solution))


def _read(folder: Path, spec: SolveSpec) -> bytes | None:
    path = _path(folder, spec)
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= MOST_CACHED_BYTES:
            stored = path.read_bytes()
            solution = stored[: -hashlib.sha256().digest_size]
            if stored == solution + _checksum(spec, solution):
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


def _path(folder: Path, spec: SolveSpec) -> Path:
    return folder / (spec.name + SUFFIX)


def _checksum(spec: SolveSpec, solution: bytes) -> bytes:
    return hashlib.sha256(spec.name.encode() + solution).digest()
