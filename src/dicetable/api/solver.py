"""The solver's public face. A function with a command returns what that prints with `--json`.

The imports wait for a call, so that `import dicetable` stays light.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from dicetable.games.game import Game
from dicetable.games.randomness import RandomSource


def advise(game: Game, goal: str | None = None, *, explain: bool = False) -> dict[str, Any]:
    """Rank the legal moves, best first. The goal is `points`, `solitaire` or `win`.

    With `explain`, the first three say why.
    Raises Refused if no choice is due, or the goal does not fit the game.
    """
    from dicetable.strategy import blocking

    return blocking.advise(game, goal, explain=explain)


def choose(game: Game, level: str, random: RandomSource = None) -> str:
    """The move of a `gentle`, `beginner`, `casual` or `expert` bot. `random` is as for `Game.throw`.

    Raises Refused if no choice is due.
    """
    from dicetable.strategy import blocking

    return blocking.choose(game, level, random)


def evaluate(game: Game) -> dict[str, Any]:
    """Each seat's value in any position, as `review` gives them."""
    from dicetable.strategy import blocking

    return blocking.evaluate(game)


def review(game: Game) -> dict[str, Any]:
    """Split each player's result, so far, into luck and what their choices lost."""
    from dicetable.strategy import blocking

    return blocking.review(game)


def solve(
    game: str, goal: str, rules: Mapping[str, object] | None = None, *, cores: int | None = None
) -> dict[str, Any]:
    """Solve `lumps` afresh for `points`, `solitaire` or `win`. Uses every core, or `cores`."""
    from dicetable.strategy import blocking

    return blocking.solve(game, goal, rules, cores)


def simulate(
    game: str,
    bots: Sequence[str | Callable[[Game], str]],
    games: int,
    rules: Mapping[str, object] | None = None,
    *,
    seed: int | None = None,
    cores: int | None = None,
    review: bool = False,
) -> dict[str, Any]:
    """Play bots against each other, rotating the start. A seed's result ignores `cores`.

    With `review`, each bot's choices are measured against the best.

    A bot is a level, or a callable that is given a `Game` whenever it has a choice. If one fails,
    the Refused names it, and has the game so far in `params["record"]`.
    """
    from dicetable.strategy import blocking
    from dicetable.strategy.simulation import Match

    return blocking.simulate(Match.read(game, bots, games, rules, seed, review), cores)
