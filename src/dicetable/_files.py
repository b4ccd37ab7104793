"""Records on disk."""

import os
import secrets
import shutil
from pathlib import Path

from dicetable.games.errors import BadRecord, Refused, quoted
from dicetable.games.game import Game
from dicetable.games.record import MAX_RECORD_BYTES, read_record, write_record


def load_record(path: str | os.PathLike[str]) -> Game:
    """Read and replay a record file. Raises BadRecord or IllegalMove."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_RECORD_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadRecord(_cannot("read", path, error), code="unreadable_file") from None
    return read_record(data)


def save_record(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a record file. A crash leaves the old file or the new one, never half of one."""
    try:
        _replace(Path(os.path.realpath(path)), write_record(game).encode())
    except (OSError, ValueError) as error:
        raise Refused(_cannot("write", path, error), code="unwritable_file") from None


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not target.is_file():
        raise ValueError("it is not an ordinary file")
    draft = target.with_name(f".dicetable-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _cannot(verb: str, path: str | os.PathLike[str], error: Exception) -> str:
    reason = getattr(error, "strerror", None) or error
    return f"Cannot {verb} {quoted(os.fspath(path), limit=300)}: {reason}."
