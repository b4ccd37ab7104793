"""Which game a table plays. The options of one that it leaves are kept until it comes back."""

from collections.abc import Mapping
from typing import Any

from dicetable.games.registry import find_game
from dicetable.refusals.errors import refusal
from dicetable.tables.model.table import Table


def chosen(table: Table, game: object, first_rules: Mapping[str, Any] | None = None) -> Table:
    """Switches the table to a game. `first_rules` apply if it has not played that game yet."""
    game_type = find_game(game)
    if len(table.seats) > (most := game_type.most_players):
        raise refusal("too_many_for_game", _title=game_type.title, game=game_type.name, most=most)
    set_aside = dict(with_options_set_aside(table).set_aside)
    if kept := set_aside.pop(game_type.name, None):
        head_start = [kept["head_starts"].get(str(player.id), 0) for player in table.seats]
        options = game_type.options.read(kept["rules"]).with_head_start(head_start)
    else:
        options = game_type.options.read(first_rules, len(table.seats))
    return table.copied(game_type=game_type, options=options, set_aside=set_aside)


def with_options_set_aside(table: Table) -> Table:
    """Saves this game's options for later. Any saved already win, so carried scores are not kept."""
    head_starts = zip(table.seats, table.options.head_start, strict=False)
    kept = {
        "rules": table.options.level.as_json(),
        "head_starts": {str(player.id): number for player, number in head_starts},
    }
    return table.copied(set_aside={table.game_type.name: kept, **table.set_aside})
