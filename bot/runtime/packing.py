"""Pickles large values in pieces, for the way to a worker process and back.

A pickler keeps all that it has written, and frees it in one step that no other thread can
interrupt. For a tournament of 100,000 games that would stop the event loop for 0.15 seconds.
"""

import pickle
from io import BytesIO
from itertools import chain
from typing import Any

_PIECE = 250


class _Packer(pickle.Pickler):
    def persistent_id(self, value: object) -> list[bytes] | None:
        if type(value) is not tuple or len(value) <= _PIECE:
            return None
        return [pack(value[start : start + _PIECE]) for start in range(0, len(value), _PIECE)]


class _Unpacker(pickle.Unpickler):
    def persistent_load(self, pieces: list[bytes]) -> tuple[object, ...]:
        return tuple(chain.from_iterable(map(unpack, pieces)))


def pack(value: object) -> bytes:
    """An object that is in a long tuple and elsewhere too is unpacked as two equal ones."""
    written = BytesIO()
    _Packer(written, pickle.HIGHEST_PROTOCOL).dump(value)
    return written.getvalue()


def unpack(packed: bytes) -> Any:
    return _Unpacker(BytesIO(packed)).load()
