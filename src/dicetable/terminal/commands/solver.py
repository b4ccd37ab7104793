"""`dicetable advise`, `review`, `solve` and `simulate`."""

import json
from typing import Annotated

import typer

from dicetable.games import notation
from dicetable.games.record import read_record
from dicetable.terminal.flags import (
    JsonFlag,
    RuleFlags,
    read_rules,
    record_bytes,
    refusals_as_json,
)

RecordArgument = Annotated[
    str, typer.Argument(metavar="FILE", help="A record; - is standard input.")
]
CoresFlag = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Use at most this many processor cores.")
]


def advise(
    file: RecordArgument,
    goal: Annotated[
        str | None,
        typer.Option(
            "--goal", metavar="GOAL", help="win, solitaire (the default for one player) or points."
        ),
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="Show every move, not the best few.")
    ] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Say why the best move is.")] = False,
    chosen: Annotated[
        str | None,
        typer.Option(metavar="MOVE", help="A move of your own, to compare with the best."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Rank the legal moves where a record stops."""
    from dicetable.strategy import blocking
    from dicetable.terminal.progress_bar import watch

    with refusals_as_json(as_json):
        game = read_record(record_bytes(file))
        advice = blocking.advise(game, goal, watch, explain, chosen)
    if as_json:
        print(json.dumps(advice))
    else:
        from dicetable.terminal import advice_output

        advice_output.show_position_and_advice(game, advice, every, explain)


def review(file: RecordArgument, as_json: JsonFlag = False) -> None:
    """Split each player's result into luck and choices."""
    from dicetable.strategy import blocking
    from dicetable.terminal.progress_bar import watch

    with refusals_as_json(as_json):
        game = read_record(record_bytes(file))
        result = blocking.review(game, watch)
    if as_json:
        print(json.dumps(result))
    else:
        from dicetable.terminal import advice_output

        advice_output.show_review(game, result)


def solve(
    game: Annotated[str, typer.Argument(metavar="GAME", help="lumps.")],
    goal: Annotated[str, typer.Option("--goal", metavar="GOAL", help="points, solitaire or win.")],
    rule: RuleFlags = None,
    cores: CoresFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Solve Lumps exactly, from scratch."""
    from dicetable.strategy import blocking
    from dicetable.terminal.progress_bar import watch

    with refusals_as_json(as_json):
        result = blocking.solve(game, goal, read_rules(rule), cores, watch)
    if as_json:
        print(json.dumps(result))
    else:
        from dicetable.terminal import solver_output

        solver_output.show_solution(result)


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="lumps or cards.")],
    bots: Annotated[
        list[str], typer.Option(metavar="LEVELS", help="A level for each seat: expert,casual.")
    ],
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 1000,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Make the result repeatable.")
    ] = None,
    rule: RuleFlags = None,
    cores: CoresFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Play bots against each other, and print their win rates."""
    from dicetable.strategy import blocking
    from dicetable.strategy.simulation import Match
    from dicetable.terminal.progress_bar import watch

    with refusals_as_json(as_json):
        match = Match.read(game, notation.words(" ".join(bots)), games, read_rules(rule), seed)
        result = blocking.simulate(match, cores, watch)
    if as_json:
        print(json.dumps(result))
    else:
        from dicetable.terminal import solver_output

        solver_output.show_simulation(result)
