"""Seeded tournaments, played through the bot's own commands."""

from random import Random

from engine.decisions.consistency import check
from engine.decisions.rounds import rounds_left

PENALTIES = ["1/2-0", "0-1/2", "0-0"]
RESULTS = ["1-0"] * 7 + ["0-1"] * 6 + ["1/2-1/2"] * 5 + ["+-", "-+", "--"] + PENALTIES
FORMATS = [
    "swiss 4",
    "swiss 3 games=2 points=3-1-0 system=simple catch_up=half",
    "round-robin",
    "double-round-robin",
    "knockout third_place=yes",
    "knockout games=2 decider=armageddon",
    "keizer 4",
    "bughouse 3",
    "bughouse system=round-robin",
    "bughouse 3 partners=rotating",
]


class Event:
    def __init__(self, club, seed):
        self.club, self.random = club, Random(seed)

    async def open(self, players, settings):
        await self.club.do(f'/new "Sample Open" {settings}')
        ratings = self.random.sample(range(1400, 2400), players)
        await self.club.do("/add " + "\n".join(f"Sámple P{r} {r}" for r in ratings))

    async def comings_and_goings(self):
        """Whatever the format does not allow is refused, which is as good."""
        state, random = await self.club.state(), self.random
        first, second = (f"#{number}" for number in random.sample(state.active, 2))
        rating = random.randrange(1400, 2400)
        wishes = {
            f"/bye round={state.round_number + random.randint(1, 2)} player={first}": 0.6,
            f"/withdraw {second}": 0.25,
            f"/add Late P{rating} {rating}": 0.25,
            f"/player {first} apart={second}": 0.25,
        }
        for line, chance in wishes.items():
            if random.random() < chance:
                await self.club.attempt("Olga", line)
        # A latecomer to a round robin has games to catch up.
        await self.results()

    async def results(self, leave=0):
        while len(games := (await self.club.state()).open_games()) > leave:
            result, game = self.random.choice(RESULTS), games[0]
            await self.club.do(f"/result {result} {game.board} {game.round}")

    async def rounds(self):
        """Yields with each round ready to be paired, and goes on once it has been."""
        while rounds_left(await self.club.state()) > 0:
            await self.comings_and_goings()
            yield
            check(await self.club.state())
            await self.results()


async def exported(club, what):
    [file] = (await club.do(f"/export {what}")).files
    return file.content


async def imported(club, content, name="event.txt"):
    return await club.do("/import", file=(name, content))
