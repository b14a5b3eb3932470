"""Fills in what format 2 derives from the rows of format 1."""

import sqlite3

from bot.chat.platform import CONSOLE
from bot.model.members import Member, is_erased, member_key, new_member_id
from bot.model.tournament import LabelKind, Tournament
from bot.storage import members, rating_steps, results, tournaments

# By club and `member_key`, the members whom a typed-in entry may belong to.
Namesakes = dict[tuple[int, str], list[int]]


def upgrade(connection: sqlite3.Connection) -> None:
    link_old_entries(connection)
    results.rebuild(connection)
    rating_steps.catch_up_all(connection)


def link_old_entries(connection: sqlite3.Connection) -> None:
    """Gives every entry a member. Typed-in entries of one name share one across tournaments."""
    for number, name in connection.execute("SELECT id, name FROM members").fetchall():
        connection.execute("UPDATE members SET key = ? WHERE id = ?", (member_key(name), number))
    connection.execute("UPDATE labels SET member = person WHERE kind = 'player'")
    # Only at the console does a name prove who somebody is.
    at_console = "SELECT club, key, id FROM members WHERE id IN"
    at_console += " (SELECT person FROM accounts WHERE platform = ?)"
    namesakes: Namesakes = {
        (club, key): [number] for club, key, number in connection.execute(at_console, (CONSOLE,))
    }
    for tournament in tournaments.replay_all(connection):
        _link_typed_entries(connection, tournament, namesakes)
        for statement in tournaments.mark_present_labels(None, tournament):
            connection.execute(*statement)


def _link_typed_entries(
    connection: sqlite3.Connection, tournament: Tournament, namesakes: Namesakes
) -> None:
    entries = tournament.labels.entries
    taken = {label.person for label in tournament.labels.players.values()}
    # An entry that was undone or merged must not take the member from one that counts.
    for label in sorted(entries, key=lambda each: each.number not in tournament.state.players):
        member = label.person
        if member is None and not is_erased(label.text):
            known = namesakes.setdefault((tournament.club, member_key(label.text)), [])
            counts = label.number in tournament.state.players
            member = next((each for each in known if not counts or each not in taken), None)
            if member is None:
                known.append(member := new_member_id())
                connection.execute(*members.save(tournament.club, Member(member, label.text)))
            taken.add(member)
        connection.execute(
            "UPDATE labels SET member = ?"
            " WHERE tournament = ? AND kind = ? AND number = ? AND member IS NULL",
            (member, tournament.id, LabelKind.PLAYER, label.number),
        )
