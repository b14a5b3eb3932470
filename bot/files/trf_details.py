"""What a report file says besides its games: who the players are, and where and when they met."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.chat.paging import shorten
from bot.files.entry_list.personal import detail_in
from bot.files.imported import Imported, tidy_name
from bot.model.members import Details
from engine import time_control, trf
from engine.decisions.rounds import rounds_left
from engine.formats import format_of
from engine.limits import MAX_NAME
from engine.statements import Refusal, Statement
from engine.tournament.report_settings import LONGEST_NAMES, write_days
from engine.tournament.state import TournamentState

_SHOWN_NAMES = 5
# Whoever missed this many rounds, up to the latest, has probably left.
_ROUNDS_MISSED = 2
# Words around a time control, and what the parser takes in their place.
_TIME_WORDS = (
    (r"^\W*(?:standard|classical|rapid|blitz)\b[a-z ]*:?", ""),
    (r"\(?(?:starting |beginning )?(?:from|with|at) (?:the )?(?:move (?:1|one)|first move)\)?", ""),
    (r"\b(?:for |per )?(?:each )?(?:player|side)\b|\beach\b(?! move)", ""),
    (r"(?:for |per |/ ?)(?:the )?(?:(?:rest|remainder) of the |whole |entire )?game\b", ""),
    (r"for (?:the )?(?:rest|remainder|all moves)|to finish", ""),
    (r"(\d+ ?(?:min\w*|')?) for (?:the first )?(\d+) moves", r"\1/\2"),
    (r"followed by", "then"),
    (r"\b(?:plus|and)\b", "+"),
    (r"(?:an? )?(increment|delay) of", r"\1"),
    (r"(?:for )?(?:each|every) move", "per move"),
    (r"\bminut\w+|\bmin\.", "min"),
    (r"\bse[ckg]o?u?nd\w+|\bse[ck]\.|\bsek\b", "sec"),
    (r"\bwith (\d+ ?sec) per move", r"+ \1"),
)


@dataclass(frozen=True)
class TrfPointsDiffer(Statement):
    count: int
    names: tuple[str, ...]
    partly: bool


@dataclass(frozen=True)
class TrfDetailsUnread(Statement):
    count: int
    names: tuple[str, ...]
    partly: bool


def time_in_words(text: str) -> str | None:
    """Reads record 122, such as "Standard: 60 minutes with 20 second increment from move 1"."""
    text = text.lower()
    for pattern, replacement in _TIME_WORDS:
        text = re.sub(pattern, replacement, text)
    with suppress(Refusal):
        return str(time_control.parse(text))
    return None


def with_details(found: Imported, report: trf.Report, *, is_own: bool) -> Imported:
    """`is_own` is for a file of ours. Those of version 1.0 have names in any order."""
    clubs = {player: club for club, players in report.clubs.items() for player in players}
    details, unread = {}, []
    for number, player in report.players.items():
        national = player.national
        sex = player.sex or (national.sex if national else "")
        written = {
            **_name_parts(player, is_own),
            "born": _birth(player),
            "sex": {"w": "f"}.get(sex, sex),
            "title": player.title,
            "federation": player.federation,
            "fide_id": player.fide_id,
            "us_id": national.id if national and national.federation == "USA" else "",
            "club": tidy_name(clubs.get(number, "")),
        }
        values = {key: detail_in(key, text) for key, text in written.items() if text}
        details[number] = Details(**values)
        if None in values.values():
            unread.append(found.names[number])
    notes = [*_points_notes(found, report)]
    if unread:
        notes.append(
            TrfDetailsUnread(len(unread), tuple(unread[:_SHOWN_NAMES]), len(unread) > _SHOWN_NAMES)
        )
    return replace(
        found,
        state=_with_unrated_games(found.state, report),
        details=details,
        texts={**_texts(report, found.state), **found.texts},
        notes=(*found.notes, *notes),
        dropouts=() if is_own else _dropouts(found.state),
    )


def _birth(player: trf.Player) -> str:
    """A national record may have the whole date where FIDE's has only the year, or nothing."""
    own = player.birth if player.birth.strip("0/.- ") else ""
    whole = detail_in("born", player.national.birth) if player.national else None
    return whole if whole and whole.startswith(detail_in("born", own) or "") else own


def _name_parts(player: trf.Player, is_own: bool) -> dict[str, str]:
    name = tidy_name(player.formal_name or player.name)
    family, comma, given = (part.strip() for part in name.partition(","))
    if not comma:
        # The field has the family name first, but does not say where it ends.
        return {"family_name": name} if " " in name and not is_own else {}
    # A name that was simplified to fit the columns is not the player's own.
    is_whole = all(word in player.name for word in f"{family} {given}".split())
    if not is_whole and "," in player.name:
        family, _, given = (part.strip() for part in tidy_name(player.name).partition(","))
    elif not is_whole:
        return {}
    return {"family_name": family, "given_name": given}


def _texts(report: trf.Report, state: TournamentState) -> dict[str, str]:
    days = list(report.round_dates[:: state.settings.games])
    texts = {
        "city": shorten(report.city, MAX_NAME),
        "federation": shorten(report.federation, MAX_NAME),
        "arbiter": shorten(report.arbiter, MAX_NAME),
        "deputies": shorten("; ".join(report.deputies), LONGEST_NAMES),
        "start_date": str(report.start_date or ""),
        "end_date": str(report.end_date or ""),
        "round_dates": write_days(days[: state.settings.rounds]) if any(days) else "",
        "report_clubs": "YES" if report.clubs else "",
    }
    return {name: tidy_name(text) for name, text in texts.items() if tidy_name(text)}


def _with_unrated_games(state: TournamentState, report: trf.Report) -> TournamentState:
    legs = state.settings.games
    unrated = (
        game.id
        for game in state.games()
        if any((p, (game.round - 1) * legs + game.leg) in report.unrated for p in game.players)
    )
    return replace(state, unrated_games=frozenset(unrated))


def _points_notes(found: Imported, report: trf.Report) -> Iterator[Statement]:
    """Some programs leave the points at zero, and some count the byes of rounds to come."""
    if not any(player.points for player in report.players.values()):
        return
    scoring, differ = report.table.scoring, []
    for card in report.table.cards:
        byes = (each.get(card.number) for each in report.future_byes.values())
        ahead = sum(scoring.points(mark) for mark in byes if mark)
        stated = report.players[card.number].points
        if stated is not None and not 0 <= round(stated - card.points, 1) <= ahead:
            differ.append(found.names[card.number])
    if differ:
        yield TrfPointsDiffer(len(differ), tuple(differ[:_SHOWN_NAMES]), len(differ) > _SHOWN_NAMES)


def _dropouts(state: TournamentState) -> tuple[int, ...]:
    latest = state.rounds[-_ROUNDS_MISSED:]
    if len(latest) < _ROUNDS_MISSED or not format_of(state).free_pairing or not rounds_left(state):
        return ()
    present = {player for round_ in latest for game in round_.games for player in game.players}
    present |= {bye.player for round_ in latest for bye in round_.byes}
    return tuple(player for player in state.active if player not in present)
