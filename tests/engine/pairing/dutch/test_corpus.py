"""Recorded events whose rounds were paired by bbpPairings 6 and confirmed by gacrux."""

import tarfile
from pathlib import Path

import pytest

from engine import trf
from engine.pairing import dutch
from engine.pairing.dutch.rounds import quickest
from engine.pairing.dutch.solver import solve
from tests.shared import SHARED, needs_shared

CASES = sorted((Path(__file__).parent / "cases").glob("*.trf"))


def check_event(name, data, boards, method):
    report = trf.read(data)
    lines = boards.decode().splitlines()
    assert len(lines) == report.table.rounds
    for number, line in enumerate(lines, 1):
        pairing = dutch.pair(report.field_before(number), method)
        rows = [*pairing.pairs, *([(pairing.bye, 0)] if pairing.bye else [])]
        assert [f"{white}-{black}" for white, black in rows] == line.split(), (name, number)


@pytest.mark.parametrize("method", [quickest, solve])
@pytest.mark.parametrize("file", CASES, ids=lambda file: file.stem)
def test_pairs_colours_bye_and_board_order(file, method):
    check_event(file.stem, file.read_bytes(), file.with_suffix(".boards").read_bytes(), method)


@needs_shared
def test_the_whole_corpus():
    with tarfile.open(SHARED / "conformance" / "dutch.tar.gz") as archive:
        files = {each.name: archive.extractfile(each).read() for each in archive if each.isfile()}
    events = [name.removesuffix(".trf") for name in files if name.endswith(".trf")]
    assert events
    for name in events:
        check_event(name, files[f"{name}.trf"], files[f"{name}.boards"], quickest)
