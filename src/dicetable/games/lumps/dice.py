"""The eight dice, and what they can show."""

from collections.abc import Sequence

from dicetable.games.notation import number
from dicetable.refusals.errors import IllegalMove, counted, listed, quoted

LETTERS = "abcdefgh"
FACES = (4, 4, 6, 6, 8, 8, 10, 10)
ALL_DICE = tuple(range(len(FACES)))


def letters(dice: Sequence[int]) -> list[str]:
    return [LETTERS[die] for die in dice]


def read_letters(words: Sequence[str]) -> tuple[int, ...]:
    """Dice named as `a b c` or as `abc`, in letter order."""
    named: list[int] = []
    for letter in "".join(words):
        if letter not in LETTERS:
            raise IllegalMove(f"Name dice by their letters, a to h; {quoted(letter)} is not one.")
        if LETTERS.index(letter) in named:
            raise IllegalMove(f"Name each die once; you named {letter} twice.")
        named.append(LETTERS.index(letter))
    return tuple(sorted(named))


def read_throw(words: Sequence[str], thrown: Sequence[int]) -> list[int]:
    """One value for each die thrown, in letter order."""
    if len(words) != len(thrown):
        raise IllegalMove(
            f"This throw needs {counted(len(thrown), 'value')}, for "
            f"{listed(letters(thrown), 'and')}; you gave {len(words)}."
        )
    values = [number(word) for word in words]
    for die, value in zip(thrown, values, strict=True):
        if not 1 <= value <= FACES[die]:
            raise IllegalMove(f"Die {LETTERS[die]} shows 1 to {FACES[die]}, not {value}.")
    return values


def check_possible(values: Sequence[int]) -> None:
    """Refuse values, in any order, that the dice cannot show together."""
    if len(values) > len(FACES):
        raise IllegalMove(f"There are only {len(FACES)} dice; you gave {len(values)} values.")
    for value in values:
        if not 1 <= value <= FACES[-1]:
            raise IllegalMove(f"The dice show 1 to {FACES[-1]}, not {value}.")
    for limit in sorted(set(FACES), reverse=True):
        able = sum(faces > limit for faces in FACES)
        given = sum(value > limit for value in values)
        if given > able:
            raise IllegalMove(f"Only {able} dice can show more than {limit}; you gave {given}.")


def laid_out(values: Sequence[int]) -> tuple[int, ...]:
    """Eight possible values, each on a die that can show it; as given, where that fits."""
    fits = all(value <= faces for value, faces in zip(values, FACES, strict=True))
    return tuple(values if fits else sorted(values))
