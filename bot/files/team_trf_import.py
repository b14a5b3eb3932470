"""Carries on from the report file of a team event. Teams and players keep the file's order."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

from bot.files import trf_details, trf_import, trf_original
from bot.files.code_pages import guess_notes
from bot.files.imported import Imported
from bot.files.team_trf_players import without_placeholders
from bot.files.trf_import import TrfBeyondLimits, TrfLeftOut, fitted_name
from engine.crosstable import Colour, Mark
from engine.decisions.consistency import check
from engine.decisions.teams import team_format
from engine.limits import MAX_PLAYERS, MAX_RATING, MAX_ROUNDS, MIN_RATING
from engine.statements import Refusal, Statement
from engine.teams import table
from engine.teams.berger import rounds_in_cycle
from engine.teams.scores import match_score, totals
from engine.teams.tiebreaks import parse_team_order
from engine.tournament.games import Backing, Game, Method, Result, Round
from engine.tournament.settings import FormatName, Settings
from engine.tournament.state import Player, Start, TournamentState
from engine.tournament.team_setting_kinds import TeamByeWorth
from engine.tournament.teams import Match, Team, TeamBye
from engine.trf.teams import read_teams
from engine.trf.teams.report import TeamReport
from engine.trf.text import encoding_of

_RESULTS: dict[tuple[Mark, ...], Result] = {
    (each.mark(Colour.WHITE), each.mark(Colour.BLACK)): each for each in Result
}
_WINS = (Mark.WIN, Mark.FORFEIT_WIN)


@dataclass(frozen=True)
class TeamRuleLeftOut(Statement):
    # acceleration or apart
    rule: str


def read(data: bytes, fallback_title: str, seed: int) -> Imported:
    report = _without_rounds_to_come(without_placeholders(read_teams(data)))
    event, settings = report.event, _settings(report)
    if len(event.players) > MAX_PLAYERS or (settings.rounds or 0) > MAX_ROUNDS:
        raise TrfBeyondLimits(MAX_PLAYERS, MAX_ROUNDS)
    if report.table.round_robin and len(report.table.rounds) < report.table.planned_rounds:
        # This refuses a league whose rounds so far are not those of the Berger tables.
        report.next_pairing()
    state = _state(report, settings, seed)
    check(state)
    names = {n: fitted_name(player.name, f"#{n}") for n, player in event.players.items()}
    teams = {n: fitted_name(team.name, f"#{n}") for n, team in report.teams.items()}
    guesses = guess_notes(encoding_of(data), [*names.values(), *teams.values()])
    notes = (*guesses, *report.notes, *_notes(report, state))
    title = fitted_name(event.name, fallback_title)
    texts = trf_original.texts(event, report)
    found = Imported(title, state, names, notes=notes, texts=texts, team_names=teams)
    return trf_details.with_details(found, event, is_own=b"182 Roundkeeper" in data)


def _without_rounds_to_come(report: TeamReport) -> TeamReport:
    """A league's file may list every match from the start. `/pair` starts those to come."""
    rounds = list(report.table.rounds)

    def is_unplayed(round_: table.TeamRound) -> bool:
        marks = [board.marks[0] for match in round_.matches for board in match.boards]
        return set(marks) == {Mark.PENDING}

    while report.table.round_robin and len(rounds) > 1 and all(map(is_unplayed, rounds[-2:])):
        rounds.pop()
    return replace(report, table=replace(report.table, rounds=tuple(rounds)))


def _settings(report: TeamReport) -> Settings:
    own, rules = report.table, report.table.rules
    rounds, cycles = max(own.planned_rounds, len(own.rounds)), 1
    if own.round_robin:
        length = rounds_in_cycle(max(own.teams, 2))
        cycles = max(-(-rounds // length), 1)
        rounds = cycles * length
    elif report.event.open_ended and own.rounds:
        # The last two rounds have rules of their own, and nothing says that the next is one.
        rounds = max(rounds, min(len(own.rounds) + 3, own.teams - 1))
    colours = "".join(colour.name[0] for colour in rules.board_colours)
    match, games = (rules.scoring(score) for score in table.Score)
    usual = {(match.draw, games.draw): TeamByeWorth.DRAW, (match.win, games.win): TeamByeWorth.WIN}
    bye = match.pairing_bye, games.pairing_bye
    return Settings(
        FormatName.TEAM_ROUND_ROBIN if own.round_robin else FormatName.TEAM_SWISS,
        rounds or None,
        trf_import.time_of(report.event),
        scoring=rules.game_scoring,
        boards=rules.boards,
        cycles=min(cycles, 2),
        primary=rules.primary,
        match_win=3 if rules.match_scoring.win == 3 else 2,
        team_tiebreaks=_tiebreaks(report),
        team_bye=usual.get(bye, bye),
        board_colours="WB" if ("WB" * rules.boards).startswith(colours) else colours,
        colour_preferences=rules.preferences,
    )


def _tiebreaks(report: TeamReport) -> tuple[str, ...] | None:
    with suppress(Refusal):
        return parse_team_order(",".join(report.event.tiebreaks)) or None
    return None


def _state(report: TeamReport, settings: Settings, seed: int) -> TournamentState:
    players = {
        card.number: Player(
            card.number, card.rating if MIN_RATING <= (card.rating or 0) <= MAX_RATING else None
        )
        for card in report.event.table.cards
    }
    ids = count(1)
    rounds = tuple(
        _round(number, each, report.table.rules, ids)
        for number, each in enumerate(report.table.rounds, 1)
    )
    state = TournamentState(
        settings,
        seed,
        players,
        rounds=rounds,
        last_player=len(players),
        last_game=next(ids) - 1,
        teams={number: _team(report, settings, number) for number in sorted(report.teams)},
    )
    colour = report.table.rules.initial_colour
    if rounds:
        return replace(state, start=Start(tuple(players), colour, teams=tuple(state.teams)))
    event = replace(report.event, initial_colour=colour)
    return trf_import.with_initial_colour(replace(state, given_order=tuple(players)), event)


def _team(report: TeamReport, settings: Settings, number: int) -> Team:
    """A team that is to miss all the rounds to come has withdrawn; in a Swiss, two or more."""
    team = Team(number, report.teams[number].players)
    to_come = range(len(report.table.rounds) + 1, (settings.rounds or MAX_ROUNDS) + 1)
    byes = {n: mark for n in to_come if (mark := report.future_byes.get(n, {}).get(number))}
    is_swiss = not report.table.round_robin
    if len(to_come) > is_swiss and list(byes.values()).count(Mark.ZERO_BYE) == len(to_come):
        return replace(team, withdrawn=True)
    return replace(team, byes=byes) if is_swiss else team


def _round(number: int, held: table.TeamRound, rules: table.TeamRules, ids: Iterator[int]) -> Round:
    matches, games = [], []
    for index, match in enumerate(held.matches):
        first_board, teams = index * rules.boards + 1, (match.white, match.black)
        for place, board in enumerate(match.boards):
            first, second = board.players
            if first and second:
                step = 1 if (board.colour or rules.board_colours[place]) is Colour.WHITE else -1
                white, black = (first, second)[::step]
                result = _RESULTS.get(board.marks[::step])
                game = Game(next(ids), number, first_board + place, white, black)
                games.append(
                    replace(game, result=result, backing=Backing.RULING if result else None)
                )
        one, other = (tuple(_seated(board, side) for board in match.boards) for side in (0, 1))
        sides = zip(teams, match_score(match, rules), strict=True)
        defaulted = tuple(team for team, score in sides if score.mark is Mark.FORFEIT_LOSS)
        matches.append(Match(first_board, teams, (one, other), defaulted))
    byes = tuple(TeamBye(team, mark) for team, mark in sorted(held.byes.items()))
    return Round(number, Method.IMPORTED, tuple(games), matches=tuple(matches), team_byes=byes)


def _seated(board: table.Board, side: int) -> int | None:
    """A player who has no opponent was there only if the file gives them the point."""
    return board.players[side] if all(board.players) or board.marks[side] in _WINS else None


def _notes(report: TeamReport, state: TournamentState) -> Iterator[Statement]:
    event, settings = report.event, state.settings
    if event.open_ended and not report.table.round_robin and settings.rounds:
        yield trf_import.TrfRoundsAssumed(settings.rounds)
    if len(state.rounds) < (settings.rounds or MAX_ROUNDS):
        if any(map(any, report.virtual_points.values())):
            yield TeamRuleLeftOut("acceleration")
        if report.kept_apart:
            yield TeamRuleLeftOut("apart")
    lost = {
        "tiebreaks": set(event.tiebreaks) - {"PTS"} and not settings.team_tiebreaks,
        "time": (event.time_control or event.time_control_text) and not settings.time,
        "points": state.rounds and totals(report.table) != totals(team_format(state).table(state)),
    }
    yield from (TrfLeftOut(part) for part, is_lost in lost.items() if is_lost)
