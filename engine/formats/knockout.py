"""A seeded knockout. Its games follow the bracket, so a correction mends what came after it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count, filterfalse

from engine.crosstable import Colour, Mark
from engine.formats import knockout_reasons
from engine.formats.base import Bracket, Draft, Format, Match
from engine.formats.colour_history import ColourHistory
from engine.formats.knockout_tree import Ending, Tie, Tree, build_tree, score, seeds_of
from engine.formats.legs import games_of_pairing
from engine.formats.places import shared_places
from engine.formats.scoresheet import Scoresheet
from engine.planner.field_size import minimum_rounds
from engine.statements import Refusal, Statement
from engine.tournament.events.base import Event
from engine.tournament.events.play import ByeChanged, GameAdded, GameRemoved, ResultRecorded
from engine.tournament.games import Backing, Bye, Game, GameKind, Method, Round
from engine.tournament.state import Standings, Status, TournamentState


@dataclass
class BracketClosed(Refusal):
    pass


class Knockout(Format):
    free_pairing = False
    postpones = False
    has_deciders = True

    def planned_rounds(self, state: TournamentState) -> int:
        return minimum_rounds(max(len(seeds_of(state)), 2))

    def admit(self, state: TournamentState, player: int) -> list[Event]:
        raise BracketClosed

    def pair(self, state: TournamentState, present: frozenset[int], *, rematches: bool) -> Draft:
        """Pairs the next round. Players who left are paired and forfeit, so they can come back."""
        ties = build_tree(state).of_round(state.round_number + 1)
        history = ColourHistory(state.rounds)
        seeds = _seed_numbers(state)
        seats = (_seat(state, seeds, history, tie) for tie in ties if tie.due)
        pairs = tuple(((white,), (black,)) for white, black in seats)
        return Draft(Method.BRACKET, pairs, tuple(_byes(ties)))

    def follow_up(self, state: TournamentState) -> list[Event]:
        if not state.rounds:
            return []
        tree = build_tree(state)
        return (
            [event for round_ in state.rounds for event in _misplaced(tree, round_)]
            or [GameAdded(game) for game in _missing_games(state, tree)]
            or list(_walkovers(state))
        )

    def explain(self, before: TournamentState, round_: Round, player: int) -> list[Statement]:
        return knockout_reasons.for_pairing(before, round_, player)

    def explain_place(self, state: TournamentState, player: int) -> list[Statement]:
        return knockout_reasons.for_place(state, player)

    def tiebreaks(self, state: TournamentState) -> tuple[str, ...]:
        return ()

    def bye_points(self, state: TournamentState, mark: Mark) -> Fraction:
        return Fraction(0)

    def scoresheet(self, state: TournamentState, after_round: int | None = None) -> Scoresheet:
        scoring = replace(state.settings.scoring, pairing_bye=Fraction(0))
        settings = replace(state.settings, scoring=scoring)
        return super().scoresheet(replace(state, settings=settings), after_round)

    def standings(self, state: TournamentState, after_round: int | None = None) -> Standings:
        """Ranks by how far each player got. Points, deciders included, are shown but not used."""
        state = replace(state, rounds=state.rounds[:after_round])
        return shared_places(_progress_score(state), _points(state))

    def has_bracket(self, state: TournamentState) -> bool:
        return state.start is not None

    def bracket(self, state: TournamentState) -> Bracket | None:
        if not self.has_bracket(state):
            return None
        tree = build_tree(state)
        rounds = tuple(tuple(map(_match, ties)) for ties in tree.rounds)
        return Bracket(rounds, _match(tree.third_place) if tree.third_place else None)


def _seed_numbers(state: TournamentState) -> dict[int, int]:
    return {player: seed for seed, player in enumerate(seeds_of(state))}


def _seat(
    state: TournamentState, seeds: dict[int, int], history: ColourHistory, tie: Tie
) -> tuple[int, int]:
    higher, lower = sorted(tie.seated, key=seeds.__getitem__)
    # With nothing to choose between them, higher seeds take the two colours in turn.
    odd_seed = seeds[higher] % 2 == 0
    white_first = state.start is None or state.start.initial_colour is Colour.WHITE
    return history.seat(higher, lower) if odd_seed == white_first else history.seat(lower, higher)


def _byes(ties: Sequence[Tie]) -> Iterator[Bye]:
    for tie in ties:
        if tie.ending is Ending.UNOPPOSED and tie.winner is not None:
            yield Bye(tie.winner, Mark.PAIRING_BYE)


def _misplaced(tree: Tree, round_: Round) -> Iterator[Event]:
    """Removes the games that the bracket has no place for, and sets the byes right."""
    ties = tree.of_round(round_.number)
    belonging = {game.id for tie in ties for game in tie.games}
    yield from (GameRemoved(game) for game in round_.games if game.id not in belonging)
    due = {bye.player: bye for bye in _byes(ties)}
    given = {bye.player: bye for bye in round_.byes}
    for player in sorted(due.keys() | given.keys()):
        if due.get(player) != given.get(player):
            yield ByeChanged(round_.number, player, due.get(player))


def _missing_games(state: TournamentState, tree: Tree) -> Iterator[Game]:
    ids, seeds = count(state.last_game + 1), _seed_numbers(state)
    for round_ in state.rounds:
        due = [tie for tie in tree.of_round(round_.number) if tie.due]
        if not due:
            continue
        free = filterfalse({game.board for game in round_.games}.__contains__, count(1))
        history = ColourHistory(state.rounds[: round_.number - 1])
        for tie in due:
            if tie.due is GameKind.REGULAR:
                white, black = _seat(state, seeds, history, tie)
                yield from games_of_pairing(state, tie.round, next(free), (white,), (black,), ids)
            elif tie.due:
                yield _decider(state, tie.games[-1], tie.due, next(ids))


def _decider(state: TournamentState, last: Game, kind: GameKind, game_id: int) -> Game:
    seats = [last.black, last.white]
    if kind is GameKind.ARMAGEDDON:
        seats.sort()
        Format.lots(state, f"armageddon {last.round} {seats}").shuffle(seats)
    return Game(game_id, last.round, last.board, seats[0], seats[1], last.leg + 1, kind)


def _walkovers(state: TournamentState) -> Iterator[Event]:
    away = state.players.keys() - set(state.active)
    for game in state.games():
        if game.result is None and (forfeit := game.forfeited_by(away)):
            yield ResultRecorded(game.id, forfeit, Backing.RULING)


def _is_active(state: TournamentState, player: int) -> bool:
    return state.players[player].status is Status.ACTIVE


def _progress_score(state: TournamentState) -> dict[int, int]:
    """Scores two for each round reached, and one more for winning the final or third place."""
    tree = build_tree(state)
    reach = dict.fromkeys(state.entrants, 0)
    for player, tie in tree.furthest.items():
        if _is_active(state, player) if tie.is_open else tie.winner == player:
            reach[player] = 2 * len(tree.rounds) + 1
        else:
            reach[player] = 2 * tie.round
    if (third := tree.third_place) and third.winner is not None and not third.is_open:
        reach[third.winner] += 1
    return reach


def _points(state: TournamentState) -> dict[int, Fraction]:
    points = dict.fromkeys(state.players, Fraction(0))
    for game in state.games():
        if result := game.counted:
            for player in game.players:
                points[player] += state.settings.scoring.points(result.mark(game.side_of(player)))
    return points


def _match(tie: Tie) -> Match:
    counted = [game for game in tie.games if game.counted]
    scores = (score(counted, tie.seated[0]), score(counted, tie.seated[1])) if counted else None
    winner = None if tie.is_open else tie.winner
    return Match(tie.players, scores, winner, bye=tie.ending is Ending.UNOPPOSED)
