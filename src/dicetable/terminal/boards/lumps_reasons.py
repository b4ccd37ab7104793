"""The solver's reasons for a choice in Lumps, in words and as a picture."""

from collections import Counter

from rich.table import Column, Table

from dicetable.games.lumps.dice import FACES
from dicetable.games.lumps.state import LumpsState
from dicetable.games.rules import Json
from dicetable.refusals.english import counted, percent
from dicetable.terminal.screen import Screen

BAND, LAST_BAND = 5, 40
# A worse choice that averages less than this more is not trading points for anything.
SMALL_GAP = 0.5


def sentences(titles: list[str], best: Json, other: Json | None) -> list[str]:
    """The reasons for the best choice against another. `titles` name the two."""
    said = [f"{titles[0]}: {_aim(best, other['best_aim'] if other else best['aim'])}."]
    if other:
        said.append(f"{titles[1]}: {_aim(other, other['aim'])}. {_against(best, other)}")
    if reach := best.get("reach"):
        theirs = f", against {percent(other['reach']['chance'])}" if other else ""
        needed = counted(reach["points"], "point")
        said.append(
            f"The best gets the {needed} needed {percent(reach['chance'])} of the time{theirs}."
        )
    return said


def dice_apart(state: LumpsState, move: str, rival: str) -> str:
    """Names the dice that only `move` keeps, if its values alone would read like the rival's."""
    own, theirs = (
        sorted((state.values((die,))[0], FACES[die]) for die in state.read_keep(one.split()[1:]))
        for one in (move, rival)
    )
    if own == theirs or [value for value, _ in own] != [value for value, _ in theirs]:
        return ""
    apart = (Counter(own) - Counter(theirs)).elements()
    return f" ({', '.join(f'{value} on a d{faces}' for value, faces in apart)})"


def _aim(option: Json, aim: Json | None) -> str:
    if len(option["outcomes"]) == 1:
        return f"a sure {option['low']}"
    held = f"holds {counted(option['held'], 'point')}, " if option["held"] else ""
    if not aim:
        return f"it {held}{'and ' if held else ''}ends with {option['average']:.1f} on average"
    wanted = {
        "run": f"a run of {aim['count']}" if aim["count"] else "a run",
        "group": f"another {aim['value']}",
    }.get(aim["kind"], f"all {aim['kind']}")
    return f"it {held}goes for {wanted}, and gets that {percent(aim['chance'])} of the time"


def _against(best: Json, other: Json) -> str:
    # The gap is between the rounded averages, so that it agrees with what is shown.
    gap = round(round(other["average"], 1) - round(best["average"], 1), 1)
    is_safer = other["low"] > best["low"]
    if 0 <= gap < SMALL_GAP:
        return f"It {'is safer, and ' if is_safer else ''}averages about the same."
    if gap > 0:
        return (
            f"It averages {gap:.1f} points more, but they are not the points that this game needs."
        )
    return f"It {'is safer, but ' if is_safer else ''}averages {-gap:.1f} points less."


def draw_spreads(screen: Screen, options: list[Json]) -> None:
    bands = range(0, LAST_BAND + 1, BAND)
    shares = [dict.fromkeys(bands, 0.0) for _ in options]
    for option, share in zip(options, shares, strict=True):
        for points, chance in option["outcomes"].items():
            share[min(int(points) // BAND * BAND, LAST_BAND)] += chance
    width = min(20, max(screen.width // 2 - 14, 3))
    columns = (Column(option["move"]) for option in options)
    table = Table(Column("points", justify="right"), *columns, box=None, pad_edge=False)
    used = [band for band in bands if any(share[band] for share in shares)]
    for band in range(used[0], used[-1] + 1, BAND):
        bars = [screen.bar(share[band], width, "green") for share in shares]
        label = f"{band}+" if band == LAST_BAND else f"{band}-{band + BAND - 1}"
        table.add_row(
            label,
            *(
                bar.append(f" {percent(share[band])}")
                for bar, share in zip(bars, shares, strict=True)
            ),
        )
    screen.show(table)
