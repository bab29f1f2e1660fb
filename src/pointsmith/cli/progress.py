"""A progress bar for a long job, drawn only where someone is watching."""

import sys
import time

_WIDTH = 30
_PATIENCE_SECONDS = 0.5


class ProgressBar:
    """Call it with the work done and the whole. It appears after a moment, and wipes itself at the end."""

    def __init__(self, things: str) -> None:
        self._things, self._started, self._drawn = things, time.monotonic(), 0

    def __call__(self, done: int, whole: int) -> None:
        if not sys.stderr.isatty() or time.monotonic() - self._started < _PATIENCE_SECONDS:
            return
        bar = f"{'█' * (_WIDTH * done // whole):·<{_WIDTH}} {done:,} of {whole:,} {self._things}"
        sys.stderr.write(f"\r{bar}" if done < whole else f"\r{' ' * self._drawn}\r")
        sys.stderr.flush()
        self._drawn = len(bar)
