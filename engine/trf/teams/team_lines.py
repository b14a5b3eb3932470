"""Records 310 and 013: a team and its players."""

import re
import unicodedata
from collections.abc import Mapping

from engine.trf.reader import Records
from engine.trf.refusals import Part, TrfUnknownPlayer
from engine.trf.teams.report import Team
from engine.trf.teams.statements import (
    TrfBadTeamRecord,
    TrfHasNoTeams,
    TrfPlayerInTwoTeams,
    TrfTeamRepeated,
)
from engine.trf.text import Line, printable

# Starts a comment of ours: number in 10-12, the name as written in 14-45, the true one from 47.
TRUE_TEAM_NAME = "### Team "

_EXAMPLES = {
    "310": f"310   1 {'Herons':64}    1    2    3    4",
    "013": f"013 {'Herons':32}   1    2    3    4",
}
# The column in which the name ends, and how many columns lie between it and the players.
_LAYOUTS = {"310": (40, 33), "013": (36, 0)}
_ALIGNED_PLAYERS = re.compile("([ 0-9]{3}[0-9] )+")


def read_team_lines(records: Records, players: Mapping[int, int]) -> dict[int, Team]:
    """The teams by pairing number. `players` turns the file's player numbers into the report's."""
    true_names = {
        (line.columns(10, 12), line.columns(14, 45)): printable(line.columns(47, 200))
        for line in records.all("###")
        if line.text.startswith(TRUE_TEAM_NAME)
    }
    found: dict[int, Team] = {}
    taken: set[int] = set()
    for position, line in enumerate(records.all("310") or records.all("013"), 1):
        head, details, roster = _split(line)
        number, name = position, printable(head[4:])
        if line.record == "310":
            number, name = line.whole(head[3:8].strip(), Part.NUMBER), printable(head[8:])
        if not number or not re.fullmatch(r"[\s0-9]*", roster):
            raise TrfBadTeamRecord(line.number, line.record, _EXAMPLES[line.record])
        if number in found:
            raise TrfTeamRepeated(line.number, number)
        listed = [n for word in roster.split() if (n := line.whole(word, Part.NUMBER))]
        for player in listed:
            if player not in players:
                raise TrfUnknownPlayer(line.number, player)
            if player in taken:
                raise TrfPlayerInTwoTeams(line.number, player)
            taken.add(player)
        place = details[28:31].strip()
        found[number] = Team(
            name=true_names.get((str(number), name), name),
            players=tuple(players[player] for player in listed),
            short_name=printable(details[1:6]),
            place=(int(place) or None) if place.isdecimal() else None,
            file_number=number,
            strength=printable(details[7:13]),
        )
    if not found:
        raise TrfHasNoTeams
    return {new: found[old] for new, old in enumerate(sorted(found), 1)}


def _split(line: Line) -> tuple[str, str, str]:
    """The line up to the end of the name, what lies between that and the players, and those.

    Some programs pad an accented name by characters and others by its bytes in UTF-8.
    """
    name_end, gap = _LAYOUTS[line.record]
    start = name_end + gap
    raw = line.text.encode()
    head, details, roster = (
        part.decode(errors="ignore") for part in (raw[:name_end], raw[name_end:start], raw[start:])
    )
    splits = [
        (text[:name_end], text[name_end:start], text[start:])
        for text in (line.text, unicodedata.normalize("NFC", line.text))
    ]
    for split in (head, details, roster), *splits:
        if _ALIGNED_PLAYERS.fullmatch(f"{split[2]} ") and not split[1][31:].strip():
            return split
    # A line typed by hand may have its players anywhere after the name. Reading those that
    # stand too far left as part of the name, or as totals, would lose them in silence.
    head, details, roster = splits[0]
    if details[31:].strip() or re.search(r"\s\s[0-9]+(\s+[0-9]+)+\s*$|\s\s[0-9]+$|\t", head[8:]):
        raise TrfBadTeamRecord(line.number, line.record, _EXAMPLES[line.record])
    return head, details, roster
