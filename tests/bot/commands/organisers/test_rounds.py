import asyncio

import pytest

from engine.tournament.settings import FormatName
from tests.club import ORGANISER, bare


@pytest.mark.parametrize(
    ("line", "title", "format_", "rounds", "time"),
    [
        ("Club Championship 2031", "Club Championship 2031", "swiss", None, None),
        ("Week 12", "Week 12", "swiss", None, None),
        ('"Spring Open" 5', "Spring Open", "swiss", 5, None),
        ("Spring Open swiss 5 G/30 d5", "Spring Open", "swiss", 5, "G/30 d5"),
        ("Blitz 7 3+2", "Blitz", "swiss", 7, "G/3 +2"),
        ("Cup KNOCKOUT", "Cup", "knockout", None, None),
        ("Winter Knockout", "Winter Knockout", "knockout", None, None),
        ("Knockout", "Knockout", "knockout", None, None),
        ("League double round robin", "League", "double-round-robin", None, None),
        ("name=League Format=Round_Robin", "League", "round-robin", None, None),
    ],
)
async def test_natural_forms_of_new(club, line, title, format_, rounds, time):
    await club.do(f"/new {line}")
    tournament = await club.tournament()
    settings = tournament.state.settings
    assert (tournament.title, settings.format, settings.rounds, settings.time) == (
        title,
        format_,
        rounds,
        time,
    )


@pytest.mark.parametrize(
    ("line", "cause", "next_step"),
    [
        ("/stadings", "Did you mean /standings?", "/help lists"),
        ("/rename Ada Adele", "Did you mean /player?", "/help lists"),
        ("/exit", "There is no command /exit. /help", "/standings is one"),
        ("/new", "needs “name”", "For example: /new Club championship"),
        ("/new Cup format=ladder", "Choose from swiss", "For example: /new Club championship"),
        ("/new Cup rounds=0", "1–99", "For example: /new Club championship"),
        ("/new Cup time=soon", "cannot read “soon”", "Write it like G/30 d5"),
        ("/new Cup colour=red", "no option “colour”", "For example: /new Club championship"),
        ('/new "Cup', "never closed", "For example: /new Club championship"),
        ("/settings points=1-2-3", "A win must score more", "as in points=3-1-0"),
        (
            "/settings tiebreaks=astrology",
            "no tie-break called “astrology”",
            "such as Buchholz",
        ),
        ("/withdraw Zed", "No player is called “Zed”", "/standings lists the names"),
        ("/add Zed 99999", "“99999” is not a rating", "from 100 to 3500, like 1850"),
        ("/register " + "x" * 65, "1 to 64", "as in /register Ada Lovelace 1850"),
        ("/pair", "at least 2 players", "Players join with /register"),
        ("/pair soon", "“soon”", "For example: /pair"),
        ("/result 1-0 1", "No round has been paired", "starts round 1 with /pair"),
        ("/standings first", "whole number", "For example: /standings 3"),
    ],
)
async def test_bad_input_names_the_cause_and_the_next_step(club, line, cause, next_step):
    await club.open(1)
    refusal = await club.refused(ORGANISER, line)
    assert cause in refusal.text
    assert next_step in refusal.text
    assert refusal.reply.private


async def test_rounds_default_to_the_planners_advice_when_round_one_is_paired(club):
    await club.start(11)
    assert "Round 1 of 5" in club.posts().text
    assert "Tie-breaks: Buchholz Cut 1" in club.posts().text


async def test_two_organisers_pressing_at_once_make_one_round(club):
    await club.do("/new Big")
    await club.do("/add " + "\n".join(f"Player {n}" for n in range(1, 81)))
    club.platform.admins.add("Otto")

    replies = await asyncio.gather(club.attempt(ORGANISER, "/pair"), club.attempt("Otto", "/pair"))

    assert sorted(reply.ok for reply in replies) == [False, True]
    assert (await club.state()).round_number == 1


async def test_an_entry_made_while_a_big_field_is_paired_is_not_lost(club):
    await club.do("/new Big")
    await club.do("/add " + "\n".join(f"Player {n}" for n in range(1, 80)))

    await asyncio.gather(club.do("/pair"), club.say("Ada", "/register"))

    assert 80 in (await club.state()).start.order


async def test_a_redelivered_update_is_applied_once_even_after_a_restart(club):
    await club.do("/new Test")
    update = club.update(ORGANISER, "/add Ada")
    first, second = await asyncio.gather(club.app.handle(update), club.app.handle(update))
    await club.restart()

    assert [first is None, second is None, await club.app.handle(update) is None] == [
        False,
        True,
        True,
    ]
    assert len((await club.state()).players) == 1


async def test_a_preview_tells_nobody_and_publishes_exactly_that_draft(club):
    await club.open(7, "first_round=random")
    draft = await club.do("/pair preview")
    assert "Round 1 of" not in club.posts().text
    await club.say("Lale", "/register")

    fresh = await club.press(ORGANISER, "Publish", draft, ok=False)
    await club.press(ORGANISER, "Publish", fresh)

    for board, (white, black) in (await club.boards()).items():
        assert f"{board}. {white} – {black}" in bare(fresh.text)
    assert "already paired" in (await club.press(ORGANISER, "Publish", fresh, ok=False)).text


async def test_a_swap_tells_only_those_moved_and_says_so_in_why(club):
    boards = await club.start(6)

    await club.do(f"/board swap {boards[1][1]} {boards[2][1]}")
    assert sorted(club.posts().pings) == sorted(boards[1] + boards[2])
    await club.do("/board colours 3")

    assert await club.boards() == {
        1: (boards[1][0], boards[2][1]),
        2: (boards[2][0], boards[1][1]),
        3: boards[3][::-1],
    }
    assert "by hand" in (await club.say(boards[1][0], "/why")).text


async def test_two_stranded_players_are_paired_and_a_rematch_needs_confirming(club):
    first = await club.start(6)
    await club.play_round()
    await club.do("/pair")

    question = await club.refused(ORGANISER, f"/board pair {first[1][0]}, {first[1][1]}")
    assert "already met in round 1" in question.text
    await club.press(ORGANISER, "Yes, change it", question)

    assert first[1] in (await club.boards()).values()
    assert len(await club.boards()) == 2


async def test_rounds_are_added_and_dropped_after_the_start_and_announced(club):
    await club.start(8, "rounds=1")
    await club.play_round()

    await club.press(ORGANISER, "Add round 2", await club.refused(ORGANISER, "/pair"))
    await club.do("/pair")
    await club.do("/settings tiebreaks=classic")

    assert "2 rounds" in club.posts().text
    assert "The rules have changed:\nTie-breaks: Buchholz without bye points" in club.posts().text
    assert "cannot be fewer rounds" in (await club.refused(ORGANISER, "/settings rounds=1")).text
    refusal = await club.refused(ORGANISER, "/settings format=knockout")
    assert "“format” cannot change" in refusal.text


async def test_with_no_pairing_left_it_offers_rematches_or_the_finish(club):
    await club.start(2, "rounds=2")
    await club.play_round()

    refusal = await club.refused(ORGANISER, "/pair")
    assert "Finish" in refusal.buttons
    await club.press(ORGANISER, "Allow rematches", refusal)
    await club.play_round()
    await club.do("/finish")

    assert "share first place" in club.posts().text


async def test_a_small_field_is_advised_a_round_robin(club):
    await club.open(5)
    await club.press(ORGANISER, "Make it a round robin", await club.do("/status"))
    assert (await club.state()).settings.format is FormatName.ROUND_ROBIN


async def test_why_adds_up_the_deciding_tiebreak(club):
    await club.open(8, "rounds=3 tiebreaks=buchholz")
    for result in (
        "1-0 1, 1-0 2, = 3, 0-1 4",
        "1-0 1, = 2, 0-1 3, 1-0 4",
        "= 1, 1-0 2, 1-0 3, = 4",
    ):
        await club.do("/pair")
        await club.do(f"/result {result}")
    tournament, points = await club.tournament(), await club.points()
    rows = tournament.rules.standings(tournament.state).rows
    row = next(a for a in rows for b in rows if a.points == b.points and a.rank < b.rank)
    name = tournament.name(row.players[0])

    why = (await club.say(name, "/why")).text

    for number in (1, 2, 3):
        pair = next(pair for pair in (await club.boards(number)).values() if name in pair)
        opponent = pair[pair[0] == name]
        assert f"Round {number}, {opponent}: {points[opponent]:g}" in why
    assert f"That makes {float(row.values[0]):g}." in why


async def test_standings_fit_a_phone_and_are_paged(club):
    await club.do("/new Big")
    await club.do("/add " + "\n".join(f"Maximiliana Wolfeschlegelstein {n}x" for n in range(50)))
    await club.do("/pair")
    await club.do("/result = 1")

    first = await club.say("Ada", "/standings")
    second = await club.press("Ada", "2/2 ›", first)

    tables = [page.messages[0].blocks[0].lines for page in (first, second)]
    assert [len(lines) - 1 for lines in tables] == [40, 10]
    assert max(len(line) for lines in tables for line in lines) <= 34
    assert second.reply.replaces


async def test_the_planner_uses_the_current_field_and_opens_its_plan(club):
    await club.open(12)

    plan = await club.do("/rounds G/30 d5 weekend")
    assert "12 players" in plan.text
    assert "12 → 6 → 3 → 2 → 1" in (await club.press("Ada", "Show the working", plan)).text
    for label in "Open a 5-round tournament", "No date yet", "Weekend Open, March 2031":
        plan = await club.press(ORGANISER, label, plan)

    settings = (await club.state()).settings
    assert (settings.rounds, settings.time) == (5, "G/30 d5")


async def test_settings_are_named_as_they_are_typed(club):
    await club.start(4)
    await club.do("/settings byes=1")

    assert (
        "“points” cannot change" in (await club.refused(ORGANISER, "/settings points=3-1-0")).text
    )
    assert "Settings changed: byes." in (await club.do("/history")).text


async def test_a_keizer_announces_its_values(club):
    await club.open(4, "keizer top_value=50 shares=1/2,2/3,1/3,0")
    assert "First place is worth 50" in club.posts().text
    assert "1/2 for a bye" in club.posts().text
