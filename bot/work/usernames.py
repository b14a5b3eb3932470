"""A member who was mentioned as `@name` has an account with that for its id, until they write."""

from dataclasses import replace

from bot.chat.mentions import by_username
from bot.chat.paging import shorten
from bot.chat.platform import Update
from bot.model.club import Club
from bot.storage import clubs, member_records
from bot.storage.database import Database
from bot.work.unit_of_work import UnitOfWork
from engine.limits import MAX_NAME


async def clubs_awaiting(database: Database, update: Update, chats_club: Club | None) -> list[int]:
    """Returns the clubs in which the sender is to be recognised by their username now.

    Any organiser can mention any name, so that alone draws no other club's member in.
    """
    sender, platform = update.sender, update.chat.platform
    if not sender.username:
        return []
    stand_in = by_username(sender.username)
    if not update.chat.private:
        return [chats_club.id] if chats_club and (platform, stand_in) in chats_club.accounts else []
    awaiting = await clubs.of_account(database, platform, stand_in)
    own = await clubs.of_account(database, platform, sender.id)
    return [club for club in awaiting if club in own or not own]


async def recognise(work: UnitOfWork, update: Update) -> None:
    """Gives the sender all that was done for their username before the bot knew their id."""
    club, sender, platform = work.club, update.sender, update.chat.platform
    stand_in = club.accounts.get((platform, by_username(sender.username)))
    if stand_in is None:
        return
    work.write(clubs.remove_account(club.id, stand_in))
    person = club.people[stand_in.person]
    if (own := club.accounts.get((platform, sender.id))) is None:
        kept = replace(person, name=shorten(sender.name, MAX_NAME) or person.name)
        work.save_person(kept)
        work.save_account(replace(stand_in, user=sender.id))
    elif own.person != person.id:
        kept = club.people[own.person]
        work.write(*clubs.merge_people(club.id, kept.id, person.id))
        work.save_person(replace(kept, organiser=kept.organiser or person.organiser))
        work.save_account(replace(own, username=sender.username))
    else:
        return
    # A username is a way to reach somebody, so it must not stay as their name on a public page.
    work.write(member_records.rename_entries(kept.id, stand_in.username, kept.name))
    work.changes.rewritten |= club.tournaments.keys()
