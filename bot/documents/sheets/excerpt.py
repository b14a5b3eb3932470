"""Cuts a huge document down to the pictures that one message can carry."""

from dataclasses import dataclass, replace

from bot.chat.replies import FILES_A_MESSAGE
from bot.documents.printing import Bracket, Document, Sheet
from bot.documents.printing.sheets import PICTURE_ROWS, picture_count
from engine.statements import Statement

# The last 128 take nine pictures.
_MOST_STAGES = 7


@dataclass(frozen=True)
class PicturesStopAtRow(Statement):
    shown: int
    rows: int


@dataclass(frozen=True)
class PicturesStartAtRound(Statement):
    round: int


def excerpt(document: Document) -> tuple[Document, tuple[Statement, ...]]:
    """A sheet keeps its top rows, and a bracket its last rounds."""
    if isinstance(document, Bracket) and (dropped := len(document.stages[:-_MOST_STAGES])):
        note = PicturesStartAtRound(dropped + 1)
        return replace(document, stages=document.stages[dropped:]), (note,)
    if not isinstance(document, Sheet):
        return document, ()
    [section] = document.sections
    for shown in range(FILES_A_MESSAGE * PICTURE_ROWS, 0, -PICTURE_ROWS):
        cut = replace(document, sections=(replace(section, rows=section.rows[:shown]),))
        if picture_count(cut) <= FILES_A_MESSAGE:
            break
    return cut, (PicturesStopAtRow(shown, len(section.rows)),) if section.rows[shown:] else ()
