"""Keeps glibc from holding on to memory that has been freed. Elsewhere this does nothing."""

import ctypes
import platform

# The number of this option in malloc.h.
_M_ARENA_MAX = -8


def share_between_threads() -> None:
    """By default each new thread takes a heap of its own."""
    if libc := _glibc():
        libc.mallopt(_M_ARENA_MAX, 1)


def give_back() -> None:
    """Returns the heap's unused pages to the system."""
    if libc := _glibc():
        libc.malloc_trim(0)


def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
