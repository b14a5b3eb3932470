"""The FIDE Dutch system (C.04.3) in the edition in force from 1 February 2026."""

from importlib import import_module
from typing import TYPE_CHECKING

from engine.pairing.dutch.rounds import pair

__all__ = ["explain", "pair"]

if TYPE_CHECKING:
    from engine.pairing.dutch.explanation import explain
else:

    def __getattr__(name: str) -> object:
        # Importing the explanations takes about as long as pairing 1,000 players.
        if name == "explain":
            return import_module(f"{__name__}.explanation").explain
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
