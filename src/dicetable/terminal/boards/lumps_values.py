"""A keep typed as the values that the dice show."""

from collections import Counter
from collections.abc import Callable, Iterable

from dicetable.games import notation
from dicetable.games.lumps.dice import FACES, LETTERS, letters
from dicetable.games.lumps.state import LumpsState
from dicetable.refusals.english import listed
from dicetable.refusals.errors import refusal
from dicetable.terminal.screen import Screen


def dice_showing(
    state: LumpsState, values: Iterable[int], screen: Screen, ask: Callable[[], str]
) -> list[int]:
    """The dice that show these values. Asks which only if dice of different kinds would do."""
    counts = Counter(values)
    showing = {value: [die for die in state.free if state.dice[die] == value] for value in counts}
    for value, count in counts.items():
        if count > len(showing[value]):
            raise refusal("value_not_showing", named=count, value=value, free=len(showing[value]))
    kept: list[int] = []
    for value, count in counts.items():
        dice = showing[value]
        is_plain = count == len(dice) or len({FACES[die] for die in dice}) == 1
        # Too few will be refused whichever they are.
        if is_plain or counts.total() < state.fewest_to_keep:
            kept += dice[:count]
            continue
        named = listed(f"{LETTERS[die]} (d{FACES[die]})" for die in dice)
        which = f"Which {value}" if count == 1 else f"Which {count} of the {value}s"
        screen.say(f"{which}: {named}?")
        kept += _answered(notation.words(ask()), dice, count)
    return sorted(kept)


def _answered(words: list[str], dice: list[int], count: int) -> list[int]:
    """The dice that an answer names, by letter or by kind, as in d8."""
    left, chosen = list(dice), []
    names = [name for word in words for name in ([word] if word[1:].isdigit() else word)]
    for name in names:
        if found := [die for die in left if name in (LETTERS[die], f"d{FACES[die]}")]:
            chosen.append(left.pop(left.index(found[0])))
    if not len(chosen) == len(names) == count:
        raise refusal("which_die", needed=count, dice=list(letters(dice)))
    return chosen
