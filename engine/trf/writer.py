"""Writes TRF-2026."""

from collections.abc import Iterable, Iterator
from datetime import date
from fractions import Fraction
from itertools import groupby

from engine.crosstable import Card, Cell, Colour, Mark, Scoring
from engine.trf.instructions import RESULT_LETTERS
from engine.trf.player_lines import ROUNDS_START, TRUE_NAME
from engine.trf.report import MAX_ROUNDS, Player, Report
from engine.trf.text import printable

_LETTERS = {mark: letter for letter, mark in RESULT_LETTERS.items()}
_RESULTS = _LETTERS | {Mark.WIN: "1", Mark.DRAW: "=", Mark.LOSS: "0", Mark.PENDING: " "}
_UNRATED = {Mark.WIN: "W", Mark.DRAW: "D", Mark.LOSS: "L"}
_COLOURS = {Colour.WHITE: "w", Colour.BLACK: "b", None: "-"}
_NAME_WIDTH = 33


def write(report: Report) -> str:
    """The file's text, with CRLF line ends. Save it as UTF-8."""
    table = report.table
    lines = [
        *(f"{record} {printable(text)}" for record, text in _header(report) if text),
        *_round_dates(report),
        *_scoring(table.scoring),
        *(_player_line(card, report) for card in table.cards),
        *_national_records(report),
        *(f"013 {fitted(name, 31)}{_listed(players)}" for name, players in report.clubs.items()),
        *bye_lines(report),
        *acceleration_lines(report),
        *kept_apart_lines(report),
        *_unusual_points(report),
        *_true_names(report),
    ]
    return "".join(f"{line}\r\n" for line in lines)


def _header(report: Report) -> Iterator[tuple[str, str]]:
    table = report.table
    yield "012", report.name
    yield "022", report.city
    yield "032", report.federation
    yield "042", _date(report.start_date)
    yield "052", _date(report.end_date)
    yield "062", str(len(table.cards))
    yield "072", str(sum(bool(card.rating) for card in table.cards))
    yield "092", report.kind_text or _kind(report)
    yield "102", report.arbiter
    yield from (("112", deputy) for deputy in report.deputies)
    yield "122", report.time_control_text
    yield "142", "" if report.open_ended else str(table.planned_rounds)
    yield "152", _COLOURS[report.initial_colour].upper()
    yield "172", report.national_system
    yield "182", "Roundkeeper"
    # bbpPairings refuses the year of the current edition.
    yield "192", report.system.replace("FIDE_DUTCH_2026", "FIDE_DUTCH")
    if report.tiebreaks:
        points = () if "PTS" in report.tiebreaks else ("PTS",)
        yield "212", ",".join((*points, *report.tiebreaks))
    yield "222", report.time_control


def _kind(report: Report) -> str:
    if "TEAM" in report.system:
        return "Team: Round-Robin" if report.table.round_robin else "Team: Swiss-System"
    if "KNOCKOUT" in report.system:
        return "Individual: Knockout"
    return "Individual: Round-Robin" if report.table.round_robin else "Individual: Swiss-System"


def _date(day: date | None) -> str:
    return day.isoformat().replace("-", "/") if day else ""


def _round_dates(report: Report) -> Iterator[str]:
    if any(report.round_dates):
        dates = "  ".join(_date(day)[2:].ljust(8) for day in report.round_dates)
        yield "132".ljust(ROUNDS_START) + dates


def _scoring(scoring: Scoring) -> Iterator[str]:
    if scoring != Scoring():
        values = {"W": scoring.win, "D": scoring.draw, "L": scoring.loss, "P": scoring.pairing_bye}
        yield "162  " + "    ".join(key + points_text(value) for key, value in values.items())


def points_text(value: Fraction) -> str:
    """Four columns: one decimal, two if needed, none if there is no room."""
    decimals = 1 if (value * 10).denominator == 1 else 2
    return f"{float(value):4.{decimals}f}"[:4]


def _player_line(card: Card, report: Report) -> str:
    player = report.players[card.number]
    cells = enumerate(card.cells, 1)
    return (
        f"001 {card.number:4} {fitted(player.sex, 1)}{fitted(player.title, 3).strip():>3}"
        f" {_written_name(player)} {card.rating or '':4}"
        f" {fitted(player.federation, 3)} {fitted(player.fide_id, 11).strip():>11}"
        f" {fitted(player.birth, 10)} {points_text(card.points)} {player.place or card.number:4}"
        + "".join(_cell(cell, (card.number, round) in report.unrated) for round, cell in cells)
    )


def _national_records(report: Report) -> Iterator[str]:
    for number, player in sorted(report.players.items()):
        if own := player.national:
            yield (
                f"{fitted(own.federation, 3)} {number:4} {fitted(own.sex, 1)}"
                f"{fitted(own.title, 3).strip():>3} {fitted(own.name, _NAME_WIDTH)}"
                f" {fitted(own.rating, 4).strip():>4} {fitted(own.origin, 3)}"
                f" {fitted(own.id, 11).strip():>11} {fitted(own.birth, 10)}"
            ).rstrip()


def _written_name(player: Player) -> str:
    return fitted(player.formal_name or player.name, _NAME_WIDTH)


def fitted(text: str, width: int) -> str:
    """Fits text to a column in ASCII, as programs count columns in bytes or in characters."""
    if not text.isascii():
        from anyascii import anyascii  # Slow to import, and seldom needed.

        text = anyascii(text)
    return " ".join(printable(text).split())[:width].ljust(width)


def _true_names(report: Report) -> Iterator[str]:
    """Comments from which our reader restores the names that had to be turned or simplified."""
    for number, player in sorted(report.players.items()):
        name, written = printable(player.name), _written_name(player)
        if name != written.rstrip():
            yield f"{TRUE_NAME}{number:4} {written} {name}"


def _cell(cell: Cell, unrated: bool) -> str:
    result = (unrated and _UNRATED.get(cell.mark)) or _RESULTS[cell.mark]
    return f"  {cell.opponent or '0000':>4} {_COLOURS[cell.colour]} {result}"


def _listed(players: Iterable[int]) -> str:
    return "".join(f" {player:4}" for player in sorted(players))


def bye_lines(report: Report) -> Iterator[str]:
    for round, byes in sorted(report.future_byes.items()):
        for mark in sorted(set(byes.values())):
            players = (player for player in byes if byes[player] is mark)
            yield f"240 {_LETTERS[mark]} {round:3}{_listed(players)}"


def acceleration_lines(report: Report, *, of_teams: bool = False) -> Iterator[str]:
    """Record 250, which has one column for match points and the next for game points."""
    numbers = (card.number for card in report.table.cards)
    for bonuses, run in groupby(numbers, lambda n: tuple(report.virtual_points.get(n, ()))):
        players = list(run)
        first = 1
        for bonus, rounds in groupby(bonuses):
            last = first + len(list(rounds)) - 1
            if bonus:
                points = points_text(bonus).ljust(9) if of_teams else points_text(bonus).rjust(9)
                yield f"250 {points} {first:3} {last:3} {players[0]:4} {players[-1]:4}"
            first = last + 1


def kept_apart_lines(report: Report) -> Iterator[str]:
    planned = MAX_ROUNDS if report.open_ended else report.table.planned_rounds
    for group in report.kept_apart:
        last = max(group.first_round, min(group.last_round, planned))
        yield f"260 {group.first_round:3} {last:3}{_listed(group.players)}"


def _unusual_points(report: Report) -> Iterator[str]:
    for card in report.table.cards:
        for round, cell in enumerate(card.cells, 1):
            if cell.mark in _LETTERS and cell.points != report.table.scoring.points(cell.mark):
                points = points_text(cell.points)
                yield f"299 {_LETTERS[cell.mark]}        {points}  {round:3} {card.number:4}"
