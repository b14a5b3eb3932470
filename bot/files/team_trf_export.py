"""A team event as a FIDE report file (TRF)."""

from dataclasses import replace

from bot.files import trf_export, trf_original
from bot.files.rating_reports import fide
from bot.files.rating_reports.section import Section
from bot.files.team_trf_players import with_placeholders, with_players
from engine import trf
from engine.crosstable import Mark
from engine.decisions import rounds
from engine.decisions.teams import team_format
from engine.formats.scoresheet import scoresheet
from engine.formats.team_matches import playing_list
from engine.tournament.state import TournamentState
from engine.trf.teams.report import Team, TeamReport


def report(section: Section) -> TeamReport:
    """Players are numbered team by team, and those without a team are left out.

    An event that came from a TRF keeps that file's players and their numbers.
    """
    tournament = section.tournament
    state = trf_export.as_entered(trf_export.seeded(tournament))
    rules, time = team_format(state), state.settings.time
    teams = [state.teams[team] for team in rules.order(state)]
    line_ups = (own for r in state.rounds for match in r.matches for own in match.line_ups)
    seated = [player for own in line_ups for player in own if player]
    original = trf_original.of(tournament)
    from_file = [n for n in sorted(state.players) if original and n <= original.players]
    listed = [player for team in teams for player in playing_list(state, team)]
    players = dict.fromkeys([*from_file, *listed, *seated])
    table, standings = rules.table(state), rounds.standings(state)
    sheet = scoresheet(state, tuple((p,) for p in players), table.planned_rounds, rules.round_robin)
    numbers, names = sheet.numbers, tournament.names
    by_points = sorted(sheet.table.cards, key=lambda card: -card.points)
    places = {card.number: place for place, card in enumerate(by_points, 1)}
    event = trf.Report(
        name=tournament.title,
        table=sheet.table,
        players={n: trf.Player(names[player], place=places[n]) for player, n in numbers.items()},
        tiebreaks=standings.tiebreaks,
        time_control=trf_export.in_seconds(time),
        time_control_text=time or "",
    )
    event = replace(fide.completed(event, section, numbers), clubs={})
    if original:
        event = trf_original.restored(event, tournament, original, numbers)
    ranks = {row.team: row.rank for row in standings.rows}
    written = TeamReport(
        event,
        {
            number: Team(
                tournament.team_name(team.number),
                tuple(numbers[player] for player in team.players if player in numbers),
                place=ranks[team.number],
            )
            for number, team in enumerate(teams, 1)
        },
        with_players(table, numbers),
        future_byes=_future_byes(state),
    )
    if original:
        team_numbers = {team.number: number for number, team in enumerate(teams, 1)}
        written = trf_original.restored_teams(written, original, team_numbers)
    return with_placeholders(written)


def _future_byes(state: TournamentState) -> dict[int, dict[int, Mark]]:
    """A withdrawn team misses every round to come."""
    rules = team_format(state)
    byes: dict[int, dict[int, Mark]] = {}
    last = 0 if state.final else rules.planned_rounds(state)
    for number, team in enumerate((state.teams[each] for each in rules.order(state)), 1):
        for coming in range(state.round_number + 1, last + 1):
            if mark := Mark.ZERO_BYE if team.withdrawn else team.byes.get(coming):
                byes.setdefault(coming, {})[number] = mark
    return byes
