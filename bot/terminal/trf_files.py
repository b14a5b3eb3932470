"""`roundkeeper pair` and `roundkeeper standings`: the engine on report files, with no database.

Imports are made where they are needed: loading the message catalogues takes longer than pairing.
"""

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.terminal.refusals import worded
from bot.terminal.trf_json import entry, pairing_line
from engine import trf
from engine.decoding import as_utf8
from engine.pairing.field import NoLegalPairing
from engine.statements import Refusal
from engine.trf.refusals import TrfOfTeams


@dataclass
class TrfFileUnreadable(Refusal):
    reason: str


@dataclass
class TrfIsRoundRobin(Refusal):
    pass


@dataclass
class TrfCannotBePaired(Refusal):
    round: int


def pair(files: list[str], as_json: bool, encoding: str | None = None) -> int:
    """Prints the next round of each file. Returns the exit code."""
    from engine.pairing import dutch

    def show(file: str, report: trf.Report) -> str:
        if report.table.round_robin:
            raise TrfIsRoundRobin
        try:
            pairing = dutch.pair(report.next_field())
        except NoLegalPairing as refusal:
            # Its own wording offers chat commands, which do nothing for a file.
            raise TrfCannotBePaired(refusal.round) from refusal
        if not as_json:
            from bot.terminal import trf_tables

            return trf_tables.pairings(file, report, pairing)
        return pairing_line(file, pairing, report.file_number)

    def show_teams(file: str, data: bytes) -> str:
        from bot.terminal import team_files

        return team_files.pair(file, data, as_json)

    return _for_each(files, encoding, show, show_teams)


def standings(
    files: list[str],
    order: str | None,
    unrated: int | None,
    as_json: bool,
    encoding: str | None = None,
) -> int:
    """Prints the standings of each file, by `order`, else the file's own, else FIDE's preset."""
    from engine import tiebreaks

    preset = tiebreaks.preset_named(order or "")
    try:
        if order and not preset:
            tiebreaks.parse_order(order)
    except Refusal as refusal:
        if not _fits_teams(order or ""):
            _complain("--order", refusal)
            return 2

    def order_for(report: trf.Report) -> tuple[str, ...]:
        if order and not preset:
            return tiebreaks.parse_order(order)
        if report.tiebreaks and not preset:
            return tiebreaks.parse_order(",".join(report.tiebreaks))
        return tiebreaks.preset_order(preset or "fide", report.table.round_robin)

    def show(file: str, report: trf.Report) -> str:
        codes = order_for(report)
        codes = codes if "PTS" in codes else ("PTS", *codes)
        ranking = tiebreaks.rank(report.table, codes, unrated=unrated)
        if not as_json:
            from bot.terminal import trf_tables

            return trf_tables.standings(file, report, codes, ranking)
        players = [entry(report.file_number(r.number), codes, r) for r in ranking]
        return json.dumps({"file": file, "players": players})

    def show_teams(file: str, data: bytes) -> str:
        from bot.terminal import team_files

        return team_files.standings(file, data, order, as_json)

    return _for_each(files, encoding, show, show_teams)


def _fits_teams(order: str) -> bool:
    from engine.teams.tiebreaks import parse_team_order

    try:
        parse_team_order(order)
    except Refusal:
        return False
    return True


def _for_each(
    files: Sequence[str],
    encoding: str | None,
    show: Callable[[str, trf.Report], str],
    show_teams: Callable[[str, bytes], str],
) -> int:
    status = 0
    for file in files:
        try:
            data = _contents(file)
            data = as_utf8(data, encoding) if encoding else data
            try:
                text = show(file, trf.read(data))
            except TrfOfTeams:
                text = show_teams(file, data)
            print(text, flush=True)
        except Refusal as refusal:
            _complain(file, refusal)
            status = 1
    return status


def _contents(file: str) -> bytes:
    try:
        with open(file, "rb") as stream:  # noqa: PTH123 - pathlib is slow to import
            return stream.read(trf.MAX_BYTES + 1)
    except OSError as error:
        raise TrfFileUnreadable(error.strerror or type(error).__name__) from error


def _complain(subject: str, refusal: Refusal) -> None:
    print(f"{subject}: {worded(refusal)}", file=sys.stderr)
