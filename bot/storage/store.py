"""The database behind a cache, and the one transaction in which a command's changes land."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bot.chat.platform import Address
from bot.chat.replies import Message
from bot.model.club import Club, Phase
from bot.model.records import Score
from bot.model.tournament import Tournament
from bot.runtime.gc_tuning import free_gradually
from bot.runtime.threads import leave_loop, on_loop
from bot.storage import clubs, tournaments
from bot.storage.cache import Cache
from bot.storage.database import Conflict, Database, Sql
from bot.storage.group_commit import GroupCommit

# Up to these, any command keeps the event loop for less than about 20 ms.
_MOST_PLAYERS, _MOST_PLAYER_ROUNDS, _MOST_ACTIONS = 150, 1500, 2000


def is_large(tournament: Tournament) -> bool:
    """Whether work on it belongs in a thread."""
    players = len(tournament.state.players)
    return (
        players > _MOST_PLAYERS
        or players * tournament.state.round_number > _MOST_PLAYER_ROUNDS
        or tournament.log.head > _MOST_ACTIONS
    )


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
    # How members have done against each other, looked up for the pairings that this work sends.
    past_scores: dict[tuple[int, int], Score] = field(default_factory=dict)
    # By event and chat, the place in `statements` of the latest letter from the event's sections,
    # and what each section said in it. The next section's letter is joined to it.
    event_letters: dict[tuple[int, Address], tuple[int, list[tuple[Tournament, Message]]]] = field(
        default_factory=dict
    )
    # The posts of events that are queued already, as every section asks for the same one.
    event_posts: set[Sql] = field(default_factory=set)
    # By id, the generations that the work was decided on. The commit conflicts if one has risen:
    # a club's always, a tournament's if the work writes to it.
    club_generations: dict[int, int] = field(default_factory=dict)
    tournament_generations: dict[int, int] = field(default_factory=dict)

    def include(self, other: "Changes") -> None:
        """Takes in other work's rows. Its tournaments are read again rather than cached."""
        self.statements += other.statements
        self.clubs |= other.clubs
        self.rewritten |= other.rewritten | other.tournaments.keys()
        self.addresses |= other.addresses
        self.club_generations = other.club_generations | self.club_generations
        self.tournament_generations = other.tournament_generations | self.tournament_generations


def _guards(changes: Changes) -> Iterator[Sql]:
    for club in changes.club_generations.items():
        yield "SELECT 1 FROM clubs WHERE id = ? AND generation = ?", club
    for key, generation in changes.tournament_generations.items():
        if key in changes.tournaments or key in changes.rewritten:
            yield "SELECT 1 FROM tournaments WHERE id = ? AND generation = ?", (key, generation)


def _next_generations(changes: Changes) -> Iterator[Sql]:
    for table, keys in ("clubs", changes.clubs), ("tournaments", changes.rewritten):
        for key in keys:
            yield f"UPDATE {table} SET generation = generation + 1 WHERE id = ?", (key,)


def _let_go(tournament: Tournament) -> None:
    if tournament.log.head > _MOST_ACTIONS:
        free_gradually([*tournament.log.actions, *tournament.state.rounds])


class Store:
    def __init__(self, database: Database, web_address: str = "") -> None:
        self.database = database
        self._clubs = Cache(lambda key: clubs.load(database, key, web_address))
        self._tournaments = Cache(lambda key: tournaments.load(database, key), _let_go)
        # The club that each chat last belonged to. It counts only while that club lists the chat.
        self._last_clubs: dict[tuple[str, str], int] = {}
        self._data_version = database.data_version()
        self._last_tournament = 0
        self._club_changes: Counter[int] = Counter()
        self._cache_drops = 0
        self._groups = GroupCommit(self._write)

    def revision(self, club_id: int) -> int:
        """Returns a number that rises whenever anything of the club's may have changed."""
        return self._club_changes[club_id] + self._cache_drops

    async def club(self, club_id: int) -> Club | None:
        return await on_loop(self._clubs.get(club_id))

    async def tournament(self, tournament_id: int) -> Tournament | None:
        tournament = await on_loop(self._tournaments.get(tournament_id))
        if tournament and is_large(tournament):
            await leave_loop()
        return tournament

    async def new_tournament_id(self) -> int:
        return await on_loop(self._new_tournament_id())

    async def _new_tournament_id(self) -> int:
        stored = await tournaments.last_id(self.database)
        self._last_tournament = max(self._last_tournament, stored) + 1
        return self._last_tournament

    async def refresh_cache(self) -> None:
        """Makes the cache as new as anything read so far, whichever process wrote it."""
        await on_loop(self._refresh_cache())

    async def _refresh_cache(self) -> None:
        await self.database.wait_for_writes()
        self._compare_version(self.database.data_version())

    async def club_of_chat(self, platform: str, chat: str) -> Club | None:
        return await on_loop(self._club_of_chat(platform, chat))

    async def _club_of_chat(self, platform: str, chat: str) -> Club | None:
        club = self._clubs.at_hand(self._last_clubs.get((platform, chat), 0))
        if club and club.chat(platform, chat):
            return club
        if (key := await clubs.of_chat(self.database, platform, chat)) is None:
            return None
        self._last_clubs[platform, chat] = key
        return await self.club(key)

    def notice_other_writers(self) -> None:
        """Drops the caches if another process has written. It waits for no write of ours."""
        # Each write looks anyway, so in a rush the last look is only a moment old.
        self._compare_version(self.database.data_version(look=not self._groups.is_gathering))

    def _compare_version(self, version: int) -> None:
        if version != self._data_version:
            self._data_version = version
            self.drop_caches()

    def drop_finished(self) -> None:
        """Frees the tournaments that are over. One that is asked for again is read again."""
        self._tournaments.drop(lambda tournament: tournament.phase is not Phase.RUNNING)

    def drop_caches(self) -> None:
        self._cache_drops += 1
        self._clubs.clear()
        self._tournaments.clear()

    async def commit(self, changes: Changes, *, durable: bool = True) -> None:
        if not changes.statements:
            return
        # What raises a generation goes alone, as another change's guard must see it.
        if durable and changes.tournaments and not (changes.clubs or changes.rewritten):
            await self._groups.commit(changes)
        else:
            await self._write([changes], durable=durable)

    async def _write(self, group: Sequence[Changes], *, durable: bool = True) -> None:
        statements = [sql for each in group for sql in (*each.statements, *_next_generations(each))]
        guards = [guard for each in group for guard in _guards(each)]
        try:
            await self.database.write(statements, guards=guards, durable=durable)
        except Conflict:
            raise
        except BaseException:
            # A commit that was interrupted may have gone through all the same.
            self.drop_caches()
            raise
        for changes in group:
            self._update_caches(changes)

    def _update_caches(self, changes: Changes) -> None:
        for key, tournament in changes.tournaments.items():
            self._tournaments.put(key, tournament)
        for key in changes.rewritten:
            self._tournaments.put(key, None)
        for key in changes.clubs:
            self._clubs.put(key, None)
        if changes.tournaments or changes.rewritten or changes.clubs:
            for key in changes.clubs | changes.club_generations.keys():
                self._club_changes[key] += 1
