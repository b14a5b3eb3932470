"""Reports that a federation would take: what they keep, what they lack, and who may see them."""

import zipfile
from dataclasses import replace
from datetime import UTC, date
from io import BytesIO
from pathlib import Path

import pytest
from dbfread import DBF

from bot.cli import main
from bot.files.rating_reports import readiness, us_chess
from bot.files.rating_reports.section import Section
from bot.files.trf_details import time_in_words
from engine import trf
from engine.pairing import dutch
from tests.bot.files.events import exported, imported
from tests.bot.files.test_trf import SAMPLES
from tests.club import GROUP
from tests.shared import SHARED, needs_shared

US = "city=Boston us_state=ma us_zip=02139 us_affiliate=a1234567 us_director=12345678"


def sample(name):
    return (Path(__file__).with_name("reports") / f"{name}.trf").read_bytes()


def facts(report):
    def player(each):
        born = each.birth.replace(".", "/").removesuffix("/00/00")
        return each.name, each.sex, each.title, each.federation, each.fide_id, born

    return (
        (report.name, report.city, report.federation, report.arbiter, report.deputies),
        (report.start_date, report.end_date, [day for day in report.round_dates if day]),
        (report.clubs, report.unrated, [*map(player, report.players.values())]),
        [(card.rating, [(c.mark, c.opponent) for c in card.cells]) for card in report.table.cards],
    )


def tables(content, folder):
    with zipfile.ZipFile(BytesIO(content)) as archive:
        assert archive.namelist() == ["THEXPORT.DBF", "TSEXPORT.DBF", "TDEXPORT.DBF"]
        files = [Path(archive.extract(name, folder)) for name in archive.namelist()]
    assert {(data[0], data[-1]) for data in map(Path.read_bytes, files)} == {(3, 0x1A)}
    return [list(DBF(file, encoding="ascii")) for file in files]


async def test_a_report_comes_back_whole_also_through_json(club):
    more = (
        "112 Pawn, Bo\n112 Knight, Cy\n"
        f"{'132':91}31/03/01  31/03/02\n{'013 Herons':36}   1\n{'013 Otters':36}   2\n"
    )
    content = (
        sample("identity-lost").replace(b"w 1", b"w W").replace(b"b 0", b"b L") + more.encode()
    )
    await imported(club, content)
    await club.restart()
    written = await exported(club, "trf")

    assert facts(trf.read(written)) == facts(trf.read(content))
    assert b"wWFM Arden, Mia                        2105 ENG      900001 1990/04/02" in written
    assert b"2 w W" in written
    assert await club.sql("SELECT speed FROM result_games") == [(None,)]

    archive = await exported(club, "json")
    await club.do("/undo")
    await imported(club, archive)
    assert facts(trf.read(await exported(club, "trf")))[:2] == facts(trf.read(content))[:2]


@needs_shared
@pytest.mark.parametrize("name", SAMPLES)
async def test_other_programs_reports_come_back_whole(club, name):
    content = (SHARED / "samples" / "trf" / f"{name}.trf").read_bytes()
    await imported(club, content)

    theirs, ours = trf.read(content), trf.read(await exported(club, "trf"))

    if not any(theirs.round_dates):
        ours = replace(ours, round_dates=())
    assert facts(ours) == facts(theirs)


async def test_dropouts_are_named_and_withdrawn_with_a_tap(club):
    shown = await imported(club, sample("dropouts-paired"))
    assert "missed the last two rounds: ebb and fenn" in shown.text

    await club.press("Olga", "Withdraw them (2)", shown)

    assert (await club.state()).active == (1, 2, 3, 4)
    await club.press("Olga", "Withdraw them (2)", shown, ok=False)


async def test_a_bye_given_ahead_leaves_the_round_to_pair(club):
    pairing = dutch.pair(trf.read(sample("bye-given-ahead")).next_field())
    assert ({frozenset(pair) for pair in pairing.pairs}, pairing.bye) == (
        {frozenset((1, 4)), frozenset((2, 5))},
        None,
    )
    assert "differ" not in (await imported(club, sample("bye-given-ahead"))).text
    await club.do("/pair")
    assert len(await club.boards()) == 2
    assert (await club.points())["Corry"] == 1


async def test_points_that_differ_from_the_results_are_named(club):
    shown = await imported(club, sample("points-differ"))
    assert "differ from its own results for one player: Ebb" in shown.text


async def test_a_time_control_in_words_is_imported(club):
    await imported(club, sample("time-in-words"))
    assert (await club.state()).settings.time == "G/60 +20"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("90 minutes + 30 seconds per move", "G/90 +30"),
        ("Rapid: 15 min/game + 10 sec/move from the first move", "G/15 +10"),
        ("3 minutes for each player with an increment of 2 seconds per move", "G/3 +2"),
        ("90 Minuten + 30 Sekunden", "G/90 +30"),
        (
            "90 minutes for 40 moves, followed by 30 minutes for the rest of the game, "
            "with 30 seconds increment per move starting from move 1",
            "40/90 SD/30 +30",
        ),
        ("120 minutes with 30 seconds increment from move 61", None),
        ("moves/time, increment", None),
    ],
)
def test_time_controls_in_words(text, expected):
    assert time_in_words(text) == expected


async def test_each_fault_comes_with_a_command_that_mends_it_after_the_finish(club):
    await club.do('/new "Pond Open" swiss 1')
    await club.do("/add Mia van Arden 1900, Tom Brill 1800")
    await club.do("/pair")
    assert "Games with no result: 1" in (await club.do("/export trf")).text
    await club.play_round()
    await club.do("/finish")

    shown = await club.do("/export trf")
    assert "No FIDE id (2): Mia van Arden; Tom Brill" in shown.text
    for line in shown.text.splitlines():
        if line.startswith("•"):
            await club.do(line[line.index("/") :])
    await club.do("/player Tom fide_id=12345678")
    assert "have the same id" in (await club.do("/export trf")).text
    await club.do("/player Tom fide_id=900002")
    shown = await club.do("/export trf")

    assert "nothing missing" in shown.text
    [file] = shown.files
    for part in "022 Leeds", "032 ENG", "042 2031/03/10", "102 Rook, Alma", " van Arden, Mia  ":
        assert part.encode() in file.content
    assert trf.read(file.content).players[1].name == "Mia van Arden"


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("federation England", "Write it like this"),
        ("us_zip 123", "Write it like this"),
        ("start_date 1/2/2031", "Put the year first: start_date=YYYY-MM-DD"),
        ("end_date 2031-02-30", "Put the year first: end_date=YYYY-MM-DD"),
    ],
)
async def test_a_report_setting_of_the_wrong_shape_is_refused(club, line, advice):
    await club.open(0)
    assert advice in (await club.refused("Olga", f"/set {line}")).text


async def test_birth_dates_and_sex_go_only_where_nobody_else_sees_them(club):
    await imported(club, sample("identity-lost"))

    whispered = await club.do("/export trf")
    in_group = await club.do("/export trf", chat=replace(GROUP, whispers=False))

    assert whispered.reply.private
    assert b"1990/04/02" in whispered.files[0].content
    mia = trf.read(in_group.files[0].content).players[1]
    assert (mia.birth, mia.sex, mia.fide_id) == ("", "", "900001")
    assert "private chat" in in_group.text


async def test_the_us_chess_report_is_read_by_dbfread(club, tmp_path):
    await club.do('/new "Pond Open" swiss 2 time="G/60 d5"')
    await club.do("/add Zoë Arden 1900, Tom Brill 1800, Ula Corry 1700, Vic Dunn 1600, Ebb")
    assert "no games to report" in (await club.refused("Olga", "/export uscf")).text
    await club.do("/pair")
    await club.do("/result 1/2 1")
    await club.do("/result +- 2")
    assert "No affiliate: /set us_affiliate" in (await club.do("/export uscf")).text
    assert "US state: MA" in (await club.do(f"/settings {US}")).text
    await club.do("/player Zoë us_id=30000001")

    [event], [section], players = tables(await exported(club, "uscf"), tmp_path)

    assert "|".join(event.values()) == (
        "2C|Roundkeepr||Pond Open|1|20310310||A1234567|Boston|MA|02139|USA|N|12345678||"
    )
    assert "|".join(section.values()) == "|1|Pond Open|D|G/60;d5|12345678||S|1|5|20310310|||N||N"
    assert [*players[0].values()][:7] == ["", "1", "1", "30000001", "ARDEN, ZOE", "", "1900"]
    cells = [player["D_RND01"] for player in players]
    assert cells in (["D3W", "F0", "D1B", "X0", "B0"], ["D3B", "X0", "D1W", "F0", "B0"])


async def test_sections_share_one_us_chess_report(club, tmp_path):
    sections = []
    for settings in f'games=2 time="40/90 SD/30 +30" {US}', "time=10+5":
        await club.start(4, f"swiss 1 {settings}")
        await club.play_round()
        await club.do("/finish")
        sections.append(Section(await club.tournament(), {}, UTC))

    [event], rows, players = tables(us_chess.write("Pond", sections, date(2031, 3, 11)), tmp_path)

    assert (event["H_TOT_SECT"], event["H_END_DATE"]) == ("2", "20310310")
    assert [(r["S_R_SYSTEM"], r["S_TIMECTL"], r["S_TOT_RNDS"], r["S_CTD_ID"]) for r in rows] == [
        ("R", "40/90,SD/30;+30", "2", "12345678"),
        ("Q", "G/10;+5", "1", "12345678"),
    ]
    assert {player["D_RND02"] for player in players[4:]} == {"U0"}
    assert {players[0]["D_RND01"], players[0]["D_RND02"]} == {"W3W", "L3B"}
    said = [type(each) for each in readiness.for_us_chess(sections)]
    assert said[1:] == [readiness.ReportSection, readiness.ReportLacksIds] * 2


def test_reports_on_the_command_line(tmp_path, capsys):
    database = ["--db", str(tmp_path / "club.db")]
    (tmp_path / "a.trf").write_bytes(sample("identity-lost"))
    assert main(["import", str(tmp_path / "a.trf"), *database]) == 0

    assert main(["export", "uscf", "--output", str(tmp_path / "a.zip"), *database]) == 0
    assert "No US Chess id (2)" in capsys.readouterr().err
    assert main(["export", "trf", *database]) == 0

    assert "1990/04/02" in capsys.readouterr().out
    assert tables((tmp_path / "a.zip").read_bytes(), tmp_path)[2][0]["D_RND01"] == "W2W"
