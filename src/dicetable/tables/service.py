"""All that a page can ask of a table. Each operation takes plain data, and gives it or refuses."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import Random
from typing import Any, Concatenate, NamedTuple, ParamSpec, Self, TypeVar, cast

from dicetable.advisor.advisor import Advisor
from dicetable.games.daily import read_date
from dicetable.games.shapes import Preview
from dicetable.records.record import parse_record
from dicetable.refusals.errors import NoSuchTable
from dicetable.strategy.fair_start import Pairing
from dicetable.tables import replies
from dicetable.tables.interfaces import Clock, Executor, TableStore
from dicetable.tables.model import (
    coaching,
    coming_and_going,
    corrections,
    disputes,
    lifecycle,
    moves,
    next_game,
    receipts,
    seating,
    sums,
)
from dicetable.tables.model.codes import clean_code
from dicetable.tables.model.table import Change, Table
from dicetable.tables.model.view import View
from dicetable.tables.record_service import RecordService
from dicetable.tables.runtime.bot_runner import BotRunner
from dicetable.tables.runtime.history import History
from dicetable.tables.runtime.host_presence import HostPresence
from dicetable.tables.runtime.hub import Hub, Outcome
from dicetable.tables.runtime.room import Room, Watcher
from dicetable.workers.fair_queue import Asker

P = ParamSpec("P")
T = TypeVar("T")

# Parsing this much of a record, even one that needs repair, takes about as long as replaying a move.
BYTES_PARSED_A_MOVE = 200


class Caller(NamedTuple):
    """Which table is meant, and the device's token for it if it has one."""

    code: str
    token: str | None
    # A change that is asked for again with the same key is made only once.
    request_key: str | None = None

    @classmethod
    def of(cls, typed_code: str, token: str | None = None, request_key: str | None = None) -> Self:
        return cls(clean_code(typed_code), token, request_key)

    def secret(self, change: Callable[..., Change]) -> str | None:
        return receipts.secret_for(self.request_key, f"{self.code} {change.__name__}")


class TableService:
    """A view may be shared with the table's watchers, so callers only read it."""

    def __init__(
        self, store: TableStore, clock: Clock, random: Random, advisor: Advisor, executor: Executor
    ) -> None:
        self.hub = Hub(store, clock, executor)
        self.presence = HostPresence(store, clock)
        self._store = store
        self._clock = clock
        self._random = random
        self._advisor = advisor
        self._executor = executor
        self._history = History(self.hub, store, executor)
        self.records = RecordService(self.hub, store, self._history, advisor, executor)
        self._bots = BotRunner(self.hub, clock, advisor, random)
        self.hub.on_stir = self._stir

    async def close(self) -> None:
        await self._bots.close()

    # Opening and seeing a table

    async def health(self) -> replies.Health:
        await self._store.check()
        return {"status": "ok"}

    async def catalogue(self) -> replies.Catalogue:
        return replies.catalogue()

    async def open_table(
        self,
        game: str,
        rules: Mapping[str, Any] | None = None,
        dice: str | None = None,
        creator: str | None = None,
        request_key: str | None = None,
    ) -> replies.Opened:
        secret = receipts.secret_for(request_key, "open_table")
        return await self._create(lifecycle.open_table(game, rules, dice, secret), creator)

    async def open_daily(
        self,
        date: str,
        name: str,
        avatar: str | None = None,
        played: str | None = None,
        creator: str | None = None,
        request_key: str | None = None,
    ) -> replies.Opened:
        secret = receipts.secret_for(request_key, "open_daily")
        change = lifecycle.open_daily(date, name, avatar, self._random, secret, played)
        return await self._create(change, creator)

    async def import_record(
        self, record: bytes, creator: str | None = None, request_key: str | None = None
    ) -> replies.Opened:
        secret = receipts.secret_for(request_key, "import_record")
        async with self._executor.slot(len(record) // BYTES_PARSED_A_MOVE) as run:
            parsed = await run(lambda: parse_record(record))
        async with self._executor.slot(len(parsed.moves)) as run:
            change = await run(
                lambda: lifecycle.open_from_record(
                    parsed.replayed(), parsed.metadata, self._random, secret
                )
            )
        return await self._create(change, creator)

    async def view(self, caller: Caller) -> View:
        view = await self.hub.view(caller.code)
        self._note(caller)
        return view

    @asynccontextmanager
    async def watch(self, caller: Caller) -> AsyncIterator[Watcher]:
        """The view now, and again after every change."""
        try:
            async with self.hub.watching(caller.code, caller.token) as watcher:
                yield watcher
        finally:
            self._note(caller)

    async def check_access(self, caller: Caller, needs_token: bool = False) -> None:
        """Refuses an unknown table or token, as any other operation would first."""
        table = await self._table(caller)
        if needs_token:
            table.device(caller.token)

    async def is_member(self, caller: Caller) -> bool:
        if caller.token is not None:
            with suppress(NoSuchTable):
                return (await self._table(caller)).find_device(caller.token) is not None
        return False

    # Seats

    async def join(
        self,
        caller: Caller,
        name: str | None = None,
        bot: str | None = None,
        avatar: str | None = None,
        sums: bool | None = None,
        head_starts: Mapping[str, int] | None = None,
    ) -> replies.Joined:
        own = {"avatar": avatar, "sums": sums, "head_starts": head_starts}
        return cast(replies.Joined, await self._admit(caller, seating.join, name, bot, **own))

    async def join_next_game(
        self, caller: Caller, name: str, avatar: str | None = None, sums: bool | None = None
    ) -> replies.Admitted:
        return await self._admit(caller, seating.join_next_game, name, avatar=avatar, sums=sums)

    async def claim(self, caller: Caller, key: str) -> replies.Admitted:
        return await self._admit(caller, seating.claim, key)

    async def me(self, caller: Caller, unattended: bool = False) -> replies.Me:
        """A screen that is `unattended` does not show that the host is here."""
        table = await (self.hub.table(caller.code) if unattended else self._table(caller))
        device = table.device(caller.token)
        is_guest = device != table.host and lifecycle.is_seated(table, device)
        away = await self.presence.seconds_away(table.code) if is_guest else 0
        return {
            "device": device,
            "host": device == table.host,
            "seats": [seat for seat, one in enumerate(table.seats) if table.holder(one) == device],
            "may_become_host": away >= lifecycle.HOST_AWAY_SECONDS,
        }

    async def become_host(self, caller: Caller) -> View:
        absent = (await self._table(caller)).host
        away = await self.presence.seconds_away(caller.code)
        return await self._act(caller, lifecycle.become_host, absent, away)

    async def make_host(self, caller: Caller, player: int) -> View:
        return await self._act(caller, seating.make_host, player)

    async def reorder(self, caller: Caller, players: Sequence[int]) -> View:
        return await self._act(caller, seating.reorder, players)

    async def rename(self, caller: Caller, player: int, name: str) -> View:
        return await self._act(caller, seating.rename, player, name)

    async def choose_avatar(self, caller: Caller, player: int, avatar: str | None) -> View:
        return await self._act(caller, seating.choose_avatar, player, avatar)

    async def set_sums(self, caller: Caller, player: int, sums: bool) -> View:
        return await self._act(caller, seating.set_sums, player, sums)

    async def note_sum(self, caller: Caller, player: int, question: str, settled: bool) -> View:
        return await self._act(caller, sums.note_sum, player, question, settled)

    async def remove(self, caller: Caller, player: int) -> View:
        return await self._act(caller, seating.remove, player)

    async def stand_in(self, caller: Caller, player: int, who: str, level: str = "casual") -> View:
        return await self._act(caller, seating.stand_in, player, who, level)

    async def leave(self, caller: Caller, player: int) -> View:
        return await self._act(caller, coming_and_going.leave, player)

    async def come_back(self, caller: Caller, player: int) -> View:
        return await self._act(caller, coming_and_going.come_back, player)

    async def add_player(
        self,
        caller: Caller,
        name: str | None = None,
        player: int | None = None,
        head_start: int = 0,
        avatar: str | None = None,
        sums: bool | None = None,
    ) -> View:
        who = (name, player, head_start, avatar, sums)
        return await self._rewrite(
            caller, coming_and_going.tail_start, coming_and_going.add_player, *who
        )

    async def hand_over(
        self, caller: Caller, player: int, with_role: bool | None = None
    ) -> replies.HandOverKey:
        secret = caller.secret(seating.offer_seat)

        def decide(table: Table) -> Change:
            return seating.offer_seat(table, table.device(caller.token), player, with_role, secret)

        return {"key": (await self._change(caller, secret, decide)).change.reply["key"]}

    # What the host decides

    async def start(self, caller: Caller, date: str | None = None) -> View:
        return await self._act(caller, lifecycle.start, self._random, self._today(date))

    async def draw_and_start(self, caller: Caller, date: str | None = None) -> View:
        today = self._today(date)
        return await self._act(caller, lifecycle.start, self._random, today, draw=True)

    async def settings(self, caller: Caller, **wanted: object) -> View:
        return await self._act(caller, lifecycle.adjust, wanted)

    async def end(self, caller: Caller) -> View:
        return await self._act(caller, lifecycle.end)

    async def rematch(
        self,
        caller: Caller,
        start: bool = True,
        game: str | None = None,
        rules: Mapping[str, Any] | None = None,
        date: str | None = None,
    ) -> View:
        today = self._today(date)
        return await self._act(caller, next_game.rematch, start, self._random, today, game, rules)

    async def carry_on(self, caller: Caller) -> View:
        return await self._act(caller, next_game.carry_on)

    async def delete(self, caller: Caller) -> None:
        await self.hub.delete(
            caller.code, lambda table: table.require_host(table.device(caller.token))
        )

    # Moves

    async def move(self, caller: Caller, version: int, move: str) -> View:
        """Makes a move. It needs no receipt, as its version keeps it from counting twice."""

        def decide(table: Table) -> Change:
            return moves.make_move(table, table.device(caller.token), version, move, self._random)

        return (await self._noted(caller, self.hub.change(caller.code, decide))).view

    async def preview(self, caller: Caller, move: str) -> Preview:
        return (await self._table(caller)).require_started().state.preview(move)

    async def undo(self, caller: Caller, version: int) -> View:
        tail_start = partial(corrections.tail_start, version=version)
        return await self._rewrite(caller, tail_start, corrections.undo)

    async def redo(self, caller: Caller, version: int) -> View:
        return await self._act(caller, corrections.redo, version)

    async def correct(
        self, caller: Caller, version: int, position: int, move: str, confirm: bool = False
    ) -> View:
        tail_start = partial(corrections.tail_start, version=version, position=position)
        return await self._rewrite(caller, tail_start, corrections.correct, position, move, confirm)

    async def preview_correction(
        self, caller: Caller, version: int, position: int, move: str
    ) -> corrections.Consequences:
        """What a correction would do. It holds the table's lock, so the moves cannot change."""

        async def decide(table: Table) -> Change:
            after = corrections.tail_start(table, table.device(caller.token), version, position)
            found = await self._with_tail(table, after, corrections.consequences, position, move)
            return Change(table, reply=found)

        change, _ = await self._noted(caller, self.hub.settle(caller.code, decide))
        return cast(corrections.Consequences, change.reply)

    async def dispute(self, caller: Caller, edition: int, position: int, move: str) -> View:
        device = (await self._table(caller)).device(caller.token)

        def tail_start(table: Table, device: int) -> int:
            return disputes.tail_start(table, edition, position)

        return await self._rewrite(
            caller, tail_start, disputes.raise_dispute, device, position, move
        )

    async def drop_dispute(self, caller: Caller) -> View:
        return await self._act(caller, disputes.drop_dispute)

    # History

    async def record(self, caller: Caller, game: int | None = None) -> str:
        """A game as the text of a record file."""
        return await self._history.record(await self._table(caller), game)

    async def events(
        self,
        caller: Caller,
        game: int | None = None,
        after: int = 0,
        limit: int = 200,
        states: bool = False,
    ) -> replies.History:
        return await self._history.page(await self._table(caller), game, after, limit, states)

    async def earlier_view(self, caller: Caller, moves: int) -> View:
        return await self._history.earlier_view(await self._table(caller), moves)

    async def earlier_games(self, caller: Caller, after: int = 0) -> replies.EarlierGames:
        return await self._history.earlier_games(await self._table(caller), after)

    # The coach. Its queues are shared fairly among clients, which a server tells apart by address.

    async def hint(
        self,
        caller: Caller,
        version: int,
        chosen: str | None = None,
        client: str | None = None,
        explain: bool = False,
    ) -> replies.Hint:
        table = await self._table(caller)
        device = table.device(caller.token)
        state = coaching.position_to_advise(table, version)
        advice = await self._advisor.advise(state, chosen, Asker(table.code, client), explain)
        seats = coaching.helped_by_hint(table, device)
        if table.helping(seats) is not table:
            # Shielded, or a disconnect could cancel the change after its commit but before it is
            # shown.
            await asyncio.shield(
                self.hub.change(
                    table.code, lambda now: coaching.note_hint(now, table.game_number, seats)
                )
            )
        return cast(replies.Hint, advice)

    async def outlook(self, caller: Caller, client: str | None = None) -> replies.Outlook:
        table = await self._table(caller)
        state = coaching.position_to_rate(table)
        found = await self._advisor.outlook(state, Asker(table.code, client))
        return cast(replies.Outlook, {**found, "version": table.version})

    async def review(
        self, caller: Caller, game: int | None = None, client: str | None = None
    ) -> replies.Review:
        table = await self._table(caller)
        played = await self._history.game_to_review(table, coaching.finished_game(table, game))
        return cast(replies.Review, await self._advisor.review(played, Asker(table.code, client)))

    async def fair_start(
        self,
        game: str,
        levels: Sequence[str],
        rules: Mapping[str, Any] | None = None,
        either_starts: bool = False,
        client: str | None = None,
    ) -> replies.FairStart:
        pairing = Pairing.read(game, rules, levels, either_starts)
        return cast(replies.FairStart, await self._advisor.fair_start(pairing, Asker("", client)))

    def _today(self, date: str | None) -> str:
        """The host's date, if they gave it, since a server may be in another time zone."""
        return self._clock.today() if date is None else read_date(date)

    def _stir(self, room: Room) -> None:
        self._bots.wake(room)
        if (table := room.table) and (table.settings.hints or table.settings.chances):
            # Until its game starts, a table is taken to be for two.
            seats = len(table.seats) if table.move_log else 2
            self._advisor.prepare(table.game_type, table.options, seats)

    async def _create(self, change: Change, creator: str | None) -> replies.Opened:
        table = await self.hub.create(change, creator)
        self.presence.saw(table, change.reply["token"])
        return {"code": table.code, "token": change.reply["token"]}

    async def _table(self, caller: Caller) -> Table:
        table = await self.hub.table(caller.code)
        self.presence.saw(table, caller.token)
        return table

    async def _admit(
        self, caller: Caller, admit: Callable[..., Change], *arguments: object, **named: object
    ) -> replies.Admitted:
        """A change that a device with no token yet can make."""
        secret = caller.secret(admit)
        change, _ = await self._change(
            caller, secret, lambda table: admit(table, caller.token, *arguments, secret, **named)
        )
        self.presence.saw(change.table, change.reply["token"])
        return cast(replies.Admitted, change.reply)

    async def _act(
        self,
        caller: Caller,
        act: Callable[Concatenate[Table, int, P], Change],
        *arguments: P.args,
        **named: P.kwargs,
    ) -> View:
        """A change by one of the table's devices."""

        def decide(table: Table) -> Change:
            return act(table, table.device(caller.token), *arguments, **named)

        return (await self._change(caller, caller.secret(act), decide)).view

    async def _rewrite(
        self,
        caller: Caller,
        tail_start: Callable[[Table, int], int],
        rewrite: Callable[..., Change],
        *arguments: object,
    ) -> View:
        async def decide(table: Table) -> Change:
            after = tail_start(table, table.device(caller.token))
            return await self._with_tail(table, after, rewrite, *arguments)

        return (await self._once(caller, caller.secret(rewrite), decide)).view

    async def _with_tail(
        self, table: Table, after: int, work: Callable[..., T], *arguments: object
    ) -> T:
        """Work that needs the game's moves, all but the first `after` of them."""
        async with self._executor.slot(table.length - after) as run:
            tail = await self._store.moves(table.code, table.game_number, after, table.length)
            return await run(lambda: work(table, tail, *arguments))

    async def _change(
        self, caller: Caller, secret: str | None, decide: Callable[[Table], Change]
    ) -> Outcome:
        async def at_once(table: Table) -> Change:
            return decide(table)

        return await self._once(caller, secret, at_once)

    async def _once(
        self, caller: Caller, secret: str | None, decide: Callable[[Table], Awaitable[Change]]
    ) -> Outcome:
        async def unless_done(table: Table) -> Change:
            done = receipts.repeated(table, secret, caller.token)
            return done or receipts.noted(await decide(table), table, secret)

        return await self._noted(caller, self.hub.settle(caller.code, unless_done))

    async def _noted(self, caller: Caller, changing: Awaitable[Outcome]) -> Outcome:
        """Even a refused change shows that its caller is still here."""
        try:
            return await changing
        finally:
            self._note(caller)

    def _note(self, caller: Caller) -> None:
        if table := self.hub.cached(caller.code):
            self.presence.saw(table, caller.token)
