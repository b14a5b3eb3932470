"""Enters a list of players for an organiser: for /add, /import and /team."""

from collections import Counter
from collections.abc import Sequence

from bot.chat.replies import Reply
from bot.commands.anyone import team_joining
from bot.commands.anyone.attendance import latecomer_offer
from bot.commands.common import answers, member_matches
from bot.commands.common.call import Call
from bot.commands.common.section_lists import divide
from bot.commands.common.section_replies import joined_reply
from bot.commands.common.teams import Enrolment
from bot.files.entry_list import Entry
from bot.model.club import Person
from bot.model.members import member_key
from bot.model.tournament import Label, LabelKind, Tournament
from bot.views.advice import format_advice
from bot.views.entries import added
from bot.views.statements import few
from bot.work.members import Match, with_members
from bot.work.ratings import with_listed_ratings
from engine.decisions import roster
from engine.tournament.events.base import Event, apply_events


async def entered(
    call: Call,
    tournament: Tournament,
    entries: Sequence[Entry],
    people: Sequence[Person | None] = (),
) -> tuple[list[Event], list[Label], list[Match]]:
    """Enters all of the players, or raises a refusal and enters none."""
    entries = await with_listed_ratings(call, tournament, entries)
    state = tournament.state
    events: list[Event] = []
    labels = []
    for entry, person in zip(entries, people or [None] * len(entries), strict=True):
        own = person.id if person else None
        labels.append(Label(LabelKind.PLAYER, state.last_player + 1, entry.name, own, member=own))
        step = roster.enter(state, entry.rating, by_organiser=True, waiting=entry.waiting)
        events += step
        state = apply_events(state, step)
    by_teams, teams = tournament.rules.by_teams, Enrolment(tournament, state)
    listed = {label.number: entry for label, entry in zip(labels, entries, strict=True)}
    if by_teams:
        teams.put_listed(listed)
    details = {n: e.details if by_teams else e.member_details for n, e in listed.items()}
    labels, matches = await with_members(call, tournament, labels, details)
    return events + teams.events, [*labels, *teams.labels], [*matches.values()]


async def add_entries(
    call: Call,
    tournament: Tournament,
    entries: Sequence[Entry],
    *notes: str,
    people: Sequence[Person | None] = (),
) -> Reply:
    """Adds the players to a tournament, or to the right sections of an event."""
    if (event := await call.event_of(tournament)) is None:
        call.unused("section")
        return await _add_here(call, tournament, entries, *notes, people=people)
    # /register leads to the organiser's own section, which says nothing about the others.
    chosen = tournament if tournament.parent and call.command != "register" else None
    shares, doubts = await divide(call, event, chosen, entries, people or [None] * len(entries))
    replies = [
        (each.section, await _add_here(call, each.section, each.entries, people=each.people))
        for each in shares
    ]
    return joined_reply(call, replies, *notes, *doubts)


async def _add_here(
    call: Call,
    tournament: Tournament,
    entries: Sequence[Entry],
    *notes: str,
    people: Sequence[Person | None] = (),
) -> Reply:
    words = call.words
    events, labels, matches = await entered(call, tournament, entries, people)
    after = call.record(tournament, events, labels)
    counts = Counter(map(member_key, after.names.values()))
    shared = list(
        dict.fromkeys(entry.name for entry in entries if counts[member_key(entry.name)] > 1)
    )
    offer, buttons = latecomer_offer(call, after, labels[0].number)
    told, offers = await member_matches.report(call, matches, after)
    advice, switch = format_advice(words, after) if len(entries) > 1 else ("", [])
    return answers.done(
        call,
        after,
        *added(words, after, tournament.state.last_player),
        words("names-shared", names=few(words, shared)) if shared else "",
        *team_joining.summary(call, after, entries),
        *told,
        *notes,
        offer,
        advice,
        buttons=[buttons, switch, *offers],
    )
