"""The eight dice, and what they can show."""

from collections.abc import Sequence
from functools import cache

from dicetable.games.notation import number
from dicetable.refusals.errors import refusal

LETTERS = "abcdefgh"
FACES = (4, 4, 6, 6, 8, 8, 10, 10)
ALL_DICE = tuple(range(len(FACES)))


@cache
def all_but(dice: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(die for die in ALL_DICE if die not in dice)


def letters(dice: Sequence[int]) -> list[str]:
    return [LETTERS[die] for die in dice]


def read_letters(words: Sequence[str]) -> tuple[int, ...]:
    """Dice named as `a b c` or as `abc`, in letter order."""
    named: list[int] = []
    for letter in "".join(words):
        if letter not in LETTERS:
            raise refusal("not_a_die", first=LETTERS[0], last=LETTERS[-1], given=letter)
        if LETTERS.index(letter) in named:
            raise refusal("die_named_twice", die=letter)
        named.append(LETTERS.index(letter))
    return tuple(sorted(named))


def read_throw(words: Sequence[str], thrown: Sequence[int]) -> list[int]:
    """One value for each die thrown, in letter order."""
    if len(words) != len(thrown):
        raise refusal("throw_count", needed=len(thrown), dice=letters(thrown), given=len(words))
    values = [number(word) for word in words]
    for die, value in zip(thrown, values, strict=True):
        if not 1 <= value <= FACES[die]:
            raise refusal("die_range", die=LETTERS[die], least=1, most=FACES[die], value=value)
    return values


def check_possible(values: Sequence[int]) -> None:
    """Refuse values, in any order, that the dice cannot show together."""
    if len(values) > len(FACES):
        raise refusal("too_many_dice", most=len(FACES), given=len(values))
    for value in values:
        if not 1 <= value <= FACES[-1]:
            raise refusal("dice_range", least=1, most=FACES[-1], value=value)
    for limit in sorted(set(FACES), reverse=True):
        able = sum(faces > limit for faces in FACES)
        given = sum(value > limit for value in values)
        if given > able:
            raise refusal("too_many_high_dice", most=able, above=limit, given=given)


def laid_out(values: Sequence[int]) -> tuple[int, ...]:
    """Puts eight values in an order in which each fits its die, keeping theirs if it does."""
    fits = all(value <= faces for value, faces in zip(values, FACES, strict=True))
    return tuple(values if fits else sorted(values))
