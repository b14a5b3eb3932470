"""One whole event in each format, with players on both platforms."""

import re
from collections import Counter

from tests.stories.hall import NAMES, Hall, latest, week


async def opened(club, line, players):
    hall = Hall(club)
    await club.olga.say(line)
    await hall.register(NAMES[:players])
    return hall


def matches_in(text):
    return re.findall(r"^(.+) against (.+):$", text, re.M)


async def test_a_knockout_with_a_replay_a_correction_and_a_third_place(club):
    hall = await opened(club, "/new Cup knockout third_place=yes", 5)
    await club.omar.say("/pair")
    assert "Straight through: Ada, Ben, Cleo" in hall.post("Quarter-finals")
    white, black = hall.boards("Quarter-finals")[1]
    await hall["Dev"].press("Draw")
    assert f"replay: {black} (White) against {white}" in hall["Ece"].pings()[-1].text
    assert "only just come up" in (await hall["Ece"].press("I lost")).text
    await hall["Ece"].press("Yes, game 2 is over")

    await club.olga.press("Pair round 2")
    await hall.play("Semi-finals")
    await club.omar.press("Pair round 3")
    assert [set(names) for names in hall.boards("Final").values()] == [
        {"Ada", "Ben"},
        {"Cleo", "Dev"},
    ]
    assert "For third place:\n2. " in hall.post("Final")
    await hall["Ben"].press("I lost")

    question = await club.omar.say("/result win player=Cleo round=2")
    assert question.buttons == ["Yes, change it"] and "Ada" in question.text
    await club.omar.press("Yes, change it")
    assert [set(names) for names in hall.boards("Final").values()] == [
        {"Ada", "Cleo"},
        {"Ben", "Dev"},
    ]
    await hall.play("Final")
    assert "Ada ✓" in (await hall["Ben"].say("/standings")).text.partition("\nFinal")[2]
    await club.olga.press("Finish")
    assert "🥇 Ada\n🥈 Cleo\n🥉 Ben" in hall.post("Cup is over")


async def test_bughouse_in_fixed_pairs(club):
    hall = await opened(club, "/new Bughouse bughouse system=round-robin", 8)
    await hall["Ada"].say("/partner Ben team=Anvils")
    assert "Ada and Ben are a team" in (await hall["Ben"].press("Accept")).toast
    for number in (1, 2, 3):
        await club.omar.say("/pair")
        for teams in matches_in(hall.post(week(number))):
            winners = min(teams)
            await hall.tap(
                "Ben" if winners == "Anvils" else winners.split()[0], "I won", week(number)
            )
        assert hall.post(week(number)).count(" · 1-0") == 2

    assert await hall.standings() == {
        "Anvils": 3,
        "Cleo & Hana": 2,
        "Dev & Gus": 1,
        "Ece & Feri": 0,
    }
    await club.olga.press("Finish")
    assert "The winner is Anvils!" in hall.post("Bughouse is over")


async def test_bughouse_with_rotating_partners(club):
    hall = await opened(club, "/new Mixer bughouse partners=rotating rounds=5", 5)
    teams, resting = Counter(), []
    for number in range(1, 6):
        await club.olga.say("/pair")
        [match] = matches_in(hall.post(week(number)))
        winners, losers = sorted(sorted(team.split(" & ")) for team in match)
        teams.update([tuple(winners), tuple(losers)])
        resting += set(hall.members) - {*winners, *losers}
        await hall.tap(losers[1], "I lost", week(number))
        hall.score(*winners, resting[-1])

    assert sorted(resting) == NAMES[:5] and len(teams) >= 8
    assert await hall.standings() == hall.points


async def test_a_keizer_ladder(club):
    hall = await opened(club, "/new Ladder keizer rounds=2", 5)
    await hall["Ben"].say("/bye")
    await club.omar.say("/pair")
    assert [set(names) for names in hall.boards(week(1)).values()] == [
        {"Ada", "Cleo"},
        {"Dev", "Ece"},
    ]
    await hall.tap("Cleo", "I won", week(1))
    await hall.tap("Dev", "Draw", week(1))
    # The values run from 8 down to 4; each player has their own and what they won of others'.
    assert await hall.standings() == {"Cleo": 14, "Ben": 9.33, "Ada": 8, "Dev": 7, "Ece": 6.5}

    await hall["Ece"].say("/bye")
    await club.olga.press("Pair round 2")
    assert [set(names) for names in hall.boards(week(2)).values()] == [
        {"Ben", "Cleo"},
        {"Ada", "Dev"},
    ]
    await hall.tap("Ben", "I lost", week(2))
    await hall.tap("Ada", "I won", week(2))
    await club.omar.press("Finish")
    assert "The winner is Cleo!" in hall.post("Ladder is over")


async def test_a_blitz_night_with_two_games_a_pairing(club):
    hall = await opened(club, "/new Blitz swiss 3 3+2 games=2", 9)
    for number in (1, 2, 3):
        await club.omar.say("/pair")
        for board, (white, black) in hall.boards(week(number)).items():
            if board == 1:
                await hall.tap(black, "Game 1: I lost", week(number))
                await hall.tap(white, "Game 2: Draw", week(number))
            else:
                await club.olga.say(f"/result 1.5-0.5 {board}")
            hall.score(white, points=1.5)
            hall.score(black, points=0.5)
        assert hall.post(week(number)).count(" · 1-0, ½-½") == 4
        hall.score(re.search(r"Bye: (\w+) \(2 points\)", hall.post(week(number)))[1], points=2)

    assert await hall.standings() == hall.points and hall.points.total() == 30


async def test_a_play_off_between_tied_leaders(club):
    hall = await opened(club, "/new League round-robin", 2)
    await club.olga.say("/pair")
    await hall.tap("Ada", "Draw", week(1))
    await club.olga.press("Finish")
    assert "share first place" in hall.post("League is over")

    assert "Join" not in (await club.omar.say("/playoff decider=armageddon")).buttons
    await hall.arrive("Cleo").say("/register")
    assert len((await club.tournament()).state.players) == 2
    await club.omar.say("/pair")
    await hall["Ben"].press("Draw")
    armageddon = latest(hall["Ada"].pings(), "Armageddon decides")
    black = re.search(r"against (\w+),", armageddon.text)[1]
    await club.wait(minutes=9)
    await hall["Ada"].press("Draw", armageddon)
    await club.olga.press("Finish")
    assert f"The winner is {black}!" in hall.post("League play-off is over")
