from dataclasses import dataclass

from dicetable.games.options import Choice, Number, Options, option


@dataclass(frozen=True)
class CardsOptions(Options):
    hand_size: int = option(10, Number(1, 10))
    passed_doubles: str = option("total", Choice(("total", "both")))
