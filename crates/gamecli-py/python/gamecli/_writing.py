"""Writing games to a file."""

import errno
import gzip
import io
import os
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

from gamecli import _native
from gamecli._errors import warn
from gamecli._game import Game
from gamecli._sources import PathName


def write(
    games: Iterable[Game], destination: PathName | IO[bytes] | IO[str], format: str | None = None
) -> int:
    """Write games as one file, and give their number.

    A path is replaced only once every game has been written, so it may be the file that `games`
    reads. A warning counts the tags and comments that the format cannot hold.

    Args:
        games: Valid games.
        destination: A path or an open file. A path that ends in `.gz` is compressed.
        format: One of `gamecli.FORMATS`. By default the path's extension decides.

    Raises:
        GameError: A record is bad, or the format cannot express a game.
        OSError: The file cannot be written, or is read-only.
    """
    path = Path(destination) if isinstance(destination, str | os.PathLike) else None
    if format is None and path is not None:
        format = _native.format_for_extension(_without_gz(path).suffix[1:])
    if format is None:
        raise ValueError('name a format, such as format="pgn", or a path such as "games.pgn"')
    writer, count = _native.Writer(format, path and _file_behind(path)), 0
    with ExitStack() as files:
        if isinstance(destination, str | os.PathLike):
            put = files.enter_context(_writing(Path(destination)))
        else:
            put = _appending(destination, writer.is_binary)
        for game in games:
            if not isinstance(game, Game):
                raise TypeError(f"expected a gamecli.Game, not {type(game).__name__}")
            put(writer.add(game._record))
            count += 1
        ending = writer.finish()
        put(ending.content)
        for companion, content in ending.companions:
            files.enter_context(_writing(companion))(content)
        # A caller may have made warnings into exceptions, and then the old file must stay.
        warn(*ending.losses)
    return count


def _without_gz(path: Path) -> Path:
    """Give the path that a file would have if it were not gzipped."""
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def _appending(file: IO[bytes] | IO[str], is_binary: bool) -> Callable[[bytes], object]:
    is_text = isinstance(file, io.TextIOBase) or hasattr(file, "encoding")
    if is_text and is_binary:
        raise TypeError("this format needs a file that is open in binary mode")
    put: Callable[..., object] = file.write
    return (lambda content: put(content.decode())) if is_text else put


def _file_behind(path: Path) -> Path | None:
    """Give the file that a path leads to through any links, unless that is a device or a pipe."""
    return None if path.exists() and not path.is_file() else path.resolve()


@contextmanager
def _writing(path: Path) -> Iterator[Callable[[bytes], object]]:
    """Give a function that writes to `path`, and compresses if its name asks for that."""
    target = _file_behind(path)
    with _replacing(target) if target else open(path, "wb") as file:
        if _without_gz(path) == path:
            yield file.write
        else:
            with gzip.GzipFile("", "wb", 6, file, mtime=0) as packed:
                yield packed.write


@contextmanager
def _replacing(target: Path) -> Iterator[IO[bytes]]:
    """Open a new file, which takes the place of `target` unless there is an exception."""
    # Root may write to anything, so the file's own mode is asked too.
    if target.exists() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "the file is read-only", str(target))
    # A missing folder is reported by its own name, and not by that of the new file.
    target.parent.stat()
    new = target.with_name(f".gamecli-{secrets.token_hex(8)}")
    try:
        with open(new, "wb") as file:
            if target.exists():
                shutil.copymode(target, new)
            yield file
        new.replace(target)
    finally:
        new.unlink(missing_ok=True)
