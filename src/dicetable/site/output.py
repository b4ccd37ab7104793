"""Writing the site into a folder, over nothing but what an earlier build wrote."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from dicetable.files.safe_io import replace_file, writing
from dicetable.refusals.errors import refusal

# Lists the files that are ours.
MARKER = ".dicetable-site.json"


def earlier_files(folder: Path) -> list[str]:
    """The files that an earlier build wrote here. Refuses a folder that holds no such site."""
    with suppress(OSError, ValueError, TypeError, LookupError):
        names = json.loads((folder / MARKER).read_text("utf-8"))["files"]
        return [name for name in names if folder.resolve() in (folder / name).resolve().parents]
    with writing(folder):
        is_in_use = folder.exists() and (not folder.is_dir() or any(folder.iterdir()))
    if is_in_use:
        raise refusal("site_folder_in_use", path=str(folder))
    return []


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes files in the order given, so a site being served never names a missing file."""
    earlier = earlier_files(folder)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    _mark(folder, [*earlier, *files])
    for name, data in files.items():
        with writing(folder / name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        replace_file(folder / name, data)
    for name in set(earlier) - set(files):
        with suppress(OSError):
            (folder / name).unlink()
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    _mark(folder, files)


def _mark(folder: Path, names: Iterable[str]) -> None:
    replace_file(folder / MARKER, json.dumps({"files": sorted(set(names))}, indent=1).encode())
