"""The result desk, and results as an organiser types them from paper slips."""

import pytest

from bot.chat.platform import Sender
from bot.chat.replies import BUTTON_BYTES
from bot.commands.anyone import outcomes
from tests.club import ORGANISER, private_chat

GIVEN = ["Yusuf", "Mia", "Noor", "Zsófia", "Emre", "Lena", "Tom", "Ines", "Ravi"]
CHILDREN = [f"{a} {b}" for a in GIVEN for b in ("Chen", "Kaya", "Nagy", "Ortiz", "Weber")]
PRIVATE = private_chat(ORGANISER)


@pytest.fixture
async def school(club):
    await club.do("/new Schools rounds=5")
    await club.do("/add " + "\n".join(f"{name} {1500 - n}" for n, name in enumerate(CHILDREN)))
    await club.do("/pair")
    return club


async def tap(club, label, desk, **more):
    shown = await club.press(ORGANISER, label, desk, **more)
    assert shown.reply.replaces
    assert len(shown.messages) == 1
    assert all(
        line.startswith("desk ") or "pair" in line or "finish" in line
        for line in shown.buttons.values()
    )
    assert all(len(line.encode()) <= BUTTON_BYTES for line in shown.buttons.values())
    return shown


def row_of(desk, label):
    rows = desk.messages[0].buttons
    return next(n for n, row in enumerate(rows) if any(b.label == label for b in row))


async def test_22_slips_take_22_taps_and_lead_to_the_next_round(school):
    desk = await school.do("/desk")
    assert desk.reply.private
    assert "22 games to go." in desk.text
    for board in range(1, 23):
        label = f"{board}: {('1-0', '½', '0-1')[board % 3]}"
        row = row_of(desk, label)
        desk = await tap(school, label, desk)
        # A second tap on the same spot meets the same button.
        assert row_of(desk, f"✓ {label}") == row
    expected = {board: ("1-0", "1/2-1/2", "0-1")[board % 3] for board in range(1, 23)}
    assert await school.results() == expected
    assert "All results are in." in desk.text
    await school.press(ORGANISER, "Pair round 2", desk)
    assert (await school.state()).round_number == 2


async def test_pair_does_not_come_up_under_the_last_tap(club):
    await club.start(8)
    desk = await club.do("/desk")
    await club.do("/result 1 1, 2 1, 3 1")
    desk = await tap(club, "4: ½", desk)
    assert (row_of(desk, "Pair round 2"), row_of(desk, "✓ 4: ½")) == (0, 3)


async def test_slips_out_of_turn_a_forfeit_and_undo(school):
    desk = await tap(school, "›", await school.do("/desk"))
    assert "5: 1-0" in desk.buttons
    assert "1: 1-0" in (await tap(school, "‹", desk)).buttons
    boards = await tap(school, "Boards", desk)
    game = await tap(school, next(b for b in boards.buttons if b.startswith("17. ")), boards)
    desk = await tap(school, "-+", game)
    desk = await tap(school, "5: ½", desk)
    assert {b: r for b, r in (await school.results()).items() if r} == {5: "1/2-1/2", 17: "-+"}
    undone = await tap(school, "Undo", desk)
    await tap(school, "Undo", desk, ok=False)
    assert (await school.results())[17] == "-+"
    assert "17: 1-0" in (await tap(school, "Undo", undone)).buttons
    assert not any((await school.results()).values())


async def test_a_stale_button_overwrites_nothing(club):
    boards = await club.start(8)
    desk = await club.do("/desk")
    await club.say(boards[1][0], "/result lost")
    asked = await tap(club, "1: 1-0", desk)
    assert "come in meanwhile" in asked.text
    assert (await club.results())[1] == "0-1"
    await tap(club, "Change to 1-0", asked)
    assert (await club.results())[1] == "1-0"

    after = await tap(club, "2: ½", desk)
    head = (await club.tournament()).log.head
    assert "Already in." in (await tap(club, "2: ½", desk)).text
    assert (await club.tournament()).log.head == head
    await tap(club, "2: 0-1", after)
    assert (await club.results())[2] == "0-1"

    await club.do("/board colours 3")
    assert "no longer part" in (await tap(club, "3: 1-0", desk, ok=False)).text
    await club.press(boards[4][0], "4: 1-0", desk, ok=False)
    assert [(await club.results())[board] for board in (3, 4)] == [None, None]


async def test_two_games_a_pairing_and_a_decider(club):
    await club.start(2, "format=knockout games=2")
    desk = await tap(club, "1/2: 1-0", await club.do("/desk"))
    desk = await tap(club, "1/1: 1-0", desk)
    assert "1 game to go." in desk.text
    desk = await tap(club, "1/3: 0-1", desk)
    assert "Finish" in desk.buttons
    game = await tap(club, "1/3: …", desk)
    assert "✓ 0-1" in game.buttons


async def test_bughouse_has_a_row_for_a_match_and_knows_the_partners(club):
    await club.start(8, "format=bughouse")
    desk = await club.do("/desk")
    assert "boards 3 and 4" in desk.text
    await tap(club, "1: 0-1", desk)
    tournament = await club.tournament()
    await club.do(f"/desk {tournament.name(tournament.state.rounds[0].games[1].partners[1])} won")
    assert await club.results() == {1: "0-1", 3: "0-1"}


@pytest.mark.parametrize("start", ["/result ", "/desk ", ""])
async def test_typed_slips(school, start):
    boards = await school.boards()
    for text in (
        "9 1-0",
        "6 1, 7 0, 8 =",
        "Yusuf Chen won",
        f"{boards[10][1]} won, {boards[11][0]} drew",
        f"{boards[12][0]} lost\n{boards[13][0]} won",
    ):
        await school.do(start + text, chat=PRIVATE)
    found = {board: result for board, result in (await school.results()).items() if result}
    assert found.pop(1) == ("1-0" if boards[1][0] == "Yusuf Chen" else "0-1")
    half = "1/2-1/2"
    assert found == {
        6: "1-0",
        7: "0-1",
        8: half,
        9: "1-0",
        10: "0-1",
        11: half,
        12: "0-1",
        13: "1-0",
    }

    async def refusal(text):
        return await school.refused(ORGANISER, start + text, chat=PRIVATE)

    assert "already recorded" in (await refusal("Yusuf Chen won")).text
    assert "has a result already" in (await refusal("Yusuf Chen lost")).text
    assert "no board 40" in (await refusal("14 1, 40 0")).text
    assert "cannot read" in (await refusal("14 1, 15 x")).text
    which = await refusal("Yusuf won")
    assert len(which.buttons) == 4
    await school.press(ORGANISER, next(iter(which.buttons)), which, chat=PRIVATE)
    assert (await school.results())[2]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *(
            (each, "6:1-0 7:0-1 8:1/2-1/2")
            for each in ("6 1 7 0 8 ½", "6: 1\n7: 0\n8=", "6. 1; 7 0-1; 8 0,5")
        ),
        ("12 0,5 1", "12:0-1 5:1-0"),
        ("6 1, 7", ""),
        ("6 2", ""),
        ("0 1", ""),
    ],
)
def test_points_by_board(text, expected):
    assert " ".join(f"{t.board}:{t.outcome}" for t in outcomes.read_points(text)) == expected


async def test_the_buttons_of_result_and_pair_lead_on(school):
    for line, board in (("/result", 1), ("/pair", 2)):
        missing = await school.refused(ORGANISER, line)
        assert f"{board + 3}: 1-0" in (await tap(school, f"{board}: 1-0", missing)).buttons
    typed = await school.do("/result 3 0")
    assert "19 games to go" in (await school.press(ORGANISER, "Result desk", typed)).text


async def test_a_players_numbers_are_no_slips(club):
    boards = await club.start(4)
    white = boards[1][0]
    assert "cannot read “1 0”" in (await club.refused(white, "/result 1 0")).text
    asked = await club.refused(white, "2 1-0", chat=private_chat(white))
    assert "board 1: you have White" in asked.text


async def test_a_mention_names_the_game(club):
    await club.do("/new Open")
    people = {n: Sender(str(100 + i), n, username=f"player_{i}") for i, n in enumerate(GIVEN[:6])}
    for sender in people.values():
        await club.say(sender, "/register 1500")
    await club.do("/pair")
    boards = await club.boards()

    def naming(name):
        word = f"@{people[name].username}"
        return word, {"mentioned": (Sender(word, word, username=word[1:]),)}

    word, more = naming(boards[1][0])
    await club.say(people[boards[1][1]], f"/result I beat {word}", **more)
    word, more = naming(boards[2][1])
    assert (
        "only your own game"
        in (await club.refused(people[boards[1][1]], f"/result {word} 1-0", **more)).text
    )
    await club.do(f"/result {word} 1-0", **more)
    word, more = naming(boards[3][1])
    await club.do(f"{word} won", chat=PRIVATE, **more)
    assert await club.results() == {1: "0-1", 2: "1-0", 3: "0-1"}


async def test_assent_without_a_past_tense_is_no_report(club):
    white = (await club.start(4))[1][0]
    for text in ("ok draw", "yes I win", "Okay, a draw", "yes 1-0"):
        assert "I won" in (await club.refused(white, text, chat=private_chat(white))).buttons
    await club.say(white, "ok, I won", chat=private_chat(white))
    assert (await club.results())[1] == "1-0"


async def test_the_desk_covers_an_events_sections_or_one(club):
    await club.do('/new Juniors sections="Open, U1820" rounds=3')
    await club.do(
        "/add " + ", ".join(f"{name} {2000 - 50 * n}" for n, name in enumerate(GIVEN[:8]))
    )
    await club.do("/pair")
    assert "U1820: 2 to go" not in (await club.do("/desk tournament=Open")).text
    desk = await club.do("/desk")
    assert "U1820: 2 to go" in desk.text
    desk = await tap(club, "2: ½", await tap(club, "1: 1-0", desk))
    desk = await tap(club, "U1820 ›", desk)
    assert "Open: all in" in desk.text
    await club.do("/undo")
    which = await club.refused(ORGANISER, "/desk 2 draw")
    await club.press(ORGANISER, "Open", which)
    await club.do("U1820 1 0", chat=PRIVATE)
    desk = await tap(club, "2: 1-0", desk)
    await club.press(ORGANISER, "Pair round 2", desk)
    assert [(await club.tournament(n)).state.round_number for n in (2, 3)] == [2, 2]
