"""The throws that the program makes without being asked, at a table or in the terminal."""

from dicetable.games.rules import State


def is_thrown_unasked(state: State, dice_kind: str, for_bot: bool = False) -> bool:
    """Whether the program deals, or throws what a keep left, by itself. Bots' dice are virtual."""
    if state.is_dealing:
        return dice_kind == "virtual"
    return state.is_mid_throw and (dice_kind == "virtual" or for_bot)
