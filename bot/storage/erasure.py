"""Taking a person, or a tournament, out of every table."""

from collections.abc import Callable, Iterable

from bot.model.club import Account
from bot.model.tournament import Label
from bot.storage.database import Database, Sql


def rewrite_label(tournament: int, label: Label) -> Sql:
    return (
        "UPDATE labels SET text = ?, person = ?, member = ?"
        " WHERE tournament = ? AND action = ? AND kind = ? AND number = ?",
        (
            label.text,
            label.person,
            label.member,
            tournament,
            label.action,
            label.kind,
            label.number,
        ),
    )


def delete_person(club: int, person: int, accounts: Iterable[Account]) -> list[Sql]:
    """Deletes a person. Their accounts and link codes go by cascade."""
    private_mail = "DELETE FROM outbox WHERE club = ? AND platform = ? AND chat = ? AND private"
    return [
        ("DELETE FROM members WHERE id = ?", (person,)),
        *((private_mail, (club, account.platform, account.user)) for account in accounts),
    ]


def delete_unused_members(members: Iterable[int | None]) -> list[Sql]:
    """Deletes those who are left with no entry, no account and no place on a list or table."""
    sql = (
        "DELETE FROM members WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM labels WHERE member = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM accounts WHERE person = ?1) AND NOT listed"
        " AND NOT EXISTS (SELECT 1 FROM season_scores WHERE member = ?1)"
    )
    return [(sql, (member,)) for member in members if member]


def delete_site_games(tournament: int, game: int) -> Sql:
    return "DELETE FROM site_games WHERE tournament = ? AND game = ?", (tournament, game)


def delete_tournament(tournament: int) -> Sql:
    return "DELETE FROM tournaments WHERE id = ?", (tournament,)


async def delete_long_buttons(
    database: Database, club: int, unwanted: Callable[[str], bool]
) -> list[Sql]:
    """Among the club's own, and those shown in a private chat before any club was chosen."""
    sql = "SELECT token, line FROM long_buttons WHERE club = ? OR club IS NULL"
    return [
        ("DELETE FROM long_buttons WHERE token = ?", (token,))
        for token, line in await database.read(sql, club)
        if unwanted(line)
    ]
