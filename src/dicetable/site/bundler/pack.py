"""Inside Pyodide: find the modules that each worker uses, compile them, and write the archives.

The modules go as bytecode, so that the browser need not compile them at every start.

engine.zip.zlib    the table service, with the standard library and charset_normalizer that it uses
qr-code.zip        segno, and what it needs besides those, for the first QR code that is shown
solver.zip.zlib    the standard library that the solver uses
solver-files.zip   NumPy and the solver, which need real files, and so are unpacked
"""

import importlib
import importlib.util
import io
import marshal
import sys
import zipfile
import zlib
from functools import cache
from pathlib import Path

PACKAGES = Path("/packages")
OUTPUT = Path("/output")

# The engine imports these only when it needs them, so importing the service does not find them.
# Any other module that is imported late must be added here, or the browser will lack it.
ENGINE_EXTRAS = [
    "_strptime",
    "charset_normalizer",
    "difflib",
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
]
SOLVER_MODULES = [
    "dicetable.site.browser.solver",
    "dicetable.strategy.cards.evaluator",
    "dicetable.strategy.lumps.evaluator",
    "dicetable.strategy.lumps.level_model",
    "numpy.ma",
    "numpy.random",
]
# NumPy imports some of its own modules late, so all of it goes along but for these.
UNUSED_NUMPY = {"tests", "testing", "f2py", "fft", "polynomial", "_examples", "_pyinstaller"}
# A fixed date, so that the same sources give the same bytes.
EPOCH = (1980, 1, 1, 0, 0, 0)
UNCHECKED_HASH = (1).to_bytes(4, "little")


def main() -> None:
    sys.path.append(str(PACKAGES))
    library = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))

    def loaded(modules: list[str]) -> tuple[dict[str, bytes], dict[str, bytes]]:
        """Imports `modules`. Gives all that is loaded: the standard library's, and the rest."""
        for module in modules:
            importlib.import_module(module)
        files = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
        inside = {file.removeprefix(f"{library.filename}/") for file in files}
        ours = [Path(file) for file in files if file.startswith(f"{PACKAGES}/")]
        return (
            dict(compiled(name, library.read(name)) for name in inside & set(library.namelist())),
            dict(compiled(name_of(path), path.read_bytes()) for path in ours),
        )

    standard, service = loaded(["dicetable.site.browser.engine", *ENGINE_EXTRAS])
    engine, before = standard | service, set(sys.modules)
    standard, service = loaded(["segno"])
    # A package cannot be split between two archives.
    packages = {name.split("/")[0] for name in engine}
    engine |= {name: code for name, code in standard.items() if name.split("/")[0] in packages}
    write_library("engine.zip.zlib", engine)
    extra = {name: code for name, code in (standard | service).items() if name not in engine}
    (OUTPUT / "qr-code.zip").write_bytes(zipped(extra, zipfile.ZIP_DEFLATED))
    for module in set(sys.modules) - before:
        del sys.modules[module]
    standard, solver = loaded(SOLVER_MODULES)
    write_library("solver.zip.zlib", standard)
    solver = {name: code for name, code in solver.items() if not name.startswith("charset_")}
    late = [path for path in PACKAGES.glob("numpy/**/*.py") if UNUSED_NUMPY.isdisjoint(path.parts)]
    for path in [*late, *PACKAGES.glob("dicetable/strategy/solutions/*")]:
        if f"{name_of(path)}c" not in solver:
            solver[name_of(path)] = path.read_bytes()
    (OUTPUT / "solver-files.zip").write_bytes(zipped(solver, zipfile.ZIP_DEFLATED))


def name_of(path: Path) -> str:
    return path.relative_to(PACKAGES).as_posix()


@cache
def compiled(name: str, source: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, source
    # Docstrings are a tenth of the download, but NumPy reads its own docstrings as it loads.
    optimize = 0 if name.startswith("numpy/") else 2
    code = marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=optimize))
    return f"{name}c", importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8) + code


def write_library(name: str, files: dict[str, bytes]) -> None:
    """Compressed as a whole, for the browser to inflate."""
    (OUTPUT / name).write_bytes(zlib.compress(zipped(files, zipfile.ZIP_STORED), 9))


def zipped(files: dict[str, bytes], compression: int) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for inside, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(inside, EPOCH), data, compression)
    return buffer.getvalue()
