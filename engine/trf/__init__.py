"""FIDE's Tournament Report File: reads TRF16, TRF(x) and TRF-2026, and writes TRF-2026."""

from engine.trf.reader import read
from engine.trf.report import KeptApart, Player, Report
from engine.trf.text import MAX_BYTES
from engine.trf.writer import write

__all__ = ["MAX_BYTES", "KeptApart", "Player", "Report", "read", "write"]
