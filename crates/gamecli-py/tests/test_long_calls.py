"""Long calls let other threads run, and stop on Ctrl-C."""

import _thread
import gc
import io
import sys
import threading
from collections.abc import Callable

import numpy as np
import pytest

import gamecli
from gamecli import blokus, reversi

REVERSI_GAMES = np.broadcast_to(reversi.random_games(1, seed=1), (100_000, 60))
BLOKUS_GAMES = np.broadcast_to(blokus.random_games(1, seed=1), (100_000, 42))

# The search neither finds a game for this board nor refutes it in the time of a test.
HARD_BOARD = "--OOOXO-XOXOXOOOXOOXXOXOXOXOXOXOOXXXOOOOXOXOXOOXXOXXXOXO-OXXOX-- X"

CALLS: dict[str, Callable[[], object]] = {
    "reversi.random_games": lambda: reversi.random_games(5_000_000),
    "blokus.random_games": lambda: blokus.random_games(1_000_000),
    "reversi.replay": lambda: reversi.replay(REVERSI_GAMES),
    "blokus.replay": lambda: blokus.replay(BLOKUS_GAMES),
    "reversi.load": lambda: reversi.load(io.BytesIO(b"f5d6c3\n" * 5_000_000)),
    "gamecli.parse": lambda: gamecli.parse(b"f5d6c3\n" * 1_000_000),
    "reversi.solve": lambda: reversi.solve(HARD_BOARD, time_limit=600),
}


@pytest.mark.parametrize("name", CALLS)
def test_another_thread_can_interrupt(name: str) -> None:
    # An interrupt that lands in a finalizer is lost, so old garbage is cleared away first.
    gc.collect()
    # The lock is now never taken from a thread, so the timer runs only if the call gives it up.
    interval, timer = sys.getswitchinterval(), threading.Timer(0.03, _thread.interrupt_main)
    sys.setswitchinterval(1000)
    try:
        timer.start()
        with pytest.raises(KeyboardInterrupt) as caught:
            CALLS[name]()
    finally:
        timer.cancel()
        sys.setswitchinterval(interval)
    assert any(entry.name == name.partition(".")[2] for entry in caught.traceback)
    assert caught.value.__context__ is None
