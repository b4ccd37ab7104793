"""The solver's public face. Each function returns what its command prints with `--json`.

The imports wait for a call, so that `import dicetable` stays light.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from dicetable.games.game import Game


def advise(game: Game, goal: str | None = None, *, explain: bool = False) -> dict[str, Any]:
    """Rank the legal moves, best first. The goal is `points`, `solitaire` or `win`.

    With `explain`, the first three say why.
    Raises Refused if no choice is due, or the goal does not fit the game.
    """
    from dicetable.strategy import blocking

    return blocking.advise(game, goal, explain=explain)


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
    bots: Sequence[str],
    games: int,
    rules: Mapping[str, object] | None = None,
    *,
    seed: int | None = None,
    cores: int | None = None,
) -> dict[str, Any]:
    """Play bots against each other, rotating the start. A seed's result ignores `cores`."""
    from dicetable.strategy import blocking
    from dicetable.strategy.simulation import Match

    return blocking.simulate(Match.read(game, bots, games, rules, seed), cores)
