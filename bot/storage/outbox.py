"""What is waiting to be delivered, and the messages that show each post."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from pydantic import ConfigDict, TypeAdapter

from bot.chat.platform import Address
from bot.chat.replies import Message
from bot.storage.database import Database, Sql
from engine.immutable import immutable

_POST_BEGINS = '{"kind"'
_FOR_CHAT = "platform = ?1 AND chat = ?2 AND private = ?3"
_FOLLOWS = f"""(substr(parcel, 1, {len(_POST_BEGINS)}) != '{_POST_BEGINS}'
    AND coalesce(json_extract(parcel, '$.message.follows'), '') != '')"""
# SQLite runs the inner query only if it meets a follow-up.
_WAITING = f"""{_FOR_CHAT} AND (NOT {_FOLLOWS} OR id IN (
    SELECT min(id) FROM outbox WHERE {_FOR_CHAT} AND {_FOLLOWS} GROUP BY tournament
))"""


@immutable()
class Post:
    """A message worded when it is delivered, from the tournament as it then stands."""

    kind: str
    number: int = 0
    # A new message, rather than an edit of the one that shows this post.
    fresh: bool = False
    # For a digest: it tells of this action and all later ones.
    since: int = 0
    # It waits for its time. Anything else goes at once, even if the clock was set back.
    delayed: bool = False

    def covers(self, later: "Post") -> bool:
        return later.key == self.key and (not later.fresh or 0 < self.since <= later.since)

    @property
    def key(self) -> str:
        return f"{self.kind} {self.number}"


@dataclass(frozen=True)
class Letter:
    """A message worded when it was written."""

    message: Message
    # What to post in which group instead, should a private message not get through.
    fallback: tuple[str, Message] | None = None
    # Or the group, and the digest that then tells of it there.
    digest: tuple[str, Post] | None = None


Parcel = Letter | Post
_PARCEL: TypeAdapter[Parcel] = TypeAdapter(
    Parcel, config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
)


def _json(parcel: Parcel) -> str:
    return _PARCEL.dump_json(parcel).decode()


# The same few posts come up in every club. Letters hold names, and are not kept.
_post_json = lru_cache(maxsize=256)(_json)
_post = lru_cache(maxsize=256)(_PARCEL.validate_json)


def _parcel(text: str) -> Parcel:
    return _post(text) if text.startswith(_POST_BEGINS) else _PARCEL.validate_json(text)


@immutable()
class Waiting:
    id: int
    club: int
    tournament: int | None
    due: int
    parcel: Parcel

    def is_due(self, now: float) -> bool:
        return self.due <= now or not (isinstance(self.parcel, Post) and self.parcel.delayed)

    @property
    def is_follow_up(self) -> bool:
        return isinstance(self.parcel, Letter) and bool(self.parcel.message.follows)


class Page(NamedTuple):
    page: int
    place: str
    message: str
    digest: str
    origin: int


def enqueue(club: int, tournament: int | None, to: Address, due: datetime, parcel: Parcel) -> Sql:
    return (
        "INSERT INTO outbox (club, tournament, platform, chat, private, due, parcel)"
        " VALUES (?1, ?2, ?3, coalesce("
        "(SELECT id FROM chats WHERE club = ?1 AND platform = ?3 AND former_id = ?4), ?4"
        "), ?5, ?6, ?7)",
        (
            club,
            tournament,
            to.platform,
            to.chat,
            to.private,
            int(due.timestamp()),
            _post_json(parcel) if isinstance(parcel, Post) else _json(parcel),
        ),
    )


async def addresses(database: Database, now: datetime) -> list[Address]:
    """Returns the addresses that have a message due."""
    sql = "SELECT DISTINCT platform, chat, private FROM outbox WHERE due <= ?"
    rows = await database.read(sql, now.timestamp())
    return [Address(platform, chat, private=bool(private)) for platform, chat, private in rows]


async def waiting(database: Database, to: Address) -> list[Waiting]:
    """Of a tournament's follow-ups, which can be hundreds, it returns only the next."""
    return await _select(database, _WAITING, to.platform, to.chat, to.private)


async def waiting_in_club(database: Database, club: int) -> list[Waiting]:
    return await _select(database, "club = ?", club)


async def _select(database: Database, where: str, *parameters: object) -> list[Waiting]:
    sql = f"SELECT id, club, tournament, due, parcel FROM outbox WHERE {where} ORDER BY id"
    rows = await database.read(sql, *parameters)
    return [Waiting(row[0], row[1], row[2], row[3], _parcel(row[4])) for row in rows]


def remove(ids: list[int]) -> Sql:
    return "DELETE FROM outbox WHERE id IN (SELECT value FROM json_each(?))", (str(ids),)


def served(ids: list[int], to: Address) -> Sql:
    """Removes delivered rows, except those that have since moved to their chat's new id."""
    sql, parameters = remove(ids)
    return f"{sql} AND chat = ?", (*parameters, to.chat)


async def pages(database: Database, tournament: int, post: Post, to: Address) -> dict[int, Page]:
    rows = await database.read(
        "SELECT page, place, message, digest, origin FROM posts"
        " WHERE tournament = ? AND post = ? AND platform = ? AND chat = ?",
        tournament,
        post.key,
        to.platform,
        to.chat,
    )
    return {row[0]: Page(*row) for row in rows}


def save_page(tournament: int, post: Post, to: Address, page: Page) -> Sql:
    return (
        "INSERT OR REPLACE INTO posts (tournament, post, platform, chat, page, place, message,"
        " digest, origin) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (tournament, post.key, to.platform, to.chat, *page),
    )


def note_digest(digest: str, tournament: int, post: Post, to: Address, page: int) -> Sql:
    return (
        "UPDATE posts SET digest = ?"
        " WHERE tournament = ? AND post = ? AND platform = ? AND chat = ? AND page = ?",
        (digest, tournament, post.key, to.platform, to.chat, page),
    )


def forget_pages_before(origin: int, tournament: int, post: Post, to: Address) -> Sql:
    return (
        "DELETE FROM posts WHERE tournament = ? AND post = ? AND platform = ? AND chat = ?"
        " AND origin < ?",
        (tournament, post.key, to.platform, to.chat, origin),
    )
