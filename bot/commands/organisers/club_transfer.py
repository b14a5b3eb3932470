"""`/export club`, and `/import` of that file into a club that is still empty."""

import sqlite3
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.replies import Reply
from bot.commands.common import answers
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.delivery.announcements import announce_changes
from bot.files import club_file, club_import
from bot.files.limits import MEGABYTE, UNPACKED_BYTES
from bot.model.club import Phase, Role
from bot.model.tournament import Tournament
from bot.storage import club_tables, clubs, members
from bot.views.buttons import open_chat
from bot.work import slow
from engine.statements import Refusal

# The operator's own file may be far larger than one from a chat.
_UNPACKED_AT_TERMINAL = 1024 * MEGABYTE


@dataclass
class ClubNotEmpty(Refusal):
    pass


async def export_club(call: Call) -> Reply:
    if not call.update.chat.whispers:
        opening = open_chat(call.words, call.club)
        raise Question(call.words("club-file-in-private"), [[opening]])
    async with slow.unlocked(call):
        job = partial(club_file.write, club=call.club)
        file = await call.services.store.database.read_in_thread(job)
    return replace(answers.reply(call.words("club-exported"), files=[file]), private=True)


async def import_club(call: Call, data: bytes) -> Reply:
    call.caller.require(Role.OWNER)
    club, database = call.club, call.services.store.database
    has_paper_members = await members.any_on_paper(database, club.id)
    if club.in_phase(Phase.RUNNING, Phase.FINISHED) or has_paper_members:
        raise ClubNotEmpty

    def destination(connection: sqlite3.Connection) -> club_import.Destination:
        known = {key: account.person for key, account in club.accounts.items()}
        last_ids = club_tables.last_ids(connection)
        return club_import.Destination(club.id, call.venue, known, last_ids, call.now)

    most = _UNPACKED_AT_TERMINAL if call.at_terminal else UNPACKED_BYTES
    job = partial(club_import.read, data, await database.read_in_thread(destination), most)
    found = await slow.offload(call, job, long=True)
    call.club = replace(club, language=found.language, timezone=found.timezone)
    call.write(clubs.save(call.club), *found.statements)
    call.changes.autopilot_clubs.add(club.id)
    for tournament in found.running:
        blank = Tournament.blank(tournament.id, club.id, tournament.venue)
        announce_changes(call.mail, blank, tournament)
        if tournament.is_online:
            call.changes.online.add(tournament.id)
    piloted = [each.title for each in found.running if each.state.autopilot]
    return answers.reply(
        call.words("club-imported", members=found.members, tournaments=found.tournaments),
        call.words("club-imported-autopilot", titles=piloted) if piloted else "",
    )
