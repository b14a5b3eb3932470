"""A team event's rules in records 192, 320, 352 and 362."""

import re
from dataclasses import replace
from fractions import Fraction

from engine.crosstable import Colour, Scoring
from engine.teams.berger import rounds_in_cycle
from engine.teams.table import (
    MAX_BOARDS,
    TWO_ONE_NIL,
    Preferences,
    Score,
    TeamRules,
    TeamTable,
)
from engine.trf.reader import Records
from engine.trf.report import Report
from engine.trf.teams.statements import TrfBadTeamRecord

_TYPES = {"TYPEA": Preferences.TYPE_A, "TYPEB": Preferences.TYPE_B}


def stated_board_colours(records: Records) -> tuple[Colour, ...]:
    """Empty if the file has no record 352."""
    for line in records.all("352"):
        letters = line.value.upper().replace(" ", "")
        if letters.strip("WB") or len(letters) > MAX_BOARDS:
            raise TrfBadTeamRecord(line.number, "352", "352 WBWB")
        # The White team is the one with White on board 1, whichever team the record describes.
        return tuple(Colour.WHITE if c == letters[0] else Colour.BLACK for c in letters)
    return ()


def read_rules(records: Records, event: Report, board_colours: tuple[Colour, ...]) -> TeamRules:
    words = re.findall("[A-Z]+", event.system)
    scores = [Score(word) for word in words if word in tuple(Score)]
    unnamed = Preferences.NONE if scores and "FIDE" in words else Preferences.TYPE_A
    match_scoring, bye_game_points = _match_scoring(records), None
    for line in records.all("320"):
        if text := line.columns(4, 8):
            match_scoring = replace(match_scoring, pairing_bye=line.points(text))
        if text := line.columns(9, 13):
            bye_game_points = line.points(text)
    games = event.table.scoring
    if bye_game_points == games.draw * len(board_colours):
        bye_game_points = None
    return TeamRules(
        board_colours,
        primary=scores[0] if scores else Score.MATCH_POINTS,
        match_scoring=match_scoring,
        # Some programs put the team's bye into record 162, but no player has a bye of their own.
        game_scoring=replace(games, pairing_bye=games.win),
        bye_game_points=bye_game_points,
        preferences=next((_TYPES[word] for word in words if word in _TYPES), unnamed),
        secondary_decides_colours=len(scores) != 1 or event.table.round_robin,
        initial_colour=event.initial_colour,
    )


def system_of(table: TeamTable, *, accelerated: bool) -> str:
    """The text of record 192."""
    rules = table.rules
    if table.round_robin:
        double = "DOUBLE" * (table.planned_rounds > rounds_in_cycle(table.teams))
        # FIDE's codes for round robins name no score. Its checker reads one at the end.
        score = "_GP" if rules.primary is Score.GAME_POINTS else ""
        return f"BERGER_TEAM_{double}ROUNDROBIN{score}"
    words = [word for word, kind in _TYPES.items() if kind is rules.preferences]
    words += [rules.primary, rules.primary.other][: 1 + rules.secondary_decides_colours]
    return "_".join(["FIDE_TEAM", *words, *["BAKU"] * accelerated])


def _match_scoring(records: Records) -> Scoring:
    values = {"TW": TWO_ONE_NIL.win, "TD": TWO_ONE_NIL.draw, "TL": Fraction(0)}
    for line in records.all("362"):
        words = re.findall(r"[A-Z]+|[^A-Z=\s]+", line.value.upper())
        if len(words) % 2 or not values.keys() >= set(words[::2]):
            raise TrfBadTeamRecord(line.number, "362", "362 TW 2.0   TD 1.0   TL 0.0")
        values |= {key: line.points(n) for key, n in zip(words[::2], words[1::2], strict=True)}
    return Scoring(values["TW"], values["TD"], values["TL"], pairing_bye=values["TD"])
