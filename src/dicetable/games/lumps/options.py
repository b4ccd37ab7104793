from dataclasses import dataclass

from dicetable.games.options import Choice, Number, Numbers, Options, Switch, option

_BONUS = Number(0, 100)


@dataclass(frozen=True)
class LumpsOptions(Options):
    target: int = option(100, Number(1, 1000))
    ending: str = option("first", Choice(("first", "elimination", "equal_turns")))
    roll_again: bool = option(False, Switch())
    second_keep: str = option("two_more", Choice(("two_more", "six_total")))
    bonus_parity: int = option(6, _BONUS)
    bonus_run: tuple[int, ...] = option((10, 20, 30), Numbers(3, _BONUS))
    bonus_kind: tuple[int, ...] = option((10, 20, 30), Numbers(3, _BONUS))
    clean_slates: int = option(0, Number(0, 2))
    desperation: str = option("off", Choice(("off", "once", "always")))
