"""The main job, from the plan to the winner, on both platforms at once."""

import asyncio

from tests.stories.hall import NAMES, Hall, board_of, latest, opponent, week


async def test_a_championship_of_five_rounds_and_eleven_players(club):
    hall, olga, omar = Hall(club), club.olga, club.omar
    plan = await olga.say("/rounds 11 G/30 d5 weekend")
    assert "11 players" in plan.text and "It fits: a Swiss of 5 rounds" in plan.text
    await olga.say("/new Championship")
    for name in NAMES[:8]:
        assert f"{name} is in Championship" in (await hall.arrive(name).press("Join")).text
    await omar.say("/add Ivo 1500, Jo 1400, Kai 1300")
    await olga.say("/pair")
    assert "Round 1 of 5" in hall.post(week(1)) and len(hall.boards(week(1))) == 5
    assert "board 5" in (await omar.say("/pair")).text

    for number, trouble in enumerate((None, dispute, slip, restart, None), 1):
        hall.score_byes(week(number))
        await hall.play(week(number), but=await trouble(hall, week(number)) if trouble else ())
        assert "All results are in" in hall.post(week(number))
        assert await hall.standings() == hall.points
        if number < 5:
            await both_press(club, f"Pair round {number + 1}")
            assert (await club.tournament()).state.round_number == number + 1

    await omar.press("Finish")
    assert "The winner is Ada!" in hall.post("Championship is over")
    assert hall.points["Ada"] == 5 and hall.points.total() == 30
    assert max(hall.met.values()) == 1
    for posts in (club.discord_posts(), club.telegram_posts()):
        assert sum(" · Round " in note.text for note in posts) == 5
    assert not any(member.inbox() for member in club.members)


async def both_press(club, label):
    await asyncio.gather(club.omar.press(label), club.olga.press(label))


def game_across_platforms(hall, heading):
    return next(
        sorted(names)
        for names in hall.boards(heading).values()
        if {hall[name].platform for name in names if name in hall.members}
        == {"discord", "telegram"}
    )


async def dispute(hall, heading):
    club, boards = hall.club, hall.boards(heading)
    winner, loser = game_across_platforms(hall, heading)
    await hall.tap(loser, "I won", heading)
    await club.wait(minutes=5)
    assert f"beat {winner}" in hall[winner].pings()[-1].text
    await hall[winner].press("Dispute")

    assert all("is disputed" in each.pings()[-1].text for each in (club.olga, club.omar))
    assert "(disputed)" in (await club.olga.say("/pair")).text
    ruling = "1-0" if boards[board_of(boards, winner)][0] == winner else "0-1"
    bystander = next(name for name in hall.members if name not in (winner, loser))
    await hall[bystander].press(ruling)
    assert "disputed" in hall.post(heading)
    await club.omar.press(ruling)
    assert f"beat {loser}" in latest(club.discord_posts(), "The dispute is over").text
    hall.score(winner)
    return [winner]


async def slip(hall, heading):
    before = hall.post(heading)
    name = next(name for name in ("Ada", "Cleo") if f" {name}" in before.partition("Bye")[0])
    echo = await hall.tap(name, "I lost", heading)
    assert f"beat {name}" in echo.text and opponent(hall.boards(heading), name) in echo.text
    assert hall.post(heading) != before
    await hall[name].press("Undo")
    assert hall.post(heading) == before
    return []


async def restart(hall, heading):
    posts = hall.club.discord_posts(), hall.club.telegram_posts()
    await hall.club.restart()
    assert (hall.club.discord_posts(), hall.club.telegram_posts()) == posts
    return []
