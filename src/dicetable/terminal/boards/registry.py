"""One board for each game."""

from typing import Any

from dicetable.games.game import Setup
from dicetable.terminal.boards.board import Board
from dicetable.terminal.boards.cards import CardsBoard
from dicetable.terminal.boards.lumps import LumpsBoard
from dicetable.terminal.screen import Screen

BOARDS: dict[str, type[Board[Any]]] = {"lumps": LumpsBoard, "cards": CardsBoard}


def board_for(setup: Setup, screen: Screen) -> Board[Any]:
    return BOARDS[setup.game_type.name](setup, screen)
