"""A tournament as a FIDE report file (TRF)."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.files import trf_original, trf_wishes
from bot.files.rating_reports import fide
from bot.files.rating_reports.section import Section
from bot.model.tournament import Tournament
from engine import time_control, trf
from engine.crosstable import Mark
from engine.decisions import rounds
from engine.decisions.wishes import resting_house_players
from engine.formats import format_of
from engine.formats.round_robin import RoundRobin
from engine.statements import Refusal
from engine.tournament.events.base import apply_events
from engine.tournament.events.lifecycle import TournamentOpened
from engine.tournament.events.play import GameRemoved, RoundPaired
from engine.tournament.events.roster import KeptApart
from engine.tournament.games import Method
from engine.tournament.settings import FormatName, System
from engine.tournament.state import Start, Status, TournamentState

_BY_THE_BOOK = (Method.DUTCH, Method.UNCHECKED, Method.IMPORTED)


@dataclass
class TrfNotForBughouse(Refusal):
    pass


@dataclass
class TrfNeedsPlayers(Refusal):
    pass


def report(section: Section) -> trf.Report:
    tournament = section.tournament
    if tournament.rules.side_size > 1:
        raise TrfNotForBughouse
    state = seeded(tournament)
    if not state.entrants:
        raise TrfNeedsPlayers
    rules, settings = format_of(state), state.settings
    sheet, standings = (
        rules.full_scoresheet(trf_wishes.with_given_byes(as_entered(state))),
        rounds.standings(state),
    )
    order = standings.tiebreaks
    ranks, names = {row.players[0]: row.rank for row in standings.rows}, tournament.names
    games = trf.Report(
        name=tournament.title,
        table=sheet.table,
        players={
            number: trf.Player(names[player], place=ranks.get(player))
            for player, number in sheet.numbers.items()
        },
        system=_system(tournament),
        tiebreaks=(order[0], "PTS", *order[1:]) if standings.by_percentage else order,
        time_control=in_seconds(settings.time),
        time_control_text=settings.time or "",
        initial_colour=(state.start or Start(())).initial_colour,
        kept_apart=(
            *_kept_apart(tournament, sheet.numbers),
            *trf_wishes.kept_apart(state, sheet.numbers),
        ),
        virtual_points=rules.virtual_points(state) if settings.games == 1 else {},
        future_byes=_future_byes(state, sheet.numbers),
    )
    written, original = fide.completed(games, section, sheet.numbers), trf_original.of(tournament)
    return (
        trf_original.restored(written, tournament, original, sheet.numbers) if original else written
    )


def as_entered(state: TournamentState) -> TournamentState:
    """A club rating means nothing to a federation, so the file has the ratings as entered."""
    players = {n: replace(each, rating=each.entered_rating) for n, each in state.players.items()}
    return replace(state, players=players)


def seeded(tournament: Tournament) -> TournamentState:
    """Before round 1, with the starting order and the colour that `/pair` would draw."""
    state = tournament.state
    if state.start is None:
        with suppress(rounds.TooFewPlayers, rounds.TooFewCheckedIn):
            return apply_events(state, rounds.starting_events(state, tournament.alphabetical()))
    return state


def _system(tournament: Tournament) -> str:
    state = tournament.state
    settings = state.settings
    unadjusted = (
        settings.games == 1
        and trf_wishes.can_be_written(state)
        and not any(game.by_hand for game in state.games())
        and not any(isinstance(event, GameRemoved) for event in tournament.log.live_events())
    )
    dutch = settings.system is System.DUTCH and all(r.method in _BY_THE_BOOK for r in state.rounds)
    rules = tournament.rules
    berger = (
        isinstance(rules, RoundRobin)
        and rules.planned_rounds(state) == rules.cycles * rules.cycle_length(state)
        and all(round_.method is Method.BERGER for round_ in state.rounds)
    )
    match settings.format:
        case FormatName.SWISS if unadjusted and dutch:
            return "FIDE_DUTCH_BAKU" if settings.accelerated else "FIDE_DUTCH"
        case FormatName.ROUND_ROBIN if unadjusted and berger:
            return "BERGER_ROUNDROBIN"
        case FormatName.DOUBLE_ROUND_ROBIN if unadjusted and berger:
            return "FIDE_DOUBLEROUNDROBIN"
        case FormatName.ROUND_ROBIN | FormatName.DOUBLE_ROUND_ROBIN:
            return "CUSTOM_ROUNDROBIN"
        case FormatName.KNOCKOUT:
            return "CUSTOM_KNOCKOUT"
        case _:
            return "CUSTOM_SWISS"


def in_seconds(time: str | None) -> str:
    """Record 222, which has no way to write a delay."""
    if time is None or (control := time_control.parse(time)).delay:
        return ""
    bonus = f"+{control.increment}" if control.increment else ""
    return ":".join(
        (f"{period.moves}/" if period.moves else "") + f"{period.minutes * 60}{bonus}"
        for period in control.periods
    )


def _kept_apart(tournament: Tournament, numbers: Mapping[int, int]) -> Iterator[trf.KeptApart]:
    """Lists the pairs kept apart with the rounds in which that held, for pairing checkers."""
    state = tournament.state
    legs, paired = state.settings.games, 0
    since: dict[tuple[int, int], int] = {}
    spells = []
    for event in tournament.log.live_events():
        match event:
            case TournamentOpened(opening):
                paired = opening.round_number
                since = {pair: _last_meeting(opening, pair) for pair in opening.kept_apart}
            case RoundPaired():
                paired += 1
            case KeptApart(player, other, apart):
                pair = min(player, other), max(player, other)
                if apart:
                    since.setdefault(pair, paired)
                elif pair in since:
                    spells.append((pair, since.pop(pair), paired))
    planned = tournament.rules.planned_rounds(state)
    spells += [(pair, since.get(pair, paired), planned) for pair in sorted(state.kept_apart)]
    for pair, after, last in spells:
        if after < last and numbers.keys() >= set(pair):
            cards = frozenset(numbers[player] for player in pair)
            yield trf.KeptApart(cards, after * legs + 1, last * legs)


def _last_meeting(state: TournamentState, pair: tuple[int, int]) -> int:
    return max((game.round for game in state.games() if set(game.players) == set(pair)), default=0)


def _future_byes(state: TournamentState, numbers: Mapping[int, int]) -> dict[int, dict[int, Mark]]:
    """The withdrawn miss every round to come, and the paused the next one."""
    if state.final:
        return {}
    rules, legs = format_of(state), state.settings.games
    following = state.round_number + 1
    byes: dict[int, dict[int, Mark]] = {}
    for number in range(following, rules.planned_rounds(state) + 1):
        away = {bye.player: bye.mark for bye in rounds.requested_byes(state, number)}
        for player in state.players.values():
            paused = player.status is Status.PAUSED and number == following
            if paused or player.status is Status.WITHDRAWN:
                away[player.number] = Mark.ZERO_BYE
        if number == following:
            resting = resting_house_players(state, frozenset(state.active) - away.keys())
            away |= dict.fromkeys(resting, Mark.ZERO_BYE)
        if cards := {numbers[player]: mark for player, mark in away.items() if player in numbers}:
            byes |= {number * legs - leg: cards for leg in range(legs)}
    return byes
