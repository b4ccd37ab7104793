"""The web application."""

from random import Random, SystemRandom

from fastapi import FastAPI

from dicetable.games.rules import Json
from dicetable.tables.store.sql import Store
from dicetable.web.access import Door
from dicetable.web.backend import House
from dicetable.web.config import Config
from dicetable.web.errors import handle_refusals
from dicetable.web.links import Echo, OnInvitation
from dicetable.web.middleware import Edge
from dicetable.web.openapi import describe
from dicetable.web.routes import coach, history, moves, pages, seats, socket, tables


class App(FastAPI):
    def openapi(self) -> Json:
        return describe(self)


def create_app(
    store: Store,
    config: Config,
    dice: Random | None = None,
    on_invitation: OnInvitation | None = None,
) -> FastAPI:
    dice = dice or (SystemRandom() if config.seed is None else Random(config.seed))
    house = House(store, dice, config.expire_days)
    app = App(
        title="dicetable",
        summary="Tables for Lumps and Dice & Cards.",
        version="1",
        lifespan=lambda _: house.running(),
        # The built-in pages for these load scripts from other origins.
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.door = Door(house, config, Echo(on_invitation))
    # Moves are the commonest request and need none of FastAPI's own parsing, so they are matched
    # first and skip it. The same route in its router below is what gets described.
    app.router.add_route(moves.MOVES_PATH, moves.move, ["POST"], include_in_schema=False)
    for routes in (moves, pages, socket, tables, seats, history, coach):
        app.include_router(routes.router)
    handle_refusals(app)
    app.add_middleware(Edge, root_path=config.root_path)
    return app
