"""The package's exceptions and warnings."""

import inspect
import warnings
from collections.abc import Iterable


class GameError(ValueError):
    """What is wrong with a record, a board or a move.

    Attributes:
        message: The fault in words, with any hints.
        code: A stable name to match on, such as "no-flip" or "syntax".
        move: The placement at fault, from 1, if the fault is in a record's move.
        cells: The offending cells, as (row, column) from 1.
        line: The line of the fault in a text file, from 1.
        column: The character on that line, from 1.
        offset: The byte of the fault in a binary file, from 0.
        diagnostic: The whole explanation with its board, as the program prints it.
    """

    __module__ = "gamecli"

    def __init__(
        self,
        message: str,
        *,
        code: str = "",
        move: int | None = None,
        cells: Iterable[tuple[int, int]] = (),
        line: int | None = None,
        column: int | None = None,
        offset: int | None = None,
        diagnostic: str = "",
    ) -> None:
        super().__init__(message)
        self.message = message
        self.code = code
        self.move = move
        self.cells = list(cells)
        self.line = line
        self.column = column
        self.offset = offset
        self.diagnostic = diagnostic


class IllegalMove(GameError):
    """A move breaks a rule, or is no move of the game at all."""

    __module__ = "gamecli"


class Undecided(GameError):
    """A search ran out of time, so the board is not known to be bad."""

    __module__ = "gamecli"


class ReadError(ValueError):
    """A file or a text has no record in any format that is read, or not the one record needed."""

    __module__ = "gamecli"


class GameWarning(UserWarning):
    """Something was assumed, skipped or left out."""

    __module__ = "gamecli"


def warn(*messages: str) -> None:
    """Issue warnings that point at the first caller outside this package."""
    frame, level = inspect.currentframe(), 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    for message in messages:
        warnings.warn(message, GameWarning, stacklevel=level)
