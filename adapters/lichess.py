"""Lichess as a `ChessSite`, through the parts of its API that need no token."""

import asyncio
import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from http import HTTPStatus
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError

from bot.chat.paging import in_rows
from bot.runtime.clock import Clock
from bot.sites.site import (
    ChallengeRefused,
    Colour,
    Ending,
    FidePlayer,
    SiteAccount,
    SiteClock,
    SiteGame,
    SiteRating,
    SiteUnavailable,
    Terms,
)

if TYPE_CHECKING:
    import aiohttp

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 8.0
LARGEST_REPLY = 4 * 2**20
_PAUSE_SECONDS = 60
_LONGEST_PAUSE_SECONDS = 3600
# Lichess takes 300, but exports only 30 games a second, which would outlast the time-out.
_IDS_A_REQUEST = 100
_BARE_GAMES = {"moves": "false", "tags": "false", "clocks": "false", "evals": "false"}

_ID = "[A-Za-z0-9]{8}"
_NAME = "[A-Za-z0-9][A-Za-z0-9_-]{1,29}"
# A player's own address has four more characters, which are that player's secret.
_GAME_PATH = (
    rf"/(?:embed/(?:game/)?|game/export/)?({_ID})(?:[\w-]{{4}})?"
    r"(?:/(?:white|black))?(?:\.pgn)?/?+(?![\w/-]|\.\.)"
)
# By the seconds that a game of 40 moves gives each player.
_SPEEDS = ((180, "bullet"), (480, "blitz"), (1500, "rapid"))
_ENDINGS = {
    "created": Ending.NOT_YET,
    "started": Ending.NOT_YET,
    "aborted": Ending.ABORTED,
    "cheat": Ending.CHEAT,
    "noStart": Ending.NO_START,
}
_DRAWS = {"draw", "stalemate", "insufficientMaterialClaim", "outoftime", "timeout"}
_WINS = {"mate", "resign", "outoftime", "timeout"}

_GameId = Annotated[str, Field(pattern=f"^{_ID}$")]
_Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]


class _Reply(BaseModel, defer_build=True):
    pass


class _Challenge(_Reply):
    id: _GameId


class _Perf(_Reply):
    # The puzzle races among the perfs have neither games nor a rating.
    games: int = 0
    rating: int = 0
    prov: bool = False


class _User(_Reply):
    username: _Name
    disabled: bool = False
    perfs: Mapping[str, _Perf] = {}

    def account(self) -> SiteAccount:
        played = {k: SiteRating(p.rating, p.prov) for k, p in self.perfs.items() if p.games}
        return SiteAccount(self.username, self.disabled, played)


class _FidePlayer(_Reply):
    id: int
    name: Annotated[str, Field(min_length=1, max_length=200)]
    federation: str | None = None
    title: str | None = None
    gender: str | None = None
    year: int | None = None
    standard: int | None = None
    rapid: int | None = None
    blitz: int | None = None

    def player(self) -> FidePlayer:
        ratings = self.model_dump(include={"standard", "rapid", "blitz"})
        return FidePlayer(self.name, self.federation, self.title, self.gender, self.year, ratings)


class _LightUser(_Reply):
    id: _Name


class _Player(_Reply):
    user: _LightUser | None = None


class _Players(_Reply):
    white: _Player
    black: _Player


class _Clock(_Reply):
    initial: int
    increment: int


class _Game(_Reply):
    id: _GameId
    variant: str
    created_at: AwareDatetime = Field(alias="createdAt")
    status: str
    players: _Players
    initial_fen: str | None = Field(None, alias="initialFen")
    winner: Colour | None = None
    clock: _Clock | None = None

    def game(self) -> SiteGame:
        sides = self.players.white, self.players.black
        white, black = (side.user.id.lower() if side.user else "?" for side in sides)
        ordinary = self.status in (_WINS if self.winner else _DRAWS)
        return SiteGame(
            self.id,
            white,
            black,
            self.created_at,
            SiteClock(self.clock.initial, self.clock.increment) if self.clock else None,
            self.variant == "standard" and self.initial_fen is None,
            Ending.PLAYED_OUT if ordinary else _ENDINGS.get(self.status, Ending.UNCLEAR),
            self.winner,
        )


def _unavailable(cause: str) -> SiteUnavailable:
    log.info("Lichess is unavailable: %s", cause)
    return SiteUnavailable()


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except ValidationError:
        raise _unavailable("a malformed reply") from None


class Lichess:
    def __init__(self, url: str, clock: Clock, *, timeout: float = TIMEOUT_SECONDS) -> None:
        self._url = url.rstrip("/")
        self._clock = clock
        self._timeout = timeout
        self._session: aiohttp.ClientSession | None = None
        self._one_at_a_time = asyncio.Lock()
        self._paused_until = clock.monotonic()
        own = re.escape(urlsplit(url).netloc)
        self._host = rf"(?:https?://)?(?:(?:[a-z]{{1,3}}\.)?lichess\.org|{own})"

    def account_in(self, text: str) -> str | None:
        found = re.fullmatch(rf"(?:{self._host}/@/|@)?({_NAME})/?", text, re.I | re.A)
        return found[1] if found else None

    def game_in(self, text: str) -> str | None:
        ids = set(re.findall(rf"(?<![\w./@=-]){self._host}{_GAME_PATH}", text, re.I | re.A))
        return ids.pop() if len(ids) == 1 else None

    def url(self, game_id: str) -> str:
        return f"{self._url}/{game_id}"

    def can_play(self, clock: SiteClock) -> bool:
        return clock.seconds <= 10_800 and clock.increment <= 60

    def speed(self, clock: SiteClock | None) -> str:
        if clock is None:
            return "classical"
        seconds = clock.seconds + 40 * clock.increment
        return next((speed for limit, speed in _SPEEDS if seconds < limit), "classical")

    async def accounts(self, names: Sequence[str]) -> list[SiteAccount]:
        found: list[_User] = []
        for batch in in_rows(names, _IDS_A_REQUEST):
            body = await self._request("/api/users", ",".join(batch), query={"profile": "false"})
            with _reading():
                found += TypeAdapter(list[_User]).validate_json(body or b"")
        return [user.account() for user in found]

    async def fide_player(self, fide_id: str) -> FidePlayer | None:
        body = await self._request(f"/api/fide/player/{int(fide_id)}", no=HTTPStatus.NOT_FOUND)
        if body is None:
            return None
        with _reading():
            found = _FidePlayer.model_validate_json(body)
        if found.id != int(fide_id):
            raise _unavailable("another player than the one asked for")
        return found.player()

    async def challenge(self, terms: Terms, title: str, expires: datetime) -> str:
        form = {
            "users": f"{terms.white},{terms.black}",
            "name": title,
            "rated": "false",
            "rules": "noRematch,noGiveTime",
            "expiresAt": str(int(expires.timestamp() * 1000)),
        }
        if terms.clock:
            form["clock.limit"] = str(terms.clock.seconds)
            form["clock.increment"] = str(terms.clock.increment)
        body = await self._request("/api/challenge/open", form, no=HTTPStatus.BAD_REQUEST)
        if body is None:
            raise ChallengeRefused
        with _reading():
            return _Challenge.model_validate_json(body).id

    async def game(self, game_id: str) -> SiteGame | None:
        path = f"/game/export/{game_id}"
        body = await self._request(path, query=_BARE_GAMES, no=HTTPStatus.NOT_FOUND)
        if body is None:
            return None
        with _reading():
            game = _Game.model_validate_json(body).game()
        if game.id != game_id:
            raise _unavailable("another game than the one asked for")
        return game

    async def games(self, ids: Sequence[str]) -> list[SiteGame]:
        found: list[_Game] = []
        for batch in in_rows(ids, _IDS_A_REQUEST):
            body = await self._request(
                "/api/games/export/_ids", ",".join(batch), query=_BARE_GAMES, kind="x-ndjson"
            )
            with _reading():
                found += map(_Game.model_validate_json, filter(None, (body or b"").splitlines()))
        return [each.game() for each in found]

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def _request(
        self,
        path: str,
        data: str | Mapping[str, str] | None = None,
        *,
        query: Mapping[str, str] | None = None,
        kind: str = "json",
        no: HTTPStatus | None = None,
    ) -> bytes | None:
        """Posts `data`, or gets. None for the status `no`, which is an answer and not a fault."""
        # Slow to import, and most clubs never need it.
        import aiohttp

        try:
            # The wait in line counts, so that no command hangs behind other requests.
            async with asyncio.timeout(self._timeout), self._one_at_a_time:
                if self._clock.monotonic() < self._paused_until:
                    raise SiteUnavailable
                self._session = self._session or aiohttp.ClientSession(
                    headers={"User-Agent": "Roundkeeper"}, cookie_jar=aiohttp.DummyCookieJar()
                )
                async with self._session.request(
                    "GET" if data is None else "POST",
                    self._url + path,
                    params=query,
                    data=data,
                    headers={"Accept": f"application/{kind}"},
                    allow_redirects=False,
                ) as response:
                    return None if response.status == no else await self._body(response)
        except (aiohttp.ClientError, OSError) as error:
            raise _unavailable(type(error).__name__) from None

    async def _body(self, response: "aiohttp.ClientResponse") -> bytes:
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            asked = re.fullmatch("[0-9]{1,9}", response.headers.get("Retry-After", ""))
            seconds = min(
                max(int(asked[0]) if asked else 0, _PAUSE_SECONDS), _LONGEST_PAUSE_SECONDS
            )
            self._paused_until = self._clock.monotonic() + seconds
        if response.status != HTTPStatus.OK:
            raise _unavailable(f"status {response.status}")
        body = bytearray()
        async for chunk in response.content.iter_any():
            body += chunk
            if len(body) > LARGEST_REPLY:
                raise _unavailable("too long a reply")
        return bytes(body)
