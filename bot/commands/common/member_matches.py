"""Says which names on a list were members already, and offers to put a match right."""

from collections.abc import Sequence
from functools import partial

from bot.chat import command_line
from bot.chat.replies import Button
from bot.commands.common.call import Call
from bot.model.members import member_key
from bot.model.tournament import Tournament
from bot.storage import members
from bot.text.similar_names import similar_pairs
from bot.views.members import platforms
from bot.views.statements import few
from bot.work import slow
from bot.work.members import Match, in_chat

_MOST_OFFERS = 3
# Comparing more pairs of names than this could hold up the event loop.
_COMPARED_AT_ONCE = 3000


def members_button(label: str, member: int, /, **values: object) -> Button:
    return command_line.button(label, "members", member=command_line.ref(member), **values)


async def report(
    call: Call, matches: Sequence[Match], tournament: Tournament | None = None
) -> tuple[list[str], list[list[Button]]]:
    """Returns sentences and rows of buttons for the reply."""
    words, club = call.words, call.club
    known = [match.member for match in matches if match.known]
    told, rows = [], []
    if known:
        shown = [
            f"{each.name} ({platforms(club, each.id)})" if in_chat(call, each.id) else each.name
            for each in known
        ]
        told.append(words("members-found", names=few(words, shown), count=len(known)))
    if tournament and known and len(matches) == 1:
        label, reference = words("button-somebody-else"), command_line.ref(tournament.id)
        rows.append([members_button(label, known[0].id, split=reference)])
    if offers := await _near_matches(call, matches, tournament):
        told.append(words("members-near", count=len(offers)))
    return told, [*rows, *([offer] for offer in offers)]


async def _near_matches(
    call: Call, matches: Sequence[Match], tournament: Tournament | None
) -> list[Button]:
    database = call.services.store.database
    new = {match.member.id: match.member for match in matches if not match.known}
    if not new:
        return []
    known = await members.keys(database, call.club.id)
    entered = tournament.labels.players.values() if tournament else ()
    for taken in *(label.member for label in entered), *(match.member.id for match in matches):
        known.pop(taken or 0, None)
    if not known:
        return []
    keys = {number: member_key(member.name) for number, member in new.items()}
    job = partial(similar_pairs, keys, known, _MOST_OFFERS)
    pairs = await slow.offload(call, job, long=len(keys) * len(known) > _COMPARED_AT_ONCE)
    old = await members.by_ids(database, call.club.id, (other for _, other in pairs))
    return [
        members_button(
            f"{new[number].name} = {old[other].name}",
            other,
            merge=command_line.ref(number),
        )
        for number, other in pairs
        if other in old and not new[number].details.contradicts(old[other].details)
    ]
