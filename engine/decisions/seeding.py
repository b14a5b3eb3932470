"""Seeding by club ratings, which the application looks up."""

from collections.abc import Mapping
from dataclasses import replace

from engine.formats import format_of
from engine.limits import MAX_RATING, MIN_RATING
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.roster import ClubRatingUsed
from engine.tournament.state import TournamentState


def to_be_seeded(state: TournamentState) -> list[int]:
    """Returns the players who should get their club rating before the next round is paired.

    They have not been paired yet, and have no rating unless the tournament goes by club ratings.
    """
    everyone = state.settings.site_ratings == "club"
    waiting = {
        number
        for number in state.active
        if everyone or state.players[number].rating is None
        if state.players[number].replaced_rating is None or not state.rounds
    }
    for round_ in state.rounds:
        if not waiting:
            break
        waiting -= {player for game in round_.games for player in (game.white, game.black)}
        waiting -= {player for game in round_.games for player in game.partners or ()}
        waiting -= {bye.player for bye in round_.byes}
    return sorted(waiting)


def seed_by_club_ratings(state: TournamentState, ratings: Mapping[int, int]) -> list[Event]:
    """`ratings` is by player. A latecomer also moves to their place in the starting order."""
    rules = format_of(state)
    moves = rules.free_pairing and rules.side_size == 1
    events: list[Event] = []
    for player, rating in ratings.items():
        step: list[Event] = [ClubRatingUsed(player, min(max(rating, MIN_RATING), MAX_RATING))]
        if state.start and moves and state.start.last_accelerated != player:
            others = tuple(each for each in state.start.order if each != player)
            without = replace(state, start=replace(state.start, order=others))
            step += rules.admit(apply_events(without, step), player)
            state = apply_events(state, step)
        events += step
    return events
