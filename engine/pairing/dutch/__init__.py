"""The FIDE Dutch system (C.04.3) in the edition in force from 1 February 2026."""

from importlib import import_module
from typing import TYPE_CHECKING

from engine.pairing.dutch.boards import allocate_colours, board_order, seat
from engine.pairing.dutch.rounds import pair

__all__ = ["allocate_colours", "board_order", "explain", "explain_colour", "pair", "seat"]

if TYPE_CHECKING:
    from engine.pairing.dutch.explanation import explain, explain_colour
else:

    def __getattr__(name: str) -> object:
        # Importing the explanations takes about as long as pairing 1,000 players.
        if name in __all__:
            return getattr(import_module(f"{__name__}.explanation"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
