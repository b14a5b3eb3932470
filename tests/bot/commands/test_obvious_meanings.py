"""Lines whose meaning is plain to a person, and what /undo does after a change outside history."""

import pytest

from adapters.console import ConsoleAdapter
from bot import cli
from bot.text.details import BadDetail, read_detail
from engine.tournament.state import Status
from tests.club import ORGANISER


@pytest.fixture
async def console(club):
    console = ConsoleAdapter(club.app, club.app.outbox.flush, "en")
    await club.app.attach(console)
    return console


@pytest.mark.parametrize(
    "line",
    [
        "/player Ada born=2001",
        "/members member=Ada born=2001",
        "/ratings member=Ada rating=1700",
        "/season new Winter",
        "/club timezone=Europe/London",
    ],
)
async def test_undo_asks_before_it_reaches_past_a_change_that_it_cannot_take_back(club, line):
    await club.do("/new Spring")
    await club.do("/add Ada, Ben, Cy")
    await club.do(line)

    asked = await club.refused(ORGANISER, "/undo")

    assert f"cannot take back your last {line.split()[0]}" in asked.text
    await club.press(ORGANISER, "Undo action 2", asked)
    assert not (await club.state()).players


async def test_undo_does_not_ask_after_a_look_up_or_a_later_action(club):
    await club.do("/new Spring")
    await club.do("/add Ada, Ben")
    await club.do("/player Ada born=2001")
    await club.do("/add Cy")
    for line in (
        "/members",
        "/ratings",
        "/status",
        "/history",
        "/desk",
        "/export trf",
        "/season",
        "/club",
    ):
        await club.attempt(ORGANISER, line)
    await club.do("/undo")
    assert len((await club.state()).players) == 2


async def test_the_console_undoes_as_ever_but_says_what_stands(club, console):
    for line in "/new Spring", "/add Ada, Ben", "/player Ada born=2001":
        await console.enter(line)
    ok, answer = await console.enter("/undo")
    assert ok and "cannot take back your last /player" in answer
    assert not (await club.state()).players


@pytest.mark.parametrize(
    ("typed", "title", "format_"),
    [
        ("Spring Team Swiss", "Spring Team Swiss", "swiss"),
        ("Team Round Robin", "Team Round Robin", "round-robin"),
        ("Spring team swiss", "Spring team", "swiss"),
        ('Spring Team Swiss time="G/30 d5"', "Spring Team Swiss", "swiss"),
        ("Spring Team Swiss 5 G/30", "Spring Team", "swiss"),
        ("Spring team-swiss", "Spring", "team-swiss"),
        ('"Spring" team swiss', "Spring", "team-swiss"),
        ("Spring Team Swiss boards=3", "Spring Team Swiss", "team-swiss"),
        ("swiss Spring", "swiss Spring", "swiss"),
    ],
)
async def test_a_script_keeps_the_word_team_in_its_title(club, console, typed, title, format_):
    ok, answer = await console.enter(f"/new {typed}")
    tournament = await club.tournament()
    assert ok and (tournament.title, tournament.state.settings.format) == (title, format_)
    assert ("format=team-" in answer) == ("team" in title.lower() and "team" not in format_)


def test_config_may_still_be_shortened_after_export():
    assert str(cli.parser().parse_args(["export", "trf", "--c", "a.toml"]).config) == "a.toml"


@pytest.mark.parametrize(
    ("typed", "title", "format_"),
    [
        ("swiss Spring", "Spring", "swiss"),
        ("round robin Spring Cup", "Spring Cup", "round-robin"),
        ("round robin 10+5 Spring Cup", "Spring Cup", "round-robin"),
        ("swiss 5 rounds G/30 d5 Spring Cup 2031", "Spring Cup 2031", "swiss"),
        ("10+5 Spring Cup", "Spring Cup", "swiss"),
        ("5 Minute Madness", "5 Minute Madness", "swiss"),
        ("knockout cup", "knockout cup", "knockout"),
        ("Swiss Open", "Swiss Open", "swiss"),
        ("Spring Team Swiss", "Spring Team Swiss", "team-swiss"),
    ],
)
async def test_a_format_may_come_before_the_title(club, typed, title, format_):
    await club.do(f"/new {typed}")
    tournament = await club.tournament()
    assert (tournament.title, tournament.state.settings.format) == (title, format_)


async def test_a_kind_of_file_is_no_player(club):
    for typed in "csv", "a TRF file", "from excel", "entries 2031.xlsx":
        assert "Attach a file" in (await club.refused(ORGANISER, f"/import {typed}")).text
    assert "Ada" in (await club.do("/import Ada 1850")).text


async def test_look_ups_take_a_top_a_player_and_a_title(club):
    boards = await club.start(6, "rounds=3")
    white, black = boards[2]
    for line in f"/pairings {white}", f"/pairings for {white} r1", f"/pairings {black} round 1":
        shown = (await club.say("Ada", line)).text
        assert white in shown and black in shown and boards[1][0] not in shown
    assert "nor a number" in (await club.refused("Ada", "/pairings tomorrow")).text
    assert boards[1][0] in (await club.say("Ada", "/pairings this round")).text
    await club.play_round()
    top = (await club.say("Ada", "/standings top 3")).text
    assert all(won in top and lost not in top for won, lost in boards.values())
    await club.do("/new Blitz night")
    assert "Test Open" in (await club.do("/status of Test Open")).text
    assert "Blitz night" in (await club.do("/status blitz")).text


async def test_a_player_is_found_in_their_section(club):
    await club.do("/new Spring sections=Open,U1600")
    await club.do("/add Ada 1900, Ben 1800, Cy 1500, Di 1400")
    await club.do("/pair")
    shown = (await club.do("/pairings Cy")).text
    assert "Di" in shown and "Ada" not in shown
    assert "board 1" in (await club.do("/postpone Cy")).text


async def test_several_players_withdraw_in_one_action(club):
    await club.open(5)
    await club.refused("Ada", "/withdraw Ada and Ben")
    assert "Zoltan" in (await club.refused(ORGANISER, "/withdraw Ada and Zoltan")).text
    await club.do("/pair")
    await club.do("/withdraw Ada and Ben")
    players = (await club.state()).players
    assert [n for n, each in players.items() if each.status is Status.WITHDRAWN] == [1, 2]
    await club.do("/undo")
    assert len((await club.state()).active) == 5


async def test_a_game_is_postponed_by_a_players_name(club):
    boards = await club.start(6)
    await club.refused(boards[1][0], f"/postpone {boards[2][1]}")
    await club.do(f"/postpone {boards[2][1]}")
    await club.do("/postpone 3 r1")
    assert [g.board for g in (await club.state()).rounds[0].games if g.postponed] == [2, 3]


async def test_byes_for_several_rounds_are_one_action(club):
    async def asked(player):
        return [each.round for each in (await club.state()).players[player].requests]

    await club.open(8, "rounds=6")
    shown = (await club.say("Ada", "/bye 2, 3 and 4")).text
    assert await asked(1) == [2, 3, 4] and shown.count("½") == 2
    await club.say("Ada", "/bye cancel 3 and 4")
    assert await asked(1) == [2]
    await club.do("/bye Ben for rounds 3 and 4")
    assert await asked(2) == [3, 4]
    await club.do("/undo")
    assert await asked(2) == []


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("r3 and r4", [3, 4]),
        ("round 2 and round 5", [2, 5]),
        ("2-4", [2, 3, 4]),
        ("rounds 3 to 5", [3, 4, 5]),
        ("4-2", []),
    ],
)
async def test_several_rounds_may_be_labelled_or_a_run(club, typed, asked):
    await club.open(8, "rounds=6")
    await (club.say if asked else club.refused)("Ada", f"/bye {typed}")
    assert [each.round for each in (await club.state()).players[1].requests] == asked


async def test_a_name_with_a_reason_after_it_is_offered(club):
    await club.open(4)
    shown = await club.refused("Olga", "/withdraw ben he has the flu")
    assert len((await club.state()).active) == 4
    await club.press("Olga", next(iter(shown.buttons)), shown)
    assert (await club.state()).active == (1, 3, 4)


async def test_a_result_between_two_who_do_not_meet_names_the_cause(club):
    await club.start(4)
    refusal = await club.refused("Olga", "/result Ada beat Ben")
    assert "Ada and Ben do not play each other in round 1" in refusal.text
    assert len((await club.state()).open_games()) == 2


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("the pairing", "Round 1"),
        ("last result", "board 2"),
        ("Ada's result", "Ada"),
        ("board 1", "board 1"),
    ],
)
async def test_undo_offers_the_actions_that_words_describe(club, typed, first):
    await club.start(4)
    await club.do("/result 1-0 1")
    await club.do("/result 0-1 2")
    shown = await club.refused("Olga", f"/undo {typed}")
    offered = shown.text.splitlines()[1]
    assert first in offered and ("board" in offered) == (typed != "the pairing")
    assert not (await club.state()).open_games()
    if typed != "the pairing":
        await club.press("Olga", next(iter(shown.buttons)), shown)
        assert [game.board for game in (await club.state()).open_games()] == [1 + ("2" in first)]


async def test_undo_offers_a_player_only_their_own_actions(club):
    await club.start(4)
    await club.do("/result 0-1 2")
    await club.say("Ada", "/result win")
    shown = await club.refused("Ada", "/undo result")
    assert len(shown.buttons) == 1 and "board 1" in shown.text


async def test_joining_words_in_rules_and_boards_are_passed_over(club):
    await club.start(4)
    await club.do("/set tiebreaks buchholz, then sb and then wins")
    assert (await club.state()).settings.tiebreaks == ("BH", "SB", "WIN")
    assert "no effect" not in (await club.do("/board swap colours on board 2")).text


async def test_a_setting_named_in_a_sentence_has_its_values_offered(club):
    await club.open(4)
    await club.press("Olga", "3-1-0", await club.do("/set 3 points for a win"))
    assert (await club.state()).settings.scoring.win == 3


async def test_a_date_without_a_round_is_skipped(club):
    await club.open(4, "rounds=3")
    await club.do("/schedule every tuesday 7pm from 1 April")
    await club.do("/schedule no round on 8 April")
    assert f"{(await club.state()).dates.of(2):%d %b}" == "15 Apr"


async def test_a_choice_may_be_switched_or_cut_short(club):
    await club.open(0)
    await club.do("/set late entry off")
    await club.do("/set ranking percent")
    settings = (await club.state()).settings
    assert (settings.late_entry, settings.ranking) == (False, "percentage")
    await club.do("/settings late_entry=yes")
    assert (await club.state()).settings.late_entry


def test_a_profiles_address_gives_the_fide_id():
    for typed in (
        "https://ratings.fide.com/profile/1503014",
        "ratings.fide.com/profile/1503014/chart",
        "https://lichess.org/fide/1503014/Some_Name",
    ):
        assert read_detail("fide_id", typed) == "1503014"
    with pytest.raises(BadDetail):
        read_detail("fide_id", "https://example.org/profile/1503014")


async def test_a_username_in_place_of_a_code_is_pointed_to_lichess(club):
    await club.open(1)
    assert "/link lichess=AdaPlays" in (await club.refused("Ada", "/link AdaPlays")).text
    assert "Lichess" not in (await club.refused("Ada", "/link ABCDE-23456")).text
