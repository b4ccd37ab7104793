"""The result of a daily game, as a few lines that give no dice away."""

from contextlib import suppress

from dicetable.book.facts import Facts, facts_of
from dicetable.book.files import files_in, games_in
from dicetable.book.record_book import make_book
from dicetable.book.shapes import DailyTry
from dicetable.files.records import read_file
from dicetable.games.game import Game, setup_of
from dicetable.games.names import reading
from dicetable.refusals.english import counted
from dicetable.refusals.errors import Refused
from dicetable.strategy import coach, game_review
from dicetable.terminal.last_game import games_folder
from dicetable.terminal.save_file import SaveFile
from dicetable.terminal.screen import Screen


def show_result(
    screen: Screen, game: Game, day: str, file: SaveFile, solution: bytes | None
) -> None:
    expert = coach.expert_turns(setup_of(game).first_state(), solution, day)
    accuracy = game_review.review(game, solution)["players"][0]["accuracy"]
    first = _first_try(game, day, file)
    notes = [] if accuracy is None else [f"Accuracy {int(accuracy)}"]
    notes += ["with hints"] * file.metadata.assisted
    if first["id"] != str(file.path):
        taken = f"took {counted(first['turns'], 'turn')}" if first["turns"] else "is not finished"
        notes.append(f"practice: the first try {taken}")
    elif first["streak"]:
        notes.append(f"streak: {counted(first['streak'], 'day')}")
    screen.say()
    screen.verbatim(f"dicetable daily Lumps, {day}")
    screen.verbatim(f"{counted(game.state['turns'][0], 'turn')} (the expert: {expert})")
    screen.verbatim(", ".join(notes))
    screen.say()


def _first_try(game: Game, day: str, file: SaveFile) -> DailyTry:
    """Among the games in the data folder, and this one."""
    games: list[Facts] = []
    with suppress(Refused):
        for path in files_in(games_folder()):
            with suppress(Refused):
                if b'"daily"' in (contents := read_file(path)):
                    games += games_in(contents, str(path))[0]
    games.append(facts_of(game, file.metadata, str(file.path)))
    people = make_book(games)["players"]
    own = (one for one in people if reading(one["name"]) == reading(game.players[0]))
    nobodys: DailyTry = {"id": str(file.path), "date": day, "turns": None, "streak": 0}
    return next((one for person in own for one in person["dailies"] if one["date"] == day), nobodys)
