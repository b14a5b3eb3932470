"""A seven-week championship on both platforms, with no organiser's command after set-up."""

from collections import Counter
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from engine.tournament.events.play import RoundPaired
from tests.both_platforms import BothPlatforms

BUDAPEST = ZoneInfo("Europe/Budapest")
# The clocks go forward on 30 March, between rounds 2 and 3.
TUESDAYS = [datetime(2031, 3, 18, 19, tzinfo=BUDAPEST) + timedelta(weeks=n) for n in range(7)]
NAMES = ["Ada", "Ben", "Cleo", "Dev", "Ece", "Feri", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lale"]
KINDS = {
    "has been paired": "question",
    "of 7": "round",
    "After round": "standings",
    "no result yet": "reminder",
    "is over": "podium",
    "New here?": "rating",
}


async def until(club, moment):
    await club.wait(seconds=(moment - club.clock.now()).total_seconds())


def kinds(notes):
    return Counter(next((k for t, k in KINDS.items() if t in n.text), n.text) for n in notes)


async def test_seven_weeks_through_a_clock_change_and_two_restarts(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        await club.olga.say("/club timezone=Europe/Budapest")
        await club.olga.say("/new Championship rounds=7")
        await club.olga.say('/schedule start="2031-03-18 19:00" every=week autopilot=yes')
        earlier = len(club.discord_posts()), len(club.telegram_posts())
        joins = (club.on_discord, club.on_telegram)
        members = {name: joins[n % 2](name) for n, name in enumerate(NAMES)}
        for member in members.values():
            await member.press("Join")
        ada, ben = members["Ada"], members["Ben"]
        await ada.say("/me messages=yes")
        await ben.say("/me messages=yes", private=True)
        opted_in = {member: len(member.inbox()) for member in (ada, ben)}
        forgetful = []

        for number, tuesday in enumerate(TUESDAYS, 1):
            await until(club, tuesday - timedelta(hours=46))
            await members["Cleo"].press("Yes")
            if number == 4:
                await members["Kai"].press("Away")
                await members["Lale"].press("Away")
            await until(club, tuesday - timedelta(minutes=1))
            if number == 3:
                await club.restart()
            await until(club, tuesday)
            tournament = await club.tournament()
            games = tournament.state.rounds[number - 1].games
            assert len(games) == (5 if number == 4 else 6)
            boards = [[members[tournament.name(p)] for p in game.players] for game in games]
            if number == 5:
                forgetful = next(board for board in boards if not opted_in.keys() & board)
            for board in boards:
                if board is not forgetful:
                    await board[1].press("I lost")
            if number == 5:
                await club.restart()
                await until(club, tuesday + timedelta(days=3, hours=12))
                await forgetful[1].press("I lost")
        await club.wait(minutes=15)

        tournament = await club.tournament()
        assert tournament.state.final
        actions = tournament.log.actions
        pairings = [a for a in actions if any(isinstance(e, RoundPaired) for e in a.events)]
        assert [(a.at.astimezone(BUDAPEST), a.by) for a in pairings] == [
            (tuesday, None) for tuesday in TUESDAYS
        ]
        assert [a.number for a in actions if a.by == actions[0].by] == [1, 2]

        groups = club.discord_posts()[earlier[0] :], club.telegram_posts()[earlier[1] :]
        for platform, posts in zip(("discord", "telegram"), groups, strict=True):
            reminded = any(member.platform == platform for member in forgetful)
            expected = Counter(question=7, round=7, standings=6, podium=1, reminder=int(reminded))
            # On Discord each newcomer is asked in private, and on Telegram all in one post.
            expected["rating"] = int(platform == "telegram")
            assert kinds(posts) == +expected
        for member in members.values():
            assert len(member.pings()) == (member in forgetful)
            private = member.inbox()[opted_in.get(member, 0) :]
            assert len(private) == (7 if member in opted_in else 0)
