"""The FIDE Dutch system (C.04.3) in the edition in force from 1 February 2026."""

from engine.pairing.dutch.boards import allocate_colours, board_order, seat
from engine.pairing.dutch.explanation import explain, explain_colour
from engine.pairing.dutch.rounds import pair

__all__ = ["allocate_colours", "board_order", "explain", "explain_colour", "pair", "seat"]
