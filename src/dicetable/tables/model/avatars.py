"""The pictures that a player can choose. Each is a file in `pages/art/avatars/`."""

from dicetable.games.keywords import read_keyword

AVATARS = (
    *("fox", "owl", "penguin", "frog", "rabbit", "lion", "panda", "pig"),
    *("cat", "octopus", "bear", "chick", "dog", "snowman", "mouse", "reindeer"),
)


def read_avatar(typed: object) -> str | None:
    return None if typed is None else read_keyword(typed, AVATARS, "avatar")
