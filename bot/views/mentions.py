"""Mentions of players in a group chat."""

from collections.abc import Iterable, Mapping

from bot.model.club import Account, Club, ClubChat
from bot.model.tournament import Tournament
from bot.text import markup


def mentions(names: Mapping[Account, str]) -> str:
    return ", ".join(markup.mention(name, a.platform, a.user) for a, name in names.items())


def reached_in(
    club: Club, tournament: Tournament, chat: ClubChat, players: Iterable[int]
) -> dict[Account, str]:
    """Those of the players who get no private messages and are mentioned in this chat."""
    return {
        account: tournament.name(player)
        for player in players
        for accounts in [club.accounts_of(tournament.person_of(player))]
        for account in accounts
        if club.chat_of(account) == chat and not any(each.direct for each in accounts)
    }
