"""A typed list of players in which some are mentions: `@ada 1850, Ben King @ben, Cleo`."""

import re
from dataclasses import replace

from bot.chat.mentions import BY_ID, BY_USERNAME
from bot.chat.paging import shorten
from bot.chat.platform import Sender
from bot.commands.common import mentions
from bot.commands.common.call import Call
from bot.commands.common.values import checked_rating
from bot.files import entry_list
from bot.files.entry_list import Entry
from bot.model.club import Person
from engine.limits import MAX_NAME
from engine.statements import Statement

_MENTION = re.compile(f"{BY_ID.pattern}|{BY_USERNAME.pattern}")
# A comma before a rating does not end a player.
_BETWEEN_PLAYERS = re.compile(r"\n|[,;](?!\s*\(?[0-9]{3,4}\b)|\s(?:and|és|ve|&)\s")
_RATING = re.compile(r"(?<!\w)[0-9]{3,4}(?!\w)")
_NUMBERING = re.compile(r"^\s*[0-9]{1,3}[.)]")


def has_mentions(call: Call, text: str) -> bool:
    return any(mentions.mentioned(call, found[0]) for found in _MENTION.finditer(text))


def read_list(call: Call, text: str) -> tuple[list[tuple[Entry, Person | None]], list[Statement]]:
    """Returns each entry with its member, if it was a mention, and the notes on the others."""
    entries: list[tuple[Entry, Person | None]] = []
    notes: list[Statement] = []
    for part in _BETWEEN_PLAYERS.split(text):
        users = [
            (user, found)
            for found in _MENTION.finditer(part)
            if (user := mentions.mentioned(call, found[0]))
        ]
        if len(users) == 1:
            entries.append(_entry(call, users[0][0], _MENTION.sub(" ", part)))
            continue
        starts = [found.start() for _, found in users]
        if (plain := part[: min(starts, default=None)]).strip():
            read = entry_list.read_text(plain)
            entries += [(entry, None) for entry in read.entries]
            notes += read.notes
        for (user, found), end in zip(users, [*starts[1:], None], strict=False):
            entries.append(_entry(call, user, part[found.end() : end]))
    return entries, notes


def _entry(call: Call, user: Sender, beside: str) -> tuple[Entry, Person]:
    """What stands beside a mention is the player's rating and, if there are words, their name."""
    beside = _NUMBERING.sub("", beside)
    rating = _RATING.search(beside)
    name = " ".join(re.sub(r"[(),:]", " ", _RATING.sub("", beside, 1)).split()).strip(' -–•*"')
    person = mentions.meet(call, replace(user, name=name or user.name))
    return Entry(
        shorten(name or person.name, MAX_NAME), checked_rating(int(rating[0]) if rating else None)
    ), person
