"""Our own TRF reads back to the same tournament, penalty results included."""

import pytest

from engine import trf
from engine.decisions.rounds import rounds_left
from engine.tiebreaks import rank
from tests.bot.files.events import Event, exported, imported
from tests.engine.tiebreaks.test_conformance import ORDERS, assert_same
from tests.engine.trf.checker import gacrux

FORMATS = [
    "swiss 3 catch_up=half",
    "swiss 3 games=2 points=3-1-0",
    "round-robin",
    "round-robin games=2",
    "double-round-robin",
    "round-robin rounds=9",
    "knockout third_place=yes",
    "knockout games=2 decider=armageddon",
    "keizer 3 top_value=20",
]


async def standings(club, number=None):
    tournament = await club.tournament(number)
    rows = tournament.standings().rows
    return sorted((r.rank, tournament.side_name(r.players), r.points, r.values) for r in rows)


async def assert_reads_back(club, number=None):
    before = await standings(club, number)
    answer = await imported(club, await exported(club, "trf"))
    assert "do not fit" not in answer.text
    assert await standings(club) == before
    copy = await club.tournament()
    await club.do(f"/undo tournament=#{copy.id}")
    return copy


@pytest.mark.parametrize("settings", FORMATS)
async def test_every_format_imports_to_the_same_standings(club, settings):
    event = Event(club, 1)
    await event.open(4 if "robin" in settings else 7, settings)
    async for _ in event.rounds():
        await club.attempt("Olga", "/pair rematches")
    original = await club.state()
    assert rounds_left(original) == 0
    copy = await assert_reads_back(club)
    assert copy.state.settings.format is original.settings.format


async def test_a_player_who_was_struck_out_stays_so(club):
    await club.start(4, "round-robin first_round=rating")
    await club.play_round()
    await club.do("/withdraw Dev")
    await club.do("/pair")
    await club.play_round()
    await club.do("/pair")
    await assert_reads_back(club)


async def test_comments_that_no_longer_fit_are_named_and_left_out(club):
    await club.start(4, "keizer")
    content = (await exported(club, "trf")).replace(b"seeded 4", b"seeded 2")
    assert "do not fit" in (await imported(club, content)).text


async def test_penalty_results_reach_every_file(club, tmp_path):
    await club.start(8, "rounds=3")
    await club.do("/result ½-0 1, 0-0,5 2, 0:0 3, -:+ 4")
    assert await club.results() == {1: "1/2-0", 2: "0-1/2", 3: "0-0", 4: "-+"}
    assert sorted((await club.points()).values()) == [0] * 5 + [0.5, 0.5, 1]
    assert "0-½" in (await club.do("/pairings")).text
    assert b",0.5,0,played" in await exported(club, "games")
    assert b",0,0,played" in await exported(club, "games")
    assert b'[Result "*"]\n[Board "1"]' in (pgn := await exported(club, "pgn"))
    assert b'[ArbiterResult "1/2-0"]' in pgn
    assert (await club.do("/export crosstable")).files
    for results in ("0-0 1, 1-0 2, ½-0 3, = 4", "1-0 1, 0-½ 2, 0-1 3, 0-0 4"):
        await club.do("/pair")
        await club.do(f"/result {results}")

    report = trf.read(await exported(club, "trf"))
    for order in ORDERS:
        # For STD, gacrux compares a score with a draw's, and C.07 7.7 with the opponent's.
        codes = ["PTS", *order.replace("STD", "").split()]
        answer = gacrux("tiebreakchecker", report, tmp_path, "-s", "-n", "3", "-t", *codes)
        theirs = {each["cid"]: each for each in answer["tiebreakResult"]["competitors"]}
        for row in rank(report.table, codes):
            values = zip(codes, row.values, theirs[row.number]["tiebreakScore"], strict=True)
            for code, ours, other in values:
                if not code.startswith("DE"):
                    assert_same(code, ours, other)
            assert row.rank == theirs[row.number]["rank"]

    before, archive = await standings(club), await exported(club, "json")
    await assert_reads_back(club)
    await imported(club, archive)
    assert await standings(club) == before


@pytest.mark.parametrize("settings", ["round-robin games=2", "knockout decider=armageddon"])
async def test_a_file_reads_back_before_round_1_and_with_games_in_play(club, settings):
    await club.open(4, settings)
    number = (await club.tournament()).id
    await assert_reads_back(club, number)
    await club.do("/pair")
    await club.do("/result = 1")
    copy = await assert_reads_back(club, number)
    assert len(copy.state.open_games()) == len((await club.tournament(number)).state.open_games())
