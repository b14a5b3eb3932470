"""Other programs that pair by the 2026 Dutch rules, given the same field as a TRF."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from gacrux.pairingchecker import pairingchecker

from engine import trf
from engine.crosstable import Mark
from engine.pairing import dutch
from engine.pairing.field import Field, NoLegalPairing

BBP_PAIRINGS = os.environ.get("BBP_PAIRINGS")
_BBP_NO_LEGAL_PAIRING = 1


class Answer(NamedTuple):
    # (White, Black), with the bye as (player, 0). Empty when no pairing is legal.
    pairs: frozenset[tuple[int, int]]
    cpu_seconds: float


Engine = Callable[[Field], Answer]


def roundkeeper(field: Field) -> Answer:
    start = time.process_time()
    try:
        pairing = dutch.pair(field)
    except NoLegalPairing:
        return Answer(frozenset(), time.process_time() - start)
    seconds = time.process_time() - start
    bye = [(pairing.bye, 0)] if pairing.bye else []
    return Answer(frozenset([*pairing.pairs, *bye]), seconds)


def gacrux(field: Field) -> Answer:
    """In this process, timed without reading the file."""
    checker = pairingchecker()
    with as_file(field) as file:
        arguments = ["gacrux", "-i", str(file), "-p", "-m", "dutch", "-n", str(field.round)]
        with patch.object(sys, "argv", arguments):
            checker.read_command_line()
        checker.read_input_file()
    checker.prepare_tournament()
    start = time.process_time()
    checker.do_checker()
    seconds = time.process_time() - start
    return Answer(_pairs(checker.chessfile.result["roundpairing"][0]["pairs"]), seconds)


def bbp_pairings(field: Field) -> Answer:
    """As a process, timed whole."""
    with as_file(field) as file:
        done, seconds = run([str(BBP_PAIRINGS), "--dutch", str(file), "-p"])
    if done.returncode not in (0, _BBP_NO_LEGAL_PAIRING):
        raise RuntimeError(f"bbpPairings failed: {done.stderr}")
    return Answer(_pairs(line.split() for line in done.stdout.splitlines()[1:]), seconds)


PEERS: dict[str, Engine] = {"gacrux": gacrux} | (
    {"bbpPairings": bbp_pairings} if BBP_PAIRINGS else {}
)


def run(command: list[str]) -> tuple[subprocess.CompletedProcess[str], float]:
    """The finished process and its CPU seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return done, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


@contextmanager
def as_file(field: Field) -> Iterator[Path]:
    report = trf.Report(
        "Simulated event",
        field.table,
        {card.number: trf.Player(f"Sample {card.number}") for card in field.table.cards},
        system="FIDE_DUTCH",
        initial_colour=field.initial_colour,
        kept_apart=tuple(trf.KeptApart(players) for players in field.kept_apart),
        virtual_points=field.virtual_points,
        future_byes={field.round: dict.fromkeys(field.absent, Mark.ZERO_BYE)},
    )
    with TemporaryDirectory() as folder:
        file = Path(folder, "event.trf")
        file.write_bytes(trf.write(report).encode())
        yield file


def _pairs(rows: Iterable[Iterable[int | str]]) -> frozenset[tuple[int, int]]:
    return frozenset((int(white), int(black)) for white, black in rows)
