"""A referee for Blokus and Reversi (Othello).

`read` and `parse` check records in any format, `select` chooses among them, and `write` converts
them. The modules `reversi` and `blokus` have each game's positions, solvers and arrays.
"""

from gamecli import _native, blokus, reversi
from gamecli._errors import GameError, GameWarning, IllegalMove, ReadError, Undecided
from gamecli._game import Game, Suggestion
from gamecli._native import Position, __version__
from gamecli._reading import parse, read
from gamecli._selecting import SelectOptions, select
from gamecli._sources import Source
from gamecli._writing import write

FORMATS: tuple[str, ...] = tuple(_native.formats())
"""The names of the formats."""

SYMMETRIES: tuple[str, ...] = tuple(_native.symmetries())
"""The names of the eight ways to turn or mirror a board. Rotations are clockwise."""

__all__ = [
    "FORMATS",
    "SYMMETRIES",
    "Game",
    "GameError",
    "GameWarning",
    "IllegalMove",
    "Position",
    "ReadError",
    "SelectOptions",
    "Source",
    "Suggestion",
    "Undecided",
    "__version__",
    "blokus",
    "parse",
    "read",
    "reversi",
    "select",
    "write",
]
