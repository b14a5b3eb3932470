"""The FIDE team Swiss (C.04.6) in the edition in force from 1 February 2026."""

from engine.teams.swiss.rounds import pair

__all__ = ["pair"]
