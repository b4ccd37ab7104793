"""What the host decides: opening a table, its settings, and starting and ending its games."""

from collections.abc import Mapping
from dataclasses import replace
from math import ceil
from random import Random
from typing import Any

from dicetable.games import daily
from dicetable.games.game import Game, read_dice_kind, setup_of
from dicetable.games.keywords import read_keyword
from dicetable.games.options import Switch
from dicetable.games.registry import find_game
from dicetable.records.metadata import Metadata, new_game_id
from dicetable.refusals.errors import refusal
from dicetable.tables.model import game_choice, seating, starter_draw
from dicetable.tables.model.auto_throw import is_thrown_unasked
from dicetable.tables.model.codes import new_code
from dicetable.tables.model.move_log import Logged, MoveLog, Played, Source, played_in
from dicetable.tables.model.table import PACES, Change, Player, Settings, Table

HOST_AWAY_SECONDS = 120

_ADJUSTABLE = (*Settings.__slots__, "game", "rules", "dice")


def open_table(
    game: object, options: Mapping[str, Any] | None, dice: object, secret: str | None = None
) -> Change:
    """Opens a table. Its code follows from `secret`, so a repeated request finds the same table."""
    game_type = find_game(game)
    chosen = game_type.options.read(options)
    table = Table(new_code(secret), game_type, chosen, read_dice_kind(dice))
    table, host, token = table.with_device(None, secret)
    return Change(replace(table, host=host), reply={"token": token})


def open_from_record(
    game: Game, metadata: Metadata, random: Random, secret: str | None = None
) -> Change:
    setup = setup_of(game)
    opened = open_table(game.name, game.rules, game.dice, secret)
    host = opened.table.host
    seats = tuple(
        Player(host + 1 + seat, name, None if bot else host, bot, helped=metadata.had_help(seat))
        for seat, (name, bot) in enumerate(zip(setup.players, setup.bots, strict=True))
    )
    table = opened.table.changed(seats=seats, last_id=seats[-1].id, uploaded=True)
    ended = metadata.ended and game.turn is not None
    day = daily.confirmed_day(game, metadata.daily)
    table = replace(
        table,
        host_player=table.first_player_of(host),
        ended=ended,
        game_id=metadata.game_id,
        is_copy=metadata.game_id is None,
        corrections=metadata.corrections,
        edits=metadata.edits,
        unread_date=metadata.unread_date,
        daily=day,
        settings=Settings(hints=day is None),
    )
    return _begin(table, played_in(game), random, metadata.played)._replace(reply=opened.reply)


def open_daily(
    day: object,
    name: str,
    avatar: str | None,
    random: Random,
    secret: str | None = None,
    played: str | None = None,
) -> Change:
    """Starts a daily game. It is played on its own day, unless the device gives another."""
    day, game = daily.read_date(day), daily.new_daily(name)
    opened = open_table(game.name, game.rules, game.dice, secret)
    table = seating.join(opened.table, opened.reply["token"], name, None, avatar=avatar).table
    table = table.changed(daily=day, settings=Settings(hints=False))
    return _begin(table, [], random, daily.read_date(played or day))._replace(reply=opened.reply)


def start(
    table: Table, device: int, random: Random, today: str | None = None, draw: bool = False
) -> Change:
    table.require_host(device)
    table.require_waiting("start_after_start")
    game, fewest = table.game_type, table.game_type.fewest_players
    if len(table.seats) < fewest:
        raise refusal("too_few_to_start", _title=game.title, game=game.name, least=fewest)
    if draw and len(table.seats) > 1:
        first, drawn = starter_draw.draw([player.id for player in table.seats], random)
        table = table.reseated(table.seats[first:] + table.seats[:first]).copied(draw=drawn)
    return _begin(table.changed(), [], random, today)


def adjust(table: Table, device: int, wanted: Mapping[str, Any]) -> Change:
    """Change any of the settings; and before the start, the game, its options and the dice."""
    table.require_host(device)
    if not wanted:
        raise refusal("nothing_to_change", known=_ADJUSTABLE)
    settings = {read_keyword(name, _ADJUSTABLE, "setting"): wanted[name] for name in wanted}
    for name in settings.keys() - {"pace", "game", "rules", "dice"}:
        settings[name] = Switch().read(name, settings[name])
    if setup := {name: settings.pop(name) for name in settings.keys() & {"game", "rules", "dice"}}:
        table.require_waiting("options_after_start")
        table = _set_up(table, setup).changed()
    if "pace" in settings:
        settings["pace"] = read_keyword(settings["pace"], PACES, "pace")
    if settings.get("paused") and table.status != "playing":
        raise refusal("nothing_to_pause")
    if settings.get("paused", table.settings.paused) != table.settings.paused:
        table = table.changed()
    return Change(replace(table, settings=replace(table.settings, **settings)))


def _set_up(table: Table, wanted: Mapping[str, Any]) -> Table:
    if "game" in wanted and find_game(wanted["game"]) != table.game_type:
        table = game_choice.chosen(table, wanted["game"])
    if "rules" in wanted:
        # With nobody seated yet, head starts are for those who will be.
        options = table.game_type.options.read(wanted["rules"], len(table.seats) or None)
        table = table.copied(options=options)
    return table.copied(dice_kind=read_dice_kind(wanted.get("dice", table.dice_kind)))


def end(table: Table, device: int) -> Change:
    table.require_host(device)
    if table.status != "playing":
        raise refusal("nothing_to_end")
    return Change(table.changed(ended=True, settings=replace(table.settings, paused=False)))


def become_host(table: Table, device: int, absent: int, away: float) -> Change:
    """Takes over from the device `absent`, if it is still the host and was `away` long enough."""
    host_away = away if table.host == absent else 0
    if device == table.host:
        return Change(table)
    if not is_seated(table, device):
        raise refusal("host_needs_seat")
    if host_away < HOST_AWAY_SECONDS:
        raise refusal("host_still_here", seconds=ceil(HOST_AWAY_SECONDS - host_away))
    return Change(seating.tidied(table.taken_over(device, table.first_player_of(device))))


def is_seated(table: Table, device: int) -> bool:
    return any(player.device == device for player in table.seats)


def _begin(table: Table, played: list[Played], random: Random, day: str | None) -> Change:
    log = MoveLog.opening(table.setup.first_state()).after(played)
    moves = [one.logged for one in played]
    if log.state.is_dealing and is_thrown_unasked(log.state, table.dice_kind):
        moves.append(Logged(log.state.chance_move(random), Source.SERVER))
        log = log.extended(moves[-1:])
    game_id = table.game_id or new_game_id()
    return Change(replace(table, move_log=log, played=day, game_id=game_id), tuple(moves))
