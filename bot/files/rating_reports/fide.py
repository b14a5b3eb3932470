"""Adds to a tournament's TRF what FIDE needs in order to rate it: who played, where and when."""

from collections import defaultdict
from dataclasses import replace

from bot.files.rating_reports.section import Section
from engine import trf

_FIDE_TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM", "AGM", "AIM", "AFM", "ACM")


def completed(report: trf.Report, section: Section, numbers: dict[int, int]) -> trf.Report:
    """`numbers` has each player's pairing number."""
    texts, state = section.texts, section.tournament.state
    legs = state.settings.games
    clubs: dict[str, list[int]] = defaultdict(list)
    for player, number in numbers.items():
        if texts.get("report_clubs") == "YES" and (club := section.details_of(player).club):
            clubs[club].append(number)
    return replace(
        report,
        players={n: _player(report.players[n], section, player) for player, n in numbers.items()},
        city=texts.get("city", ""),
        federation=texts.get("federation", ""),
        arbiter=texts.get("arbiter", ""),
        deputies=tuple(filter(None, map(str.strip, texts.get("deputies", "").split(";")))),
        start_date=section.start,
        end_date=section.end,
        round_dates=tuple(day for day in section.round_days for _ in range(legs)),
        clubs={club: tuple(players) for club, players in clubs.items()},
        unrated=section.unrated_cells(numbers),
    )


def _player(written: trf.Player, section: Section, player: int) -> trf.Player:
    details = section.details_of(player)
    return replace(
        written,
        formal_name=section.formal_name(player),
        sex={"m": "m", "f": "w"}.get(details.sex or "", ""),
        title=details.title if details.title in _FIDE_TITLES else "",
        federation=details.federation or "",
        fide_id=details.fide_id or "",
        birth=(details.born or "").replace("-", "/"),
    )
