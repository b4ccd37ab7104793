"""Writing a file whole or not at all, and the system's errors as refusals."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from dicetable.refusals.errors import refusal

AnyPath = str | os.PathLike[str]


def replace_file(path: AnyPath, data: bytes) -> None:
    with writing(path):
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise ValueError("it is not an ordinary file")
        draft = draft_beside(target)
        try:
            _create(draft, data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
        _sync_folder(target.parent)


def draft_beside(target: Path) -> Path:
    """A temporary name in the target's own folder, so that renaming it is atomic."""
    return target.parent / f".dicetable-{secrets.token_hex(6)}.tmp"


def create_file(path: AnyPath, data: bytes) -> bool:
    """Write a new file. False, with nothing touched, if the name is taken."""
    with writing(path):
        try:
            _create(Path(path), data)
        except FileExistsError:
            return False
    _sync_folder(Path(path).parent)
    return True


@contextmanager
def _refusing(reason: str, path: AnyPath) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise refusal(reason, path=os.fspath(path), _detail=why) from None


reading = partial(_refusing, "cannot_read")
writing = partial(_refusing, "cannot_write")


def _create(path: Path, data: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def _sync_folder(folder: Path) -> None:
    """Make a new name outlast a power cut, on systems that can sync a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
