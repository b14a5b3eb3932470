"""A tournament's prize winners and school table, from its standings and its members' details."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby

from bot.model.members import NO_DETAILS, Member
from bot.model.tournament import Tournament
from bot.text.names import name_key
from engine.decisions.calendar import round_dates
from engine.prizes.awards import Award, Candidate, award
from engine.prizes.categories import Category, Entrant
from engine.prizes.prize_list import Prize
from engine.prizes.schools import SchoolRow, SchoolRules, school_table
from engine.tournament.events.play import RoundPaired
from engine.tournament.state import Standing

SCHOOLS = Category(school=True)


@dataclass(frozen=True)
class Entrants:
    """It holds birth dates and sex, so only what is worked out from it may be shown."""

    players: Mapping[int, Entrant]
    # The year in which ages are counted.
    year: int


@dataclass(frozen=True)
class Winners:
    awards: list[Award]
    # Everybody who could win, in the order of the standings; then the schools.
    candidates: list[Candidate]
    rows: Mapping[Candidate, Standing | SchoolRow]


def entrants(tournament: Tournament, members: Mapping[int, Member], now: datetime) -> Entrants:
    """`members` is by player. A club rating counts only if the tournament goes by those."""
    state, players = tournament.state, {}
    for number, player in state.players.items():
        details = members[number].details if number in members else NO_DETAILS
        rating = player.rating if state.settings.site_ratings else player.entered_rating
        players[number] = Entrant(rating, details.born, details.sex, details.club)
    return Entrants(players, _first_day(tournament, now).year)


def _first_day(tournament: Tournament, now: datetime) -> datetime:
    if planned := round_dates(tournament.state).get(1):
        return planned
    actions = tournament.log.live()
    paired = (each for each in actions if any(isinstance(e, RoundPaired) for e in each.events))
    return next(paired, actions[0]).at if tournament.state.rounds and actions else now


def has_school_table(tournament: Tournament) -> bool:
    """Whether the organiser has announced one."""
    state = tournament.state
    return state.settings.school_best is not None or SCHOOLS in state.prizes.categories


def school_rules(tournament: Tournament, best: int | None = None) -> SchoolRules:
    settings = tournament.state.settings
    counted = best or settings.school_best or SchoolRules().best
    return SchoolRules(counted, settings.school_min, settings.school_b_teams, settings.school_girls)


def schools(
    tournament: Tournament, field: Entrants, rules: SchoolRules, after_round: int | None = None
) -> list[SchoolRow]:
    """Names that differ only in case or accents are one school, under the commonest spelling."""
    players = tournament.state.players
    typed = {n: each.school for n, each in field.players.items() if each.school}
    spellings = Counter(typed.values()).most_common()
    usual = {name_key(name): name for name, _ in reversed(spellings)}
    named = {n: usual[name_key(name)] for n, name in typed.items() if not players[n].house}
    girls = {number for number, each in field.players.items() if each.sex == "f"}
    return school_table(tournament.standings(after_round), named, girls, rules)


def members_of(tournament: Tournament, field: Entrants, category: Category) -> frozenset[int]:
    rules = tournament.state.prizes
    return frozenset(
        number
        for number, entrant in field.players.items()
        if category.holds(entrant, field.year, unrated_in_bands=rules.unrated_in_bands)
        or (number, category) in rules.won_before_erasure
    )


def lacking(tournament: Tournament, field: Entrants, *categories: Category) -> dict[str, list[int]]:
    """By detail, the players who might be in one of the categories if it were known."""
    state = tournament.state
    unrated = state.prizes.unrated_in_bands
    found: dict[str, dict[int, None]] = {}
    for category in (each for each in categories if each.by_age or each.sex or each.school):
        for number in state.entrants:
            if tournament.member_of(number) is not None and not state.players[number].house:
                for name in category.lacks(
                    field.players[number], field.year, unrated_in_bands=unrated
                ):
                    found.setdefault(name, {})[number] = None
    return {name: [*players] for name, players in found.items()}


def winners(tournament: Tournament, field: Entrants) -> Winners:
    """Who wins if the standings stay as they are. Before the first result, nobody does."""
    state = tournament.state
    if not any(game.result for game in state.games()):
        return Winners([], [], {})
    players = _players(tournament, field)
    teams = _schools(tournament, field) if SCHOOLS in state.prizes.categories else {}
    # A player who is ruled out still scores for their school.
    for_schools = replace(state.prizes.without_rulings(), prizes=_school_prizes(tournament))
    awards = award(state.prizes, [*players]) + award(for_schools, [*teams])
    return Winners(awards, [*players, *teams], {**players, **teams})


def won_by_age_or_sex(tournament: Tournament, field: Entrants) -> list[tuple[int, Category]]:
    """The winners whose category could not be worked out again without their private details."""
    return [
        (player, prize.category)
        for each in winners(tournament, field).awards
        for player in each.winner.players
        for prize in each.prizes
        if prize.category in each.winner.categories
        and (prize.category.by_age or prize.category.sex)
    ]


def _school_prizes(tournament: Tournament) -> tuple[Prize, ...]:
    return tuple(prize for prize in tournament.state.prizes.prizes if prize.category.school)


def _players(tournament: Tournament, field: Entrants) -> dict[Candidate, Standing]:
    state, standings = tournament.state, tournament.standings()
    inside = {
        category: members_of(tournament, field, category)
        for category in state.prizes.categories
        if not category.school
    }
    seated = {player for game in state.games() for player in game.players}
    seated |= {bye.player for round_ in state.rounds for bye in round_.byes if bye.unpaired}
    playing = {player for player in seated if not state.players[player].house}
    by_points = not tournament.rules.has_bracket(state)
    found: dict[Candidate, Standing] = {}
    first = standings.rows[0]
    for row in standings.rows:
        first = first if by_points and standings.are_level(row, first) else row
        own = (each for each, players in inside.items() if players.issuperset(row.players))
        categories = frozenset(() if playing.isdisjoint(row.players) else own)
        found[Candidate(row.players, row.rank, first.rank, categories)] = row
    return found


def _schools(tournament: Tournament, field: Entrants) -> dict[Candidate, SchoolRow]:
    table = schools(tournament, field, school_rules(tournament))
    return {
        Candidate(row.players, row.rank, level, frozenset({SCHOOLS})): row
        for level, (_, rows) in enumerate(groupby(table, lambda row: row.points))
        for row in rows
    }
