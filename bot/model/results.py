"""What a tournament's log says about its games and entries, as rows of the results table."""

import struct
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

from bot.model.tournament import LabelKind, Tournament
from engine.crosstable import Colour
from engine.ratings import Speed, is_rated, score_of
from engine.tournament.events.lifecycle import TournamentFinished, TournamentOpened
from engine.tournament.events.play import RoundPaired
from engine.tournament.games import Game, GameKind
from engine.tournament.state import TournamentState

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
# Most significant byte first, so that comparing the bytes compares the numbers.
_POSITION = struct.Struct(">QIH")


class GameRow(NamedTuple):
    game: int
    # 1 for the second board of a bughouse match.
    seat: int
    round: int
    position: bytes
    white: int
    black: int
    white_member: int
    black_member: int
    # What the game adds to each player's tournament score, in hundredths.
    white_points: int
    black_points: int
    # On the scale of ratings, whatever the tournament's. None for a forfeit.
    white_score: int | None
    black_score: int | None
    bughouse: bool
    # The list that it counts for, if it is rated.
    speed: Speed | None


class EntryRow(NamedTuple):
    player: int
    # The action that gave the entry its present label.
    label: int
    member: int
    rating: int | None
    # In hundredths.
    bye_points: int
    place: int | None
    sharing: int
    # The first player of the pair or team that has the place.
    side: int
    # In a finished team event, their team and the action that gave it its present name.
    team: int | None
    team_label: int | None


def microseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND


def moment_of(microseconds: int) -> datetime:
    return _EPOCH + microseconds * _MICROSECOND


def position_at(moment: datetime, tournament: int = 0, round_number: int = 0) -> bytes:
    """A key that sorts a club's rounds in the order in which they were paired."""
    return _POSITION.pack(microseconds(moment), tournament, round_number)


def time_of(position: bytes) -> datetime:
    return moment_of(_POSITION.unpack(position)[0])


def round_positions(tournament: Tournament) -> dict[int, bytes]:
    """By round. A round from a file counts as paired when it was imported."""
    return tournament.round_memo.value("positions", (), partial(_round_positions, tournament))


def _round_positions(tournament: Tournament) -> dict[int, bytes]:
    log, latest = tournament.log, _EPOCH
    positions = {}
    for action in map(log.action, log.pairings):
        for event in action.events:
            if type(event) is RoundPaired:
                rounds = [event.round]
            elif type(event) is TournamentOpened:
                rounds = list(event.state.rounds)
            else:
                continue
            for round_ in rounds:
                # The computer's clock may have been set back since the round before.
                latest = max(latest, action.at)
                positions[round_.number] = position_at(latest, tournament.id, round_.number)
    return positions


def finished_at(tournament: Tournament) -> datetime | None:
    if tournament.state.final is None:
        return None
    for action in reversed(tournament.log.live()):
        if any(isinstance(event, TournamentFinished) for event in action.events):
            return action.at
    return tournament.log.actions[0].at


def record_holder(tournament: Tournament, player: int) -> int:
    """The entry's member. One without a member stands alone, under a negative number."""
    return tournament.member_of(player) or -(tournament.id << 24 | player)


def game_rows(
    tournament: Tournament, game: Game, position: bytes, speed: Speed
) -> Iterator[GameRow]:
    """Yields a row for each board of a game that has a result."""
    settings = tournament.state.settings
    if game.counted is None:
        return
    for seat, seating in enumerate(game.seatings):
        result = game.counted.reversed if seating.reversed else game.counted
        worth = 0 if game.kind is GameKind.ARMAGEDDON else 100
        points = (settings.scoring.points(result.mark(c)) for c in (Colour.WHITE, Colour.BLACK))
        white, black = (worth * each.numerator // each.denominator for each in points)
        yield GameRow(
            game.id,
            seat,
            game.round,
            position,
            seating.white,
            seating.black,
            record_holder(tournament, seating.white),
            record_holder(tournament, seating.black),
            white,
            black,
            score_of(result, Colour.WHITE),
            score_of(result, Colour.BLACK),
            game.partners is not None,
            speed if is_rated(tournament.state, game) else None,
        )


def entry_rows(tournament: Tournament) -> dict[int, EntryRow]:
    """By player. Only those who came to play have a place."""
    state, rules = tournament.state, tournament.rules
    bye_points: Counter[int] = Counter()
    # In a knockout a bye brings the next round, and no points.
    for byes in state.byes_by_round() if not rules.has_deciders else ():
        for bye in byes:
            bye_points[bye.player] += int(100 * rules.bye_points(state, bye.mark))
    places: dict[int, tuple[int | None, int, int]] = {}
    teams: dict[int, tuple[int | None, int | None]] = {}
    if state.final:
        paired = _paired(state)
        rows = [row for row in state.final.rows if not paired.isdisjoint(row.players)]
        sharing = Counter(row.rank for row in rows)
        for row in rows:
            places |= dict.fromkeys(row.players, (row.rank, sharing[row.rank], row.players[0]))
            if name := tournament.labels.get(LabelKind.TEAM_NAME, row.team or 0):
                teams |= dict.fromkeys(row.players, (name.number, name.action))
    return {
        player: EntryRow(
            player,
            label.action,
            record_holder(tournament, player),
            state.players[player].entered_rating,
            bye_points[player],
            *places.get(player, (None, 1, player)),
            *teams.get(player, (None, None)),
        )
        for player, label in tournament.labels.players.items()
    }


def _paired(state: TournamentState) -> set[int]:
    """Returns those who had a game, or were there and left without an opponent."""
    paired: set[int] = set()
    for round_ in state.rounds:
        paired |= {player for game in round_.games for player in game.players}
        line_ups = (line_up for match in round_.matches for line_up in match.line_ups)
        paired |= {player for line_up in line_ups for player in line_up if player}
        paired |= {bye.player for bye in round_.byes if bye.unpaired}
        if len(paired) == len(state.players):
            break
    return paired
