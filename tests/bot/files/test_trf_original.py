"""What an imported TRF said comes back in the export, for as long as it holds."""

import pytest

from engine import trf
from engine.trf.refusals import TrfOfTeams
from engine.trf.teams import read_teams
from tests.bot.files.events import exported, imported
from tests.shared import SHARED, needs_shared


def player(number, name, points, rank, *cells):
    head = f"001 {number:4}      {name:33} {2000 - number:4}".ljust(80)
    return f"{head}{points:4} {rank:4}" + "".join(f"  {cell:>8}" for cell in cells)


def file_of(*lines):
    return "\n".join(["012 Autumn Cup", "142 2", *lines]).encode()


OPEN = file_of(
    "092 Swiss (by lot)",
    "122 90 minutes plus 30 seconds a move",
    player(1, "Arden, Mia", 1.0, 2, "3 w 1"),
    player(2, "Brill, Tom", 1.0, 1, "4 b 1"),
    player(3, "Cole, Ivy", 0.0, 4, "1 b 0"),
    player(4, "Dunn, Leo", 0.0, 3, "2 w 0"),
)
MATCH = file_of(
    "192 FIDE_TEAM_TYPEA_MP_GP",
    player(1, "Arden, Mia", 1.0, 2, "2 w 1"),
    player(2, "Brill, Tom", 0.0, 5, "1 b 0"),
    player(3, "Cole, Ivy", 1.0, 1, "4 b 1"),
    player(4, "Dunn, Leo", 0.0, 4, "3 w 0"),
    player(5, "Ebb, Una", 0.0, 3),
    f"310   1 {'Herons':32} HER     1998    2.0    2.0   1     1    3",
    f"310   2 {'Owls':32} OWL     1997    0.0    0.0   2     2    4",
    "250  2.0        1   1    1    1",
)


def ranks(report):
    return [each.place for each in report.players.values()]


async def test_ranks_are_the_files_until_a_result_changes(club):
    await imported(club, OPEN)
    answer = await club.do("/export trf")
    assert ranks(trf.read(answer.files[0].content)) == [2, 1, 4, 3]
    assert "The ranks are those of the imported file" in answer.text

    await club.do("/result 1/2-1/2 1 sure=yes")
    answer = await club.do("/export trf")
    assert ranks(trf.read(answer.files[0].content)) == [2, 1, 2, 4]
    assert "imported file" not in answer.text

    await club.do("/undo")
    await club.do("/finish")
    assert ranks(trf.read(await exported(club, "trf"))) == [2, 1, 4, 3]


async def test_the_time_control_keeps_its_words_until_it_is_set_anew(club):
    await imported(club, OPEN)
    report = trf.read(await exported(club, "trf"))
    assert report.kind_text == "Swiss (by lot)"
    assert report.time_control_text == "90 minutes plus 30 seconds a move"
    await club.do("/set time 15+10")
    assert trf.read(await exported(club, "trf")).time_control_text == "G/15 +10"


async def test_a_year_of_birth_keeps_its_zeros(club):
    line = player(1, "Arden, Mia", 0.0, 1)
    await imported(club, file_of(f"{line[:69]}1990/00/00{line[79:]}", player(2, "Brill", 0.0, 2)))
    assert trf.read(await exported(club, "trf")).players[1].birth == "1990/00/00"


async def test_a_team_file_keeps_its_numbers_and_what_it_said_of_the_teams(club):
    await imported(club, MATCH)
    before, after = read_teams(MATCH), read_teams(await exported(club, "trf"))
    assert after.event.players == before.event.players
    assert after.teams == before.teams
    assert (after.teams[1].short_name, after.teams[1].strength) == ("HER", "1998")
    assert after.virtual_points[1][0] == 2


@needs_shared
@pytest.mark.parametrize("path", sorted(SHARED.glob("samples/trf/*.trf")), ids=lambda p: p.stem)
async def test_real_files_keep_their_ranks(club, path):
    def read(data):
        try:
            return trf.read(data)
        except TrfOfTeams:
            return read_teams(data).event

    await imported(club, path.read_bytes())
    both = zip(
        *map(ranks, map(read, (path.read_bytes(), await exported(club, "trf")))), strict=True
    )
    assert [(theirs, ours) for theirs, ours in both if theirs and theirs != ours] == []


async def test_a_national_record_is_written_back_until_its_player_is_erased(club):
    record = f"FRA    2 m  A {'Brill, Thomas':33} 1712 ARA      Y90007 1990/04/05"
    await imported(club, OPEN + f"\n172 FRA FIDON\n{record}".encode())
    lines = (await exported(club, "trf")).decode().splitlines()
    assert {record, "172 FRA FIDON"} <= set(lines)
    assert not await club.sql("SELECT 1 FROM labels WHERE text LIKE '%1990/04%'")

    await club.press("Olga", "Yes, erase them", await club.attempt("Olga", "/forget Brill"))
    assert b"Y90007" not in await exported(club, "trf")
    assert not await club.sql("SELECT 1 FROM labels WHERE text LIKE '%Y90007%'")
