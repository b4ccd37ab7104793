"""Flags and arguments that several commands share."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from dicetable.files.safe_io import reading
from dicetable.records.files import read_file
from dicetable.records.link import looks_like_link, read_link
from dicetable.records.record import MAX_RECORD_BYTES
from dicetable.refusals.english import MOST_QUOTED_PATH, quoted
from dicetable.refusals.errors import Refused, refusal

STANDARD_INPUT = "-"

RuleFlags = Annotated[
    list[str] | None,
    typer.Option(
        "--rule", metavar="NAME=VALUE", help="Set an option, as in target=50. Repeatable."
    ),
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def read_rules(flags: list[str] | None) -> dict[str, str]:
    rules: dict[str, str] = {}
    for flag in flags or ():
        name, equals, value = (part.strip() for part in flag.partition("="))
        if not equals:
            raise typer.BadParameter(
                f"write NAME=VALUE, as in target=50, not {quoted(flag)}.", param_hint="--rule"
            )
        if rules.setdefault(name, value).lower() != value.lower():
            raise refusal("rule_flag_twice", option=name)
    return rules


@contextmanager
def refusals_as_json(as_json: bool) -> Iterator[None]:
    """With --json, also prints a refusal on standard output, for a program to read."""
    try:
        yield
    except Refused as refused:
        if as_json:
            print(json.dumps({"error": refused.as_json()}))
        raise


def tell_where(stop: BaseException) -> None:
    """Says what was running when Ctrl-C was pressed, if that was noted."""
    for note in getattr(stop, "__notes__", ()):
        print(note, file=sys.stderr)


@contextmanager
def telling_where_stopped() -> Iterator[None]:
    """Typer would end the command in silence."""
    try:
        yield
    except KeyboardInterrupt as stop:
        tell_where(stop)
        raise


def report_file(file: str, refused: Refused) -> None:
    """Says on standard error why one of several files was refused."""
    named = "" if refused.code == "unreadable_file" else f"{quoted(file, MOST_QUOTED_PATH)}: "
    print(named + refused.message, file=sys.stderr)


def record_bytes(file: str, most: int = MAX_RECORD_BYTES) -> bytes:
    """The contents of a FILE argument; or the record that it is, or is a link to."""
    if file.lstrip().startswith("{") and not os.path.exists(file):  # noqa: PTH110
        return os.fsencode(file)
    if looks_like_link(file) and not os.path.exists(file):  # noqa: PTH110 (it never raises)
        return read_link(file).record().encode()
    if file != STANDARD_INPUT:
        return read_file(file, most)
    with reading(file):
        return sys.stdin.buffer.read(most + 1)
