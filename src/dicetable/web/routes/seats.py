"""Who sits at a table, and on which device."""

from fastapi import Request

from dicetable.tables.model.view import View
from dicetable.tables.replies import Admitted, Joined, Me
from dicetable.tables.service import Caller, TableService
from dicetable.web.links import HandOver, links_of
from dicetable.web.routing import Member, Router
from dicetable.web.schemas import (
    AddedPlayer,
    Avatar,
    Join,
    Key,
    Latecomer,
    Name,
    Offer,
    Order,
    StandIn,
    SumNews,
    Sums,
    Unattended,
)

router = Router("/api/tables/{code}", "seats")


@router.post("/join", status=201)
async def join(service: TableService, caller: Caller, body: Join) -> Joined:
    """Take a seat. With a token it is added to that device; without one, a token is made."""
    return await service.join(caller, body.name, body.bot, body.avatar, body.sums, body.head_starts)


@router.post("/next-game", status=201)
async def join_next_game(service: TableService, caller: Caller, body: Latecomer) -> Admitted:
    """After the start: ask for a seat in the next game."""
    return await service.join_next_game(caller, body.name, body.avatar, body.sums)


@router.post("/players")
async def add_player(service: TableService, caller: Member, body: AddedPlayer) -> View:
    """The host adds someone to a game of Lumps that is under way, in the last seat."""
    return await service.add_player(caller, **body.model_dump())


@router.post("/players/{player}/leave")
async def leave(service: TableService, caller: Member, player: int) -> View:
    """The host lets a player leave a game that is under way. Every score and hand stays."""
    return await service.leave(caller, player)


@router.post("/players/{player}/come-back")
async def come_back(service: TableService, caller: Member, player: int) -> View:
    """The host brings a player who has left back into the game."""
    return await service.come_back(caller, player)


@router.post("/claim")
async def claim(service: TableService, caller: Caller, body: Key) -> Admitted:
    """Use a hand-over key. It works once."""
    return await service.claim(caller, body.key)


@router.get("/me")
async def me(service: TableService, caller: Member, unattended: Unattended = False) -> Me:
    """What this device is at the table. From the host, it also says that they are still here."""
    return await service.me(caller, unattended)


@router.post("/host")
async def become_host(service: TableService, caller: Member) -> View:
    """A seated player takes over from a host who has been away for two minutes."""
    return await service.become_host(caller)


@router.post("/players/{player}/host")
async def make_host(service: TableService, caller: Member, player: int) -> View:
    """The host passes the role to that player's device."""
    return await service.make_host(caller, player)


@router.post("/order")
async def reorder(service: TableService, caller: Member, body: Order) -> View:
    """Before the start, the host changes who sits where."""
    return await service.reorder(caller, body.players)


@router.post("/players/{player}/name")
async def rename(service: TableService, caller: Member, body: Name, player: int) -> View:
    """A player's own device, or the host, changes their name."""
    return await service.rename(caller, player, body.name)


@router.post("/players/{player}/avatar")
async def choose_avatar(service: TableService, caller: Member, body: Avatar, player: int) -> View:
    """A player's own device, or the host, chooses their picture."""
    return await service.choose_avatar(caller, player, body.avatar)


@router.post("/players/{player}/sums")
async def set_sums(service: TableService, caller: Member, body: Sums, player: int) -> View:
    """A player's own device, or the host, says whether they do the sums."""
    return await service.set_sums(caller, player, body.sums)


@router.post("/players/{player}/sum")
async def note_sum(service: TableService, caller: Member, body: SumNews, player: int) -> View:
    """A player's device, or the host, tells the screens that wait how a sum is getting on."""
    return await service.note_sum(caller, player, body.question, body.settled)


@router.route("DELETE", "/players/{player}")
async def remove(service: TableService, caller: Member, player: int) -> View:
    """A player's own device, or the host, gives up a seat whose game has not started."""
    return await service.remove(caller, player)


@router.post("/players/{player}/stand-in")
async def stand_in(service: TableService, caller: Member, body: StandIn, player: int) -> View:
    """The host gives a seat to a bot, takes it over, or gives it back to its owner."""
    return await service.stand_in(caller, player, body.who, body.level)


@router.post("/players/{player}/hand-over", status=201)
async def hand_over(
    request: Request, service: TableService, caller: Member, body: Offer, player: int
) -> HandOver:
    """Make a one-time link that moves a seat to the device that opens it."""
    key = (await service.hand_over(caller, player, body.with_role))["key"]
    return await links_of(request).hand_over(request, caller.code, key)
