"""`roundkeeper pair` and `roundkeeper standings`: the engine on report files, with no database.

Imports are made where they are needed: loading the message catalogues takes longer than pairing.
"""

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from bot.terminal.refusals import worded
from engine import trf
from engine.decoding import as_utf8
from engine.pairing.field import NoLegalPairing
from engine.statements import Refusal

if TYPE_CHECKING:
    from engine.tiebreaks import Ranked

# These order the tied players without giving each a score.
_WITHOUT_VALUE = ("DE", "TPN")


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
        pairs = [[report.file_number(player) for player in pair] for pair in pairing.pairs]
        bye = pairing.bye and report.file_number(pairing.bye)
        return json.dumps({"file": file, "pairs": pairs, "bye": bye})

    return _for_each(files, encoding, show)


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
        chosen = tiebreaks.parse_order(order) if order and not preset else None
    except Refusal as refusal:
        _complain("--order", refusal)
        return 2

    def order_for(report: trf.Report) -> tuple[str, ...]:
        if chosen is not None:
            return chosen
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
        return json.dumps({"file": file, "players": [_entry(report, codes, r) for r in ranking]})

    return _for_each(files, encoding, show)


def _entry(report: trf.Report, codes: Sequence[str], ranked: "Ranked") -> dict[str, object]:
    values = {
        code: _json_number(value)
        for code, value in zip(codes, ranked.values, strict=True)
        if code.partition("/")[0] not in _WITHOUT_VALUE
    }
    return {"number": report.file_number(ranked.number), "rank": ranked.rank, "values": values}


def _json_number(value: Fraction | None) -> float | None:
    if value is None:
        return None
    return value.numerator if value.denominator == 1 else float(value)


def _for_each(
    files: Sequence[str], encoding: str | None, show: Callable[[str, trf.Report], str]
) -> int:
    status = 0
    for file in files:
        try:
            data = _contents(file)
            report = trf.read(as_utf8(data, encoding) if encoding else data)
            print(show(file, report), flush=True)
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
