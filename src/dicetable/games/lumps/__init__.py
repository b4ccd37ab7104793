"""Lumps: eight dice, keep and rethrow, first to the target."""

from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.state import LumpsState
from dicetable.games.rules import Rules

LUMPS = Rules("lumps", "Lumps", 1, 100, LumpsOptions, LumpsState.first)
