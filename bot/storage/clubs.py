"""Clubs, chats, people and accounts in SQL."""

import secrets
from dataclasses import astuple
from sys import intern

from bot.model.club import Account, Club, ClubChat, Person, Phase
from bot.model.members import member_key
from bot.storage import publications, results
from bot.storage.database import Database, Row, Sql

_PERSON = "id, name, rating, language, organiser, site_account, timezone"
# A look-up is several times quicker than calling the enum, and a club may have thousands.
_PHASES = {phase.value: phase for phase in Phase}


async def load(database: Database, club_id: int, web_address: str = "") -> Club | None:
    def query(columns: str, table: str, order: str = "1") -> str:
        return f"SELECT {columns} FROM {table} WHERE club = ? ORDER BY {order}"

    queries = (
        "SELECT name, language, timezone, key, generation FROM clubs WHERE id = ?",
        query("platform, id, place, title, home, trouble", "chats", "home DESC, 1, 2"),
        f"SELECT {_PERSON} FROM members"
        " WHERE id IN (SELECT person FROM accounts WHERE club = ? AND NOT waiting)"
        " ORDER BY name",
        "SELECT platform, user, person, chat, language, admin, direct, username, declined"
        " FROM accounts"
        " WHERE club = ? AND NOT waiting ORDER BY 1",
        query("id, phase, parent", "tournaments"),
        publications.OF_CLUB,
    )
    found, chats, people, accounts, tournaments, pages = await database.read_each(queries, club_id)
    if not found:
        return None
    name, language, timezone, key, generation = found[0]
    members = {row[0]: Person(*row) for row in people}
    own = (_account(row, members[row[2]]) for row in accounts)
    return Club(
        club_id,
        name,
        language,
        timezone,
        key,
        tuple(ClubChat(*row) for row in chats),
        members,
        {(account.platform, account.user): account for account in own},
        {number: _PHASES[phase] for number, phase, _ in tournaments},
        generation,
        {number: parent for number, _, parent in tournaments if parent},
        publications.from_rows(pages, web_address),
    )


def _account(row: Row, person: Person) -> Account:
    """Builds an account, sharing its member's id and the few strings that all repeat."""
    platform, user, _, chat, language, *flags = row
    return Account(intern(platform), user, person.id, intern(chat), intern(language), *flags)


async def of_chat(database: Database, platform: str, chat: str) -> int | None:
    rows = await database.read(
        "SELECT club FROM chats WHERE platform = ? AND id = ?", platform, chat
    )
    return int(rows[0][0]) if rows else None


async def of_account(database: Database, platform: str, user: str) -> list[int]:
    sql = "SELECT club FROM accounts WHERE platform = ? AND user = ? AND NOT waiting ORDER BY club"
    return [row[0] for row in await database.read(sql, platform, user)]


async def memberships(database: Database, platform: str, user: str) -> dict[int, int]:
    """Returns by club the account's member, including where the account is still waiting."""
    sql = "SELECT club, person FROM accounts WHERE platform = ? AND user = ?"
    return {row[0]: row[1] for row in await database.read(sql, platform, user)}


async def person(database: Database, member: int) -> Person:
    """Reads a member who is not in `Club.people` yet."""
    [row] = await database.read(f"SELECT {_PERSON} FROM members WHERE id = ?", member)
    return Person(*row)


async def of_key(database: Database, key: str) -> int | None:
    rows = await database.read("SELECT id FROM clubs WHERE key = ?", key)
    return int(rows[0][0]) if rows else None


def create(chat: ClubChat, language: str, timezone: str) -> list[Sql]:
    return [
        (
            "INSERT INTO clubs (name, language, timezone, key) VALUES (?, ?, ?, ?)",
            (chat.title, language, timezone, secrets.token_hex(8)),
        ),
        (
            "INSERT INTO chats (club, platform, id, place, title, home)"
            " VALUES (last_insert_rowid(), ?, ?, ?, ?, 1)",
            (chat.platform, chat.id, chat.place, chat.title),
        ),
    ]


def save(club: Club) -> Sql:
    sql = "UPDATE clubs SET name = ?, language = ?, timezone = ? WHERE id = ?"
    return sql, (club.name, club.language, club.timezone, club.id)


def delete(club: int) -> Sql:
    return "DELETE FROM clubs WHERE id = ?", (club,)


def save_chat(club: int, chat: ClubChat) -> Sql:
    return (
        "INSERT OR REPLACE INTO chats (club, platform, id, place, title, home, trouble)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        (club, *astuple(chat)),
    )


def note_trouble(chat: ClubChat, trouble: str | None) -> Sql:
    sql = "UPDATE chats SET trouble = ? WHERE platform = ? AND id = ?"
    return sql, (trouble, chat.platform, chat.id)


def remove_chat(chat: ClubChat) -> list[Sql]:
    where = (chat.platform, chat.id)
    return [
        ("DELETE FROM chats WHERE platform = ? AND id = ?", where),
        ("DELETE FROM outbox WHERE platform = ? AND chat = ? AND NOT private", where),
        ("DELETE FROM posts WHERE platform = ? AND chat = ?", where),
    ]


def set_posting_place(club: int, platform: str, chat: str, place: str) -> list[Sql]:
    """Makes `place` where everything for this chat goes, running tournaments included."""
    return [
        ("UPDATE chats SET place = ? WHERE platform = ? AND id = ?", (place, platform, chat)),
        (
            "UPDATE tournaments SET place = ? WHERE club = ? AND platform = ? AND chat = ?",
            (place, club, platform, chat),
        ),
    ]


def move_chat(platform: str, old: str, new: str) -> list[Sql]:
    moved = (new, platform, old)
    return [
        # An update from the new id may have come first and founded an empty club.
        (
            "DELETE FROM clubs WHERE id IN (SELECT club FROM chats WHERE platform = ? AND id = ?)"
            " AND id NOT IN (SELECT club FROM tournaments)",
            (platform, new),
        ),
        ("UPDATE OR IGNORE chats SET id = ?, former_id = id WHERE platform = ? AND id = ?", moved),
        (
            "UPDATE clubs SET generation = generation + 1"
            " WHERE id IN (SELECT club FROM chats WHERE platform = ? AND id = ?)",
            (platform, new),
        ),
        ("UPDATE accounts SET chat = ? WHERE platform = ? AND chat = ?", moved),
        ("UPDATE tournaments SET chat = ? WHERE platform = ? AND chat = ?", moved),
        ("UPDATE outbox SET chat = ? WHERE platform = ? AND chat = ?", moved),
        # Message ids do not survive the move.
        ("DELETE FROM posts WHERE platform = ? AND chat = ?", (platform, old)),
    ]


def save_person(club: int, person: Person) -> Sql:
    return (
        "INSERT INTO members (club, key, id, name, rating, language, organiser, site_account,"
        " timezone) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
        " SET name = excluded.name, timezone = excluded.timezone,"
        " rating = excluded.rating, language = excluded.language, organiser = excluded.organiser,"
        " site_account = excluded.site_account, key = excluded.key",
        (club, member_key(person.name), *astuple(person)),
    )


def remove_account(club: int, account: Account) -> Sql:
    sql = "DELETE FROM accounts WHERE platform = ? AND user = ? AND club = ?"
    return sql, (account.platform, account.user, club)


def release_username(club: int, account: Account) -> Sql:
    """Takes the username from whoever had it before this account."""
    return (
        "UPDATE accounts SET username = '' WHERE club = ? AND platform = ? AND user != ?"
        " AND username = ? COLLATE NOCASE",
        (club, account.platform, account.user, account.username),
    )


def save_account(club: int, account: Account) -> Sql:
    return (
        "INSERT OR REPLACE INTO accounts (club, platform, user, person, chat, language, admin,"
        " direct, username, declined) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (club, *astuple(account)),
    )


def merge_people(club: int, kept: int, dropped: int) -> list[Sql]:
    ours = "tournament IN (SELECT id FROM tournaments WHERE club = ?)"
    return [
        ("UPDATE accounts SET person = ? WHERE person = ?", (kept, dropped)),
        (f"UPDATE labels SET person = ? WHERE person = ? AND {ours}", (kept, dropped, club)),
        ("UPDATE labels SET member = ? WHERE member = ?", (kept, dropped)),
        (f"UPDATE actions SET person = ? WHERE person = ? AND {ours}", (kept, dropped, club)),
        *results.merge_members(kept, dropped),
        ("DELETE FROM members WHERE id = ?", (dropped,)),
    ]
