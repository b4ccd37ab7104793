"""The value of any position in Lumps: the rest of this turn is always worked out in full."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

import numpy as np

from dicetable.games.lumps.dice import FACES
from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.scoring import is_graded
from dicetable.games.lumps.state import LumpsState
from dicetable.games.rules import Json
from dicetable.strategy import solution_cache
from dicetable.strategy.interfaces import Outlook, Ranking
from dicetable.strategy.lumps import explanation, solve_spec
from dicetable.strategy.lumps.legal_keeps import legal_keeps
from dicetable.strategy.lumps.objectives import OBJECTIVES
from dicetable.strategy.lumps.plan import EQUAL_DECIMALS, Plan
from dicetable.strategy.lumps.turn import multisets
from dicetable.strategy.lumps.turn.multisets import DICE_COUNT, KEY_OF_FACE, Array
from dicetable.strategy.lumps.turn.outcomes import outcomes

# Where the goal cannot tell two moves apart, as in a game already lost, more points look better.
_PER_POINT = 1e-13
_DECIMALS = 10
# What a single desperation, saved for later, is reckoned to be worth.
_RESERVE_PER_TURN, _MOST_RESERVE = 0.7, 3


class LumpsEvaluator:
    def __init__(self, options: LumpsOptions, goal: str, solution: bytes | None) -> None:
        self._options = options
        self._goal = goal
        self._exact = solution is not None
        self._objective = OBJECTIVES[goal](
            options, np.frombuffer(solution, "<f8") if solution else None
        )

    def rank(self, state: LumpsState) -> Ranking:
        return _ranking(self, state)

    def outlook(self, state: LumpsState) -> Outlook:
        if state.turn is None:
            won = [float(seat == state.winner) for seat in range(state.seats)]
            return Outlook([float(state.turns[0])] if state.seats == 1 else won, True)
        if state.throws == 0:
            return Outlook(self._objective.between_turns(state), self._exact)
        if state.is_chance:
            [value] = self._shown(np.array([self._before_throw(state)]))
        else:
            value = next(iter(self.rank(state).values.values()))
        return Outlook(self._objective.during_turn(state, value), self._exact)

    def explain(self, state: LumpsState, moves: Sequence[str]) -> list[Json]:
        return explanation.explain(state, self._plan(state), moves, self._goal)

    def grade_odds(self) -> Json | None:
        if self._goal != "solitaire" or not is_graded(self._options):
            return None
        if (
            solution := solution_cache.find(solve_spec.LumpsSolveSpec.of("grades", self._options))
        ) is None:
            return None
        champion, at_least_expert = solve_spec.numbers(solution)
        expert, novice = at_least_expert - champion, 1 - at_least_expert
        return {"champion": champion, "expert": expert, "novice": novice}

    def warm_up(self) -> None:
        seats = 1 if self._goal == "solitaire" else 2 if self._exact else 3
        state = LumpsState.first(self._options, seats)
        self.rank(state.play(state.chance_move(Random(0)))[1])

    def ranked_afresh(self, state: LumpsState) -> Ranking:
        plan = self._plan(state)
        keys = KEY_OF_FACE[np.array(state.values()) - 1]
        if state.awaiting == "stand":
            outcome = outcomes(self._options).of_multiset[
                multisets.numbered(DICE_COUNT, keys.sum())
            ]
            moves, worth = list(state.verbs), np.array([plan.standing[outcome], plan.desperate])
            listed = np.ones(len(moves), bool)
        else:
            open_keeps = legal_keeps(state.kept, state.fewest_to_keep)
            held = open_keeps.held @ keys
            moves, listed = open_keeps.moves, open_keeps.first_of_twins(state.values())
            worth = np.concatenate(
                [plan.holding(state, left, held[these]) for left, these in open_keeps.by_dice_left]
            )
            if state.slates_left:
                moves, listed = [*moves, "clean-slate"], np.append(listed, True)
                worth = np.append(worth, plan.clean_slate(state))
        # Rounding leaves equals in the order of `legal_keeps`, so that a sure win is taken at once.
        order = np.argsort(-worth.round(EQUAL_DECIMALS), kind="stable")
        values = dict(zip([moves[n] for n in order], self._shown(worth[order]), strict=True))
        return Ranking(values, [moves[n] for n in order[listed[order]]], self._exact)

    def _before_throw(self, state: LumpsState) -> float:
        if state.desperate:
            before = replace(state, desperation_spent=frozenset())
            return self._plan(before).desperate or 0.0
        plan = self._plan(state)
        if not state.kept:
            return plan.clean_slate(state)
        keys = KEY_OF_FACE[np.array(state.values(state.kept)) - 1].sum(keepdims=True)
        return float(plan.holding(state, tuple(FACES[die] for die in state.free), keys)[0])

    def _plan(self, state: LumpsState) -> Plan:
        opening = LumpsState(
            state.options,
            state.scores,
            state.turns,
            state.turn,
            out=state.out,
            desperation_spent=state.desperation_spent,
        )
        return _plan(self, opening)

    def planned_afresh(self, state: LumpsState) -> Plan:
        ends = outcomes(self._options)
        standing = self._objective.worth(state, ends)
        # Nothing is gained by scoring past a sure win.
        if self._goal != "points":
            standing = standing - _PER_POINT * (ends.points[-1] - ends.points[:, None]) * (
                standing < _best_possible(self._goal)
            )
        if not state.may_despair:
            return Plan(self._options, standing, None)
        spent = standing
        if self._options.desperation == "once":
            reserve = round(
                min(_MOST_RESERVE, _RESERVE_PER_TURN * self._objective.turns_to_come(state))
            )
            if reserve:
                poorer = ends._replace(points=np.maximum(ends.points - reserve, 0))
                spent = self._objective.worth(state, poorer)
        return Plan(self._options, standing, float(ends.in_one_throw @ spent[:, 0]))

    def _shown(self, worth: Array) -> list[float]:
        return [float(value) for value in self._objective.shown(worth).round(_DECIMALS).tolist()]


def _best_possible(goal: str) -> float:
    return 1.0 if goal == "win" else -1.0


# A turn's two choices share a plan, and a review ranks each position twice.
_plan = lru_cache(maxsize=4)(LumpsEvaluator.planned_afresh)
_ranking = lru_cache(maxsize=4)(LumpsEvaluator.ranked_afresh)
