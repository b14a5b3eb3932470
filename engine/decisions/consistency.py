"""What must be true of every tournament, wherever it came from."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from fractions import Fraction
from zoneinfo import ZoneInfo

from engine import tiebreaks, time_control
from engine.crosstable import BYES
from engine.decisions import house_players
from engine.decisions.arranging import MOST_OFFERS
from engine.decisions.rules import check_settings
from engine.decisions.team_consistency import team_conditions
from engine.formats import format_of
from engine.limits import MAX_PLAYERS, MAX_RATING, MAX_ROUNDS, MIN_RATING
from engine.statements import Refusal
from engine.tournament.arrangements import Arrangement
from engine.tournament.games import Game, GameKind, Round
from engine.tournament.schedule import Autopilot, Dates
from engine.tournament.settings import SETTINGS, Settings
from engine.tournament.state import Player, Standings, TournamentState

# Far beyond any real event, and small enough for every store and button.
_HIGHEST_NUMBER = 1_000_000
_LONGEST_INTERVAL = timedelta(days=400)


class Flaw(StrEnum):
    RANGE = "range"
    UNKNOWN_PLAYER = "unknown-player"
    REPEATED = "repeated"
    MISMATCH = "mismatch"


@dataclass
class Inconsistent(Refusal):
    # The way to the value, such as `rounds.2.games.7.white`: by number, or by a game's id.
    place: str
    flaw: Flaw


def check(state: TournamentState) -> None:
    """Raises a `Refusal` for the first thing found that commands could not have produced."""
    _settings(state.settings)
    _agrees("removed", not state.removed)
    _within("last_player", state.last_player, 0, _HIGHEST_NUMBER)
    _within("last_game", state.last_game, 0, _HIGHEST_NUMBER)
    _within("players", len(state.players), 0, MAX_PLAYERS)
    for number, player in state.players.items():
        _player(state, number, player)
    for pair in state.kept_apart:
        _known("kept_apart", pair, state.players)
        _agrees("kept_apart", pair[0] < pair[1])
    _known("given_order", state.given_order, state.players)
    _agrees("prizes", state.prizes.in_range)
    _known("prizes", state.prizes.named_players, state.players)
    for number, wishes in state.wishes.items():
        _within("wishes", number, 1, state.round_number)
        for group in (*wishes.apart, *wishes.not_apart):
            _distinct(f"wishes.{number}", group)
    for place, holds in team_conditions(state):
        _agrees(place, holds)
    _start(state)
    _calendar(state.dates, state.autopilot)
    for key, arrangement in state.arrangements.items():
        _arrangement(f"arrangements.{key[:20]}", key, arrangement)
    _distinct("rounds.games.id", [game.id for game in state.games()])
    rules = format_of(state)
    seated = {player for side in rules.sides(state) for player in side}
    seated &= set(state.start.order if state.start else ())
    for number, round_ in enumerate(state.rounds, 1):
        _agrees(f"rounds.{number}.number", round_.number == number)
        _round(state, round_, seated)
    if state.final:
        _final(state, state.final)
    _agrees("rounds", not rules.follow_up(state))


def _agrees(place: str, holds: object) -> None:
    if not holds:
        raise Inconsistent(place, Flaw.MISMATCH)


def _within(place: str, value: int | Fraction | None, least: int, most: int) -> None:
    if value is not None and not (least <= value <= most and value.denominator <= _HIGHEST_NUMBER):
        raise Inconsistent(place, Flaw.RANGE)


def _distinct(place: str, values: Collection[object]) -> None:
    if len(set(values)) < len(values):
        raise Inconsistent(place, Flaw.REPEATED)


def _known(place: str, players: Iterable[int | None], among: Collection[int]) -> None:
    given = [player for player in players if player is not None]
    if any(player not in among for player in given):
        raise Inconsistent(place, Flaw.UNKNOWN_PLAYER)
    _distinct(place, given)


def _settings(settings: Settings) -> None:
    for setting in SETTINGS.values():
        if setting.field and not setting.kind.in_range(getattr(settings, setting.field)):
            raise Inconsistent(f"settings.{setting.field}", Flaw.RANGE)
    for time in settings.time, settings.early_time:
        if time is not None:
            time_control.parse(time)
    if isinstance(settings.tiebreaks, str):
        _agrees(
            "settings.tiebreaks", tiebreaks.preset_named(settings.tiebreaks) == settings.tiebreaks
        )
    else:
        _codes("settings.tiebreaks", settings.tiebreaks)
    check_settings(settings)


def _codes(place: str, codes: tuple[str, ...]) -> None:
    _agrees(place, not codes or tiebreaks.parse_order(",".join(codes)) == codes)


def _player(state: TournamentState, number: int, player: Player) -> None:
    place = f"players.{number}"
    _agrees(f"{place}.number", player.number == number)
    _within(f"{place}.number", number, 1, state.last_player)
    _within(f"{place}.rating", player.rating, MIN_RATING, MAX_RATING)
    _within(f"{place}.replaced_rating", player.replaced_rating or None, MIN_RATING, MAX_RATING)
    _within(f"{place}.fixed_board", player.fixed_board, 1, MAX_PLAYERS)
    _within(f"{place}.coming", player.coming, 0, 2 * MAX_PLAYERS)
    _distinct(f"{place}.requests", [request.round for request in player.requests])
    for request in player.requests:
        _within(f"{place}.requests", request.round, 1, 2 * MAX_PLAYERS)
        _agrees(f"{place}.requests", request.mark in BYES)
    for credited in player.credited:
        _within(f"{place}.credited", credited, 1, MAX_ROUNDS)
    # An invitation outlives an entry that is merged into another.
    _within(f"{place}.invited", player.invited, 1, state.last_player)
    if player.partner is not None:
        _known(f"{place}.partner", (number, player.partner), state.players)
        _agrees(f"{place}.partner", state.players[player.partner].partner == number)


def _start(state: TournamentState) -> None:
    _agrees("start", bool(state.start) == bool(state.rounds))
    rules = format_of(state)
    if rules.sets_rounds:
        _within("settings.rounds", state.settings.rounds, 1, MAX_ROUNDS)
    if state.start:
        _known("start.order", state.start.order, state.players)
        _known("start.last_accelerated", [state.start.last_accelerated], state.players)
        _agrees("start.order", len(state.start.order) >= 2)
        _agrees("settings.rounds", state.settings.rounds)
        _agrees("settings.rounds", state.round_number <= rules.planned_rounds(state))
        if not rules.has_teams:
            _agrees("start.order", set(state.active) <= set(state.start.order))


def _calendar(dates: Dates, autopilot: Autopilot) -> None:
    try:
        ZoneInfo(dates.zone)
    except (LookupError, ValueError, OSError):
        raise Inconsistent("dates.zone", Flaw.MISMATCH) from None
    moments: list[tuple[int, datetime]] = [*dates.anchors.items(), *dates.moved.items()]
    for number, moment in moments:
        _within("dates", number, 1, 2 * MAX_PLAYERS)
        _within(f"dates.{number}", moment.year, 1900, 3000)
        _agrees(f"dates.{number}", moment.tzinfo)
    for place, span in (
        ("dates.every", dates.every),
        ("autopilot.publish", autopilot.publish),
        ("autopilot.ask", autopilot.ask),
        ("autopilot.remind", autopilot.remind),
        ("autopilot.deadline", autopilot.deadline),
    ):
        if isinstance(span, timedelta) and not timedelta(0) <= span <= _LONGEST_INTERVAL:
            raise Inconsistent(place, Flaw.RANGE)


def _arrangement(place: str, key: str, known: Arrangement) -> None:
    _within(f"{place}.offers", len(known.offers), 0, MOST_OFFERS)
    for player in (known.offered_by, known.asked_by, *known.first_offers, *known.heard_from):
        _agrees(place, player is None or str(player) in key.split()[1:])
    for moment in filter(None, (known.agreed, *known.offers, *known.first_offers.values())):
        _within(place, moment.year, 1900, 3000)
        _agrees(place, moment.tzinfo)


def _round(state: TournamentState, round_: Round, seated: Collection[int]) -> None:
    place = f"rounds.{round_.number}"
    boards = defaultdict[int, list[Game]](list)
    for game in round_.games:
        _game(state, f"{place}.games.{game.id}", game, seated)
        _agrees(f"{place}.games.{game.id}.round", game.round == round_.number)
        boards[game.board].append(game)
    for games in boards.values():
        _pairing(state, f"{place}.games.{games[0].id}", games)
    firsts = [games[0] for games in boards.values()]
    _distinct(f"{place}.games.board", [seat.board for game in firsts for seat in game.seatings])
    playing = [player for game in firsts for player in game.players]
    _distinct(f"{place}.games", playing)
    _known(f"{place}.byes", [*playing, *(bye.player for bye in round_.byes)], state.players)
    _agrees(f"{place}.byes.mark", all(bye.mark in BYES for bye in round_.byes))


def _game(state: TournamentState, place: str, game: Game, seated: Collection[int]) -> None:
    _within(f"{place}.id", game.id, 1, state.last_game)
    _within(f"{place}.board", game.board, 1, _HIGHEST_NUMBER if state.teams else 2 * MAX_PLAYERS)
    _known(place, game.players, seated)
    _known(f"{place}.reported_by", [game.reported_by], game.players)
    _known(f"{place}.disputed_by", [game.disputed_by], game.players)
    _agrees(f"{place}.partners", bool(game.partners) == (format_of(state).side_size > 1))
    if game.partners and format_of(state).has_teams:
        partners = tuple(state.players[player].partner for player in (game.white, game.black))
        _agrees(f"{place}.partners", partners == game.partners)
    _agrees(f"{place}.backing", (game.backing is None) == (game.result is None))
    _agrees(f"{place}.disputed_by", game.result or game.disputed_by is None)


def _pairing(state: TournamentState, place: str, games: list[Game]) -> None:
    """The games at one board: the regular ones, then a knockout's deciders."""
    regular = state.settings.games
    _agrees(place, regular <= len(games))
    _agrees(place, regular == len(games) or format_of(state).has_deciders)
    for leg, game in enumerate(games, 1):
        _agrees(f"{place}.leg", game.leg == leg)
        _agrees(f"{place}.kind", (game.kind is GameKind.REGULAR) == (leg <= regular))
        _agrees(f"{place}.board", set(game.players) == set(games[0].players))


def _final(state: TournamentState, final: Standings) -> None:
    _agrees("final", state.rounds and not state.open_games())
    by_teams = format_of(state).by_teams
    if by_teams:
        _agrees("final.tiebreaks", SETTINGS["team_tiebreaks"].kind.in_range(final.tiebreaks))
    else:
        _codes("final.tiebreaks", final.tiebreaks)
    listed = [player for row in final.rows for player in row.players]
    _known("final.rows", listed, state.players)
    accounted = {*listed, *house_players.unused(state)}
    _agrees("final.rows", by_teams or (state.start and set(state.start.order) <= accounted))
    ranks = [row.rank for row in final.rows]
    _agrees("final.rows.rank", ranks == sorted(ranks) and ranks[0] == 1)
    most = MAX_PLAYERS if by_teams else 1 + format_of(state).has_teams
    for row in final.rows:
        _within("final.rows.players", len(row.players), 1, most)
        _within("final.rows.rank", row.rank, 1, len(ranks))
        _agrees("final.rows.values", len(row.values) == len(final.tiebreaks))
        for value in (row.points, *row.values):
            _within("final.rows.values", value, -(_HIGHEST_NUMBER**2), _HIGHEST_NUMBER**2)
