"""What every game in the registry must do."""

import json
import pickle
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicetable import IllegalMove, read_record, write_record
from dicetable.games.game import position_of
from dicetable.games.registry import GAMES
from tests.games.generating import new_games

pytestmark = pytest.mark.parametrize("name", GAMES)

seeds = st.integers(0, 2**32).map(Random)


def random_play(game, random):
    """Every moment of one game, from its start to its end."""
    history = [game]
    while game.turn is not None:
        assert len(history) < 5000, "the game should have ended"
        chosen = None if game.needs_throw else random.choice(game.legal_moves())
        game = game.throw(random) if chosen is None else game.apply(chosen)
        history.append(game)
    return history


def some_moments(history, random):
    """Choices are rare in some games, so they are picked apart from the throws."""
    choices = [game for game in history if game.legal_moves()]
    return [history[0], history[-1], random.choice(history), *choices[:2], *choices[-1:]]


@settings(max_examples=40)
@given(data=st.data(), random=seeds)
def test_it_ends_with_a_winner_and_can_be_shown_throughout(name, data, random):
    history = random_play(data.draw(new_games(name)), random)
    end = history[-1]
    assert end.winner in range(len(end.players))
    assert (end.awaiting, end.legal_moves(), end.needs_throw) == (None, (), False)
    for (before, after), move in zip(pairwise(history), end.moves, strict=True):
        assert before.winner is None
        assert before.turn in range(len(end.players))
        state, following = position_of(before), position_of(after)
        shown = [after.state, following.board(), state.event(move, following)]
        assert json.loads(json.dumps(shown)) == shown


@settings(max_examples=30)
@given(data=st.data(), random=seeds)
def test_every_legal_move_applies_as_written(name, data, random):
    for game in some_moments(random_play(data.draw(new_games(name)), random), random):
        before, legal = game.state, game.legal_moves()
        assert len(set(legal)) == len(legal)
        for move in legal:
            assert game.apply(move).moves[-1] == move
        assert game.state == before


@settings(max_examples=40)
@given(data=st.data(), random=seeds, noise=st.text(max_size=12))
def test_other_moves_are_refused_and_change_nothing(name, data, random, noise):
    history = random_play(data.draw(new_games(name)), random)
    moves = history[-1].moves
    seen = random.sample(moves, min(len(moves), 15))
    chance = {move for game, move in zip(history, moves, strict=False) if game.needs_throw}
    cut_short = [move.rpartition(" ")[0] for move in seen]
    for game in some_moments(history, random):
        before = write_record(game), game.state
        wrong = ["", f"?{noise}", *(f"{move} 77" for move in seen)]
        if game.needs_throw:
            wrong += [move for move in seen if move not in chance]
        else:
            wrong += [move for move in seen + cut_short if move not in game.legal_moves()]
            with pytest.raises(IllegalMove):
                game.throw(random)
        for move in wrong:
            with pytest.raises(IllegalMove):
                game.apply(move)
        assert (write_record(game), game.state) == before


@settings(max_examples=25)
@given(data=st.data(), random=seeds)
def test_records_and_states_round_trip(name, data, random):
    for game in some_moments(random_play(data.draw(new_games(name)), random), random):
        text = write_record(game)
        again = read_record(text)
        assert (again, write_record(again)) == (game, text)
        state = position_of(game)
        assert {position_of(again), pickle.loads(pickle.dumps(state))} == {state}
