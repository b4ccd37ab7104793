"""Where dicetable keeps things on this computer."""

import os
from pathlib import Path


def data_folder() -> Path:
    """Holds what must not be lost: the database and saved games."""
    if chosen := os.environ.get("DICETABLE_DATA_DIR"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("dicetable", False)


def cache_folder() -> Path:
    """Holds what can be worked out or fetched again."""
    if chosen := os.environ.get("DICETABLE_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("dicetable", False)
