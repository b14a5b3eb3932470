from dataclasses import replace

import pytest

from engine import trf
from engine.pairing import dutch
from engine.tiebreaks import rank
from tests.bot.files.events import Event, exported, imported
from tests.engine.trf.checker import gacrux
from tests.shared import SHARED, needs_shared

SAMPLES = [
    "bbp-cr-only",
    "fide-example-2005",
    "javafo-sample-2010",
    "lichess-2020",
    "lichess-2024",
    "swissmanager-round-open",
    "swissmanager-utf8-charpad",
    "utf8-bytepad",
    "vega-2018-open",
    "vega-2026-engine",
]


pytestmark = pytest.mark.usefixtures("fixed_lots")


async def report_of(club):
    return trf.read(await exported(club, "trf"))


async def latest_pairs(club):
    tournament = await club.tournament()
    numbers = tournament.rules.scoresheet(tournament.state).numbers
    games = tournament.state.rounds[-1].games
    return tuple((numbers[game.white], numbers[game.black]) for game in games)


def checked(tool, report, folder, *options):
    try:
        answer = gacrux(f"{tool}checker", report, folder, "-c", *options)
    except AssertionError:
        return False
    return answer[f"{tool}Result"]["check"]


def is_paired_as_gacrux_does(report, folder):
    return checked("pairing", report, folder, "-m", "dutch")


def is_ranked_as_gacrux_does(report, folder):
    return checked("tiebreak", report, folder, "-p" if report.table.round_robin else "-s")


async def play_swiss(club, seed, folder):
    event = Event(club, seed)
    extras = ["", "acceleration=baku", "catch_up=half", "points=3-1-0"][seed % 4]
    await event.open(event.random.randint(13, 20), f"swiss 5 strict=yes {extras}")
    async for _ in event.rounds():
        expected = dutch.pair((await report_of(club)).next_field())
        await club.do("/pair")
        assert await latest_pairs(club) == expected.pairs

    report = await report_of(club)
    assert report.system.startswith("FIDE_DUTCH")
    assert is_paired_as_gacrux_does(report, folder)
    assert is_ranked_as_gacrux_does(report, folder)


@pytest.mark.parametrize("seed", range(4))
async def test_a_swiss_played_in_chat_passes_both_checkers(club, seed, tmp_path):
    await play_swiss(club, seed, tmp_path)


async def test_the_checkers_notice_a_changed_board_and_a_changed_place(club, tmp_path):
    await club.start(8, "swiss 3")
    await club.do("/board swap Ada, Ben")
    await club.play_round()
    report = await report_of(club)
    misplaced = replace(report, players={**report.players, 1: trf.Player("Ada", place=7)})

    assert not is_paired_as_gacrux_does(replace(report, system="FIDE_DUTCH"), tmp_path)
    assert not is_ranked_as_gacrux_does(misplaced, tmp_path)


@pytest.mark.parametrize(("players", "kind"), [(7, "round-robin"), (4, "double-round-robin")])
async def test_a_round_robin_passes_the_tiebreak_checker(club, players, kind, tmp_path):
    event = Event(club, players)
    await event.open(players, kind)
    while (await club.attempt("Olga", "/pair")).ok:
        await event.results()

    assert is_ranked_as_gacrux_does(await report_of(club), tmp_path)


@pytest.mark.parametrize(
    ("settings", "change", "system"),
    [
        ("swiss", "/board swap Ada, Ben", "CUSTOM_SWISS"),
        ("system=simple", None, "CUSTOM_SWISS"),
        ("games=2", None, "CUSTOM_SWISS"),
        ("keizer", None, "CUSTOM_SWISS"),
        ("knockout", None, "CUSTOM_KNOCKOUT"),
        ("round-robin", None, "BERGER_ROUNDROBIN"),
    ],
)
async def test_the_file_names_the_system_truthfully(club, settings, change, system):
    await club.start(7, settings)
    if change:
        await club.do(change)
    await club.play_round()

    report = await report_of(club)

    assert report.system == system
    assert len(report.players) == 7


async def test_bughouse_has_no_report(club):
    await club.start(4, "bughouse")

    assert "cannot hold bughouse" in (await club.refused("Olga", "/export trf")).text


@pytest.mark.parametrize("settings", ["swiss 5 acceleration=baku strict=yes", "round-robin"])
@pytest.mark.parametrize("played", [0, 2])
async def test_an_imported_report_goes_on_as_the_original_does(club, settings, played):
    event = Event(club, 5)
    await event.open(11, settings + ' time="40/90 SD/30 +30"')
    for _ in range(played):
        await club.do("/pair")
        await event.results()
    await event.comings_and_goings()
    content, original = await exported(club, "trf"), await club.state()
    await club.do("/pair")
    boards = await club.boards()
    await event.results()
    await club.do("/finish")

    await imported(club, content)
    await club.do("/pair")

    assert await club.boards() == boards
    assert (await club.state()).settings.time == original.settings.time


async def test_a_round_robin_with_other_numbers_gets_no_rematch(club):
    await club.start(6, "swiss 5")
    await club.play_round()
    await club.do("/pair")
    await club.play_round()
    content = (await exported(club, "trf")).replace(b"FIDE_DUTCH", b"CUSTOM_ROUNDROBIN")
    await club.do("/finish")

    assert "does not follow the Berger tables" in (await imported(club, content)).text
    for _ in range(3):
        await club.do("/pair")
        await club.play_round()

    assert len({frozenset(game.players) for game in (await club.state()).games()}) == 15


@needs_shared
@pytest.mark.parametrize("name", SAMPLES)
async def test_files_of_other_programs_are_carried_on(club, name):
    content = (SHARED / "samples" / "trf" / f"{name}.trf").read_bytes()
    theirs = trf.read(content)

    await imported(club, content)

    tournament = await club.tournament()
    rows = tournament.rules.standings(tournament.state).rows
    assert {row.players[0]: row.points for row in rows} == {
        row.number: row.points for row in rank(theirs.table, ())
    }
    if tournament.state.open_games():
        await club.play_round()
        theirs = await report_of(club)
    if theirs.open_ended or theirs.table.rounds < theirs.table.planned_rounds:
        await club.do("/pair")
        assert await latest_pairs(club) == dutch.pair(theirs.next_field()).pairs
