"""The players' personal details as prizes need them, and telling an organiser what is missing."""

from bot.chat.paging import pages
from bot.chat.replies import Message
from bot.commands.common.call import Call
from bot.model import prizes
from bot.model.prizes import Entrants
from bot.model.tournament import Tournament
from bot.storage import members
from bot.views.statements import few
from engine.prizes.categories import Category

_MOST_NAMED = 40


async def load(call: Call, tournament: Tournament) -> Entrants:
    found = await members.in_tournament(call.services.store.database, tournament)
    return prizes.entrants(tournament, found, call.now)


def missing_details(
    call: Call, tournament: Tournament, field: Entrants, *categories: Category, shared: bool
) -> str:
    """Returns what may be said here. `shared` says that the whole chat reads the answer.

    The names go only to an organiser in private, since "only her age is missing" tells a sex.
    """
    words, lacking = call.words, prizes.lacking(tournament, field, *categories)
    if not lacking or not call.caller.is_organiser:
        return words("details-missing-for-some") if lacking else ""
    lines = [
        words(
            f"details-missing-{detail}",
            names=few(words, [*map(tournament.name, players)], _MOST_NAMED),
        )
        for detail, players in lacking.items()
    ]
    chat = call.update.chat
    if chat.private or call.at_terminal or (chat.whispers and not shared):
        return "\n".join(lines)
    if not call.update.pressed and not call.caller.anonymous:
        for page in pages(Message(tuple(lines), tournament.title)):
            call.mail.to_account(call.caller.account, page)
    return words("details-missing-in-private")
