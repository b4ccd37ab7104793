"""`dicetable play`."""

import re
from typing import Annotated

import typer

from dicetable.games.bot_levels import bot_name
from dicetable.games.daily import confirmed_day, read_date
from dicetable.games.game import Game, new_game
from dicetable.records.record import read_record
from dicetable.refusals.errors import refusal
from dicetable.terminal import last_game
from dicetable.terminal.flags import RuleFlags, read_rules, record_bytes


def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help="lumps or cards.")] = None,
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Seat a person. Repeatable.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="LEVEL", help="Seat a bot: beginner, casual or expert. Repeatable."),
    ] = None,
    rule: RuleFlags = None,
    dice: Annotated[
        str | None,
        typer.Option(metavar="KIND", help="virtual (the default), or real to type your throws."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Make the throws repeatable.")
    ] = None,
    save: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Save to this new file instead of the data folder."),
    ] = None,
    resume: Annotated[
        str | None,
        typer.Option(metavar="[FILE]", help="Go on with a saved game; with no file, the last one."),
    ] = None,
    daily: Annotated[
        str | None,
        typer.Option(
            metavar="DATE", help="Play that day's game of Lumps alone. DATE can be today."
        ),
    ] = None,
) -> None:
    """Play in the terminal. With nobody named, it is you against a casual bot."""
    from dicetable.terminal.daily_output import unfinished_first_try
    from dicetable.terminal.save_file import SaveFile, today
    from dicetable.terminal.session import Session, show_finished

    source = day = None
    if resume is not None:
        if game is not None or player or bot or rule or dice is not None or daily is not None:
            raise typer.BadParameter(
                "a saved game has its own game, players, rules and dice, so leave those out.",
                param_hint="--resume",
            )
        source = record_bytes(resume)
        current = read_record(source)
    elif game is None:
        raise typer.BadParameter("name lumps or cards, or use --resume FILE.", param_hint="GAME")
    elif daily is not None:
        day = read_date(today() if daily.strip().lower() == "today" else daily)
        current = _seated(game, player or ["You"], bot or [], read_rules(rule), dice)
        if confirmed_day(current, day) is None:
            raise typer.BadParameter(
                "the daily game is lumps for one person, with the usual rules and virtual dice.",
                param_hint="--daily",
            )
        if save is None and (resume := unfinished_first_try(current, day)):
            source = record_bytes(resume)
            current = read_record(source)
    else:
        current = _seated(game, player or [], bot or [], read_rules(rule), dice)

    if current.turn is None:
        show_finished(current)
        return
    file = SaveFile.open(current, save, resume, source, day)
    last_game.note(file.path)
    while rematch := Session(current, file, seed).run():
        current, seed = rematch, None if seed is None else seed + 1
        file = SaveFile.open(current, None, None, None)


def with_file_to_resume(arguments: list[str]) -> list[str]:
    """Puts the last game's file after a bare --resume, as Typer has no optional values."""
    if arguments[0] != "play" or "--resume" not in arguments or "--help" in arguments:
        return arguments
    after = arguments.index("--resume") + 1
    if arguments[after:] and arguments[after].partition("=")[0] not in ("--seed", "--save"):
        return arguments
    return [*arguments[:after], str(last_game.path()), *arguments[after:]]


def _seated(
    game: str, people: list[str], bots: list[str], rules: dict[str, str], dice: str | None
) -> Game:
    if not people and not bots:
        people, bots = ["You"], ["casual"]
    for name in people:
        # Python's stand-ins for the bytes of an argument that it could not decode.
        if re.search(r"[\udc80-\udcff]", name):
            raise refusal("name_undecodable", name=re.sub(r"[\udc80-\udcff]", "?", name))
    names = list(people)
    for _ in bots:
        names.append(bot_name(names))
    levels = [*(None for _ in people), *bots]
    return new_game(game, names, rules, bots=levels, dice="virtual" if dice is None else dice)
