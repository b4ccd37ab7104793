"""Where dicetable keeps things on this computer."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Holds what must not be lost: the database and saved games."""
    return Path(
        os.environ.get("DICETABLE_DATA_DIR") or platformdirs.user_data_dir("dicetable", False)
    )


def cache_folder() -> Path:
    """Holds what can be worked out again: solutions."""
    return Path(
        os.environ.get("DICETABLE_CACHE_DIR") or platformdirs.user_cache_dir("dicetable", False)
    )
