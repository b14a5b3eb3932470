"""/import and /export in a chat."""

from dataclasses import replace

import pytest

from bot.chat.platform import Attachment
from tests.bot.files.events import exported

LIST = ("Spring_Open.csv", "Név;Élő\nAda Lovelace;1850\nBen Ali;\n".encode("cp1250"))


async def test_a_list_is_shown_first_added_once_and_undone_at_once(club):
    await club.open(1)

    shown = await club.do("/import", file=LIST)
    assert "1. Ada Lovelace (1850)\n2. Ben Ali" in shown.text
    assert len((await club.state()).players) == 1

    await club.press("Olga", "Add all (2)", shown)
    assert "button has expired" in (await club.press("Olga", "Add all (2)", shown, ok=False)).text
    assert list((await club.tournament()).names.values()) == ["Ada", "Ada Lovelace", "Ben Ali"]

    await club.do("/undo")
    assert len((await club.state()).players) == 1


async def test_only_an_organiser_can_press_the_button(club):
    await club.open(1)

    refusal = await club.press("Ada", "Add all (2)", await club.do("/import", file=LIST), ok=False)
    assert "Only an organiser can do" in refusal.text


async def test_a_list_opens_a_tournament_if_there_is_none(club):
    await club.press("Olga", "Add all (2)", await club.do("/import", file=LIST))

    tournament = await club.tournament()
    assert (tournament.title, len(tournament.names)) == ("Spring Open", 2)


async def test_the_list_survives_the_question_which_tournament(club):
    await club.do("/new Juniors")
    await club.do("/new Seniors")

    question = await club.refused("Olga", "/import", file=LIST)
    await club.press("Olga", "Add all (2)", await club.press("Olga", "Juniors", question))

    assert len((await club.tournament(1)).names) == 2


async def test_those_already_entered_can_be_left_out_of_pasted_lines(club):
    await club.open(1)

    shown = await club.do('/import\n1. Ada (2000)\n2. Cleo "C" O\'Neil (1700)')
    await club.press("Olga", "Add only the new (1)", shown)

    assert list((await club.tournament()).names.values()) == ["Ada", 'Cleo "C" O\'Neil']


async def test_a_list_numbered_like_a_report_is_still_a_list(club):
    lines = "".join(
        f"{number:03} Sample {letter}\n" for number, letter in enumerate("ABCDEFGHIJKLM", 1)
    )

    assert "Players read: 13" in (await club.do("/import", file=("a.trf", lines.encode()))).text


async def test_a_large_file_is_refused_before_it_is_downloaded(club):
    attachment = Attachment("big.csv", 6 * 1024 * 1024, read=None)

    reply = await club.app.handle(replace(club.update("Olga", "/import"), attachment=attachment))

    assert not reply.ok
    assert "5 MB" in reply.messages[0].text


async def test_games_have_points_only_once_they_count(club):
    boards = await club.start(9)
    await club.do("/result +- 1")
    await club.say(boards[2][0], "/result win")
    await club.say(boards[2][1], "/result win")
    await club.do("/postpone 3")

    rows = [line.split(",") for line in (await exported(club, "games")).decode().split()[1:]]

    assert [row[4:] for row in rows] == [
        ["1", "0", "forfeit"],
        ["", "", "disputed"],
        ["", "", "postponed"],
        ["", "", "pending"],
        ["1", "", "bye"],
    ]


async def test_pgn_has_both_boards_of_a_bughouse_match(club):
    await club.start(4, "bughouse")
    await club.do(r'/settings name="A \"B\""')
    await club.play_round("1-0")

    first, second = (await exported(club, "pgn")).decode().split("[Event ")[1:]

    assert first.startswith(r'"A \"B\""]')
    assert first.endswith("\n\n1-0\n\n")
    assert second.endswith("\n\n0-1\n\n")


@pytest.mark.parametrize("settings", ["swiss 3", "knockout"])
async def test_every_button_of_a_bare_export_gives_a_file(club, settings):
    await club.start(5, settings)
    await club.do('/schedule start="2031-03-18 19:00" every=week')
    offer = await club.do("/export")

    files = [(await club.press("Olga", label, offer)).files[0] for label in offer.buttons]

    assert len({file.name for file in files}) == 11 + (settings == "knockout")
    assert b"DTSTART:20310325T190000Z" in files[-2].content


async def test_standings_take_a_type_and_a_band_in_any_order(club):
    await club.start(4)

    assert (await exported(club, "PDF standings letter")).startswith(b"%PDF")
    assert len((await exported(club, "standings U1950")).splitlines()) == 3
    assert "does not come as" in (await club.refused("Olga", "/export games pdf")).text


async def test_slips_are_offered_only_on_paper(club):
    await club.open(4)
    await club.do("/pair")
    assert (await club.do("/export slips")).buttons == {}
    assert list((await club.do("/export pairings")).buttons) == ["Picture"]
    assert "does not come as" in (await club.refused("Olga", "/export slips png")).text
