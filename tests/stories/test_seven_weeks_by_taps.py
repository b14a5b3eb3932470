"""A weekly championship on both platforms, from the greeting to the podium, with no command typed.

The clock starts on Monday 10 March 2031, at 12:00 UTC. Run with `-s` to see the counts.
"""

from collections import Counter
from datetime import UTC, datetime, timedelta

from tests.both_platforms import BothPlatforms, Member

FIRST_ROUND = datetime(2031, 3, 11, 18, tzinfo=UTC)
RATINGS = ("2200", "2000", "1800", "1600", "1400", "1200", "1000", "800")
NAMES = ("Ada", "Ben", "Cleo", "Dev", "Ece", "Feri", "Gus", "Hana")
ON_TELEGRAM = ("Cleo", "Ece", "Feri", "Hana")


class Season:
    def __init__(self, club):
        self.club = club
        self.taps = Counter()
        self.players = {
            name: club.on_telegram(name) if name in ON_TELEGRAM else club.on_discord(name)
            for name in NAMES
        }

    async def tap(self, member, *labels, on=None):
        """Without `on`, each later button is on the message that the one before brought up."""
        for label in labels:
            self.taps[member.name] += 1
            answer = await member.press(label, on)
            on = None
        return answer

    async def tap_privately(self, member, *labels):
        for label in labels:
            answer = await self.tap(member, label, on=member.inbox()[-1])
        return answer

    async def until(self, week, **later):
        moment = FIRST_ROUND + timedelta(weeks=week - 1, **later)
        # A day at a time, so that the autopilot skips none of its posts.
        while (left := moment - self.club.clock.now()) > timedelta():
            await self.club.wait(seconds=min(left, timedelta(days=1)).total_seconds())

    async def begin(self, week):
        """Returns each board's players, the stronger first, as colours are drawn by lot."""
        await self.until(week, minutes=1)
        cup = await self.club.tournament()
        assert cup.state.round_number == week
        games = cup.state.rounds[-1].games
        boards = (sorted(map(cup.name, game.players), key=NAMES.index) for game in games)
        return [[self.players[name] for name in board] for board in boards]

    async def report(self, member, label, week):
        [*_, post] = (note for note in member.sees() if f"Round {week} of 7" in note.text)
        return await self.tap(member, label, on=post)

    async def favourites_win(self, boards, week):
        for favourite, _ in boards:
            await self.report(favourite, "I won", week)

    async def game(self, week, board):
        return (await self.club.tournament()).state.rounds[week - 1].games[board]


def across_platforms(boards):
    """Returns the place of a board across the platforms, and its players, Telegram's first."""
    place = next(n for n, (a, b) in enumerate(boards) if a.platform != b.platform)
    return place, *sorted(boards[place], key=lambda each: each.platform, reverse=True)


async def test_seven_weeks_in_which_nobody_types_a_command(tmp_path, monkeypatch):
    async with BothPlatforms(tmp_path / "club.db") as club:
        monkeypatch.delattr(Member, "say")
        season, olga = Season(club), club.olga
        before = len(club.discord_posts()), len(club.telegram_posts())

        await season.tap(olga, "Set up", "Weekly championship")
        await olga.type("Club championship", "Szeged", "Tuesday 19:00")
        await season.tap(olga, "60 min + 30 s a move", "7 rounds", "Open it")
        setting_up = season.taps["Olga"]

        for member, rating in zip(season.players.values(), RATINGS, strict=True):
            join = "Join" if member.platform == "discord" else "Join, with private messages"
            await season.tap(member, join, rating)

        # Week 1: a time is agreed by taps, between a player on Telegram and one on Discord.
        boards = await season.begin(1)
        place, offering, agreeing = across_platforms(boards)
        await season.report(offering, "Suggest a time", 1)
        await season.tap_privately(offering, "Thu 13 Mar", "19:00", "Send")
        await season.tap(agreeing, "Agree: Thu 13 Mar 19:00")
        await season.until(1, days=2, minutes=-59)
        assert all("starts soon" in each.inbox()[-1].text for each in boards[place])
        await season.favourites_win(boards, 1)

        # Week 2: a time is typed into the bot's own box, and the bot restarts in between.
        boards = await season.begin(2)
        _, agreeing, offering = across_platforms(boards)
        await season.report(offering, "Suggest a time", 2)
        await season.tap(offering, "Type a time")
        await offering.type("fri 8pm or sat 10am")
        await club.restart()
        await season.tap_privately(agreeing, "Agree: Sat 22 Mar 10:00")
        assert "Sat 22 Mar 10:00" in club.telegram_posts()[-1].text
        await season.favourites_win(boards, 2)

        # Week 3: a game is postponed, and played in week 4.
        boards = await season.begin(3)
        late, asking, granting = across_platforms(boards)
        await season.report(asking, "Suggest a time", 3)
        await season.tap_privately(asking, "Ask to postpone")
        await season.tap(granting, "Agree to postpone")
        assert (await season.game(3, late)).postponed
        await season.favourites_win(boards[:late] + boards[late + 1 :], 3)

        # Week 4: the clocks have changed, and somebody does not turn up on board 1.
        await season.until(4, hours=-1, minutes=1)
        assert (await club.tournament()).state.round_number == 4
        boards = await season.begin(4)
        await season.report(asking, "Draw", 3)
        await season.report(boards[0][0], "Opponent didn't show", 4)
        assert (await season.game(3, late)).counted.value == "1/2-1/2"
        assert (await season.game(4, 0)).counted.is_forfeit
        await season.favourites_win(boards[1:], 4)

        # Week 5: two players are away.
        await season.until(5, days=-1)
        for name in "Gus", "Hana":
            await season.tap(season.players[name], "Away")
        boards = await season.begin(5)
        assert {each.name for board in boards for each in board} == set(NAMES[:6])
        await season.favourites_win(boards, 5)

        # Week 6: both claim the win, and the organiser rules.
        boards = await season.begin(6)
        await season.favourites_win(boards, 6)
        await season.report(boards[0][1], "I won", 6)
        assert (await season.game(6, 0)).counted is None
        await season.tap(olga, "½-½")
        assert (await season.game(6, 0)).counted.value == "1/2-1/2"

        await season.favourites_win(await season.begin(7), 7)
        await club.wait(minutes=20)
        assert (await club.tournament()).state.final
        posts = club.discord_posts()[before[0] :], club.telegram_posts()[before[1] :]
        assert all("Club championship is over" in each[-1].text for each in posts)

        players_taps = season.taps.total() - season.taps["Olga"]
        print(f"taps: {dict(season.taps)}; group posts: {[len(each) for each in posts]}")
        assert (setting_up, season.taps["Olga"], players_taps) == (5, 6, 57)
        assert [len(each) for each in posts] == [23, 23]
