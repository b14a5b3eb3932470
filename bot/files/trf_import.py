"""Carries on from a FIDE report file (TRF). Players keep the file's pairing numbers."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, count

from bot.chat.paging import shorten
from bot.files import trf_comments, trf_details, trf_original
from bot.files.code_pages import guess_notes
from bot.files.imported import Imported, tidy_name
from bot.files.trf_rounds import pairs_in, rounds_of
from engine import tiebreaks, time_control, trf
from engine.crosstable import Mark
from engine.decisions.consistency import check
from engine.decisions.rounds import starting_events
from engine.decisions.rules import check_settings
from engine.formats import format_of
from engine.formats.scoresheet import scoresheet
from engine.limits import MAX_NAME, MAX_PLAYERS, MAX_RATING, MAX_ROUNDS, MIN_RATING
from engine.pairing.acceleration import baku
from engine.pairing.berger import berger_table
from engine.statements import Refusal, Statement
from engine.tournament.events.base import apply_events
from engine.tournament.games import Round
from engine.tournament.settings import FirstRound, FormatName, Settings
from engine.tournament.state import ByeRequest, Player, Start, Status, TournamentState
from engine.trf.text import encoding_of

_MOST_KEPT_APART = 20_000
_ROUND_ROBINS = {1: FormatName.ROUND_ROBIN, 2: FormatName.DOUBLE_ROUND_ROBIN}


@dataclass
class TrfBeyondLimits(Refusal):
    most_players: int
    most_rounds: int


@dataclass
class TrfCannotContinue(Refusal):
    # knockout, round-robin or apart
    cause: str


@dataclass(frozen=True)
class TrfRoundsAssumed(Statement):
    rounds: int


@dataclass(frozen=True)
class TrfNotBerger(Statement):
    pass


@dataclass(frozen=True)
class TrfLeftOut(Statement):
    # acceleration, tiebreaks, time, ratings, points or apart
    part: str


def read(data: bytes, fallback_title: str, seed: int) -> Imported:
    report = trf.read(data)
    if len(report.players) > MAX_PLAYERS:
        raise TrfBeyondLimits(MAX_PLAYERS, MAX_ROUNDS)
    unfit: list[Statement] = []
    try:
        comments = trf_comments.read(data)
        state = _own_state(report, comments, seed) if comments else None
    except Refusal:
        state, unfit = None, [trf_comments.TrfCommentsIgnored()]
    state = state or _foreign_state(report, seed)
    names = {n: fitted_name(player.name, f"#{n}") for n, player in report.players.items()}
    notes = (*guess_notes(encoding_of(data), names.values()), *unfit, *_notes(report, state))
    title = fitted_name(report.name, fallback_title)
    found = Imported(title, state, names, notes=notes, texts=trf_original.texts(report))
    return trf_details.with_details(found, report, is_own=b"182 Roundkeeper" in data)


def _foreign_state(report: trf.Report, seed: int) -> TournamentState:
    if report.table.planned_rounds > MAX_ROUNDS:
        raise TrfBeyondLimits(MAX_PLAYERS, MAX_ROUNDS)
    if "KNOCKOUT" in report.system:
        raise TrfCannotContinue("knockout")
    settings = _settings(report)
    state = _state(report, settings, rounds_of(report, _published(report, settings)), seed)
    check(state)
    return state


def _own_state(report: trf.Report, comments: trf_comments.Comments, seed: int) -> TournamentState:
    """Reads a file of ours, whose comments give the format and what else TRF cannot hold."""
    by_round = trf_comments.one_leg(report, 1, comments.settings["games"])
    if by_round.table.planned_rounds > MAX_ROUNDS:
        raise TrfBeyondLimits(MAX_PLAYERS, MAX_ROUNDS)
    swiss = _settings(replace(by_round, table=replace(by_round.table, round_robin=False)))
    state = _state(by_round, swiss, trf_comments.rounds_with_all_games(report, comments), seed)
    settings = replace(swiss, strict=False, **comments.settings)
    check_settings(settings)
    state = replace(state, settings=settings, kept_apart=_kept_apart(report))
    state = trf_comments.with_roster(state, comments)
    check(state)
    return state


def _state(
    report: trf.Report, settings: Settings, rounds: tuple[Round, ...], seed: int
) -> TournamentState:
    order = tuple(card.number for card in report.table.cards)
    state = TournamentState(
        settings,
        seed,
        {number: _player(report, settings, number, len(rounds)) for number in order},
        _kept_apart(report),
        rounds=rounds,
        last_player=len(order),
        last_game=sum(len(round_.games) for round_ in rounds),
    )
    if rounds:
        start = Start(order, report.initial_colour, last_accelerated=_group_a(report) or None)
        state = replace(state, start=start)
    else:
        state = with_initial_colour(replace(state, given_order=order), report)
    return state


def fitted_name(text: str, otherwise: str) -> str:
    return shorten(tidy_name(text) or otherwise, MAX_NAME)


def _settings(report: trf.Report) -> Settings:
    """Chooses strict settings, so that each round is the one that a FIDE program would pair."""
    table = report.table
    settings = Settings(
        rounds=table.planned_rounds or None,
        time=time_of(report),
        tiebreaks=_tiebreaks(report) or "fide",
        scoring=table.scoring,
        strict=True,
    )
    if table.round_robin:
        return _round_robin(report, settings)
    if report.open_ended and table.rounds:
        # A last round has rules of its own, and nothing says that the next is one.
        settings = replace(settings, rounds=min(table.rounds + 2, MAX_ROUNDS))
    return replace(settings, accelerated=bool(_group_a(report)))


def _round_robin(report: trf.Report, settings: Settings) -> Settings:
    table = report.table
    cycle = max(len(table.cards) + len(table.cards) % 2 - 1, 1)
    cycles = max(-(-table.planned_rounds // cycle), 2 if "DOUBLE" in report.system else 1)
    if cycle * cycles > MAX_ROUNDS:
        raise TrfBeyondLimits(MAX_PLAYERS, MAX_ROUNDS)
    settings = replace(settings, rounds=cycle * cycles, first_round=FirstRound.RATING)
    complete = table.rounds == settings.rounds
    if cycles in _ROUND_ROBINS and (complete or _follows_berger(report, cycles)):
        return replace(settings, format=_ROUND_ROBINS[cycles], strict=False)
    if cycles > 1 and not complete:
        raise TrfCannotContinue("round-robin")
    # A Swiss with look-ahead pairs everyone with the players whom they have not yet met.
    order = _tiebreaks(report) or tiebreaks.preset_order("fide", round_robin=True)
    scoring = replace(table.scoring, pairing_bye=table.scoring.points(Mark.ZERO_BYE))
    has_bye_points = any(c.mark is Mark.PAIRING_BYE for card in table.cards for c in card.cells)
    return replace(
        settings,
        strict=False,
        tiebreaks=order,
        scoring=table.scoring if has_bye_points else scoring,
    )


def _follows_berger(report: trf.Report, cycles: int) -> bool:
    size = len(report.players)
    played = berger_table(max(size, 2), cycles)[: report.table.rounds]
    return all(
        set(map(frozenset, pairs_in(report, number)))
        == {frozenset(pair) for pair in fixtures if max(pair) <= size}
        for number, fixtures in enumerate(played, 1)
    )


def _published(report: trf.Report, settings: Settings) -> int:
    """A round robin's file may list every game from the start. `/pair` starts those to come."""
    table = report.table
    cycles = next((n for n, name in _ROUND_ROBINS.items() if name is settings.format), None)
    if not cycles or not _follows_berger(report, cycles):
        return table.rounds
    begun = (
        number
        for card in table.cards
        for number, cell in enumerate(card.cells, 1)
        if cell.opponent and cell.mark is not Mark.PENDING
    )
    return min(max(begun, default=0) + 1, table.rounds)


def _player(report: trf.Report, settings: Settings, number: int, paired: int) -> Player:
    """Whoever is to miss all the rounds to come has withdrawn; in a Swiss, two or more."""
    rating = report.table.cards[number - 1].rating
    player = Player(number, rating if MIN_RATING <= (rating or 0) <= MAX_RATING else None)
    to_come = range(paired + 1, (settings.rounds or MAX_ROUNDS) + 1)
    away = {
        each: mark for each in to_come if (mark := report.future_byes.get(each, {}).get(number))
    }
    is_swiss = settings.format is FormatName.SWISS
    if len(to_come) > is_swiss and list(away.values()).count(Mark.ZERO_BYE) == len(to_come):
        return replace(player, status=Status.WITHDRAWN)
    requests = tuple(ByeRequest(each, mark, granted=True) for each, mark in away.items())
    return replace(player, requests=requests) if is_swiss else player


def _kept_apart(report: trf.Report) -> frozenset[tuple[int, int]]:
    following = report.table.rounds + 1
    groups = [g.players for g in report.kept_apart if g.first_round <= following <= g.last_round]
    if sum(len(group) ** 2 // 2 for group in groups) > _MOST_KEPT_APART:
        raise TrfCannotContinue("apart")
    return frozenset(pair for group in groups for pair in combinations(sorted(group), 2))


def with_initial_colour(state: TournamentState, report: trf.Report) -> TournamentState:
    """Round 1 draws the colour from the seed, so this finds a seed that draws the file's."""
    if len(state.active) < format_of(state).minimum_players:
        return state

    def draws_it(candidate: TournamentState) -> bool:
        start = apply_events(candidate, starting_events(candidate, ())).start
        return start is not None and start.initial_colour is report.initial_colour

    return next(filter(draws_it, (replace(state, seed=seed) for seed in count(state.seed))))


def _bonuses(report: trf.Report) -> dict[int, dict[int, object]]:
    """The virtual points that are not zero, by player and round."""
    return {
        number: {index: bonus for index, bonus in enumerate(bonuses) if bonus}
        for number, bonuses in report.virtual_points.items()
        if any(bonuses)
    }


def _group_a(report: trf.Report) -> int:
    """Its size if the file's acceleration is Baku's, else 0."""
    table, given = report.table, _bonuses(report)
    scoring = table.scoring
    expected = baku(range(1, len(given) + 1), table.planned_rounds, scoring)
    allowed = scoring.win == 2 * scoring.draw and not scoring.loss and not report.open_ended
    is_baku = given == _bonuses(replace(report, virtual_points=expected))
    return len(given) if allowed and is_baku else 0


def _tiebreaks(report: trf.Report) -> tuple[str, ...]:
    with suppress(Refusal):
        return tiebreaks.parse_order(",".join(report.tiebreaks)) if report.tiebreaks else ()
    return ()


def time_of(report: trf.Report) -> str | None:
    """Record 222 counts a period in seconds, where players count minutes."""
    in_minutes = re.sub(
        r"(?<![+\d])\d{2,5}(?![\d/])",
        lambda seconds: f"{int(seconds[0]) / 60:g}",
        report.time_control,
    )
    for text in (in_minutes.replace(":", " "), report.time_control_text):
        with suppress(Refusal):
            return str(time_control.parse(text))
    return trf_details.time_in_words(report.time_control_text)


def _notes(report: trf.Report, state: TournamentState) -> Iterator[Statement]:
    table, settings = report.table, state.settings
    if settings.format is FormatName.SWISS and table.rounds != settings.rounds:
        if table.round_robin:
            yield TrfNotBerger()
        elif report.open_ended and settings.rounds:
            yield TrfRoundsAssumed(settings.rounds)
    sides = tuple((card.number,) for card in table.cards)
    cards = list(zip(table.cards, scoresheet(state, sides, 0, False).table.cards, strict=True))
    following = table.rounds + 1
    lost = {
        "acceleration": _bonuses(report) and not settings.accelerated,
        "tiebreaks": set(report.tiebreaks) - {"PTS"} and not _tiebreaks(report),
        "time": (report.time_control or report.time_control_text) and not settings.time,
        "ratings": any((theirs.rating or None) != ours.rating for theirs, ours in cards),
        "points": any(theirs.points != ours.points for theirs, ours in cards),
        "apart": any(
            following < group.first_round or following <= group.last_round < table.planned_rounds
            for group in report.kept_apart
        ),
    }
    yield from (TrfLeftOut(part) for part, is_lost in lost.items() if is_lost)
