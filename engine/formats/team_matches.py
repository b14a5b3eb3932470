"""Who plays for a team, which games a match has, and the table that the team rules read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain, cycle, islice

from engine.crosstable import Colour, Mark
from engine.formats.scoresheet import side_rating
from engine.teams import table
from engine.teams.scores import MatchScore, match_score
from engine.tournament.games import Game, Round
from engine.tournament.state import Start, Status, TournamentState
from engine.tournament.team_setting_kinds import TeamByeWorth
from engine.tournament.teams import LineUp, Match, Team


def available(state: TournamentState, team: Team, round_number: int) -> list[int]:
    """Returns the players who can play that round, in board order."""
    players = () if team.withdrawn else (state.players[number] for number in team.players)
    return [p.number for p in players if p.status is Status.ACTIVE and not p.request(round_number)]


def non_playing_captain(state: TournamentState, team: Team) -> int | None:
    """Such a captain stands last in the team's list and is paused, so is never seated."""
    last = team.players[-1] if team.players else None
    is_one = last and last == team.named_captain and state.players[last].status is Status.PAUSED
    return last if is_one else None


def non_playing_captains(state: TournamentState) -> set[int]:
    return {each for team in state.teams.values() if (each := non_playing_captain(state, team))}


def playing_list(state: TournamentState, team: Team) -> tuple[int, ...]:
    return team.players[:-1] if non_playing_captain(state, team) else team.players


def line_up(state: TournamentState, team: Team, round_number: int) -> LineUp:
    """Returns who would play if the round were paired now, with an item for every board.

    A chosen player who cannot play drops out, the rest move up, and the first reserve comes in.
    """
    boards, free = state.settings.boards, available(state, team, round_number)
    chosen = team.line_ups.get(round_number, free)[:boards]
    staying = [player for player in chosen if player in free]
    reserves = [player for player in free if player not in chosen]
    playing = [*staying, *reserves][: sum(player is not None for player in chosen)]
    if in_board_order(team, staying):
        playing.sort(key=free.index)
    rest = iter(playing)
    return padded([player and next(rest, None) for player in chosen], boards)


def substituted(
    state: TournamentState, team: Team, number: int, coming: Sequence[int], leaving: Sequence[int]
) -> LineUp:
    """Returns the round's line-up with these players in and those out.

    A reserve fills a board that falls free, and the last player makes room if none does.
    """
    match = state.rounds[number - 1].match_of(team.number) if number <= state.round_number else None
    now = [*filter(None, match.line_up(team.number) if match else line_up(state, team, number))]
    added = [player for player in coming if player not in now]
    reserves = (p for p in available(state, team, number) if p not in (*now, *coming, *leaving))
    entering = chain(waiting := iter(added), reserves)
    playing = [*filter(None, (next(entering, None) if p in leaving else p for p in now))]
    extra = [*waiting]
    playing = [*playing[: max(state.settings.boards - len(extra), 0)], *extra]
    # Boards that are being played stay as they are, so a published line-up is not sorted.
    if state.settings.fixed_order and not match:
        playing.sort(key=lambda player: (*team.players, player).index(player))
    return tuple(playing)


def padded(players: Sequence[int | None], boards: int) -> LineUp:
    return (*players, *[None] * (boards - len(players)))


def in_board_order(team: Team, players: Sequence[int | None]) -> bool:
    return [each for each in players if each] == [each for each in team.players if each in players]


def strength(state: TournamentState, team: Team) -> int | None:
    """Returns the average rating of the rated players before the reserves."""
    return side_rating(state, playing_list(state, team)[: state.settings.boards])


def seats(state: TournamentState, match: Match) -> Iterator[tuple[int, int, int]]:
    """Yields the board, White and Black of each game. An empty board has no game."""
    colours = _board_colours(state)
    for board, colour, first, second in zip(match.boards, colours, *match.line_ups, strict=True):
        if first and second:
            yield (board, first, second) if colour is Colour.WHITE else (board, second, first)


def games_of(round_: Round, match: Match) -> list[Game]:
    boards = match.boards
    return [game for game in round_.games if game.board in boards]


def team_rules(state: TournamentState) -> table.TeamRules:
    settings = state.settings
    scoring = table.THREE_ONE_NIL if settings.match_win == 3 else table.TWO_ONE_NIL
    bye: tuple[Fraction, Fraction | None] = scoring.draw, None
    if settings.team_bye is TeamByeWorth.WIN:
        bye = scoring.win, settings.scoring.win * settings.boards
    elif isinstance(settings.team_bye, tuple):
        bye = settings.team_bye
    return table.TeamRules(
        _board_colours(state),
        settings.primary,
        replace(scoring, pairing_bye=bye[0]),
        settings.scoring,
        bye[1],
        settings.colour_preferences,
        initial_colour=(state.start or Start(())).initial_colour,
    )


def team_rounds(
    state: TournamentState, order: Sequence[int], after_round: int | None
) -> Iterator[table.TeamRound]:
    """Yields the rounds with each team as its place in `order`, counted from 1."""
    numbers = {team: number for number, team in enumerate(order, 1)}
    for round_ in state.rounds[:after_round]:
        games = {game.board: game for game in round_.games}
        matches = (
            table.Match(numbers[match.teams[0]], numbers[match.teams[1]], boards_of(match, games))
            for match in round_.matches
        )
        byes = {numbers[bye.team]: bye.mark for bye in round_.team_byes}
        yield table.TeamRound(tuple(matches), byes)


def scores(state: TournamentState, round_: Round) -> dict[int, MatchScore]:
    """Returns the running or final score of each team that has a match."""
    games, rules = {game.board: game for game in round_.games}, team_rules(state)
    found: dict[int, MatchScore] = {}
    for match in round_.matches:
        sides = match_score(table.Match(*match.teams, boards_of(match, games)), rules)
        found |= zip(match.teams, sides, strict=True)
    return found


def boards_of(match: Match, games: Mapping[int, Game]) -> tuple[table.Board, ...]:
    """Returns every board of the match, given the round's games by board."""
    own = [games[board] for board in match.boards if board in games]
    by_default = match.defaulted and all(game.counted and game.counted.is_forfeit for game in own)
    boards = []
    for board, first, second in zip(match.boards, *match.line_ups, strict=True):
        if game := games.get(board):
            colour, result = game.side_of(first or 0), game.counted
            marks = (
                (result.mark(colour), result.mark(colour.other)) if result else (Mark.PENDING,) * 2
            )
            boards.append(table.Board(marks, (first, second), colour))
            continue
        came = [team not in match.defaulted for team in match.teams]
        one, other = (
            Mark.FORFEIT_WIN if each else Mark.FORFEIT_LOSS
            for each in (came if by_default else (first, second))
        )
        boards.append(table.Board((one, other), (first, second)))
    return tuple(boards)


def _board_colours(state: TournamentState) -> tuple[Colour, ...]:
    letters = islice(cycle(state.settings.board_colours), state.settings.boards)
    return tuple(Colour.WHITE if letter == "W" else Colour.BLACK for letter in letters)
