"""Each seat's highest-scoring turn in a game, for the record book."""

from collections.abc import Iterable, Mapping
from typing import Any

from dicetable.games.shapes import BestTurn


def best_turns(events: Iterable[Mapping[str, Any]]) -> dict[int, BestTurn]:
    best: dict[int, BestTurn] = {}
    turn: BestTurn = {"points": 0, "dice": []}
    for event in events:
        if scored := event.get("scored"):
            turn["points"] += scored["points"]
            turn["dice"] += [scored["dice"]] if scored["dice"] else []
            if not scored["again"]:
                earlier = best.get(scored["seat"], turn)
                best[scored["seat"]] = max(earlier, turn, key=lambda one: one["points"])
                turn = {"points": 0, "dice": []}
    return best
