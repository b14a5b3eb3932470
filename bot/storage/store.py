"""The database behind a cache, and the one transaction in which a command's changes land."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from bot.chat.platform import Address
from bot.model.club import Club
from bot.model.tournament import Tournament
from bot.storage import clubs, tournaments
from bot.storage.database import Conflict, Database, Sql

Cached = TypeVar("Cached")
_CACHE_SIZE = 2000


@dataclass
class Changes:
    """Everything that one command writes."""

    statements: list[Sql] = field(default_factory=list)
    tournaments: dict[int, Tournament] = field(default_factory=dict)
    # Clubs whose own rows changed: chats, people, the list of tournaments.
    clubs: set[int] = field(default_factory=set)
    # Tournaments whose stored rows were rewritten, not appended to.
    rewritten: set[int] = field(default_factory=set)
    # Who is woken after the commit: chats with mail, clubs whose autopilot may have work, and
    # tournaments whose games are played on the chess site.
    addresses: set[Address] = field(default_factory=set)
    autopilot_clubs: set[int] = field(default_factory=set)
    online: set[int] = field(default_factory=set)


class _Cache(Generic[Cached]):
    def __init__(self, load: Callable[[int], Awaitable[Cached | None]]) -> None:
        self._load = load
        self._values: OrderedDict[int, Cached] = OrderedDict()
        # Loads under way. A write takes its key out, as what they read may be from before it.
        self._loading: dict[int, object] = {}

    async def get(self, key: int) -> Cached | None:
        while key not in self._values:
            ticket = self._loading.setdefault(key, object())
            value = await self._load(key)
            if self._loading.get(key) is ticket:
                self.put(key, value)
                return value
        self._values.move_to_end(key)
        return self._values[key]

    def put(self, key: int, value: Cached | None) -> None:
        self._loading.pop(key, None)
        self._values.pop(key, None)
        if value is not None:
            self._values[key] = value
        if len(self._values) > _CACHE_SIZE:
            self._values.popitem(last=False)

    def clear(self) -> None:
        self._values.clear()
        self._loading.clear()


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._clubs = _Cache(lambda key: clubs.load(database, key))
        self._tournaments = _Cache(lambda key: tournaments.load(database, key))
        self._data_version = 0
        self._last_tournament = 0

    async def club(self, club_id: int) -> Club | None:
        return await self._clubs.get(club_id)

    async def tournament(self, tournament_id: int) -> Tournament | None:
        return await self._tournaments.get(tournament_id)

    async def new_tournament_id(self) -> int:
        stored = await tournaments.last_id(self.database)
        self._last_tournament = max(self._last_tournament, stored) + 1
        return self._last_tournament

    async def refresh_cache(self) -> None:
        """Forgets what is cached if another process has written to the database."""
        await self.begin_update("", "", None)

    async def begin_update(
        self, platform: str, chat: str, update: str | None
    ) -> tuple[int | None, bool]:
        """Returns the chat's club and whether the update was handled before, and refreshes the
        cache. Every command needs all three, so they share one query."""
        [(version, club, handled)] = await self.database.read(
            "SELECT data_version, (SELECT club FROM chats WHERE platform = ?1 AND id = ?2),"
            " EXISTS (SELECT 1 FROM updates WHERE platform = ?1 AND id = ?3)"
            " FROM pragma_data_version",
            platform,
            chat,
            update,
        )
        if version != self._data_version:
            self._data_version = version
            self.drop_caches()
        return club, bool(handled)

    def drop_caches(self) -> None:
        self._clubs.clear()
        self._tournaments.clear()

    async def commit(self, changes: Changes, *, durable: bool = True) -> None:
        if not changes.statements:
            return
        try:
            await self.database.write(changes.statements, durable=durable)
        except Conflict:
            raise
        except BaseException:
            # A commit that was interrupted may have gone through all the same.
            self.drop_caches()
            raise
        for key, tournament in changes.tournaments.items():
            self._tournaments.put(key, tournament)
        for key in changes.rewritten:
            self._tournaments.put(key, None)
        for key in changes.clubs:
            self._clubs.put(key, None)
