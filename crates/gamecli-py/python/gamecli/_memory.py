"""Allocating large arrays, and filling them in steps that Ctrl-C can come between."""

import math
import sys
from collections.abc import Iterator
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Scalar = TypeVar("Scalar", bound=np.generic)

_HUGE_PAGE = 1 << 21

# A smaller request is not worth the time that it takes to ask the system about its memory.
_LARGE_REQUEST = 1 << 26


def require(size: int) -> None:
    """Raise `MemoryError` unless there is room for `size` bytes.

    Linux grants more memory than it has, and kills the process that goes on to use it.
    """
    if size > _LARGE_REQUEST and size > _available():
        raise MemoryError(f"this needs {size >> 20:,} MiB, which is more memory than is free")


def _available() -> int:
    try:
        with open("/proc/meminfo", encoding="ascii") as lines:
            kibibytes = {name: int(size) for name, size, *_ in map(str.split, lines)}
        return (kibibytes["MemAvailable:"] + kibibytes["SwapFree:"]) * 1024
    except (OSError, KeyError, ValueError):
        return sys.maxsize // 2


def empty(shape: tuple[int, ...], dtype: type[Scalar]) -> NDArray[Scalar]:
    """Allocate an array. A large one starts on a huge page, where the system has those.

    Touching new memory a small page at a time costs several times more than a replay does.
    """
    size = math.prod(shape) * np.dtype(dtype).itemsize
    require(size)
    if size < _HUGE_PAGE // 4:
        return np.empty(shape, dtype)
    memory = np.empty(size + 2 * _HUGE_PAGE, np.uint8)
    start = -memory.ctypes.data % _HUGE_PAGE
    return memory[start : start + size].view(dtype).reshape(shape)


def steps(rows: int, row_size: int, step_size: int = 1 << 24) -> Iterator[slice]:
    """Cut `rows` into runs of about `step_size` in all, each a few milliseconds of work."""
    step = max(step_size // max(row_size, 1), 1)
    return (slice(start, min(start + step, rows)) for start in range(0, rows, step))
