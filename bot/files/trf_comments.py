"""What a TRF has no record for, kept in comment lines so that our own file reads back whole.

Other programs skip the lines. A Swiss with one game a round needs none.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from bot.files.trf_rounds import rounds_of
from engine import trf
from engine.decisions.consequences import with_consequences
from engine.formats import format_of
from engine.formats.knockout_tree import build_tree
from engine.statements import Refusal, Statement
from engine.tournament.events.base import apply_events
from engine.tournament.events.play import GameRemoved
from engine.tournament.games import Backing, Game, GameKind, Result, Round
from engine.tournament.settings import FormatName, Settings
from engine.tournament.state import Status, TournamentState
from engine.trf.text import lines_of

_PREFIX = "### Roundkeeper "
_SETTINGS = TypeAdapter(Settings)
_KEPT_SETTINGS = {
    *("format", "games", "system", "accelerated", "catch_up"),
    *("third_place", "decider", "top_value", "shares", "rematch_after"),
}
_UNPLAYED = "*"
# Read as an exact fraction, 1e999999999 would take hours. A backslash could disguise one.
_EXPONENT = re.compile(r"(?i)[\d.]e|\\")


@dataclass
class TrfCommentsUnfit(Refusal):
    """The comments cannot be read, or the file was edited so that they no longer fit it."""


@dataclass(frozen=True)
class TrfCommentsIgnored(Statement):
    pass


@dataclass(frozen=True)
class Comments:
    # By field.
    settings: dict[str, Any]
    # How many of the players, from the first on, are in the starting order.
    seeded: int
    # By pairing number, of those who are not active.
    statuses: dict[int, Status]
    deciders: tuple[Game, ...]


def write(state: TournamentState) -> str:
    if state.settings.format is FormatName.SWISS and state.settings.games == 1:
        return ""
    return "".join(f"{_PREFIX}{line}\r\n" for line in _lines(state))


def _lines(state: TournamentState) -> Iterator[str]:
    numbers = {player: number for number, player in enumerate(state.entrants, 1)}
    settings = _SETTINGS.dump_json(state.settings, include=_KEPT_SETTINGS, exclude_defaults=True)
    yield f"settings {settings.decode()}"
    if state.start is None:
        return
    yield f"seeded {len(state.start.order)}"
    for player, number in numbers.items():
        if (status := state.players[player].status) is not Status.ACTIVE:
            yield f"status {number} {status}"
    for game in state.games():
        if game.kind is not GameKind.REGULAR:
            players = f"{numbers[game.white]} {numbers[game.black]}"
            yield f"decider {game.round} {players} {game.kind} {game.counted or _UNPLAYED}"


def read(data: bytes) -> Comments | None:
    lines = [line.text for line in lines_of(data) if line.text.startswith(_PREFIX)]
    if not lines:
        return None
    settings, seeded, statuses, deciders = Settings(), 0, {}, []
    try:
        for line in lines:
            match line.removeprefix(_PREFIX).split():
                case ["settings", text] if len(text) < 400 and not _EXPONENT.search(text):
                    settings = _SETTINGS.validate_json(text)
                case ["seeded", count]:
                    seeded = int(count)
                case ["status", number, status]:
                    statuses[int(number)] = Status(status)
                case ["decider", number, white, black, kind, score]:
                    game = Game(0, int(number), 0, int(white), int(black), kind=GameKind(kind))
                    if score != _UNPLAYED:
                        game = replace(game, result=Result(score), backing=Backing.RULING)
                    deciders.append(game)
                case _:
                    raise TrfCommentsUnfit
    except (ValueError, ZeroDivisionError):
        raise TrfCommentsUnfit from None
    if settings.games not in (1, 2):
        raise TrfCommentsUnfit
    kept = {name: getattr(settings, name) for name in _KEPT_SETTINGS}
    return Comments(kept, seeded, statuses, tuple(deciders))


def one_leg(report: trf.Report, leg: int, legs: int) -> trf.Report:
    """Returns the report with only this game of each round, where a round has `legs` games."""
    table = report.table
    if table.rounds % legs:
        raise TrfCommentsUnfit
    cards = tuple(replace(card, cells=card.cells[leg - 1 :: legs]) for card in table.cards)
    return replace(
        report,
        table=replace(table, cards=cards, planned_rounds=table.planned_rounds // legs),
        future_byes={-(-number // legs): byes for number, byes in report.future_byes.items()},
    )


def rounds_with_all_games(report: trf.Report, comments: Comments) -> tuple[Round, ...]:
    """Puts second games and deciders back at the board of their pairing."""
    legs = comments.settings["games"]
    first, *others = (
        rounds_of(one_leg(report, leg, legs), report.table.rounds // legs)
        for leg in range(1, legs + 1)
    )
    pairings = {
        (game.round, frozenset(game.players)): [game] for round_ in first for game in round_.games
    }
    further = [game for rounds in others for round_ in rounds for game in round_.games]
    for new_id, game in enumerate((*further, *comments.deciders), len(pairings) + 1):
        pairing = pairings.get((game.round, frozenset(game.players)))
        if pairing is None:
            raise TrfCommentsUnfit
        pairing.append(replace(game, id=new_id, board=pairing[0].board, leg=len(pairing) + 1))
    return tuple(
        replace(
            round_,
            games=tuple(
                each
                for game in round_.games
                for each in pairings[game.round, frozenset(game.players)]
            ),
        )
        for round_ in first
    )


def with_roster(state: TournamentState, comments: Comments) -> TournamentState:
    """Sets who is seeded and who has left, and adds what the format makes of that."""
    if state.start is None:
        return state
    if comments.seeded < 2 or any(max(game.players) > comments.seeded for game in state.games()):
        raise TrfCommentsUnfit
    rules = format_of(state)
    players = {
        number: replace(
            player,
            status=comments.statuses.get(number, Status.ACTIVE),
            requests=player.requests if rules.free_pairing else (),
        )
        for number, player in state.players.items()
    }
    start = replace(state.start, order=state.start.order[: comments.seeded])
    state = replace(state, players=players, start=start)
    if state.round_number > rules.planned_rounds(state):
        raise TrfCommentsUnfit
    if rules.has_bracket(state):
        state = _in_bracket_order(state)
    following = with_consequences(state, [])
    if any(isinstance(event, GameRemoved) for event in following):
        raise TrfCommentsUnfit
    return apply_events(state, following)


def _in_bracket_order(state: TournamentState) -> TournamentState:
    """Numbers the boards down the bracket, which puts the final before the third-place match."""
    tree = build_tree(state)
    for round_ in state.rounds:
        ties = (tie for tie in tree.of_round(round_.number) if tie.games)
        games = [replace(g, board=board) for board, tie in enumerate(ties, 1) for g in tie.games]
        if len(games) != len(round_.games):
            raise TrfCommentsUnfit
        state = state.with_round(round_.number, games=tuple(games))
    return state
