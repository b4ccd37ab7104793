"""The archives of bytecode that the two workers load. Pyodide's own Python must compile them."""

import hashlib
import shutil
from pathlib import Path

import charset_normalizer
import segno

from dicetable.site import downloads
from dicetable.site.downloads import Say

PACKAGE = Path(__file__).parents[1]
BUNDLER = Path(__file__).with_name("bundler")
# Their packages hold Python source beside any compiled modules, so the installed copies serve Pyodide.
LIBRARIES = (charset_normalizer, segno)
ARCHIVES = ("engine.zip.zlib", "qr-code.zip", "solver.zip.zlib", "solver-files.zip")
MOST_CACHED = 3


def archives(pyodide: Path, numpy: Path, say: Say) -> dict[str, bytes]:
    folder = downloads.site_cache() / f"bundles-{_fingerprint()}"
    if not all((folder / name).is_file() for name in ARCHIVES):
        say("Compiling the Python for the browser")
        shutil.rmtree(folder, ignore_errors=True)
        with downloads.filling(folder) as draft:
            libraries = (Path(str(one.__file__)).parent for one in LIBRARIES)
            paths = (BUNDLER / "run.mjs", pyodide, draft, PACKAGE, numpy / "numpy", *libraries)
            downloads.run("the bytecode", [downloads.node_program("node"), *map(str, paths)])
        _drop_old(folder.parent)
    return {name: (folder / name).read_bytes() for name in ARCHIVES}


def _fingerprint() -> str:
    versions = [downloads.PYODIDE, downloads.NUMPY, *(one.__version__ for one in LIBRARIES)]
    digest = hashlib.sha256(" ".join(versions).encode())
    sources = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.solution"), BUNDLER / "run.mjs"]
    for path in sorted(sources):
        digest.update(path.relative_to(PACKAGE).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _drop_old(cache: Path) -> None:
    for old in sorted(cache.glob("bundles-*"), key=lambda one: -one.stat().st_mtime)[MOST_CACHED:]:
        shutil.rmtree(old, ignore_errors=True)
