from dataclasses import dataclass

from dicetable.games.options import Choice, Number, Options, option


@dataclass(frozen=True)
class CardsOptions(Options):
    head_start_below = "hand_size"

    hand_size: int = option(10, Number(1, 10), "Cards dealt to each seat.")
    passed_doubles: str = option(
        "total", Choice(("total", "both")), "What doubles can shed once they are passed on."
    )
