"""The US Chess rating report, format 2C: three DBF files in a zip."""

from collections import ChainMap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bot.files.rating_reports import dbf
from bot.files.rating_reports.section import Section
from engine import time_control
from engine.crosstable import PLAYED, Cell, Colour, Mark, Scoring
from engine.formats.scoresheet import Scoresheet
from engine.statements import Refusal

# The fields in order, with their widths.
_EVENT = {
    "H_FORMAT": 5,
    "H_PROGRAM": 10,
    "H_EVENT_ID": 12,
    "H_NAME": 35,
    "H_TOT_SECT": 2,
    "H_BEG_DATE": 8,
    "H_END_DATE": 8,
    "H_AFF_ID": 8,
    "H_CITY": 21,
    "H_STATE": 2,
    "H_ZIPCODE": 10,
    "H_COUNTRY": 21,
    "H_SENDCROS": 1,
    "H_CTD_ID": 8,
    "H_ATD_ID": 8,
    "H_OTHER_TD": 255,
}
_SECTION = {
    "S_EVENT_ID": 12,
    "S_SEC_NUM": 2,
    "S_SEC_NAME": 30,
    "S_R_SYSTEM": 1,
    "S_TIMECTL": 40,
    "S_CTD_ID": 8,
    "S_ATD_ID": 8,
    "S_TRN_TYPE": 1,
    "S_TOT_RNDS": 2,
    "S_LST_PAIR": 4,
    "S_BEG_DATE": 8,
    "S_END_DATE": 8,
    "S_SCH_LVL": 1,
    "S_GR_PRIX": 1,
    "S_GP_PTS": 3,
    "S_FIDE": 1,
}
_PLAYER = {
    "D_EVENT_ID": 12,
    "D_SEC_NUM": 2,
    "D_PAIR_NUM": 4,
    "D_MEM_ID": 8,
    "D_NAME": 30,
    "D_STATE": 2,
    "D_RATING": 4,
}
_ROUND_WIDTH = 7
# Rounds and sections are each counted in two digits.
_MOST = 99
_PLAYED = {Mark.WIN: "W", Mark.DRAW: "D", Mark.LOSS: "L"}
# A game that is not to be rated goes in as one that was not played.
_UNPLAYED = {
    **dict.fromkeys((Mark.WIN, Mark.FORFEIT_WIN), "X0"),
    **dict.fromkeys((Mark.LOSS, Mark.FORFEIT_LOSS), "F0"),
    **dict.fromkeys((Mark.DRAW, Mark.HALF_BYE), "H0"),
    Mark.FULL_BYE: "B0",
}
_UNPAIRED = "U0"
# By the minutes and the seconds of delay or increment, added up. Blitz is accepted as D.
_RATING_SYSTEMS = ((66, "R"), (30, "D"), (11, "Q"), (0, "D"))


@dataclass
class UsReportImpossible(Refusal):
    title: str
    # bughouse, unplayed or long
    cause: str


def write(title: str, sections: Sequence[Section], today: date) -> bytes:
    """Reports an event of one or more sections. Every format is written round by round."""
    if len(sections) > _MOST:
        raise UsReportImpossible(title, "long")
    sections = [section.without_unused_house_players() for section in sections]
    sheets = [_sheet(section) for section in sections]
    texts = ChainMap(*(section.texts for section in sections))
    rounds = [f"D_RND{n:02}" for n in range(1, max(sheet.table.rounds for sheet in sheets) + 1)]
    event = {
        "H_FORMAT": "2C",
        "H_PROGRAM": "Roundkeepr",
        "H_NAME": title,
        "H_TOT_SECT": len(sections),
        "H_BEG_DATE": min(filter(None, (each.start for each in sections)), default=None),
        "H_END_DATE": max(filter(None, (each.end for each in sections)), default=None),
        "H_AFF_ID": texts.get("us_affiliate"),
        "H_CITY": texts.get("city"),
        "H_STATE": texts.get("us_state"),
        "H_ZIPCODE": texts.get("us_zip"),
        "H_COUNTRY": "USA",
        "H_SENDCROS": "N",
        "H_CTD_ID": texts.get("us_director"),
        "H_ATD_ID": texts.get("us_assistant"),
    }
    section_rows = []
    player_rows: list[dict[str, object]] = []
    for number, (section, sheet) in enumerate(zip(sections, sheets, strict=True), 1):
        section_rows.append(_section_row(number, section, sheet, texts.new_child(section.texts)))
        player_rows += _player_rows(number, section, sheet, rounds)
    tables = {
        "THEXPORT.DBF": dbf.table(_EVENT, [event], today),
        "TSEXPORT.DBF": dbf.table(_SECTION, section_rows, today),
        "TDEXPORT.DBF": dbf.table(
            _PLAYER | dict.fromkeys(rounds, _ROUND_WIDTH), player_rows, today
        ),
    }
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, content in tables.items():
            entry = ZipInfo(name, (today.year, today.month, today.day, 0, 0, 0))
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return file.getvalue()


def _sheet(section: Section) -> Scoresheet:
    tournament = section.tournament
    if tournament.rules.side_size > 1:
        raise UsReportImpossible(tournament.title, "bughouse")
    if not tournament.state.rounds:
        raise UsReportImpossible(tournament.title, "unplayed")
    sheet = tournament.rules.full_scoresheet(tournament.state)
    if sheet.table.rounds > _MOST:
        raise UsReportImpossible(tournament.title, "long")
    return sheet


def _section_row(
    number: int, section: Section, sheet: Scoresheet, texts: ChainMap[str, str]
) -> dict[str, object]:
    time = section.tournament.state.settings.time
    control = time_control.parse(time) if time else None
    minutes = control.minutes_per_player if control else _RATING_SYSTEMS[0][0]
    return {
        "S_SEC_NUM": number,
        "S_SEC_NAME": section.tournament.title,
        "S_R_SYSTEM": next(system for least, system in _RATING_SYSTEMS if minutes >= least),
        "S_TIMECTL": control and _written(control),
        "S_CTD_ID": texts.get("us_director"),
        "S_ATD_ID": texts.get("us_assistant"),
        "S_TRN_TYPE": "S",
        "S_TOT_RNDS": sheet.table.rounds,
        "S_LST_PAIR": len(sheet.table.cards),
        "S_BEG_DATE": section.start,
        "S_END_DATE": section.end,
        "S_GR_PRIX": "N",
        "S_FIDE": "N",
    }


def _written(control: time_control.TimeControl) -> str:
    """`G/60;d5`, `G/90;+30` or `40/90,SD/30;d5`."""
    periods = str(time_control.TimeControl(control.periods)).replace(" ", ",")
    return f"{periods};+{control.increment}" if control.increment else f"{periods};d{control.delay}"


def _player_rows(
    number: int, section: Section, sheet: Scoresheet, rounds: Sequence[str]
) -> Iterator[dict[str, object]]:
    state = section.tournament.state
    unrated = section.unrated_cells(sheet.numbers)
    for card in sheet.table.cards:
        [player] = sheet.side(card.number)
        cells = [
            _cell(cell, sheet.table.scoring, is_rated=(card.number, at) not in unrated)
            for at, cell in enumerate(card.cells, 1)
        ]
        yield {
            "D_SEC_NUM": number,
            "D_PAIR_NUM": card.number,
            "D_MEM_ID": section.details_of(player).us_id,
            "D_NAME": section.formal_name(player).upper(),
            "D_RATING": state.players[player].entered_rating or 0,
            **dict.fromkeys(rounds, _UNPAIRED),
            **dict(zip(rounds, cells, strict=False)),
        }


def _cell(cell: Cell, scoring: Scoring, *, is_rated: bool) -> str:
    if cell.mark in PLAYED and is_rated:
        return f"{_PLAYED[cell.mark]}{cell.opponent}{'W' if cell.colour is Colour.WHITE else 'B'}"
    if cell.mark is Mark.PAIRING_BYE and cell.points:
        return "B0" if cell.points > scoring.draw else "H0"
    return _UNPLAYED.get(cell.mark, _UNPAIRED)
