"""The rules of one tournament. Each setting is declared here, once."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Literal

from engine.crosstable import Scoring
from engine.limits import MAX_PLAYERS, MAX_ROUNDS
from engine.teams.table import Preferences, Score
from engine.tournament import team_settings
from engine.tournament.report_settings import REPORT_SETTINGS
from engine.tournament.setting_declaration import Fixed, Posted, Setting, declared_on
from engine.tournament.setting_kinds import (
    ByePoints,
    Choice,
    EarlyTimeControl,
    Flag,
    Limit,
    Number,
    Points,
    Sections,
    Shares,
    Text,
    Tiebreaks,
    TimeControl,
)
from engine.tournament.team_setting_kinds import (
    TeamByeWorth,
)
from engine.tournament.wishes import Apart


class FormatName(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    DOUBLE_ROUND_ROBIN = "double-round-robin"
    KNOCKOUT = "knockout"
    BUGHOUSE = "bughouse"
    KEIZER = "keizer"
    TEAM_SWISS = "team-swiss"
    TEAM_ROUND_ROBIN = "team-round-robin"


TEAM_FORMATS = (FormatName.TEAM_SWISS, FormatName.TEAM_ROUND_ROBIN)


class System(StrEnum):
    DUTCH = "dutch"
    SIMPLE = "simple"
    # For bughouse pairs, whose format does not say how they meet.
    ROUND_ROBIN = "round-robin"


class FirstRound(StrEnum):
    RATING = "rating"
    RANDOM = "random"


class CatchUp(StrEnum):
    """What a latecomer gets for each missed round."""

    ZERO = "zero"
    HALF = "half"


class Ranking(StrEnum):
    POINTS = "points"
    # The share of the points in the games that were played, for clubs where people miss evenings.
    PERCENTAGE = "percentage"


class Decider(StrEnum):
    """What follows a drawn knockout match."""

    REPLAY = "replay"
    ARMAGEDDON = "armageddon"
    HIGHER_SEED = "higher-seed"


class Partners(StrEnum):
    FIXED = "fixed"
    ROTATING = "rotating"


@dataclass(frozen=True, slots=True)
class KeizerShares:
    """The share of one's own value that a round without a game brings."""

    bye: Fraction = Fraction(2, 3)
    club_duty: Fraction = Fraction(2, 3)
    excused: Fraction = Fraction(1, 3)
    unexcused: Fraction = Fraction(0)


def _is_knockout(settings: "Settings") -> bool:
    return settings.format is FormatName.KNOCKOUT


def _is_keizer(settings: "Settings") -> bool:
    return settings.format is FormatName.KEIZER


def _is_bughouse(settings: "Settings") -> bool:
    return settings.format is FormatName.BUGHOUSE


def _by_players(settings: "Settings") -> bool:
    return not team_settings.by_teams(settings)


def _has_system(settings: "Settings") -> bool:
    fixed_pairs = _is_bughouse(settings) and settings.partners is Partners.FIXED
    return fixed_pairs or settings.format is FormatName.SWISS


def _is_swiss(settings: "Settings") -> bool:
    return _has_system(settings) and settings.system is not System.ROUND_ROBIN


def _scores_byes(settings: "Settings") -> bool:
    rotating = _is_bughouse(settings) and settings.partners is Partners.ROTATING
    return rotating or _is_swiss(settings)


def _pairs_freely(settings: "Settings") -> bool:
    return _scores_byes(settings) or _is_keizer(settings)


def _sets_rounds(settings: "Settings") -> bool:
    return _pairs_freely(settings) or team_settings.is_swiss(settings)


def _has_tiebreaks(settings: "Settings") -> bool:
    return not (_is_knockout(settings) or _is_keizer(settings) or team_settings.by_teams(settings))


def _ranks_by_percentage(settings: "Settings") -> bool:
    return _has_tiebreaks(settings) and settings.ranking is Ranking.PERCENTAGE


def _is_single_swiss(settings: "Settings") -> bool:
    return settings.format is FormatName.SWISS


def _of_school_table(kind: Number | Flag) -> Setting:
    return Setting(
        kind, applies=_has_school_table, quiet=True, affects_pairing=False, after_finish=True
    )


def _has_school_table(settings: "Settings") -> bool:
    return not (_is_knockout(settings) or _is_bughouse(settings))


@dataclass(frozen=True, slots=True)
class Settings:
    """The names of the fields are stored, and a new field needs a default."""

    format: Annotated[
        FormatName, Setting(Choice(FormatName), fixed=Fixed.AT_START, posted=Posted.ELSEWHERE)
    ] = FormatName.SWISS
    # None until round 1 is paired means the planner's advice for the field as it then stands.
    rounds: Annotated[
        int | None,
        Setting(
            Number(1, MAX_ROUNDS, 3, 4, 5, 6, 7, 9, most_stored=2 * MAX_PLAYERS),
            applies=_sets_rounds,
            posted=Posted.ELSEWHERE,
            quiet=True,
        ),
    ] = None
    # In the canonical form of `engine.time_control`.
    time: Annotated[
        str | None, Setting(TimeControl(), posted=Posted.ELSEWHERE, after_finish=True)
    ] = None
    system: Annotated[
        System, Setting(Choice(System), applies=_has_system, fixed_values=(System.ROUND_ROBIN,))
    ] = System.DUTCH
    # None leaves it to the system: by rating for Dutch, by lot for simple and Berger tables.
    first_round: Annotated[
        FirstRound | None, Setting(Choice(FirstRound), fixed=Fixed.AT_START, quiet=True)
    ] = None
    # A preset's name, or the codes of an order of the organiser's own.
    tiebreaks: Annotated[
        str | tuple[str, ...],
        Setting(
            Tiebreaks(), applies=_has_tiebreaks, posted=Posted.ELSEWHERE, affects_pairing=False
        ),
    ] = "fide"
    scoring: Annotated[
        Scoring,
        Setting(Points(), "points", _by_players, fixed=Fixed.AT_START),
        Setting(ByePoints(), "bye_points", _scores_byes, Fixed.AT_START, posted=Posted.ELSEWHERE),
    ] = field(default_factory=Scoring)
    accelerated: Annotated[
        bool,
        Setting(Choice({"baku": True, "none": False}), "acceleration", _is_swiss, Fixed.AT_START),
    ] = False
    strict: Annotated[bool, Setting(Flag(), applies=_is_swiss)] = False
    late_entry: Annotated[
        bool, Setting(Choice({"open": True, "closed": False}), posted=Posted.ELSEWHERE)
    ] = True
    catch_up: Annotated[
        CatchUp, Setting(Choice(CatchUp), applies=_pairs_freely, posted=Posted.ALWAYS)
    ] = CatchUp.ZERO
    half_point_byes: Annotated[
        int, Setting(Number(0, MAX_ROUNDS, 0, 1, 2, 3), "byes", _scores_byes, posted=Posted.ALWAYS)
    ] = 2
    games: Annotated[
        int,
        Setting(
            Number(1, 2, 1, 2), applies=_by_players, fixed=Fixed.AT_START, posted=Posted.ELSEWHERE
        ),
    ] = 1
    check_in: Annotated[
        bool, Setting(Flag(), fixed=Fixed.AT_START, posted=Posted.IF_CHANGED_BEFORE_START)
    ] = False
    third_place: Annotated[
        bool, Setting(Flag(), applies=_is_knockout, fixed=Fixed.AT_LAST_ROUND)
    ] = False
    decider: Annotated[
        Decider,
        Setting(Choice(Decider), applies=_is_knockout, fixed=Fixed.AT_START, posted=Posted.ALWAYS),
    ] = Decider.REPLAY
    partners: Annotated[
        Partners,
        Setting(Choice(Partners), applies=_is_bughouse, fixed=Fixed.AT_START, posted=Posted.ALWAYS),
    ] = Partners.FIXED
    # None is one and a half times the field.
    top_value: Annotated[
        int | None,
        Setting(
            Number(2, 10_000, 30, 50, 100, most_stored=1_000_000),
            applies=_is_keizer,
            posted=Posted.ELSEWHERE,
            quiet=True,
        ),
    ] = None
    shares: Annotated[KeizerShares, Setting(Shares(), applies=_is_keizer, posted=Posted.ALWAYS)] = (
        field(default_factory=KeizerShares)
    )
    # The rounds that must pass before two players meet again.
    rematch_after: Annotated[int, Setting(Number(0, MAX_ROUNDS, 2, 4, 6), applies=_is_keizer)] = 4
    online: Annotated[bool, Setting(Flag())] = False
    # Which ratings seed the players: False for those entered, True for the chess site's.
    site_ratings: Annotated[
        bool | Literal["club"],
        Setting(
            Choice({"entered": False, "club": "club", "lichess": True}),
            "ratings",
            fixed=Fixed.AT_START,
            posted=Posted.IF_CHANGED_BEFORE_START,
        ),
    ] = False
    # Whether the games count for club ratings.
    rated: Annotated[
        bool, Setting(Flag(), quiet=True, affects_pairing=False, after_finish=True)
    ] = True
    ranking: Annotated[Ranking, Setting(Choice(Ranking), applies=_has_tiebreaks, quiet=True)] = (
        Ranking.POINTS
    )
    # Those with fewer games are ranked last, by points. None is half of the rounds played.
    min_games: Annotated[
        int | None,
        Setting(
            Number(1, MAX_ROUNDS, 3, 5, 8, 10),
            applies=_ranks_by_percentage,
            posted=Posted.ELSEWHERE,
            quiet=True,
        ),
    ] = None

    @property
    def seeds_by_site(self) -> bool:
        return self.site_ratings is True

    # A control of their own for the first `early_rounds` rounds, as on a crowded weekend.
    early_time: Annotated[str | None, Setting(EarlyTimeControl(), quiet=True)] = None
    early_rounds: Annotated[
        int,
        Setting(
            Number(1, MAX_ROUNDS, 1, 2, 3),
            applies=lambda settings: settings.early_time is not None,
            posted=Posted.ELSEWHERE,
            quiet=True,
        ),
    ] = 2

    max_players: Annotated[
        int | None,
        Setting(
            Limit(2, MAX_PLAYERS, "none", 8, 16, 24, 32, 64),
            applies=lambda settings: not team_settings.by_teams(settings),
            quiet=True,
            affects_pairing=False,
        ),
    ] = None
    entries_open: Annotated[
        bool,
        Setting(
            Choice({"open": True, "closed": False}), "entries", quiet=True, affects_pairing=False
        ),
    ] = True
    apart: Annotated[
        Apart | None,
        Setting(
            Choice({**{each.value: each for each in Apart}, "none": None}),
            applies=_is_single_swiss,
            quiet=True,
        ),
    ] = None
    apart_rounds: Annotated[
        int | None,
        Setting(
            Limit(1, MAX_ROUNDS, "all", 1, 2, 3, 4),
            applies=lambda settings: _is_single_swiss(settings) and settings.apart is not None,
            posted=Posted.ELSEWHERE,
            quiet=True,
        ),
    ] = None
    # None is four, in a tournament that announces no school table.
    school_best: Annotated[int | None, _of_school_table(Number(1, 50, 2, 3, 4, 5))] = None
    school_min: Annotated[int, _of_school_table(Number(1, 50, 1, 2, 3, 4))] = 2
    school_b_teams: Annotated[bool, _of_school_table(Flag())] = False
    school_girls: Annotated[int, _of_school_table(Number(0, 50, 0, 1, 2))] = 0
    boards: Annotated[int, team_settings.BOARDS] = 4
    cycles: Annotated[int, team_settings.CYCLES] = 1
    primary: Annotated[Score, team_settings.PRIMARY] = Score.MATCH_POINTS
    match_win: Annotated[Literal[2, 3], team_settings.MATCH_POINTS] = 2
    team_tiebreaks: Annotated[tuple[str, ...] | None, team_settings.TIEBREAKS] = None
    fixed_order: Annotated[bool, team_settings.BOARD_ORDER] = True
    board_colours: Annotated[str, team_settings.BOARD_COLOURS] = "WB"
    team_bye: Annotated[TeamByeWorth | tuple[Fraction, Fraction], team_settings.BYE] = (
        TeamByeWorth.DRAW
    )
    colour_preferences: Annotated[Preferences, team_settings.PREFERENCES] = Preferences.TYPE_A

    def time_of(self, round_number: int) -> str | None:
        """Returns the time control of that round."""
        return (round_number <= self.early_rounds and self.early_time) or self.time


# Free text may name a person, so it is kept beside the log, where it can be erased.
TEXT_SETTINGS = (
    Setting(Sections(), "sections", posted=Posted.ELSEWHERE, quiet=True),
    Setting(Text(), "city", quiet=True, affects_pairing=False),
    Setting(Text(), "arbiter", quiet=True, affects_pairing=False),
    *REPORT_SETTINGS,
)

# Every setting, by the name that is typed.
SETTINGS = {each.name: each for each in (*declared_on(Settings()), *TEXT_SETTINGS)}
# Those that only a team event has. Other clubs are not shown them.
TEAM_SETTINGS = frozenset(
    name
    for name, each in SETTINGS.items()
    if each.applies in (team_settings.by_teams, team_settings.is_swiss, team_settings.is_league)
)
