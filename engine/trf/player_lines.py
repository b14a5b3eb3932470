"""Record 001: a player and their rounds."""

import re
import unicodedata
from typing import NamedTuple

from engine.crosstable import Colour, Mark
from engine.trf.refusals import Part, TrfBadRound, TrfColumnsShifted
from engine.trf.report import National, Player
from engine.trf.text import Line, printable

NAME_END = 47
ROUNDS_START = 91
ROUND_WIDTH = 10
# Starts a comment of ours: number in 10-13, the name as written in 15-47, the true one from 49.
TRUE_NAME = "### Name "

_PLAYED = {
    **dict.fromkeys("1W", Mark.WIN),
    **dict.fromkeys("=D½", Mark.DRAW),
    **dict.fromkeys("0L", Mark.LOSS),
}
_WITH_OPPONENT = {
    **_PLAYED,
    "+": Mark.FORFEIT_WIN,
    "-": Mark.FORFEIT_LOSS,
    # lichess writes Z for a game in progress.
    **dict.fromkeys(" ZX*?", Mark.PENDING),
}
_WITHOUT_OPPONENT = {
    "U": Mark.PAIRING_BYE,
    "F": Mark.FULL_BYE,
    # Either kind of bye: the reader decides when it has seen the whole round.
    **dict.fromkeys("+1W", Mark.FORFEIT_WIN),
    **dict.fromkeys("H=D½", Mark.HALF_BYE),
    **dict.fromkeys("Z-0L ", Mark.ZERO_BYE),
}
_COLOURS = {"W": Colour.WHITE, "B": Colour.BLACK}
_OLD_TITLES = {"G": "GM", "M": "IM", "F": "FM", "C": "CM"}

_ROUND = re.compile(r"(?=.{10}$) *([0-9]*) ([-WB ]) (.)  ")
# From the end of the name to the first round, with every field ending in its own column.
_ALIGNED = re.compile(
    r" ([ 0-9]{3}[0-9]| {4}) [A-Za-z ]{3} ([ 0-9]{10}[0-9]| {11}) [-0-9/. ]{10}"
    r" ([ 0-9]{2}[.,][0-9]| {4}) ([ 0-9]{3}[0-9]| {4})  "
)


class Entry(NamedTuple):
    mark: Mark
    opponent: int | None = None
    colour: Colour | None = None
    unrated: bool = False


class PlayerLine(NamedTuple):
    line: int
    number: int
    rating: int | None
    player: Player
    # None where the round is blank.
    entries: list[Entry | None]


def player_line(line: Line) -> PlayerLine:
    head, tail = _split_after_name(line.text)
    # Whatever padded the name, the columns are now the layout's.
    line = Line(line.number, " " * NAME_END + tail)
    number = line.whole(head[3:9].strip(), Part.NUMBER)
    if number == 0:
        raise line.bad(Part.NUMBER, "0")
    rating = line.columns(48, 53).strip("-")
    # A rating that has slid into the name would otherwise make an unrated player.
    if re.search("  [0-9]{3}|  [0-9]+$", head[14:].lstrip()):
        raise TrfColumnsShifted(line.number)
    entries = [_entry(line, start) for start in range(ROUNDS_START, len(line.text), ROUND_WIDTH)]
    if line.columns(90, 91) or re.search(" [wb] ", line.text[70:ROUNDS_START]):
        raise TrfColumnsShifted(line.number)
    points, place = line.columns(81, 84), line.columns(86, 89)
    player = Player(
        name=printable(head[14:]),
        title=_title(head[10:14].strip().upper()),
        place=(int(place) or None) if place.isdecimal() else None,
        sex={"m": "m", "w": "w", "f": "w"}.get(head[9:10].lower(), ""),
        federation=printable(line.columns(54, 56)),
        fide_id=printable(line.columns(58, 68)).lstrip("0"),
        birth=printable(line.columns(70, 79)),
        file_number=number,
        points=line.points(points) if re.fullmatch(r"[0-9]{1,2}[.,][0-9]", points) else None,
    )
    return PlayerLine(
        line.number, number, line.whole(rating or "0", Part.RATING) or None, player, entries
    )


def national_record(line: Line) -> National:
    """It has the columns of record 001, as far as the date of birth."""
    head, tail = _split_after_name(line.text)
    rest = Line(line.number, " " * NAME_END + tail)
    columns = (rest.columns(*span) for span in ((49, 52), (54, 56), (58, 68), (70, 79)))
    return National(*map(printable, (line.record, head[9:10], head[10:13], head[14:], *columns)))


def _split_after_name(text: str) -> tuple[str, str]:
    """Some programs pad an accented name by characters and others by its bytes in UTF-8."""
    by_character = text[:NAME_END], text[NAME_END:]
    if text.isascii():
        return by_character
    raw = text.encode()
    by_byte = raw[:NAME_END].decode(errors="ignore"), raw[NAME_END:].decode(errors="ignore")
    # An editor may have split accents from their letters after the name was padded.
    composed = unicodedata.normalize("NFC", text)
    by_letter = composed[:NAME_END], composed[NAME_END:]
    return max(by_byte, by_character, by_letter, key=lambda split: _fit(split[1]))


def _fit(tail: str) -> tuple[bool, bool, bool]:
    rounds = ROUNDS_START - NAME_END
    padded = tail.ljust(rounds + ROUND_WIDTH)
    return (
        bool(_ROUND.fullmatch(padded[rounds : rounds + ROUND_WIDTH].upper())),
        bool(_ALIGNED.match(padded)),
        padded[0] == padded[5] == " " != padded[4],
    )


def _title(text: str) -> str:
    if text.removeprefix("W") in _OLD_TITLES:
        return text[:-1] + _OLD_TITLES[text[-1]]
    return text if text.isalpha() else ""


def _entry(line: Line, start: int) -> Entry | None:
    text = line.text[start : start + ROUND_WIDTH]
    if text.isspace():
        return None
    if match := _ROUND.fullmatch(text.upper().ljust(ROUND_WIDTH)):
        digits, colour, result = match.groups()
        opponent = int(digits or 0)
        if mark := (_WITH_OPPONENT if opponent else _WITHOUT_OPPONENT).get(result):
            game = Entry(mark, opponent, _COLOURS.get(colour), unrated=result in "WDL")
            return game if opponent else Entry(mark)
    round = (start - ROUNDS_START) // ROUND_WIDTH + 1
    raise TrfBadRound(line.number, round, start + 1, printable(text))
