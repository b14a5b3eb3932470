"""The autopilot. Rounds are on Tuesdays at 19:00 from 18 March; the clock starts on the 10th."""

import random
from datetime import UTC, datetime

import pytest

from bot.chat.platform import Chat, Obstacle, Unreachable
from bot.model.agenda import Kind
from bot.work import autopilot
from engine.crosstable import Mark
from engine.decisions.calendar import round_dates
from tests.club import NAMES, private_chat


async def until(club, month, day, hour=19, minute=0):
    club.clock.time = datetime(2031, month, day, hour, minute, tzinfo=UTC)
    await club.wait()


async def weekly(club, options="", settings="rounds=3", players=6):
    await club.open(players, settings)
    await club.do(f'/schedule start="2031-03-18 19:00" every=week autopilot=yes {options}')


def saying(club, text, chat="group"):
    return [message for message in club.posts(chat).messages if text in message.text]


def pinged(club, text):
    found = club.posts()
    found.messages = saying(club, text)
    return sorted(found.pings)


async def paired(club):
    return (await club.state()).round_number


async def test_nothing_is_stored_or_run_without_an_autopilot(club):
    await club.open(4)
    await club.do('/schedule start="2031-03-18 19:00" every=week')
    await until(club, 3, 19)
    assert await paired(club) == 0
    assert await club.sql("SELECT * FROM jobs") == []


async def test_the_question_is_one_post_that_is_edited(club):
    await weekly(club)
    await until(club, 3, 16, 18)
    assert not saying(club, "Are you coming")
    await until(club, 3, 16)
    await club.press("Ada", "Yes")
    await club.press("Ben", "Away")
    [post] = saying(club, "Are you coming")
    assert "Coming (1): Ada" in post.text
    assert "Away (1): Ben" in post.text
    await until(club, 3, 18)
    assert (await club.state()).rounds[0].bye_of(2).mark is Mark.HALF_BYE
    assert not saying(club, "Are you coming")


@pytest.mark.parametrize("by_hand", [False, True])
async def test_silence_can_mean_away_but_only_for_those_who_could_answer(club, by_hand):
    await weekly(club, "silence=away", players=4)
    await club.do("/add Sample Guest")
    await until(club, 3, 16)
    await club.press("Ada", "Yes")
    await club.press("Ben", "Yes")
    await club.say("Ivo", "/register")
    await (club.do("/pair") if by_hand else until(club, 3, 18))
    playing = {name for board in (await club.boards()).values() for name in board}
    assert playing == {"Ada", "Ben", "Sample Guest", "Ivo"}


async def test_silence_means_nothing_when_the_question_was_never_asked(club):
    await weekly(club, "silence=away")
    await until(club, 3, 18, 20)
    assert not saying(club, "Are you coming")
    assert len(await club.boards()) == 3


async def test_asking_now_needs_no_dates(club):
    await club.open(4)
    await club.do("/schedule ask=now silence=away")
    for name in "Ada", "Dev":
        await club.press(name, "Yes")
    await club.do("/pair")
    assert [set(board) for board in (await club.boards()).values()] == [{"Ada", "Dev"}]


async def test_check_in_lists_the_missing_and_waits_for_enough_players(club):
    await weekly(club, settings="rounds=3 check_in=yes")
    await until(club, 3, 18, 18)
    await club.say("Ada", "/here")
    assert "Not checked in (5): Ben," in saying(club, "Check-in is open")[0].text
    await until(club, 3, 18)
    assert pinged(club, "I cannot pair round 1") == ["Olga"]
    for name in "Ben", "Cleo", "Dev":
        await club.say(name, "/here")
    assert await paired(club) == 0
    await club.wait(minutes=10)
    assert len(await club.boards()) == 2


@pytest.mark.parametrize(
    "format_", ["swiss rounds=3", "round-robin", "knockout", "keizer rounds=3"]
)
async def test_a_blitz_night_pairs_on_the_last_result_and_finishes(club, format_):
    await club.open(8, f"format={format_}")
    await club.do("/schedule autopilot=yes")
    await club.do("/pair")
    await club.play_round()
    state = await club.state()
    assert state.round_number == state.settings.rounds > 2
    assert not state.final
    await club.wait(minutes=15)
    assert (await club.state()).final


async def test_only_those_without_a_result_are_reminded(club):
    await weekly(club)
    await until(club, 3, 18)
    boards = await club.boards()
    await club.say(boards[1][0], "/result loss")
    await club.say(boards[2][0], "/me messages=yes", chat=private_chat(boards[2][0]))
    await until(club, 3, 21)
    assert not saying(club, "no result yet")
    await until(club, 3, 22, 7)
    await until(club, 3, 23)
    assert pinged(club, "no result yet") == sorted([boards[2][1], *boards[3]])
    assert len(saying(club, "no result yet", boards[2][0])) == 1


async def test_everyone_can_be_told_their_own_pairing(club):
    await weekly(club, "pairings=all", players=4)
    await club.say("Ada", "/me messages=yes")
    await until(club, 3, 18)
    assert pinged(club, "Your games") == ["Ben", "Cleo", "Dev"]
    assert len(club.posts("Ada").messages) == 1


@pytest.mark.parametrize(
    ("overdue", "status", "rounds"),
    [("tell", "pending", 1), ("postpone", "postponed", 2), ("forfeit", "forfeit", 2)],
)
async def test_the_deadline(club, overdue, status, rounds):
    await weekly(club, f"overdue={overdue}")
    await until(club, 3, 18)
    await club.do("/result 1-0 1")
    await club.do("/result 1-0 2")
    await until(club, 3, 25, 18)
    late = ["Olga"] if overdue == "tell" else sorted((await club.boards())[3])
    assert pinged(club, "deadline of round 1") == late
    await until(club, 3, 25)
    assert (await club.state()).rounds[0].games[2].status == status
    assert await paired(club) == rounds


async def test_after_an_outage_one_round_is_paired_and_nobody_forfeits(club):
    await weekly(club, "overdue=forfeit", "rounds=4", 8)
    await until(club, 3, 18)
    await club.restart()
    await until(club, 4, 2, 9)
    await club.wait(hours=1)
    state = await club.state()
    assert state.round_number == 2
    assert {game.status for game in state.rounds[0].games} == {"postponed"}
    assert not saying(club, "no result yet")
    assert not saying(club, "Are you coming")
    await club.play_round()
    assert await paired(club) == 2
    assert [date.day for date in round_dates(state).values()] == [18, 25, 8, 15]


async def test_a_dispute_holds_the_pairing_and_the_organiser_hears_once(club):
    await weekly(club)
    await until(club, 3, 18)
    white, black = (await club.boards())[1]
    await club.say(white, "/result win")
    await club.say(black, "/result win")
    await club.do("/result 1-0 2")
    await until(club, 3, 25)
    await club.do("/result 1-0 3")
    await club.restart()
    await until(club, 3, 26)
    assert pinged(club, "I cannot pair round 2") == ["Olga"]
    await club.do("/result 0-1 1")
    assert await paired(club) == 2


async def test_an_undone_pairing_is_left_to_the_organiser_until_it_has_a_new_date(club):
    await weekly(club)
    await until(club, 3, 18)
    await club.do(f"/undo {(await club.tournament()).log.head}")
    await club.say("Ivo", "/register")
    await club.restart()
    await club.wait(hours=1)
    assert await paired(club) == 0
    assert pinged(club, "I will not pair round 1 again") == ["Olga"]
    await club.do("/schedule round=1 date=2031-03-19")
    await until(club, 3, 19)
    assert await paired(club) == 1


async def test_an_undone_finish_waits_for_the_corrected_result(club):
    await weekly(club, settings="rounds=1")
    await until(club, 3, 18)
    await club.play_round()
    await club.wait(minutes=15)
    await club.do(f"/undo {(await club.tournament()).log.head}")
    await club.wait(hours=1)
    assert not (await club.state()).final
    await club.do("/result 0-1 1")
    await club.wait(minutes=15)
    assert (await club.state()).final


async def test_standings_are_posted_once_and_follow_a_correction(club):
    await weekly(club)
    await until(club, 3, 18)
    await club.do("/result 1-0 1")
    assert not saying(club, "Pts")
    await club.play_round()
    [before] = saying(club, "After round 1")
    await club.do("/result 0-1 1")
    [after] = saying(club, "After round 1")
    assert after != before


async def test_switching_off_cancels_what_was_due(club):
    await weekly(club)
    await club.do("/schedule autopilot=no")
    await until(club, 3, 18)
    assert await paired(club) == 0
    await club.do("/undo")
    assert await paired(club) == 1


async def test_one_clubs_failing_job_stops_no_other_and_is_tried_again(club, monkeypatch):
    await weekly(club)
    other = Chat("test", "other", whispers=True)
    for line in "/new Other", "/add A, B", '/schedule start="2031-03-18 19:00" pair=on-time':
        await club.do(line, chat=other)
    working = autopilot.TASKS[Kind.PAIR]

    async def failing(work, tournament, job):
        await working(work, tournament, job)
        if tournament.id == 1:
            raise RuntimeError

    monkeypatch.setitem(autopilot.TASKS, Kind.PAIR, failing)
    await until(club, 3, 18)
    await club.wait(minutes=5)
    assert [(await club.tournament(n)).state.round_number for n in (1, 2)] == [0, 1]
    assert pinged(club, "autopilot failed") == ["Olga"]
    monkeypatch.undo()
    await club.wait(minutes=5)
    assert (await club.tournament(1)).state.round_number == 1


async def test_a_postponed_game_is_remembered_and_holds_up_only_the_finish(club):
    await weekly(club, settings="rounds=2", players=4)
    await until(club, 3, 18)
    late = (await club.boards())[2]
    await club.do("/result 1-0 1")
    await until(club, 3, 25, 18)
    await until(club, 3, 25)
    await club.play_round()
    await until(club, 3, 29, 7)
    assert pinged(club, "no result yet") == sorted(late)
    assert pinged(club, "I cannot finish") == ["Olga"]
    await club.say(late[0], "/result loss round=1")
    await club.wait(minutes=15)
    assert (await club.state()).final


@pytest.mark.parametrize("seed", range(6))
async def test_no_job_fails_in_a_random_season(club, caplog, seed):
    lots = random.Random(seed)
    formats = ["swiss", "round-robin", "knockout", "keizer rounds=4", "bughouse", "swiss games=2"]
    await club.open(8, f"format={formats[seed]}")
    overdue = ["forfeit", "postpone"][seed % 2]
    await club.do(f"/schedule tomorrow 19:00 daily autopilot=yes pairings=all overdue={overdue}")
    said = ["/result win", "/result loss", "/result draw", "/bye", "/here", "/pause", "/return"]
    for _ in range(60):
        await club.attempt(lots.choice(NAMES[:8]), lots.choice(said))
        if lots.random() < 0.15:
            head = (await club.tournament()).log.head
            await club.attempt("Olga", lots.choice([f"/undo {head}", "/pair", "/schedule skip=3"]))
        await club.wait(hours=lots.choice([0, 1, 1, 6, 11]))
    assert await paired(club)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_a_reminder_to_a_closed_inbox_becomes_a_mention(club):
    await weekly(club, "pairings=no", players=2, settings="rounds=1")
    for name in "Ada", "Ben":
        await club.say(name, "/me messages=yes")
    club.platform.faults["Ada"] = Unreachable(Obstacle.REMOVED)
    await until(club, 3, 18)
    await until(club, 3, 22, 7)
    assert pinged(club, "no result yet") == ["Ada"]
    assert len(club.posts("Ben").messages) == 1
