"""Turns the players' lines into rows of cells, checking both sides of every game."""

from collections.abc import Mapping, Sequence

from engine.crosstable import PLAYED, Cell, Colour, Mark, Scoring
from engine.trf.player_lines import Entry, PlayerLine
from engine.trf.points import Worth
from engine.trf.refusals import TrfGameMismatch, TrfUnknownPlayer

# An arbiter may award less than the whole point (0-0, ½-0), but never more.
_OTHER_SIDE = {
    Mark.WIN: {Mark.LOSS},
    Mark.DRAW: {Mark.DRAW, Mark.LOSS},
    Mark.LOSS: PLAYED,
    Mark.FORFEIT_WIN: {Mark.FORFEIT_LOSS},
    Mark.FORFEIT_LOSS: {Mark.FORFEIT_WIN, Mark.FORFEIT_LOSS},
    Mark.PENDING: {Mark.PENDING},
}


def paired_rounds(lines: Sequence[PlayerLine]) -> int:
    """Counts the rounds up to the last with a game or pairing bye. Later ones hold requests."""
    paired = 0
    for line in lines:
        for index in range(paired, len(line.entries)):
            entry = line.entries[index]
            if entry and (entry.opponent or entry.mark is Mark.PAIRING_BYE):
                paired = index + 1
    return paired - 1 if paired and _has_only_a_bye(lines, paired - 1) else paired


def _has_only_a_bye(lines: Sequence[PlayerLine], index: int) -> bool:
    """Whether the pairing bye was given out ahead, in a round that the others are still to play."""
    entries = [entry_at(line, index) for line in lines]
    return entries.count(None) > 1 and not any(entry and entry.opponent for entry in entries)


def settle_unnamed_byes(lines: Sequence[PlayerLine], paired: int, scoring: Scoring) -> None:
    """Reads a win without an opponent as the pairing bye if it can be, else a full-point bye."""
    byes = (Entry(Mark.FORFEIT_WIN), Entry(Mark.PAIRING_BYE))
    holders: dict[int, list[PlayerLine]] = {}
    for line in lines:
        for index, entry in enumerate(line.entries):
            if entry in byes:
                holders.setdefault(index, []).append(line)
    for index, group in holders.items():
        allocated = len(group) == 1 and index < paired and scoring.pairing_bye == scoring.win
        for line in group:
            if line.entries[index] == byes[0]:
                line.entries[index] = Entry(Mark.PAIRING_BYE if allocated else Mark.FULL_BYE)


def rows_of(
    lines: Sequence[PlayerLine], numbers: Mapping[int, int], rounds: int, worth: Worth
) -> dict[int, list[Cell]]:
    by_number = {line.number: line for line in lines}

    def cell(line: PlayerLine, index: int) -> Cell:
        mark, opponent, colour, _ = entry_at(line, index) or Entry(Mark.ZERO_BYE)
        if opponent is None:
            return Cell(mark, worth[mark, None])
        if opponent not in by_number:
            raise TrfUnknownPlayer(line.line, opponent)
        colour = _agreed_colour(line, by_number[opponent], index, mark, colour)
        return Cell(mark, worth[mark, colour], numbers[opponent], colour)

    return {numbers[line.number]: [cell(line, index) for index in range(rounds)] for line in lines}


def entry_at(line: PlayerLine, index: int) -> Entry | None:
    return line.entries[index] if index < len(line.entries) else None


def _agreed_colour(
    line: PlayerLine, other: PlayerLine, index: int, mark: Mark, colour: Colour | None
) -> Colour | None:
    theirs = entry_at(other, index)
    if other is line:
        cause = "self"
    elif theirs is None or theirs.opponent != line.number:
        cause = "opponent"
    elif theirs.mark not in _OTHER_SIDE[mark]:
        cause = "result"
    elif colour is not theirs.colour:
        return colour or (theirs.colour and theirs.colour.other)
    elif mark in (Mark.FORFEIT_WIN, Mark.FORFEIT_LOSS):
        return None
    else:
        cause = "colour"
    raise TrfGameMismatch(line.line, index + 1, other.line, cause)
