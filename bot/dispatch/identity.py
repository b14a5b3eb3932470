"""Who is asking, and of which club."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.chat import command_line
from bot.chat.paging import in_rows, shorten
from bot.chat.platform import Chat, Update
from bot.commands.common.answers import MOST_CHOICES, Question
from bot.commands.common.declaration import Command
from bot.commands.common.lookup import NoClub
from bot.model.club import NO_CLUB, Account, Club, ClubChat, Person, Phase, Role
from bot.model.members import member_key, new_member_id
from bot.storage import clubs, members, tournaments
from bot.storage.database import Conflict
from bot.text.markup import clean_line
from bot.text.wording import Words
from bot.work.services import Services
from engine.limits import MAX_NAME


async def get_or_create_club(services: Services, chat: Chat) -> int:
    """Returns the chat's club. A group gets one the first time that it uses the bot."""
    database, defaults = services.store.database, services.config.clubs
    home = ClubChat(chat.platform, chat.id, chat.place, shorten(chat.title, MAX_NAME), home=True)
    while (club := await clubs.of_chat(database, chat.platform, chat.id)) is None:
        try:
            await database.write(clubs.create(home, defaults.language, defaults.timezone))
        except Conflict:
            continue
    return club


async def club_in_private(
    services: Services,
    update: Update,
    command: Command[Any],
    values: Mapping[str, object],
    chosen: object,
    words: Words,
) -> int:
    """Picks which of the sender's clubs a private message is about."""
    store = services.store
    if command.finds_club and (pointed_to := await command.finds_club(services, values)):
        return pointed_to
    own = await clubs.of_account(store.database, update.chat.platform, update.sender.id)
    tournament = str(values.get("tournament", ""))
    if tournament.startswith("#") and (number := command_line.number_in(tournament)):
        chosen = await tournaments.club_of(store.database, number)
    own = [club for club in own if str(club) == str(chosen)] or own
    known = [club for number in own if (club := await store.club(number))]
    if len(known) > 1:
        ranks = [await _club_relevance(services, club, update) for club in known]
        known = [club for club, rank in zip(known, ranks, strict=True) if rank == max(ranks)]
    if len(known) == 1:
        return known[0].id
    if not command.needs_club:
        return NO_CLUB.id
    if not known:
        raise NoClub
    buttons = [
        command_line.button(
            club.name or f"#{club.id}", command.name, **values, **{command_line.CLUB: club.id}
        )
        for club in known[:MOST_CHOICES]
    ]
    raise Question(words("which-club"), in_rows(buttons, 2))


async def _club_relevance(services: Services, club: Club, update: Update) -> int:
    """Scores a club for the sender: 2 with an open game, 1 with a running tournament, else 0."""
    account = club.accounts.get((update.chat.platform, update.sender.id))
    running = club.in_phase(Phase.RUNNING)
    for number in running:
        tournament = await services.store.tournament(number)
        player = tournament and account and tournament.player_of(account.person)
        if tournament and player and tournament.state.open_games(player):
            return 2
    return int(bool(running))


async def caller(services: Services, club: Club, update: Update) -> tuple[Person, Account]:
    """Builds the caller from the update. A newcomer is stored only once they do something."""
    chat, sender = update.chat, update.sender
    account = None if sender.anonymous else club.accounts.get((chat.platform, sender.id))
    if account:
        person = club.people[account.person]
    else:
        name = shorten(clean_line(sender.name), MAX_NAME) or "?"
        person = await _on_paper(services, club, update) or Person(new_member_id(), name)
        account = Account(chat.platform, sender.id, person.id)
    language = sender.language or account.language
    seen_in = account.chat if chat.private else chat.id
    admin = sender.admin if _at_home(club, chat) else account.admin
    known = account.language, account.username, account.chat, account.admin
    if known == (language, sender.username, seen_in, admin):
        return person, account
    return person, replace(
        account, language=language, username=sender.username, chat=seen_in, admin=admin
    )


async def mentioned_on_paper(services: Services, club: Club, update: Update) -> dict[str, Person]:
    """By user id, the mentioned members whose accounts came in a club file and are still unused."""
    return {
        user.id: person
        for user in update.mentioned
        if (update.chat.platform, user.id) not in club.accounts
        and (person := await _on_paper(services, club, replace(update, sender=user)))
    }


async def _on_paper(services: Services, club: Club, update: Update) -> Person | None:
    """Finds the member whom a newcomer is sure to be, by a club file or at the console."""
    database, sender = services.store.database, update.sender
    if sender.anonymous or not club.id:
        return None
    member = (await clubs.memberships(database, update.chat.platform, sender.id)).get(club.id)
    if member is None and sender.known_by_name:
        named = await members.by_keys(database, club.id, [member_key(sender.name)])
        member = next((each.id for each in named if each.id not in club.people), None)
    return await clubs.person(database, member) if member else None


async def role_of(services: Services, club: Club, update: Update, person: Person) -> Role:
    at_home = _at_home(club, update.chat)
    if at_home and update.sender.admin:
        return Role.OWNER
    for account in club.accounts_of(person.id):
        speaking = at_home and account.user == update.sender.id
        if not speaking and await services.still_admin(club, account):
            return Role.OWNER
    return Role.ORGANISER if person.organiser else Role.ANYONE


def _at_home(club: Club, chat: Chat) -> bool:
    home = club.home
    return (
        not chat.private
        and home is not None
        and (home.platform, home.id) == (chat.platform, chat.id)
    )
