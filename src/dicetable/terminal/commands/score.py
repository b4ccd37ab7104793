"""`dicetable score`."""

import json
import re
from typing import Annotated

import typer

from dicetable.api import scoring
from dicetable.games import notation
from dicetable.refusals.english import counted, quoted
from dicetable.refusals.errors import refusal
from dicetable.terminal.flags import JsonFlag, RuleFlags, read_rules, refusals_as_json

# So that -1 is refused as a value that no die shows, rather than as a flag.
SETTINGS = {"ignore_unknown_options": True}


def score(
    values: Annotated[
        list[str], typer.Argument(metavar="VALUE", help="Up to eight values, in any order.")
    ],
    rule: RuleFlags = None,
    as_json: JsonFlag = False,
) -> None:
    """Score Lumps dice, and say why."""
    for value in values:
        if re.match(r"-\D", value):
            raise typer.BadParameter(f"there is no flag {quoted(value)}.")
    with refusals_as_json(as_json):
        dice = [notation.number(word) for word in notation.words(" ".join(values))]
        if not dice:
            raise refusal("no_values")
        worth = scoring.score(dice, read_rules(rule))
    if as_json:
        print(json.dumps(worth.as_json()))
        return
    print(counted(worth.points, "point"))
    for part in worth.parts:
        print(f"{part.points:5}  {part.text}")
    if not worth.parts:
        print("No two dice match, and no bonus pays.")
    if worth.all_scored:
        print("Every die scores.")
