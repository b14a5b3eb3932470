"""Keeps the interpreter's own pauses short in a bot that holds many clubs in memory."""

import gc
import sys
import threading

_SWITCH_SECONDS = 0.001
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
# By then, the commands that were using an object have ended.
_KEPT_SECONDS = 10


def tune_interpreter() -> None:
    """Tunes thread switching and garbage collection. Call `collect_recent` every second."""
    # By default a job in a thread keeps the event loop waiting 5 ms at each of its turns.
    sys.setswitchinterval(_SWITCH_SECONDS)
    collect_seldom()
    # What the imports made is there to stay.
    gc.freeze()
    if _exempt_survivors not in gc.callbacks:
        gc.callbacks.append(_exempt_survivors)


def _exempt_survivors(phase: str, _counts: dict[str, int]) -> None:
    """Otherwise Python now and then walks every cached club, and no command moves meanwhile.

    An exempt object is still freed when it is dropped, unless it is part of a cycle.
    """
    if phase == "stop":
        gc.freeze()


def collect_seldom() -> None:
    """By default the collector runs several times in one import or ranking, and finds nothing."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def collect_recent() -> None:
    """Collects what was made since the last collection."""
    gc.collect(0)


def collect_all() -> None:
    """Frees the cycles that were dropped after they became exempt."""
    gc.unfreeze()
    gc.collect()


def free_gradually(parts: list[object]) -> None:
    """Keeps the parts of something large for a while, and then frees them in a thread.

    Freeing a tournament of 100,000 games in one step would stop the event loop for 60 ms.
    """

    def free() -> None:
        while parts:
            parts.pop()

    later = threading.Timer(_KEPT_SECONDS, free)
    later.daemon = True
    later.start()
