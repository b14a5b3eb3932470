"""Reads an individual tournament from TRF16, TRF(x) or TRF-2026."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from fractions import Fraction

from engine.crosstable import Card, Cell, Colour, Crosstable, Mark, Scoring
from engine.pairing.acceleration import baku, group_a_size
from engine.trf import games, points
from engine.trf.instructions import MAX_CELLS, Instructions
from engine.trf.player_lines import (
    ROUND_WIDTH,
    ROUNDS_START,
    TRUE_NAME,
    PlayerLine,
    national_record,
    player_line,
)
from engine.trf.refusals import (
    Part,
    TrfHasNoPlayers,
    TrfNumberRepeated,
    TrfOfTeams,
    TrfTooLarge,
)
from engine.trf.report import ABSENCES, MAX_ROUNDS, Player, Report
from engine.trf.text import Line, date_of, lines_of, printable

_LONGEST_LINE = ROUNDS_START + ROUND_WIDTH * MAX_ROUNDS
_ROUND_ROBIN = re.compile("round.?robin|berger|all.play.all", re.IGNORECASE)


class Records:
    def __init__(self, lines: Iterable[Line]) -> None:
        self._by_record: dict[str, list[Line]] = {}
        for line in lines:
            if line.value:
                self._by_record.setdefault(line.record, []).append(line)

    def all(self, *records: str) -> list[Line]:
        """In the file's order."""
        return sorted(line for record in records for line in self._by_record.get(record, ()))

    def of_federations(self) -> list[Line]:
        """The lines that begin with a federation's letters, if record 172 announces them."""
        named = (each for each in self._by_record if re.fullmatch("(?!XX|BB)[A-Z]{3}", each))
        return self.all(*named) if self.all("172") else []

    def text(self, record: str) -> str:
        return next((printable(line.value[:500]) for line in self.all(record)), "")


def read(data: bytes) -> Report:
    """Reads a report. It raises a `Refusal`, naming the line, for a team file or a broken one."""
    records = Records(lines_of(data))
    _refuse_teams(records)
    return report_of(records, player_lines(records))


def report_of(records: Records, lines: Sequence[PlayerLine]) -> Report:
    numbers = {line.number: number for number, line in enumerate(lines, 1)}
    instructions = Instructions(numbers)
    scoring, worth = points.read_points(records.all(*points.RECORDS))
    rounds = games.paired_rounds(lines)
    if rounds * len(lines) > MAX_CELLS:
        raise TrfTooLarge
    games.settle_unnamed_byes(lines, rounds, scoring)
    rows = games.rows_of(lines, numbers, rounds, worth)
    future_byes = _byes_in_cells(lines, rounds, scoring)
    for round, player, mark in instructions.byes(records.all("240", "XXZ"), rounds + 1):
        if round > rounds:
            future_byes.setdefault(round, {})[player] = mark
        elif round and games.entry_at(lines[player - 1], round - 1) is None:
            rows[player][round - 1] = Cell(mark, worth[mark, None])
    for line in records.all("299"):
        instructions.award_unusual_points(line, rows)
    cards = tuple(Card(n, line.rating, tuple(rows[n])) for n, line in enumerate(lines, 1))
    planned = max((line.round(line.value) for line in records.all("142", "XXR")), default=0)
    round_robin = bool(_ROUND_ROBIN.search(records.text("192") or records.text("092")))
    table = Crosstable(cards, scoring, max(planned, rounds), round_robin)
    return Report(
        name=records.text("012"),
        table=table,
        players=_players(records, lines),
        system=_system(records),
        tiebreaks=_tiebreaks(records),
        time_control=records.text("222"),
        time_control_text=records.text("122"),
        start_date=date_of(records.text("042")),
        end_date=date_of(records.text("052")),
        round_dates=_round_dates(records),
        city=records.text("022"),
        federation=records.text("032"),
        arbiter=records.text("102"),
        initial_colour=_stated_colour(records) or _colour_of_round_one(cards),
        kept_apart=tuple(map(instructions.kept_apart, records.all("260", "XXP"))),
        virtual_points=_virtual_points(records, instructions, table),
        future_byes=future_byes,
        open_ended=not planned,
        deputies=tuple(printable(line.value[:500]) for line in records.all("112")),
        clubs=_clubs(records, numbers),
        unrated=frozenset(
            (number, round)
            for number, line in enumerate(lines, 1)
            for round, entry in enumerate(line.entries, 1)
            if entry and entry.unrated
        ),
        national_system=records.text("172"),
        kind_text=records.text("092"),
    )


def _clubs(records: Records, numbers: Mapping[int, int]) -> dict[str, tuple[int, ...]]:
    clubs: dict[str, tuple[int, ...]] = {}
    for line in records.all("013"):
        # An accented name may be padded by its bytes, which moves the numbers to the left.
        shift = len(line.text[:36].encode()) - len(line.text[:36])
        end = max(line.text.rfind(" ", 36 - shift, 37), 36 - shift)
        listed = (int(each) for each in re.findall(r"\b[0-9]{1,4}\b", line.text[end:]))
        name = printable(line.text[4:end])
        clubs[name] = (*clubs.get(name, ()), *(numbers[n] for n in listed if n in numbers))
    return {name: players for name, players in clubs.items() if name and players}


def _refuse_teams(records: Records) -> None:
    """Refuses a team event. Team lines are not proof, as an open may list clubs that way."""
    kind = records.all("192") or records.all("092")
    if kind and "TEAM" in kind[0].value.upper():
        raise TrfOfTeams(kind[0].number)
    signs = records.all("300", "320", "330", "352", "362")
    if not records.all("192") and "INDIVIDUAL" not in records.text("092").upper():
        signs += records.all("013", "310")
    if signs:
        raise TrfOfTeams(min(signs).number)


def player_lines(records: Records) -> list[PlayerLine]:
    """In pairing order."""
    found: dict[int, PlayerLine] = {}
    for line in records.all("001"):
        if len(line.text) > _LONGEST_LINE:
            raise TrfTooLarge
        player = player_line(line)
        if player.number in found:
            raise TrfNumberRepeated(line.number, player.number, found[player.number].line)
        found[player.number] = player
    if not found:
        raise TrfHasNoPlayers
    if any("rank" in line.value.lower() for line in records.all("XXC")):
        return list(found.values())
    return [found[number] for number in sorted(found)]


def _players(records: Records, lines: Sequence[PlayerLine]) -> dict[int, Player]:
    true_names = {
        (line.columns(10, 13), line.columns(15, 47)): printable(line.columns(49, 200))
        for line in records.all("###")
        if line.text.startswith(TRUE_NAME)
    }
    national = {line.columns(4, 9): national_record(line) for line in records.of_federations()}
    players = {}
    for number, line in enumerate(lines, 1):
        name = true_names.get((str(line.number), line.player.name))
        renamed = replace(line.player, name=name or "", formal_name=line.player.name)
        players[number] = renamed if name else line.player
        if record := national.get(str(line.number)):
            players[number] = replace(players[number], national=record)
    return players


def _virtual_points(
    records: Records, instructions: Instructions, table: Crosstable
) -> Mapping[int, Sequence[Fraction]]:
    lines = records.all("250", "XXA")
    if not lines and _system(records).endswith("_BAKU"):
        group_a = range(1, group_a_size(len(table.cards)) + 1)
        return baku(group_a, table.planned_rounds, table.scoring)
    return instructions.virtual_points(lines)


def _byes_in_cells(
    lines: Sequence[PlayerLine], paired: int, scoring: Scoring
) -> dict[int, dict[int, Mark]]:
    # A pairing bye that is given out ahead becomes a requested bye of the same worth.
    worths = {scoring.draw: Mark.HALF_BYE, Fraction(0): Mark.ZERO_BYE}
    requested = {Mark.PAIRING_BYE: worths.get(scoring.pairing_bye, Mark.FULL_BYE)}
    byes: dict[int, dict[int, Mark]] = {}
    for number, line in enumerate(lines, 1):
        for round, entry in enumerate(line.entries[paired:], paired + 1):
            if entry:
                byes.setdefault(round, {})[number] = requested.get(entry.mark, entry.mark)
    return byes


def _system(records: Records) -> str:
    kind = records.text("092").upper()
    return records.text("192").upper() or (kind if kind.startswith("FIDE_") else "")


def _tiebreaks(records: Records) -> tuple[str, ...]:
    codes = re.findall("[^, ;]+", (records.text("212") or records.text("202")).upper())
    return tuple(codes[1:] if codes[1:] and codes[0] == "PTS" else codes)


def _round_dates(records: Records) -> tuple[date | None, ...]:
    text = next((line.text[:_LONGEST_LINE] for line in records.all("132")), "")
    return tuple(
        date_of(text[start : start + ROUND_WIDTH], short_year_first=True)
        for start in range(ROUNDS_START, len(text), ROUND_WIDTH)
    )


def _stated_colour(records: Records) -> Colour | None:
    names: Mapping[str, Colour] = {
        name: colour for colour in Colour for name in (colour[0], colour.value, f"{colour}1")
    }
    stated = None
    for line in records.all("152", "XXC"):
        for word in line.value.lower().split():
            if word not in names and word != "rank":
                raise line.bad(Part.COLOUR, word)
            stated = names.get(word, stated)
    return stated


def _colour_of_round_one(cards: Sequence[Card]) -> Colour:
    """The first player paired had the initial colour, the second had the other, and so on."""
    paired = (card.cells[0] for card in cards if card.cells and card.cells[0].mark not in ABSENCES)
    for index, cell in enumerate(paired):
        if cell.colour:
            return cell.colour.other if index % 2 else cell.colour
    return Colour.WHITE
