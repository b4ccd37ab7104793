"""What the host decides: opening a table, its settings, and starting and ending its games."""

from collections.abc import Mapping
from dataclasses import replace
from math import ceil
from random import Random
from typing import Any

from dicetable.games.game import Game, dice_kind, setup_of, steps
from dicetable.games.registry import find_game
from dicetable.refusals.errors import Refused, known_name, listed
from dicetable.tables.model import seating
from dicetable.tables.model.codes import new_code
from dicetable.tables.model.move_log import Logged, Played, Progress, Source
from dicetable.tables.model.table import PACES, Change, Player, Settings, Table

HOST_AWAY_SECONDS = 120


def open_table(game: object, options: Mapping[str, Any] | None, dice: object) -> Change:
    rules = find_game(game)
    table = Table(new_code(), rules, rules.options.read(options), dice_kind(dice))
    table, host, token = table.with_device(None)
    return Change(replace(table, host=host), reply={"token": token})


def open_from_record(game: Game, random: Random) -> Change:
    setup = setup_of(game)
    opened = open_table(game.name, game.rules, game.dice)
    host = opened.table.host
    seats = tuple(
        Player(host + 1 + seat, name, None if bot else host, bot)
        for seat, (name, bot) in enumerate(zip(setup.players, setup.bots, strict=True))
    )

    def source(seat: int | None) -> Source:
        return Source.SERVER if seat is not None and setup.bots[seat] else Source.PERSON

    played = [
        Played(position, step, source(step.before.turn))
        for position, step in enumerate(steps(setup.first_state(), game.moves), start=1)
    ]
    # Nobody can tell how a record came about, so it sets no personal best.
    table = opened.table.changed(seats=seats, last_id=seats[-1].id, assisted=True)
    return replace(_begin(table, played, random), reply=opened.reply)


def start(table: Table, device: int, random: Random) -> Change:
    table.require_host(device)
    table.require_waiting("Finish it, and then play again.")
    fewest = table.rules.fewest_players
    if len(table.seats) < fewest:
        raise Refused(
            f"{table.rules.title} needs at least {fewest} at the table. Add a player or a bot.",
            code="too_few_players",
        )
    return _begin(table.changed(), [], random)


def adjust(table: Table, device: int, wanted: Mapping[str, Any]) -> Change:
    """Change any of the settings; and before the start, the options and the dice."""
    table.require_host(device)
    if not wanted:
        raise Refused(
            f"Give something to change: {listed([*Settings.__slots__, 'rules', 'dice'])}."
        )
    settings = dict(wanted)
    if "rules" in settings or "dice" in settings:
        table.require_waiting("Options can change before the next one.")
        table = table.changed(
            options=table.rules.options.read(settings.pop("rules", table.options.as_json())),
            dice=dice_kind(settings.pop("dice", table.dice)),
        )
    if "pace" in settings:
        settings["pace"] = known_name(settings["pace"], PACES, "pace")
    if settings.get("paused") and table.status != "playing":
        raise Refused("There is no game going on to pause.", code="not_playing")
    if settings.get("paused", table.settings.paused) != table.settings.paused:
        table = table.changed()
    return Change(replace(table, settings=replace(table.settings, **settings)))


def end(table: Table, device: int) -> Change:
    table.require_host(device)
    if table.status != "playing":
        raise Refused("There is no game going on to end.", code="not_playing")
    return Change(table.changed(ended=True, settings=replace(table.settings, paused=False)))


def rematch(table: Table, device: int, start_now: bool, random: Random) -> Change:
    table.require_host(device)
    table.require_started()
    if table.status != "finished":
        raise Refused("Finish or end this game first.", code="already_started")
    tallied = [replace(player, wins=table.tally(seat)) for seat, player in enumerate(table.seats)]
    again = table.changed(
        seats=(*tallied[1:], tallied[0], *table.next_game),
        next_game=(),
        game_number=table.game_number + 1,
        edition=table.edition + 1,
        settings=replace(table.settings, paused=False),
        progress=None,
        ended=False,
        assisted=False,
        notice=None,
    )
    change = _begin(again, [], random) if start_now else Change(again)
    return replace(change, finished_game=table)


def become_host(table: Table, device: int, host_away: float) -> Change:
    if device == table.host:
        return Change(table)
    if not is_seated(table, device):
        raise Refused("Only someone with a seat can become the host.", code="not_host")
    if host_away < HOST_AWAY_SECONDS:
        raise Refused(
            "The host is still here. If they stay away, you can take over in "
            f"{ceil(HOST_AWAY_SECONDS - host_away)} seconds.",
            code="not_host",
        )
    return Change(seating.tidied(table.with_host(device)))


def is_seated(table: Table, device: int) -> bool:
    return any(player.device == device for player in table.seats)


def _begin(table: Table, played: list[Played], random: Random) -> Change:
    progress = Progress.opening(table.setup.first_state()).after(played)
    moves = [one.logged for one in played]
    if progress.state.is_dealing and table.dice == "virtual":
        moves.append(Logged(progress.state.chance_move(random), Source.SERVER))
        progress = progress.extended(moves[-1:])
    return Change(replace(table, progress=progress), tuple(moves))
