"""Club ratings within a piece of work: seeding by them, setting them, and a result's effect."""

from collections.abc import Sequence
from dataclasses import replace

from bot.files.entry_list import Entry
from bot.model.club import Phase
from bot.model.members import member_key
from bot.model.records import RatingChange
from bot.model.results import record_holder, round_positions
from bot.model.tournament import Tournament
from bot.storage import members, profiles, ratings
from bot.work.unit_of_work import UnitOfWork
from engine.decisions.seeding import seed_by_club_ratings, to_be_seeded
from engine.ratings import Rating, Speed, after_round, is_rated, rated_game, speed_of
from engine.tournament.events.base import Event
from engine.tournament.games import Game, Round
from engine.tournament.state import TournamentState


async def seeding(work: UnitOfWork, tournament: Tournament, state: TournamentState) -> list[Event]:
    """Returns the events that give club ratings to those whom the next pairing seeds."""
    holders = {player: record_holder(tournament, player) for player in to_be_seeded(state)}
    if not holders:
        return []
    database, speed = work.services.store.database, speed_of(state.settings.time)
    known = await ratings.of_members(database, work.club.id, speed, holders.values())
    shown = {player: known[member].shown for player, member in holders.items() if member in known}
    return seed_by_club_ratings(state, shown)


async def set_rating(
    work: UnitOfWork, member: int, rating: int, speed: Speed | None = None
) -> Speed:
    """Sets a club rating from now on, by default on the list that the member last played on."""
    database, club = work.services.store.database, work.club.id
    speed = (
        speed
        or await ratings.latest_speed(database, club, member)
        or await _speed_in_use(work)
        or Speed.STANDARD
    )
    work.write(ratings.adjust(club, member, speed, rating, work.now))
    return speed


async def reset_rating(work: UnitOfWork, member: int, rating: int) -> Speed | None:
    """Sets a club rating, but not for a newcomer: their first entry will bring the rating."""
    database = work.services.store.database
    speed = await ratings.latest_speed(database, work.club.id, member)
    if speed or await members.entries_of(database, member):
        return await set_rating(work, member, rating, speed)
    return None


async def with_listed_ratings(
    work: UnitOfWork, tournament: Tournament, entries: Sequence[Entry]
) -> Sequence[Entry]:
    """An entry with no rating gets the one on the members list, until there is a club rating."""
    database, club = work.services.store.database, work.club.id
    keys = {entry.name: member_key(entry.name) for entry in entries if not entry.rating}
    found = await members.with_listed_rating(database, club, keys.values()) if keys else {}
    if not found:
        return entries
    speed = speed_of(tournament.state.settings.time)
    rated = await ratings.of_members(database, club, speed, (each.id for each in found.values()))
    return [
        replace(entry, rating=member.rating)
        if (member := found.get(keys.get(entry.name, "")))
        and not (entry.rating or member.id in rated or entry.details.contradicts(member.details))
        else entry
        for entry in entries
    ]


async def _speed_in_use(work: UnitOfWork) -> Speed | None:
    known = work.club.in_phase(Phase.RUNNING) or work.club.in_phase(Phase.FINISHED)
    return speed_of((await work.load(known[-1])).state.settings.time) if known else None


async def changes_by(
    work: UnitOfWork, tournament: Tournament, games: Sequence[int]
) -> list[RatingChange]:
    """Returns what the results of those games do to their players' club ratings.

    It can be asked before the commit, as a round starts from the ratings before it.
    """
    # A confirmation gets the report's answer, unless the club has had another action in between.
    elsewhere = work.services.store.revision(work.club.id) - tournament.log.head
    kept: list[RatingChange] = tournament.memo.value("ratings", (games, elsewhere), list)
    if not kept:
        kept[:] = await _changes_by(work, tournament, games)
    return [*kept]


async def _changes_by(
    work: UnitOfWork, tournament: Tournament, games: Sequence[int]
) -> list[RatingChange]:
    state = tournament.state
    by_round: dict[int, list[Game]] = {}
    for game in map(state.game, games):
        if game and is_rated(state, game):
            by_round.setdefault(game.round, []).append(game)
    return [
        change
        for number, new in by_round.items()
        for change in await _in_round(work, tournament, state.rounds[number - 1], new)
    ]


async def _in_round(
    work: UnitOfWork, tournament: Tournament, round_: Round, new: Sequence[Game]
) -> list[RatingChange]:
    state, database, club = tournament.state, work.services.store.database, work.club.id
    speed = speed_of(state.settings.time_of(round_.number))
    position = round_positions(tournament)[round_.number]
    players = dict.fromkeys(player for game in new for player in game.players)
    # A pairing may have two games, and the second goes on from the first.
    theirs = [
        game
        for game in round_.games
        if (game.white in players or game.black in players) and is_rated(state, game)
    ]
    member = {p: record_holder(tournament, p) for game in theirs for p in game.players}
    known, overtaken = await ratings.before_round(database, club, speed, member.values(), position)
    start = {
        m: known.get(m) or Rating.starting_on(state.players[p].entered_rating)
        for p, m in member.items()
    }

    def after(games: list[Game]) -> dict[int, Rating]:
        return start | after_round(start, [rated_game(game, member) for game in games])

    ids = {game.id for game in new}
    without, with_them = after([game for game in theirs if game.id not in ids]), after(theirs)
    return [
        RatingChange(
            tournament.name(player),
            with_them[member[player]].shown - without[member[player]].shown,
            None if overtaken else with_them[member[player]].shown,
        )
        for player in players
    ]


async def look_up_past_scores(work: UnitOfWork, tournament: Tournament, round_: Round) -> None:
    """Fetches how this round's opponents have done before, for their private pairings."""
    wanting = {account.person for account in work.club.accounts.values() if account.direct}
    pairs = {
        (record_holder(tournament, game.white), record_holder(tournament, game.black))
        for game in round_.games
        if game.partners is None and not wanting.isdisjoint(map(tournament.person_of, game.players))
    }
    if pairs:
        work.changes.past_scores |= await profiles.past_scores(work.services.store.database, pairs)
