"""A rating report as a file, with the list of what would keep it from being rated."""

from collections.abc import Mapping
from datetime import datetime

from bot.files import team_trf_export, trf_comments, trf_export, trf_original
from bot.files.rating_reports import readiness, us_chess
from bot.files.rating_reports.section import Section
from bot.model.club import Club
from bot.model.members import Member
from bot.model.tournament import Tournament
from engine import trf
from engine.decisions.rounds import rounds_left
from engine.statements import Statement
from engine.trf.teams import write_teams

KINDS = ("trf", "uscf")


def section_of(tournament: Tournament, club: Club, members: Mapping[int, Member]) -> Section:
    details = {player: member.details for player, member in members.items()}
    return Section(tournament, details, club.zone, family_first=club.language == "hu")


def report(kind: str, section: Section, now: datetime) -> tuple[bytes, list[Statement]]:
    state = section.tournament.state
    # A pairing program needs the house player for as long as they may be paired.
    if state.final or not rounds_left(state):
        section = section.without_unused_house_players()
    tournament = section.tournament
    if kind == "uscf":
        content = us_chess.write(tournament.title, [section], now.astimezone(section.zone).date())
        return content, readiness.for_us_chess([section])
    if tournament.rules.by_teams:
        text = write_teams(team_trf_export.report(section))
    else:
        text = trf.write(trf_export.report(section)) + trf_comments.write(tournament.state)
    return text.encode(), [*readiness.for_fide(section), *trf_original.notes(tournament)]
