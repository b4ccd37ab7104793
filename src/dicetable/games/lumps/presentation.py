"""A Lumps position as JSON, with all that a board needs to draw it."""

from dicetable.games import notation
from dicetable.games.lumps import dice
from dicetable.games.lumps.position import MOST_THROWS, LumpsPosition, Scored
from dicetable.games.lumps.scoring import is_graded, score, solitaire_grade
from dicetable.games.lumps.shapes import (
    LumpsBoardFields,
    LumpsEventFields,
    LumpsStateFields,
    ScoredTurn,
    ScoreSummary,
)
from dicetable.refusals.errors import refusal


def state_json(state: LumpsPosition) -> LumpsStateFields:
    return {
        "turn": state.turn,
        "awaiting": state.awaiting,
        "winner": state.winner,
        "scores": list(state.scores),
        "turns": list(state.turns),
        "out": list(state.out),
        "dice": list(state.dice),
        "kept": dice.letters(state.kept),
        "last": _scored_json(state.last) if state.last else None,
    }


def board(state: LumpsPosition) -> LumpsBoardFields:
    counting = state.values() if state.awaiting == "stand" else state.values(state.kept)
    graded = state.seats == 1 and state.winner is not None and is_graded(state.options)
    return {
        "moves": list(state.verbs),
        "faces": list(dice.FACES),
        "free": dice.letters(state.free),
        "keep_at_least": state.fewest_to_keep if state.awaiting == "keep" else None,
        "throws": state.throws,
        "may_choose": state.throws + 1 < MOST_THROWS,
        "so_far": score(counting, state.options).as_json(),
        "round": max(state.turns) if state.turn is None else state.turns[state.turn] + 1,
        "closing": state.winner is None and max(state.scores) >= state.options.target,
        "grade": solitaire_grade(state.turns[0]) if graded else None,
    }


def event(before: LumpsPosition, move: str, after: LumpsPosition) -> LumpsEventFields:
    verb, *rest = move.split()
    told: LumpsEventFields = {}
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


def preview(state: LumpsPosition, move: str) -> ScoreSummary:
    """The score so far of a `keep` or a `final`, however few dice it names yet."""
    verb, *rest = notation.words(move) or [""]
    if verb == "keep":
        values = state.values(state.kept + state.read_keep(rest))
    elif verb == "final":
        values = tuple(notation.number(word) for word in rest)
        dice.check_possible(values)
    else:
        raise refusal("no_preview_of_move")
    return score(values, state.options).as_json()


def _scored_json(scored: Scored) -> ScoredTurn:
    return {
        "seat": scored.seat,
        "dice": list(scored.dice) if scored.dice else None,
        "points": scored.score.points,
        "parts": [part.as_json() for part in scored.score.parts],
    }
