"""A programmer's own bot: any callable from a `Game` to a move."""

import importlib
import json
import sys
from collections.abc import Callable
from functools import partial, reduce
from pathlib import Path
from traceback import extract_tb

from dicetable.games.game import Game, setup_of
from dicetable.records.record import record_json
from dicetable.refusals.english import excerpt
from dicetable.refusals.errors import Refused, refusal

OwnBot = Callable[[Game], str]


def name_of(bot: OwnBot) -> str:
    if isinstance(bot, partial) and not hasattr(bot, "__name__"):
        return name_of(bot.func)
    return str(getattr(bot, "__name__", type(bot).__name__))


def load(name: str) -> OwnBot:
    """Loads a bot named as `module:function`, looking in the current folder first."""
    module, _, function = name.partition(":")
    sys.path.insert(0, str(Path.cwd()))
    try:
        loaded = importlib.import_module(module.removesuffix(".py"))
        found = reduce(getattr, function.split("."), loaded)
    except (Exception, SystemExit) as error:
        raise refusal("bot_not_found", bot=name, _why=_described(error)) from error
    if not callable(found):
        raise refusal("bot_not_found", bot=name, _why="it is not a function.")
    named = partial(found)
    vars(named)["__name__"] = name
    return named


def ask(bot: OwnBot, game: Game) -> Game:
    """Asks the bot for a move, and gives the game after it."""

    def failure(reason: str, **values: object) -> Refused:
        record = record_json(setup_of(game), game.moves)
        return refusal(
            reason, bot=name_of(bot), record=record, _record=json.dumps(record), **values
        )

    try:
        move = bot(game)
    except (Exception, SystemExit) as error:
        raise failure("bot_failed", _why=_described(error)) from error
    if not isinstance(move, str):
        raise failure(
            "bot_move_not_text", _given=excerpt(repr(move)), example=game.legal_moves()[0]
        )
    try:
        return game.apply(move)
    except Refused as refused:
        raise failure("bot_move_refused", move=move, _why=refused.message) from refused


def _described(error: BaseException) -> str:
    """An exception as text, with the last line of the bot's own code that it passed through."""
    ours = (str(Path(__file__).parents[1]), str(Path(importlib.__file__).parent), "<frozen")
    frames = [one for one in extract_tb(error.__traceback__) if not one.filename.startswith(ours)]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return excerpt(f"{type(error).__name__}: {error}", 500) + place
