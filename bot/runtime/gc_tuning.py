"""Keeps the interpreter's own pauses short in a bot that holds many clubs in memory."""

import gc
import sys

_SWITCH_SECONDS = 0.001
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def tune_interpreter() -> None:
    """Tunes thread switching and garbage collection. Call `collect_recent` every second."""
    # By default a job in a thread keeps the event loop waiting 5 ms at each of its turns.
    sys.setswitchinterval(_SWITCH_SECONDS)
    collect_seldom()
    # What the imports made is there to stay.
    gc.freeze()


def collect_seldom() -> None:
    """By default the collector runs several times in one import or ranking, and finds nothing."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def collect_recent() -> None:
    """Collects what was made since the last call, and exempts the survivors from later rounds.

    Otherwise Python now and then walks every cached club, and no command moves meanwhile. An
    exempt object is still freed when it is dropped, unless it is part of a cycle.
    """
    gc.collect()
    gc.freeze()


def collect_all() -> None:
    """Frees the cycles that were dropped after they became exempt."""
    gc.unfreeze()
    collect_recent()
