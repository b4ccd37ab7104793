"""Play by link, in the static edition. A game's table follows from the game, so any link finds it."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, cast

from dicetable.games.daily import read_date
from dicetable.games.game import replay, setup_of
from dicetable.games.shapes import TypedDict
from dicetable.records.link import Link, new_link, read_link, write_link
from dicetable.refusals.errors import NoSuchTable
from dicetable.tables import replies
from dicetable.tables.interfaces import TableStore
from dicetable.tables.model import by_link
from dicetable.tables.model.move_log import Logged, play_through
from dicetable.tables.model.table import Change, Table
from dicetable.tables.model.view import View
from dicetable.tables.runtime.hub import Hub
from dicetable.tables.service import Caller


class OpenedLink(replies.Opened):
    story: NotRequired[list[View]]
    """What has happened since this device's seat last played, to be shown before the table."""
    fork: NotRequired[by_link.Fork]
    """Nothing has changed, as someone must first say which way of playing a turn stands."""


class TurnLink(TypedDict):
    fragment: str
    """What follows the site's address."""


class LinkService:
    def __init__(self, hub: Hub, store: TableStore) -> None:
        self._hub = hub
        self._store = store

    async def start_by_link(
        self, players: Sequence[str], rules: Mapping[str, Any] | None, hints: bool, date: str
    ) -> replies.Opened:
        return await self._table_for(new_link(players, rules, read_date(date), hints))

    async def rematch_by_link(self, caller: Caller, date: str) -> replies.Opened:
        """Whoever asks for it starts."""
        table = await self._hub.table(caller.code)
        setup = table.setup.started_by(by_link.own_seat(table) or 0)
        rules = setup.options.as_json()
        return await self.start_by_link(setup.players, rules, table.settings.hints, date)

    async def find_link(self, text: str) -> TurnLink:
        """The link in a message, as it was written."""
        return {"fragment": write_link(read_link(text))}

    async def open_link(self, text: str, stands: by_link.Stands | None = None) -> OpenedLink:
        link = read_link(text)
        opened = await self._table_for(link)

        async def decide(table: Table) -> Change:
            return by_link.take_in(table, await self._log(table), link, stands)

        change, _ = await self._hub.settle(opened["code"], decide)
        return cast(OpenedLink, {**opened, **change.reply})

    async def turn_link(self, caller: Caller) -> TurnLink:
        """The game as far as its last whole turn."""
        table = await self._hub.table(caller.code)
        played = list(play_through(table.setup.first_state(), await self._log(table), 0))
        game = replay(table.setup, [one.step.move for one in by_link.whole_turns(played)])
        link = Link(game, str(table.game_id), str(table.played), table.settings.hints)
        return {"fragment": write_link(link)}

    async def take_turn(self, caller: Caller) -> View:
        return (await self._hub.change(caller.code, by_link.take_turn)).view

    async def _log(self, table: Table) -> list[Logged]:
        return await self._store.moves(table.code, table.game_number, 0, table.length)

    async def _table_for(self, link: Link, attempt: int = 0) -> replies.Opened:
        """Makes the table if need be. Should another have its code, the next code is tried."""
        opening = write_link(link._replace(game=replay(setup_of(link.game), ())))
        change = by_link.open_table(link, f"{opening} {attempt}")
        try:
            table = await self._hub.table(change.table.code)
        except NoSuchTable:
            table = await self._hub.create(change)
        if table.find_device(token := change.reply["token"]) is None:
            return await self._table_for(link, attempt + 1)
        return {"code": table.code, "token": token}
