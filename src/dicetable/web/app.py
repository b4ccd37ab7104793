"""The web application."""

from random import Random, SystemRandom

from fastapi import FastAPI

from dicetable.games.rules import Json
from dicetable.tables.store.sql import SqlStore
from dicetable.web.access import Access
from dicetable.web.backend import Backend
from dicetable.web.config import Config
from dicetable.web.errors import handle_refusals
from dicetable.web.links import LinkMaker, OnInvitation
from dicetable.web.middleware import CommonMiddleware
from dicetable.web.openapi import describe
from dicetable.web.routes import (
    coach,
    device,
    history,
    moves,
    pages,
    records,
    seats,
    socket,
    tables,
)

# Moves are the commonest request, so they are matched first.
ROUTES = [
    *moves.router.routes,
    *pages.ROUTES,
    socket.ROUTE,
    *(
        route
        for part in (tables, seats, history, coach, device, records)
        for route in part.router.routes
    ),
]


class App(FastAPI):
    def __init__(self) -> None:
        super().__init__(
            title="dicetable",
            summary="Tables for Lumps and Dice & Cards.",
            version="1",
            lifespan=lambda app: app.state.backend.running(),
            # FastAPI's documentation pages are off, as they load scripts from other origins.
            docs_url=None,
            redoc_url=None,
        )
        self.router.routes[:0] = ROUTES

    def openapi(self) -> Json:
        return describe(self)


def create_app(
    store: SqlStore,
    config: Config,
    random: Random | None = None,
    on_invitation: OnInvitation | None = None,
) -> FastAPI:
    random = random or (SystemRandom() if config.seed is None else Random(config.seed))
    app = App()
    app.state.config = config
    app.state.backend = Backend(store, random, config.expire_days)
    app.state.access = Access(app.state.backend, config)
    app.state.links = LinkMaker(config, on_invitation)
    handle_refusals(app)
    app.add_middleware(CommonMiddleware, root_path=config.root_path)
    return app
