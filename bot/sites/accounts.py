"""Finds the players' accounts on the chess site."""

from collections.abc import Sequence

from bot.chat.platform import CONSOLE
from bot.model.club import Club
from bot.model.tournament import LabelKind, Tournament
from bot.text import names


def accounts_in(club: Club, tournament: Tournament, only: Sequence[int] = ()) -> dict[int, str]:
    """Returns each player's site account: the person's own, or else that of the entry."""
    # At the console people are known by name alone, so an entry that was typed in is theirs.
    by_name = {
        names.name_key(member.name): member
        for account in club.accounts.values()
        if account.platform == CONSOLE and (member := club.people[account.person]).site_account
    }
    found, labels = {}, tournament.labels.players
    for player in only or labels:
        label = labels[player]
        person = club.people.get(label.person) if label.person else None
        entered = tournament.labels.get(LabelKind.SITE_ACCOUNT, player)
        if person is None and by_name:
            person = by_name.get(names.name_key(label.text))
        if account := (person and person.site_account) or (entered and entered.text):
            found[player] = account
    return found
