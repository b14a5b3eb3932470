"""Erasing one person from one club: finding every trace of them, and leaving their results."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.replies import Button, Table
from bot.model.club import Phase
from bot.model.members import Member
from bot.model.settings import label_number, national_record_name
from bot.model.tournament import Label, LabelKind, Labels, Tournament, team_number
from bot.storage import erasure, member_records, members, outbox
from bot.storage.database import SCRUB
from bot.storage.outbox import Letter
from bot.text.names import name_key
from bot.views.posts import PostKind
from bot.work import slow
from bot.work.posts import EVERY_KIND, refresh_posts
from bot.work.prizes import keep_prizes_won
from bot.work.unit_of_work import UnitOfWork
from engine.decisions import roster
from engine.tournament.events.base import Event
from engine.tournament.events.roster import PlayerRelabelled, PlayersMerged
from engine.tournament.state import Status


@dataclass(frozen=True)
class Subject:
    """One person. They may have several ids, as an undone entry leaves a member behind."""

    id: int
    ids: frozenset[int]
    # The words of each name that they go by.
    names: tuple[frozenset[str], ...]

    def owns(self, label: Label) -> bool:
        """An entry that they only claimed is not theirs to erase: anybody can claim one."""
        return label.member in self.ids

    def is_named_in(self, text: str) -> bool:
        """Whether a free text, such as "IA Ada King", holds all the words of one of their names."""
        words = set(name_key(text).split())
        # A name may have something attached to it, as in "Ada King's team".
        parts = words.union(re.findall(r"\w+", name_key(text)))
        # A single word, such as a first name, may be part of somebody else's name.
        return any(name == words or (len(name) > 1 and name <= parts) for name in self.names)


async def _subject(work: UnitOfWork, member: Member) -> Subject:
    database = work.services.store.database
    ids = {member.id, *await members.left_by_undo(database, work.club.id, member.name)}
    known_as = {member.name, *await member_records.entry_names(database, ids)}
    words = tuple(frozenset(name_key(name).split()) for name in known_as)
    return Subject(member.id, frozenset(ids), words)


def _with_free_text(connection: sqlite3.Connection, club: int, subject: Subject) -> set[int]:
    """Finds the tournaments that name them in a setting, or where they named a team."""
    texts = member_records.free_texts(connection, club)
    naming = {tournament for tournament, text in texts if subject.is_named_in(text)}
    return naming | member_records.teams_named_by(connection, club, subject.id)


def _titles_naming(connection: sqlite3.Connection, club: int, subject: Subject) -> list[str]:
    """A title may honour a namesake, so it is left for an organiser to judge."""
    names = [words for name in subject.names if (words := _words(name))]
    titles = member_records.titles(connection, club)
    return [title for title in titles if any(name <= _words([title]) for name in names)]


async def forget(work: UnitOfWork, member: Member) -> list[str]:
    """Returns the titles of tournaments in which their name still stands."""
    club, database = work.club, work.services.store.database
    subject = await _subject(work, member)
    accounts, person = club.accounts_of(member.id), club.people.get(member.id)
    site_account = person.site_account if person else None
    traces = {member.name, site_account or "", *(each.user for each in accounts)}
    concerned = await database.read_in_thread(
        partial(_with_free_text, club=club.id, subject=subject)
    )
    for number in subject.ids:
        concerned |= await members.tournaments_mentioning(database, number)
        work.write(*erasure.delete_person(club.id, number, accounts))
    work.club = replace(
        club,
        people={key: each for key, each in club.people.items() if each is not person},
        accounts={key: each for key, each in club.accounts.items() if each not in accounts},
    )
    touched = set()
    for number in sorted(concerned):
        if erased := await _forget_in(work, await work.load(number), subject):
            traces |= erased
            touched |= {number, club.parents.get(number, number)}
        await slow.let_others_run()
    words = _words(traces)
    revealing = [
        row.id
        for row in await outbox.waiting_in_club(database, club.id)
        if isinstance(row.parcel, Letter)
        and (
            words & _words(_texts(row.parcel))
            or (row.tournament in touched and _is_unsearchable(row.parcel))
        )
    ]
    buttons = await erasure.delete_long_buttons(
        database, club.id, lambda line: bool(words & _words([line]))
    )
    work.write(outbox.remove(revealing), *buttons, SCRUB)
    return await database.read_in_thread(partial(_titles_naming, club=club.id, subject=subject))


async def _forget_in(work: UnitOfWork, tournament: Tournament, subject: Subject) -> set[str]:
    """Returns the names and game ids that it took out."""
    players = _players(tournament, subject)
    labels = [
        _erased_label(work, tournament, subject, players, old) for old in tournament.labels.all
    ]
    changed = {
        old: new for old, new in zip(tournament.labels.all, labels, strict=True) if old != new
    }
    if not changed:
        return set()
    kept = await keep_prizes_won(work, tournament, players)
    work.write(*(erasure.rewrite_label(tournament.id, label) for label in changed.values()))
    work.changes.rewritten.add(tournament.id)
    # A game's page on the site names its players. One that was unpaired may have been theirs.
    links = {
        number: each
        for number, each in tournament.links.items()
        if (game := tournament.state.game(number)) and players.isdisjoint(game.players)
    }
    unlinked = {number: each for number, each in tournament.links.items() if number not in links}
    work.write(*(erasure.delete_site_games(tournament.id, number) for number in unlinked))
    tournament = replace(tournament, labels=Labels(labels, tournament.log), links=links)
    if kept:
        tournament = work.record(tournament, kept)
    if tournament.phase is Phase.RUNNING:
        for player in sorted(players & tournament.state.players.keys()):
            tournament = work.record(tournament, _leaving_events(tournament, player))
    holders = [tournament, *([await work.load(tournament.parent)] if tournament.parent else [])]
    for holder in holders:
        await refresh_posts(work, holder, EVERY_KIND - {PostKind.CLAIMS})
    work.write(*erasure.delete_unused_members({old.member for old in changed}))
    names = {old.text for old, new in changed.items() if old.text != new.text}
    return names | {link.id for each in unlinked.values() for link in each}


def _leaving_events(tournament: Tournament, player: int) -> list[Event]:
    """Returns the events that record the person's leaving.

    There is always at least one. A new action makes any command that read the old name conflict and
    run again.
    """
    if tournament.state.players[player].status is Status.WITHDRAWN:
        return [PlayerRelabelled(player)]
    return roster.change_status(tournament.state, player, Status.WITHDRAWN)


def _players(tournament: Tournament, subject: Subject) -> set[int]:
    players = {label.number for label in tournament.labels.entries if subject.owns(label)}
    for action in reversed(tournament.log.actions):
        for event in () if action.number in tournament.log.undone else action.events:
            if isinstance(event, PlayersMerged) and event.player in players:
                players.add(event.other)
    return players


def _erased_label(
    work: UnitOfWork, tournament: Tournament, subject: Subject, players: set[int], label: Label
) -> Label:
    if label.kind is LabelKind.TEAM:
        giver = tournament.log.actions[label.action - 1].by
        member = any(
            team_number(player, other) == label.number
            for player in players
            for other in range(1, tournament.state.last_player + 1)
        )
        given = giver == subject.id
        return replace(label, text="") if member or given else label
    if label.kind is LabelKind.SITE_ACCOUNT and label.number in players:
        return replace(label, text="")
    national = {label_number(national_record_name(player)) for player in players}
    if label.kind is LabelKind.SETTING and label.number in national:
        return replace(label, text="")
    if label.kind in (LabelKind.SETTING, LabelKind.TEAM_NAME) and subject.is_named_in(label.text):
        return replace(label, text="")
    if label.kind is not LabelKind.PLAYER:
        return label
    if label.number in players:
        placeholder = work.club.words("forgotten-player", number=label.number)
        # The id stays, leading to nobody, so that their opponents' ratings do not move.
        return replace(label, text=placeholder, person=None, member=subject.id)
    if subject.owns(label) and (present := tournament.labels.get(label.kind, label.number)):
        # The entry was theirs for a while, and is now somebody else's.
        return replace(label, text=present.text, person=None, member=present.member)
    return replace(label, person=None) if label.person in subject.ids else label


def _words(texts: Iterable[str]) -> set[str]:
    """Returns the words to search messages for, leaving out short numbers as too common."""
    found = (word for text in texts for word in re.findall(r"\w+", name_key(text)))
    return {word for word in found if not (word.isdecimal() and len(word) < 4)}


def _texts(letter: Letter) -> Iterator[str]:
    for message in letter.message, *(letter.fallback or ())[1:]:
        yield message.title
        for block in message.blocks:
            yield from block.lines if isinstance(block, Table) else [block]
        for button in (button for row in message.buttons for button in row):
            yield f"{button.label} {button.line}" if isinstance(button, Button) else button.label


def _is_unsearchable(letter: Letter) -> bool:
    """Returns whether a message has a table or a file, where a search could miss a name."""
    message = letter.message
    return bool(message.files) or any(isinstance(block, Table) for block in message.blocks)
