"""Games by link, played without a browser. Run it to print the lines of a new fixture."""

import json
from random import Random

from dicetable.games.game import position_of
from dicetable.records.link import new_link, throw, write_link

EVERY_OPTION = {
    "target": 60,
    "ending": "elimination",
    "roll_again": True,
    "second_keep": "six_total",
    "bonus_parity": 9,
    "bonus_run": [5, 15, 25],
    "bonus_kind": [1, 2, 3],
    "clean_slates": 2,
    "desperation": "always",
}


def begun(players=("Ana", "Ben"), rules=None, hints=False, game_id="0123456789ab"):
    return new_link(players, rules, "2026-12-25", hints)._replace(game_id=game_id)


def played_on(link, turns=10_000, seed=0):
    """After so many more turns of random choices."""
    game, random = link.game, Random(seed)
    while turns and (seat := game.turn) is not None:
        if game.needs_throw:
            game = game.apply(throw(position_of(game), link.game_id))
        else:
            # By verb first, or the many keeps would crowd out a clean slate.
            verb = random.choice([*{move.split()[0]: 0 for move in game.legal_moves()}])
            game = game.apply(random.choice([m for m in game.legal_moves() if m.startswith(verb)]))
        turns -= game.turn != seat
    return link._replace(game=game)


if __name__ == "__main__":
    rules = EVERY_OPTION | {"head_start": [0, 7, 0]}
    rolling_again = begun(rules={"roll_again": True, "second_keep": "six_total", "target": 600})
    for one in (
        played_on(begun(), 3),
        played_on(begun(["Zoë", "مريم", "<b>"], rules, True)),
        played_on(rolling_again),
    ):
        kept = {"link": write_link(one), "hints": one.hints, "record": json.loads(one.record())}
        print(json.dumps(kept))
