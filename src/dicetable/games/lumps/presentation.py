"""A Lumps position as JSON, with all that a board needs to draw it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicetable.games import notation
from dicetable.games.lumps import dice
from dicetable.games.lumps.scoring import is_graded, score, solitaire_grade
from dicetable.games.rules import Json
from dicetable.refusals.errors import IllegalMove

if TYPE_CHECKING:
    from dicetable.games.lumps.state import LumpsState, Scored


def state_json(state: LumpsState) -> Json:
    return {
        "turn": state.turn,
        "awaiting": state.awaiting,
        "winner": state.winner,
        "scores": list(state.scores),
        "turns": list(state.turns),
        "out": list(state.out),
        "dice": list(state.dice),
        "kept": dice.letters(state.kept),
        "last": state.last and _scored_json(state.last),
    }


def board(state: LumpsState) -> Json:
    counting = state.values() if state.awaiting == "stand" else state.values(state.kept)
    graded = state.seats == 1 and state.winner is not None and is_graded(state.options)
    return {
        "moves": list(state.verbs),
        "faces": list(dice.FACES),
        "free": dice.letters(state.free),
        "keep_at_least": state.fewest_to_keep if state.awaiting == "keep" else None,
        "throws": state.throws,
        "so_far": score(counting, state.options).as_json(),
        "round": max(state.turns) if state.turn is None else state.turns[state.turn] + 1,
        "closing": state.winner is None and max(state.scores) >= state.options.target,
        "grade": solitaire_grade(state.turns[0]) if graded else None,
    }


def event(before: LumpsState, move: str, after: LumpsState) -> Json:
    verb, *rest = move.split()
    told: Json = {}
    if verb == "roll":
        told["thrown"] = dice.letters(before.free)
        told["values"] = [int(value) for value in rest]
    elif verb == "keep":
        told["values"] = list(before.values(dice.read_letters(rest)))
    if after.last is not None and after.last is not before.last:
        seat = after.last.seat
        told["scored"] = {
            **_scored_json(after.last),
            "round": before.turns[seat] + 1,
            "total": after.scores[seat],
            "again": after.turns == before.turns,
        }
    if after.out != before.out:
        told["out"] = after.out[-1]
    return told


def preview(state: LumpsState, move: str) -> Json:
    """The score so far of a `keep` or a `final`, however few dice it names yet."""
    verb, *rest = notation.words(move) or [""]
    if verb == "keep":
        values = state.values(state.kept + state.read_keep(rest))
    elif verb == "final":
        values = tuple(notation.number(word) for word in rest)
        dice.check_possible(values)
    else:
        raise IllegalMove('Only "keep" and "final" have a score so far.')
    return score(values, state.options).as_json()


def _scored_json(scored: Scored) -> Json:
    return {
        "seat": scored.seat,
        "dice": scored.dice and list(scored.dice),
        "points": scored.score.points,
        "parts": [part.as_json() for part in scored.score.parts],
    }
