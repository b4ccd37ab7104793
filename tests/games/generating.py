"""Any game in the registry, under any options, from what the options say of themselves."""

from hypothesis import strategies as st

from dicetable import new_game
from dicetable.games.registry import GAMES

# Beyond these a game is only longer, not different.
MOST_SEATS = 6
LARGEST_NUMBER = 60


def _values(option):
    if option["kind"] == "switch":
        return st.booleans()
    if option["kind"] == "choice":
        return st.sampled_from(option["choices"])
    number = st.integers(option["least"], min(option["most"], LARGEST_NUMBER))
    return st.tuples(*[number] * option["count"]) if option["kind"] == "numbers" else number


@st.composite
def new_games(draw, name):
    rules = GAMES[name]
    seats = draw(st.integers(rules.fewest_players, min(rules.most_players, MOST_SEATS)))
    options = {option["name"]: draw(_values(option)) for option in rules.options.describe()}
    return new_game(name, [f"P{seat}" for seat in range(seats)], options)
