"""Opening and removing an event's sections, and moving players between them."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.model.sections import ParentEvent, is_quads, section_name, section_title
from bot.model.settings import text_labels, texts_of
from bot.model.tournament import Label, LabelKind, Tournament
from bot.storage import erasure
from bot.work import placing, ratings, slow
from bot.work.posts import refresh_posts
from bot.work.unit_of_work import UnitOfWork
from engine import sections as rules
from engine.decisions import moves, rounds
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.lifecycle import TournamentOpened
from engine.tournament.events.roster import KeptApart, StatusChanged
from engine.tournament.events.sections import SectionRemoved
from engine.tournament.settings import FormatName, Settings
from engine.tournament.state import Status, TournamentState

_FOR_QUADS = (FormatName.SWISS, FormatName.ROUND_ROBIN, FormatName.DOUBLE_ROUND_ROBIN)


@dataclass
class SectionHasStarted(Refusal):
    title: str


@dataclass
class NoSectionFits(Refusal):
    name: str
    sections: str


@dataclass
class QuadsInOtherFormat(Refusal):
    pass


def no_section_fits(name: str, sections: Sequence[Tournament]) -> NoSectionFits:
    return NoSectionFits(name, ", ".join(map(section_name, sections)))


async def open_section(
    work: UnitOfWork,
    parent: Tournament,
    name: str,
    events: Sequence[Event],
    labels: Sequence[Label],
) -> Tournament:
    number = await work.services.store.new_tournament_id()
    blank = Tournament.blank(number, parent.club, parent.venue, parent.id)
    title = Label(LabelKind.TITLE, 0, section_title(parent.title, name))
    return work.record(blank, events, [title, *labels])


async def add_section(
    work: UnitOfWork, parent: Tournament, name: str, settings: Settings | None = None
) -> Tournament:
    """Opens an empty section with the event's settings, calendar, autopilot and prizes."""
    shared = parent.state
    state = TournamentState(
        settings or shared.settings,
        secrets.randbits(48),
        dates=shared.dates,
        prizes=shared.prizes.without_rulings(),
        autopilot=shared.autopilot,
    )
    texts = {key: text for key, text in texts_of(parent).items() if key != "sections"}
    return await open_section(work, parent, name, [TournamentOpened(state)], text_labels(texts))


async def move(
    work: UnitOfWork, source: Tournament, targets: Mapping[int, int], *, by_organiser: bool = True
) -> None:
    """Moves players out of `source`. `targets` has, by player, the id of their new tournament."""
    state, leaving = source.state, list[Event]()
    for target in dict.fromkeys(targets.values()):
        players = [player for player, own in targets.items() if own == target]
        for player in players:
            leaving += moves.leave(state, player)
        await _receive(work, source, players, await work.load(target), by_organiser)
    if leaving:
        work.record(source, leaving)


async def _receive(
    work: UnitOfWork,
    source: Tournament,
    players: Sequence[int],
    target: Tournament,
    by_organiser: bool,
) -> None:
    state, events, labels = target.state, list[Event](), list[Label]()
    present = {label.member: n for n, label in target.labels.players.items() if label.member}
    numbers = {}
    for player in players:
        former = present.get(source.member_of(player) or 0)
        entry = source.state.players[player]
        numbers[player], step = moves.arrive(state, entry, former, by_organiser=by_organiser)
        events += step
        state = apply_events(state, step)
        own = (
            source.labels.get(kind, player) for kind in (LabelKind.PLAYER, LabelKind.SITE_ACCOUNT)
        )
        labels += [replace(label, number=numbers[player]) for label in own if label]
        if len(numbers) % 100 == 0:
            await slow.let_others_run()
    events += [
        KeptApart(numbers[one], numbers[other], True)
        for one, other in sorted(source.state.kept_apart)
        if one in numbers and other in numbers
    ]
    work.record(target, events, labels)


async def rearrange(work: UnitOfWork, parent: Tournament, names: Sequence[str]) -> None:
    """Makes these the event's sections. With none, its players return to the parent.

    Until play starts, those who are in the lowest section that they fitted are placed anew.
    """
    before = await work.event_of(parent)
    old = before.sections if before else ()
    by_name = {section_name(each).casefold(): each for each in old}
    dropped = [each for key, each in by_name.items() if key not in map(str.casefold, names)]
    for each in dropped if old else [parent]:
        if each.state.start:
            raise SectionHasStarted(each.title)
    new = [by_name.get(name.casefold()) or await add_section(work, parent, name) for name in names]
    gone = {parent.id, *(each.id for each in dropped)}
    for source in dropped if before and before.has_started else old or [parent]:
        targets = {}
        for player, known in (await placing.entrants_of(work, source)).items():
            who = placing.within_band(source, known)
            lowest = [each.id for each in placing.fitting(new, who)] if new else [parent.id]
            was_placed = [each.id for each in placing.fitting(old, who)] == [source.id]
            if not lowest and source.id in gone:
                raise no_section_fits(source.name(player), new)
            if lowest and source.id not in lowest and (was_placed or source.id in gone):
                targets[player] = lowest[0]
        await move(work, await work.load(source.id), targets)
    for each in dropped:
        work.record(await work.load(each.id), [SectionRemoved()])


async def quad_groups(work: UnitOfWork, parent: Tournament) -> list[Sequence[int]]:
    """Groups those who would be paired now, the highest rated first."""
    if parent.state.settings.format not in _FOR_QUADS:
        raise QuadsInOtherFormat
    state = apply_events(parent.state, await ratings.seeding(work, parent, parent.state))
    state = apply_events(state, rounds.starting_events(state, parent.alphabetical()))
    field = [player for player in parent.alphabetical() if player in state.active]
    return rules.quads(sorted(field, key=lambda player: -(state.players[player].rating or 0)))


async def split_into_quads(work: UnitOfWork, parent: Tournament) -> ParentEvent:
    """Opens a round robin for each four. A last group of five to seven plays a short Swiss."""
    shared, targets = parent.state.settings, dict[int, int]()
    all_play_all = shared.format
    if all_play_all is not FormatName.DOUBLE_ROUND_ROBIN:
        all_play_all = FormatName.ROUND_ROBIN
    for number, group in enumerate(await quad_groups(work, parent), 1):
        settings = replace(shared, format=all_play_all, rounds=None)
        if len(group) > 4:
            settings = replace(shared, format=FormatName.SWISS, rounds=rules.QUAD_ROUNDS)
        name = work.club.words("quad-name", number=number)
        targets |= dict.fromkeys(group, (await add_section(work, parent, name, settings)).id)
    if waiting := parent.state.waiting:
        # Otherwise they would move up into the places that the quads' players leave behind.
        parent = work.record(parent, [StatusChanged(each, Status.WITHDRAWN) for each in waiting])
    await move(work, parent, targets)
    loaded = [await work.load(each) for each in (parent.id, *work.club.sections_of(parent.id))]
    return ParentEvent(loaded[0], tuple(loaded[1:]))


async def refresh_without(work: UnitOfWork, deleted: Tournament) -> None:
    """Takes a deleted section out of its event's list of sections, and out of the shared posts."""
    if (event := await work.event_of(deleted)) is None:
        return
    parent = event.parent
    listed = ", ".join(section_name(each) for each in event.sections if each.id != deleted.id)
    [new] = text_labels({"sections": listed})
    if not is_quads(parent) and (old := parent.labels.get(new.kind, new.number)):
        work.write(erasure.rewrite_label(parent.id, replace(old, text=listed)))
        work.changes.rewritten.add(parent.id)
    await refresh_posts(work, parent)


def is_too_small(section: Tournament) -> bool:
    return not section.state.start and len(section.state.active) < section.rules.minimum_players


async def remove_unplayed(work: UnitOfWork, section: Tournament) -> list[Tournament]:
    """Removes the sections that were too small to pair, once all the others have finished."""
    event = await work.event_of(section)
    left = list(event.running) if event else []
    if not event or not event.has_started or not all(map(is_too_small, left)):
        return []
    return [work.record(each, [SectionRemoved()]) for each in left]
