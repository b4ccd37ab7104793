"""The games in record files, in folders of them, and in a file that moves a device's games."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from dicetable.book.facts import Facts, facts_of
from dicetable.files.safe_io import reading
from dicetable.records import json_text
from dicetable.records.record import parse_record
from dicetable.refusals.errors import Refused, as_bad_record, refusal

# The file that "Save everything" writes. The pages have the same three values.
HOUSE_KIND, HOUSE_FORMAT, MOST_HOUSE_BYTES = "dicetable-house", 1, 64 << 20


def files_in(folder: Path) -> list[Path]:
    """A folder's records, oldest file first, since records of one day do not give their order."""
    with reading(folder):
        found = [path for path in folder.iterdir() if path.suffix.lower() == ".json"]
        records = [path for path in found if path.is_file() and not path.name.startswith(".")]
        records.sort(key=lambda path: (path.stat().st_mtime, path.name))
    # Resuming a game changes its file's time, so files that `play` numbered go by their numbers.
    latest_first = defaultdict(list)
    for path in sorted(records, key=series_of, reverse=True):
        latest_first[series_of(path)[0]].append(path)
    return [latest_first[series_of(path)[0]].pop() for path in records]


def series_of(path: Path) -> tuple[str, int]:
    """Splits `lumps-2026-12-25-3.json` into its series and number. Any other name has number 0."""
    found = re.fullmatch(r"(\w+-\d{4}-\d\d-\d\d)-(\d+)\.json", path.name)
    return (found[1], int(found[2])) if found else (path.name, 0)


def games_in(contents: bytes, name: str) -> tuple[list[Facts], dict[str, str]]:
    """The facts of each game in a file, and the players' names that the file merges."""
    try:
        house = json_text.parse_file(contents)
    except Refused as cause:
        raise as_bad_record(cause) from None
    if not (isinstance(house, dict) and house.get("kind") == HOUSE_KIND):
        parsed = parse_record(contents)
        return [facts_of(parsed.replayed(), parsed.metadata, name)], {}
    games, merges = house.get("games"), house.get("merges")
    is_whole = isinstance(games, list) and isinstance(merges, dict)
    if not is_whole or house.get("format") != HOUSE_FORMAT:
        raise refusal("house_file_damaged")
    return list(_kept_games(house["games"])), {
        old: str(new) for old, new in house["merges"].items()
    }


def _kept_games(games: list[object]) -> Iterator[Facts]:
    for kept in games:
        if not isinstance(kept, Mapping) or "id" not in kept:
            raise refusal("house_file_damaged")
        parsed = parse_record(kept.get("record") or {})
        yield facts_of(
            parsed.replayed(), parsed.metadata, str(kept["id"]), bool(kept.get("is_copy"))
        )
