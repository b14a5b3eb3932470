"""`roundkeeper demo --serve`: a sample club with two past seasons and a round in play."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from random import Random

from bot.app import App, open_app
from bot.config import Config, Storage, Web
from bot.model.club import CLUB_PAGE
from bot.model.tournament import Tournament
from bot.runtime.clock import Clock
from bot.storage.database import IN_MEMORY
from bot.terminal.demo import SAMPLE_PLAYERS, Console
from bot.terminal.web import Server, serving_pages
from bot.text.wording import words_for
from engine.decisions.rounds import rounds_left

_PLAYERS = SAMPLE_PLAYERS | {
    "Hana Example": 1925,
    "Işıl Örnek": 1760,
    "Jo Example": 1600,
    "Kata Példa": 1835,
    "Léo Exemple": 1490,
    "Mia Example": 1365,
    "Noor Example": 1690,
}
_SEASONS = {
    "First Season": ("Winter Open time=25+10 rounds=5", "Winter Cup format=knockout time=25+10"),
    "Second Season": ("Summer Open time=25+10 rounds=5", "Summer Blitz time=3+2 rounds=4"),
}
_WEEKS_BACK = 44
_DRAW_RATE = 0.2
_GAMES_IN_PLAY = 3


class _PastClock(Clock):
    def __init__(self) -> None:
        self.behind = timedelta(weeks=_WEEKS_BACK)

    def now(self) -> datetime:
        return super().now() - self.behind


class _Story:
    """Plays the club's past with the real commands."""

    def __init__(self, app: App, console: Console, clock: _PastClock) -> None:
        self._app, self._console, self._clock = app, console, clock
        self._luck = Random(3)
        self._opened = 0

    async def play(self) -> None:
        await self._say('/club name="Sample Chess Club"')
        for season, tournaments in _SEASONS.items():
            await self._say(f'/season start="{season}" scoring=10,8,6,5,4,3,2,1')
            for each in tournaments:
                await self._open(each)
                while rounds_left((await self._tournament()).state):
                    await self._round()
                await self._say("/publish")
                if not (await self._tournament()).state.final:
                    await self._say("/finish")
                self._clock.behind -= timedelta(weeks=4)
            await self._say("/season close")
        self._clock.behind = timedelta(weeks=3, hours=2)
        await self._say('/season start="This Season"')
        first = self._clock.now() + timedelta(hours=1)
        await self._open("Club Championship time=25+10 rounds=6")
        await self._say(f'/schedule start="{first:%Y-%m-%d %H}:00" every=week')
        for _ in range(3):
            await self._round()
        await self._round(still_playing=_GAMES_IN_PLAY)
        await self._say("/publish")
        await self._say("/publish club")

    async def _say(self, line: str) -> None:
        ok, text = await self._console.enter(line)
        if not ok:
            raise RuntimeError(f"{line}: {text}")

    async def _tournament(self) -> Tournament:
        tournament = await self._app.services.store.tournament(self._opened)
        assert tournament
        return tournament

    async def _open(self, title_and_settings: str) -> None:
        self._opened += 1
        await self._say(f"/new {title_and_settings}")
        await self._say("/add " + ", ".join(f"{name} {elo}" for name, elo in _PLAYERS.items()))

    async def _round(self, still_playing: int = 0) -> None:
        await self._say("/pair")
        while len((state := (await self._tournament()).state).open_games()) > still_playing:
            game = self._luck.choice(state.open_games())
            white, black = (state.players[each].rating or 0 for each in (game.white, game.black))
            wins = self._luck.random() < 1 / (1 + 10 ** ((black - white) / 400))
            result = "1/2" if self._luck.random() < _DRAW_RATE else "1-0" if wins else "0-1"
            await self._say(f"/result {result} {game.board}")
        self._clock.behind = max(self._clock.behind - timedelta(weeks=1), timedelta())


@asynccontextmanager
async def sample_club(
    connect: Callable[[App], Console], server: Server, port: int
) -> AsyncIterator[str]:
    """Serves the club on loopback, and yields the address of its page. Port 0 is any free one."""
    if not port:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
    config = Config(database=Storage(path=IN_MEMORY), web=Web(listen=f"127.0.0.1:{port}"))
    clock = _PastClock()
    async with open_app(config, clock) as app, serving_pages(app, server):
        console = connect(app)
        # Each /publish would leave its QR code in the current folder.
        console.saves_files = False
        await app.attach(console)
        await _Story(app, console, clock).play()
        club = await app.services.store.club(1)
        assert club
        yield club.publication(CLUB_PAGE).url


def serve_demo(connect: Callable[[App], Console], server: Server, port: int) -> int:
    async def serve() -> None:
        async with sample_club(connect, server, port) as url:
            print(words_for()("demo-serving", url=url), flush=True)
            await asyncio.Event().wait()

    with suppress(KeyboardInterrupt):
        asyncio.run(serve())
    return 0
