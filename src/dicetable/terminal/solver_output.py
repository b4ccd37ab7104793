"""What `solve` and `simulate` found, for people."""

from rich.table import Column, Table
from rich.text import Text

from dicetable.games.rules import Json
from dicetable.refusals.english import excerpt, percent
from dicetable.terminal.screen import Screen

_SCORES_SHOWN = 10


def show_solution(result: Json) -> None:
    screen, value, table = Screen(), result["value"], result["table"]
    if table is None:
        screen.say("Perfect play scores ", (f"{value:.6f}", "bold"), " points a turn, on average.")
        return
    scores = range(0, len(table), -(-len(table) // _SCORES_SHOWN))
    if result["goal"] == "solitaire":
        turns = (f"{value:.6f}", "bold")
        screen.say(f"Perfect play reaches {len(table)} in ", turns, " turns, on average.")
        grid = _grid("from", "turns needed")
        for score in scores:
            grid.add_row(str(score), f"{table[score]:.3f}")
    else:
        screen.say(
            "Between two perfect players, the starter wins ", (percent(value, 4), "bold"), "."
        )
        screen.say("Your chance in % before you throw, by your score (down) and theirs (across):")
        grid = _grid("", *map(str, scores))
        for mine in scores:
            row = (_unsure(table[mine][theirs]).rstrip("%") for theirs in scores)
            grid.add_row(str(mine), *row)
    screen.say()
    screen.show(grid)


def show_simulation(result: Json) -> None:
    screen, games = Screen(), result["games"]
    screen.say(f"{games:,} {'game' if games == 1 else 'games'}, with seed {result['seed']}.")
    if not result["exact"]:
        screen.say("The expert went by estimates here, so its play may not be perfect.")
    if "turns" in result:
        turns = (f"{result['turns']:.3f}", "bold")
        screen.say(f"The {result['bots'][0]['level']} bot took ", turns, " turns, on average.")
        return
    grid = _grid("bot", "wins", "rate", "95% interval")
    grid.columns[0].justify = "left"
    for bot in result["bots"]:
        low, high = bot["interval"]
        grid.add_row(
            Text(excerpt(bot["level"])),
            f"{bot['wins']:,}",
            percent(bot["rate"], 1),
            f"{_unsure(low)} to {_unsure(high)}",
        )
    screen.say()
    screen.show(grid)
    screen.say()
    by_seat = ", ".join(f"{won:,}" for won in result["seats"])
    screen.say(f"Wins by seat, from the starter on: {by_seat}. The bots take turns to start.")


def _unsure(chance: float) -> str:
    """A chance as a percentage that never reads 0% or 100%, even if it was rounded to that."""
    return percent(min(max(chance, 1e-9), 1 - 1e-9), 1)


def _grid(*headings: str) -> Table:
    columns = (Column(heading, justify="right", overflow="fold") for heading in headings)
    return Table(*columns, box=None, pad_edge=False)
