from typing import NamedTuple

import numpy as np

from dicetable.strategy.lumps.score_distribution import ScoreDistribution
from dicetable.strategy.lumps.turn.multisets import Array


class Standings(NamedTuple):
    """Everyone still in the game, in seat order, and who has yet to finish a turn this round."""

    scores: Array
    to_play: Array

    def projected(self, scoring: ScoreDistribution) -> Array:
        """The scores to expect at the end of this round."""
        return np.asarray(self.scores + scoring.mean * self.to_play)

    def rivals(self, player: int) -> Array:
        return np.delete(np.arange(len(self.scores)), player)

    def round_ends(self, player: int, scores: Array, turn: Array) -> tuple[Array, Array]:
        """[score, points to come]: where the player may end this round. And the chance of each."""
        odds = turn if self.to_play[player] else np.ones(1)
        return scores[:, None] + np.arange(len(odds)), odds
