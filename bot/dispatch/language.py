"""The language in which a sender is answered."""

from contextlib import suppress

from bot.chat.platform import Update
from bot.model.club import Club
from bot.storage import clubs
from bot.storage.database import StorageFault
from bot.text.wording import Words, words_for
from bot.work.services import Services


def own_words(club: Club, update: Update) -> Words:
    account = club.accounts.get((update.chat.platform, update.sender.id))
    chosen = club.people[account.person].language if account else None
    return words_for(chosen, update.sender.language, club.language)


async def sender_words(services: Services, update: Update) -> Words:
    """Finds the sender's language when no command has found their club, as after a fault."""
    store, chat = services.store, update.chat
    with suppress(StorageFault):
        if chat.private:
            known = await clubs.of_account(store.database, chat.platform, update.sender.id)
        else:
            known = [await clubs.of_chat(store.database, chat.platform, chat.id) or 0]
        if known and (club := await store.club(known[0])):
            return own_words(club, update)
    return words_for(update.sender.language, services.config.clubs.language)
