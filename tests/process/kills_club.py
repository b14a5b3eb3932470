"""What is played between the cups of `kills.py`: sections, teams, arranged times and ratings."""

from collections import Counter

from engine.tournament.events.arranging import TimeAgreed, TimesOffered
from tests.helpers.invariants import check_derived_rows_equal_a_rebuild

FIELD = "Sample A 2000, Sample B 1900, Sample M 1500, Sample N 1400"
RESULTS = ("1-0", "0-1", "1/2-1/2")


class ClubEvents:
    """Every command here is sent once, on Telegram, so it must take effect exactly once."""

    def __init__(self, season):
        self.season = season
        # By title, the result of each board.
        self.results = {}
        self.members = {}

    async def send(self, command, **options):
        await self.season.send(command, repeatable=False, **options)

    async def play(self, number):
        await self._add_member(f"Sample Member {number}", 1000 + number, str(1900 + number))
        await self._play_sections(f"Open {number}")
        await self._play_match(f"Match {number}")

    async def _add_member(self, name, rating, born):
        await self.send("members", add=name)
        await self.send("members", member=name, born=born)
        await self.send("ratings", member=name, rating=rating, speed="standard")
        self.members[name] = rating, born

    async def _play_sections(self, title):
        await self.send("new", name=title, sections="Top, U1600", rounds=1)
        await self.send("add", names=FIELD)
        await self.send("pair")
        for section in "Top", "U1600":
            await self._enter_results(f"{title} · {section}", 1)
        await self.send("finish")

    async def _play_match(self, title):
        first, second = self.season.on_telegram[:2]
        await self.send("new", name=title, format="team-round-robin", boards=2)
        for player in first, second:
            await self.send("register", rating=1700, sender=player)
        await self.send("team", name="Herons", players=f"{first.name}, Sample M")
        await self.send("team", name="Owls", players=f"{second.name}, Sample N")
        await self.send("pair")
        await self.send("when", time="tomorrow 19:00", sender=first)
        await self.send("when", time="tomorrow 19:00", sender=second)
        await self._enter_results(title, 2)
        await self.send("finish")

    async def _enter_results(self, title, boards):
        self.results[title] = [self.season.random.choice(RESULTS) for _ in range(boards)]
        for board, result in enumerate(self.results[title], 1):
            await self.send("result", outcome=result, board=board, tournament=title)

    async def audit(self, database, played):
        outcome = self.season.outcome
        events = [each for each in played if each.state.players]
        assert [each.title for each in events] == list(self.results)
        for event in events:
            found = [game.counted and game.counted.value for game in event.state.games()]
            kinds = Counter(type(e) for action in event.log.actions for e in action.events)
            times = {kinds[TimesOffered], kinds[TimeAgreed]}
            if not event.state.final or found != self.results[event.title]:
                outcome.lost.append(event.title)
            if times != {int(event.rules.by_teams)}:
                (outcome.doubled if max(times) > 1 else outcome.lost).append(event.title)
        for name, expected in self.members.items():
            rows = await database.read(_RATINGS_SET, name)
            if [tuple(row) for row in rows] != [expected]:
                (outcome.doubled if len(rows) > 1 else outcome.lost).append(name)
        await database.run(check_derived_rows_equal_a_rebuild)


_RATINGS_SET = """SELECT rating_adjustments.rating, born FROM members
    LEFT JOIN rating_adjustments ON member = members.id WHERE name = ?"""
