"""A position in Lumps, and the moves that lead on from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random
from typing import ClassVar, Self

from dicetable.games import notation
from dicetable.games.lumps import dice, endings, presentation
from dicetable.games.lumps.dice import ALL_DICE, FACES
from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.scoring import Score, score
from dicetable.games.rules import GAME_OVER, Json
from dicetable.refusals.errors import IllegalMove, counted, listed, quoted

MOST_POINTS = 999
NO_DICE = (None,) * len(FACES)


@dataclass(frozen=True, slots=True)
class Scored:
    """A scored turn. `dice` is None where only the points were entered."""

    seat: int
    dice: tuple[int, ...] | None
    score: Score


@dataclass(frozen=True, slots=True)
class LumpsState:
    game: ClassVar[str] = "lumps"

    options: LumpsOptions
    scores: tuple[int, ...]
    turns: tuple[int, ...]
    turn: int | None = 0
    awaiting: str | None = "roll"
    winner: int | None = None
    out: tuple[int, ...] = ()
    dice: tuple[int | None, ...] = NO_DICE
    kept: tuple[int, ...] = ()
    throws: int = 0
    slates_used: int = 0
    desperate: bool = False
    desperation_spent: frozenset[int] = frozenset()
    last: Scored | None = None

    @classmethod
    def first(cls, options: LumpsOptions, seats: int) -> Self:
        return cls(options, scores=(0,) * seats, turns=(0,) * seats)

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def is_chance(self) -> bool:
        return self.awaiting == "roll"

    @property
    def is_dealing(self) -> bool:
        return False

    @property
    def is_mid_throw(self) -> bool:
        return self.is_chance and self.throws > 0

    @property
    def is_correctable(self) -> bool:
        return self.is_chance and self.throws == 0

    @property
    def standing(self) -> tuple[int, ...]:
        return self.scores

    @property
    def free(self) -> tuple[int, ...]:
        """The dice not kept."""
        return tuple(die for die in ALL_DICE if die not in self.kept)

    @property
    def fewest_to_keep(self) -> int:
        if self.throws == 1:
            return 4
        more = 2 if self.options.second_keep == "two_more" else 0
        return min(max(more, 6 - len(self.kept)), len(FACES) - len(self.kept))

    @property
    def slates_left(self) -> int:
        return self.options.clean_slates - self.slates_used

    @property
    def may_despair(self) -> bool:
        if self.options.desperation == "once":
            return self.turn not in self.desperation_spent
        return self.options.desperation == "always"

    @property
    def verbs(self) -> tuple[str, ...]:
        """The kinds of move that are legal now."""
        match self.awaiting:
            case "roll":
                return ("roll",) if self.throws else ("roll", "final", "points")
            case "keep":
                return ("keep", "clean-slate") if self.slates_left else ("keep",)
            case "stand":
                return ("stand", "desperation")
        return ()

    def values(self, chosen: Sequence[int] = ALL_DICE) -> tuple[int, ...]:
        return tuple(value for die in chosen if (value := self.dice[die]) is not None)

    def legal_moves(self) -> tuple[str, ...]:
        if self.awaiting != "keep":
            return ("roll",) if self.is_chance else self.verbs
        keeps = (
            notation.written("keep", dice.letters(chosen))
            for size in range(self.fewest_to_keep, len(self.free) + 1)
            for chosen in combinations(self.free, size)
        )
        return (*keeps, *self.verbs[1:])

    def chance_move(self, random: Random) -> str:
        return notation.written("roll", (random.randint(1, FACES[die]) for die in self.free))

    def play(self, move: str) -> tuple[str, Self]:
        words = notation.words(move)
        if words[:2] == ["clean", "slate"] or words[:1] == ["cleanslate"]:
            words = ["clean-slate", *words[2 if words[0] == "clean" else 1 :]]
        verb, *rest = words or [""]
        if verb not in self.verbs:
            raise IllegalMove(self._why_not(verb))
        match verb:
            case "roll":
                values = dice.read_throw(rest, self.free)
                return notation.written(verb, values), self._throw(values)
            case "keep":
                chosen = self.read_keep(rest)
                return notation.written(verb, dice.letters(chosen)), self._keep(chosen)
            case "final":
                values = [notation.number(word) for word in rest]
                return notation.written(verb, values), self._final(values)
            case "points":
                values = [notation.number(word) for word in rest]
                return notation.written(verb, values), self._points(values)
        if rest:
            raise IllegalMove(f'Say just "{verb}", with nothing after it.')
        if verb == "stand":
            return verb, self._score_dice(self.values())
        return verb, self._clean_slate() if verb == "clean-slate" else self._despair()

    def read_keep(self, words: Sequence[str]) -> tuple[int, ...]:
        chosen = dice.read_letters(words)
        for die in chosen:
            if die in self.kept:
                raise IllegalMove(
                    f"Die {dice.LETTERS[die]} is already kept. "
                    f"Choose from {listed(dice.letters(self.free), 'and')}."
                )
        return chosen

    def as_json(self) -> Json:
        return presentation.state_json(self)

    def board(self) -> Json:
        return presentation.board(self)

    def event(self, move: str, after: Self) -> Json:
        return presentation.event(self, move, after)

    def preview(self, move: str) -> Json:
        return presentation.preview(self, move)

    def _why_not(self, verb: str) -> str:
        if self.awaiting is None:
            return GAME_OVER
        start = f"{quoted(verb)} is not a move now." if verb else "The move is empty."
        if self.awaiting == "stand":
            return f'{start} Choose "stand" or "desperation".'
        if self.awaiting == "keep":
            example = notation.written("keep", dice.letters(self.free[: self.fewest_to_keep]))
            slate = ', or say "clean-slate"' if self.slates_left else ""
            return f'{start} Keep {self._enough()}, as in "{example}"{slate}.'
        shortcuts = "" if self.throws else ', or give the whole turn with "final" or "points"'
        return f'{start} Throw {counted(len(self.free), "die", "dice")} with "roll"{shortcuts}.'

    def _enough(self) -> str:
        fewest = self.fewest_to_keep
        more = "more " if self.kept else ""
        return (
            f"at least {fewest} {more}{'die' if fewest == 1 else 'dice'}" if fewest else "any dice"
        )

    def _throw(self, values: Sequence[int]) -> Self:
        faces = list(self.dice)
        for die, value in zip(self.free, values, strict=True):
            faces[die] = value
        thrown = replace(self, dice=tuple(faces), throws=self.throws + 1, awaiting="keep")
        if self.desperate:
            return thrown._score_dice(thrown.values())
        no_choice = thrown.fewest_to_keep == len(values) and not self.slates_left
        return thrown._finish() if thrown.throws == 3 or no_choice else thrown

    def _keep(self, chosen: tuple[int, ...]) -> Self:
        if len(chosen) < self.fewest_to_keep:
            raise IllegalMove(f"Keep {self._enough()}; you chose {len(chosen)}.")
        holding = replace(self, kept=tuple(sorted(self.kept + chosen)), awaiting="roll")
        return holding._finish() if holding.kept == ALL_DICE else holding

    def _clean_slate(self) -> Self:
        return replace(self, kept=(), slates_used=self.slates_used + 1, awaiting="roll")

    def _despair(self) -> Self:
        assert self.turn is not None
        spent = self.desperation_spent | {self.turn}
        return replace(self, kept=(), desperate=True, desperation_spent=spent, awaiting="roll")

    def _final(self, values: Sequence[int]) -> Self:
        if len(values) != len(FACES):
            raise IllegalMove(f"Give all {len(FACES)} dice; you gave {len(values)}.")
        dice.check_possible(values)
        return self._score_dice(dice.laid_out(values))

    def _points(self, values: Sequence[int]) -> Self:
        if len(values) != 1 or values[0] > MOST_POINTS:
            raise IllegalMove(f'Give one number from 0 to {MOST_POINTS}, as in "points 22".')
        return self._bank(None, Score(values[0], all_scored=False, parts=()))

    def _finish(self) -> Self:
        if self.may_despair:
            return replace(self, awaiting="stand")
        return self._score_dice(self.values())

    def _score_dice(self, values: tuple[int, ...]) -> Self:
        return self._bank(values, score(values, self.options))

    def _bank(self, values: tuple[int, ...] | None, worth: Score) -> Self:
        seat = self.turn
        assert seat is not None
        scores = _added(self.scores, seat, worth.points)
        again = self.options.roll_again and worth.all_scored
        if again and not endings.wins_at_once(self.options, scores, seat):
            verdict, turns = endings.Verdict(seat, self.out), self.turns
        else:
            verdict = endings.after_turn(self.options, scores, self.out, seat)
            turns = _added(self.turns, seat, 1)
        return type(self)(
            self.options,
            scores,
            turns,
            turn=verdict.turn,
            awaiting=None if verdict.turn is None else "roll",
            winner=verdict.winner,
            out=verdict.out,
            desperation_spent=self.desperation_spent,
            last=Scored(seat, values, worth),
        )


def _added(numbers: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    return (*numbers[:seat], numbers[seat] + amount, *numbers[seat + 1 :])
