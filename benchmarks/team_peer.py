"""gacrux on the team files that we write, run in this process."""

import json
import runpy
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from gacrux.pairingchecker import pairingchecker

from engine.pairing.field import Pairing
from engine.trf.teams import TeamReport, write_teams

_UNPAIRABLE = 2


@contextmanager
def as_file(report: TeamReport | bytes) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        file = Path(folder, "event.trf")
        file.write_bytes(report if isinstance(report, bytes) else write_teams(report).encode())
        yield file


def pairing(report: TeamReport) -> Pairing | None:
    """Its next round, or None if it finds no legal pairing."""
    answer = _run("pairingchecker", report, "-p", "-n", str(len(report.table.rounds) + 1))
    if answer["status"]["code"] == _UNPAIRABLE:
        return None
    pairs = answer["pairingResult"]["pairs"]
    bye = next((white for white, black in pairs if not black), None)
    return Pairing(tuple((white, black) for white, black in pairs if black), bye)


def ranking(report: TeamReport, order: Sequence[str]) -> list[tuple[int, list[Any]]]:
    """Each team's rank and values, in the order of the teams' numbers."""
    return ranking_of_file(write_teams(report).encode(), order, report.table.round_robin)


def ranking_of_file(
    data: bytes, order: Sequence[str], round_robin: bool
) -> list[tuple[int, list[Any]]]:
    answer = _run("tiebreakchecker", data, "-p" if round_robin else "-s", "-t", *order)
    teams = sorted(answer["tiebreakResult"]["competitors"], key=lambda team: team["cid"])
    return [(team["rank"], team["tiebreakScore"]) for team in teams]


def pairing_seconds(report: TeamReport) -> float:
    """The CPU time of pairing the next round, without its start or reading the file."""
    checker = pairingchecker()
    with as_file(report) as file:
        arguments = ["gacrux", "-i", str(file), "-p", "-n", str(len(report.table.rounds) + 1)]
        with patch.object(sys, "argv", arguments):
            checker.read_command_line()
        checker.read_input_file()
    checker.prepare_tournament()
    start = time.process_time()
    checker.do_checker()
    seconds = time.process_time() - start
    if not checker.chessfile.result["roundpairing"][0]["pairs"]:
        raise RuntimeError("gacrux paired nothing")
    return seconds


def _run(tool: str, report: TeamReport | bytes, *options: str) -> Any:
    with as_file(report) as file:
        output = file.with_suffix(".json")
        arguments = [tool, "-i", str(file), "-o", str(output), *options]
        with patch.object(sys, "argv", arguments), suppress(SystemExit):
            sys.modules.pop(f"gacrux.{tool}", None)
            runpy.run_module(f"gacrux.{tool}", run_name="__main__")
        answer = json.loads(output.read_bytes())
    if answer["status"]["code"] not in (0, _UNPAIRABLE):
        raise RuntimeError(f"gacrux refused our file: {answer['status']}")
    return answer
