"""Records on disk."""

from pathlib import Path

from dicetable.files.safe_io import AnyPath, reading, replace_file
from dicetable.games.game import Game
from dicetable.records.record import MAX_RECORD_BYTES, read_record, write_record


def load_record(path: AnyPath) -> Game:
    """Read and replay a record file. Raises BadRecord or IllegalMove."""
    return read_record(read_file(path))


def save_record(game: Game, path: AnyPath) -> None:
    """Write a record file. A crash leaves the old file or the new one, never half of one."""
    replace_file(path, write_record(game).encode())


def read_file(path: AnyPath, most: int = MAX_RECORD_BYTES) -> bytes:
    """Enough of a file to hold a record, or to show that it is too large for one."""
    with reading(path), Path(path).open("rb") as file:
        return file.read(most + 1)
