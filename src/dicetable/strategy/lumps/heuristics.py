"""Rules of thumb for Lumps."""

from collections.abc import Callable, Iterator
from random import Random

from dicetable.games import notation
from dicetable.games.lumps import dice, endings
from dicetable.games.lumps.dice import FACES
from dicetable.games.lumps.scoring import score
from dicetable.games.lumps.state import LumpsState
from dicetable.strategy.lumps.lookahead import average_points

Dice = tuple[int, ...]
# What some dice promise, and those dice.
Keep = tuple[float, Dice]
Pick = Callable[[Iterator[Keep]], Keep]

# Roughly what a whole turn scores, for each point that one throw of all eight does.
TURN_PER_THROW = 1.6
# How far ahead `gentle` tries to end its turn, as a share of its rival's average turn.
GENTLE_LEAD = 0.6


def gentle(state: LumpsState, random: Random) -> str:
    """Aim to stay level with the best rival: play well when behind, and ease off when ahead."""
    rivals = [seat for seat in state.playing if seat != state.turn]
    if not rivals or state.awaiting == "stand":
        return beginner(state, random)
    rival = max(rivals, key=state.scores.__getitem__)
    thrown = state.scores[rival] - state.options.head_starts(state.seats)[rival]
    lead = GENTLE_LEAD * thrown / max(state.turns[rival], 1)
    wanted = state.scores[rival] + lead - state.scores[state.turn or 0]
    keeps = [*_keeps_worth_a_look(state), *_keeps_worth_a_look(state, min)]
    return _keep(min(keeps, key=lambda keep: abs(keep[0] - wanted))[1])


def beginner(state: LumpsState, random: Random) -> str:
    """Keep whatever matches, and make up the number with any dice. Never gamble on points."""
    values = state.values()
    if state.awaiting == "stand":
        return "stand" if score(values, state.options).points else "desperation"
    if _wins_as_it_lies(state):
        return _keep(state.free)
    matching = tuple(die for die in state.free if values.count(values[die]) > 1)
    others = [die for die in state.free if die not in matching]
    short = max(0, state.fewest_to_keep - len(matching))
    return _keep(matching + tuple(random.sample(others, short)))


def casual(state: LumpsState, random: Random) -> str:
    """Look one throw ahead, and start afresh when eight new dice promise more."""
    if _wins_as_it_lies(state):
        return "stand" if state.awaiting == "stand" else _keep(state.free)
    afresh = average_points((), FACES, state.options)
    if state.awaiting == "stand":
        # A single desperation is saved for a really poor turn.
        bar = afresh / 2 if state.options.desperation == "once" else afresh
        return "stand" if _promise(state, state.free) >= bar else "desperation"
    promise, chosen = max(_keeps_worth_a_look(state))
    return "clean-slate" if state.slates_left and promise < afresh else _keep(chosen)


def _keeps_worth_a_look(state: LumpsState, pick: Pick = max) -> Iterator[Keep]:
    """Keep everything; then let go of the least useful die, one at a time. Or, by `min`, the most."""
    chosen = state.free
    yield _promise(state, chosen), chosen
    while len(chosen) > state.fewest_to_keep:
        fewer = (chosen[:index] + chosen[index + 1 :] for index in range(len(chosen)))
        promise, chosen = pick((_promise(state, keep), keep) for keep in fewer)
        yield promise, chosen


def _promise(state: LumpsState, chosen: Dice) -> float:
    held = state.kept + chosen
    values = state.values(held)
    faces = tuple([faces for die, faces in enumerate(FACES) if die not in held])
    points = average_points(values, faces, state.options)
    if not faces and state.options.roll_again and score(values, state.options).all_scored:
        points += TURN_PER_THROW * average_points((), FACES, state.options)
    return points


def _wins_as_it_lies(state: LumpsState) -> bool:
    assert state.turn is not None
    scores = list(state.scores)
    scores[state.turn] += score(state.values(), state.options).points
    return endings.wins_at_once(state.options, tuple(scores), state.turn, state.away)


def _keep(chosen: Dice) -> str:
    return notation.written("keep", dice.letters(sorted(chosen)))
