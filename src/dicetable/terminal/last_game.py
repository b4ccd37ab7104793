"""The file of the last game played in the terminal."""

import os
from contextlib import suppress
from pathlib import Path

from dicetable.files.folders import data_folder
from dicetable.files.safe_io import reading, replace_file
from dicetable.refusals.errors import Refused, refusal


def games_folder() -> Path:
    return data_folder().absolute() / "games"


def path() -> Path:
    """The file of the game that was saved last."""
    with reading(games_folder()):
        found = list(games_folder().glob("[!.]*.json"))
        with suppress(OSError):
            found.append(Path(os.fsdecode(_pointer().read_bytes())))
        saved = [(one.stat().st_mtime_ns, one) for one in found if one.is_file()]
    if not saved:
        raise refusal("no_last_game")
    return max(saved)[1]


def note(saved: Path) -> None:
    """Remembers a file outside the games folder, so that `path` can find it. Failure is harmless."""
    if saved.parent != games_folder():
        with suppress(OSError, Refused):
            _pointer().parent.mkdir(parents=True, exist_ok=True)
            replace_file(_pointer(), os.fsencode(saved))


def _pointer() -> Path:
    return data_folder() / "last-game"
