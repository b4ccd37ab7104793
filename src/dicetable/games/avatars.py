"""The pictures that a player can choose. Each is a file in `pages/art/avatars/`."""

from collections.abc import Collection

from dicetable.games.keywords import read_keyword

AVATARS = (
    *("fox", "owl", "penguin", "frog", "rabbit", "lion", "panda", "pig"),
    *("cat", "octopus", "bear", "chick", "dog", "snowman", "mouse", "reindeer"),
)


def read_avatar(typed: object) -> str | None:
    return None if typed is None else read_keyword(typed, AVATARS, "avatar")


def first_avatar(wished: object, taken: Collection[str | None]) -> str:
    """A newcomer's avatar: the one wished for, unless it is taken and another is free."""
    own = read_avatar(wished)
    free = (one for one in (own, *AVATARS) if one and one not in taken)
    return next(free, own or AVATARS[len(taken) % len(AVATARS)])
