"""Short ways to reach a position."""

from dicetable import read_record


def played(game, moves, seats=2, **rules):
    players = [f"P{seat}" for seat in range(seats)]
    return read_record({"game": game, "players": players, "rules": rules, "moves": list(moves)})


def lumps(*moves, **settings):
    return played("lumps", moves, **settings)


def cards(hands, *moves, **rules):
    dealt = hands.split("/")
    size = len(dealt[0].split())
    return played("cards", [f"deal {hands}", *moves], len(dealt), hand_size=size, **rules)
