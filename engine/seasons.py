"""A season's table: each member's tournaments added up, by game points or by place."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from engine.statements import Refusal

_MOST_PLACES = 100


@dataclass
class BadSeasonScoring(Refusal):
    typed: str


@dataclass(frozen=True, slots=True)
class SeasonRules:
    # The points for first place, second place and so on. Without them, game points count.
    scale: tuple[Fraction, ...] = ()
    # How many of a member's tournaments count, if not all.
    best: int | None = None


class EventScore(NamedTuple):
    """How one entry did in one tournament. Points and rating gain are in hundredths."""

    member: int
    tournament: int
    points: int
    games: int
    gain: int
    # None until the tournament is finished.
    place: int | None
    # How many share that place.
    sharing: int


@dataclass(frozen=True, slots=True)
class SeasonTotal:
    member: int
    rank: int
    points: Fraction
    events: int
    games: int
    # In hundredths of a rating point.
    gain: int


def read_scale(typed: str) -> tuple[Fraction, ...]:
    """Reads `10,8,6,4` or `10-8-6.5-4`. `games` gives no scale."""
    text = typed.lower().replace("½", ".5").strip()
    if re.fullmatch(r"games?([ -]points)?|points", text):
        return ()
    parts = re.split(r"[\s,;/–-]+", text.strip(",; "))
    if len(parts) <= _MOST_PLACES and all(
        re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,2})?|\.5", part) for part in parts
    ):
        scale = tuple(map(Fraction, parts))
        if scale[0] and list(scale) == sorted(scale, reverse=True):
            return scale
    raise BadSeasonScoring(typed[:60])


def place_points(scale: Sequence[Fraction], place: int, sharing: int) -> Fraction:
    """Those who share a place share the points of the places that they cover."""
    return sum(scale[place - 1 : place - 1 + sharing], Fraction(0)) / sharing


def season_totals(rules: SeasonRules, scores: Iterable[EventScore]) -> list[SeasonTotal]:
    """Returns the members from the best down. Those level on points share a rank."""
    by_member: dict[int, list[EventScore]] = {}
    for score in scores:
        by_member.setdefault(score.member, []).append(score)
    events = {member: _by_event(rules, own) for member, own in by_member.items()}
    points = {
        member: Fraction(sum(sorted(own, reverse=True)[: rules.best]), 100)
        for member, own in events.items()
    }
    totals: list[SeasonTotal] = []
    for place, member in enumerate(sorted(points, key=lambda each: -points[each]), 1):
        rank = totals[-1].rank if totals and totals[-1].points == points[member] else place
        games = sum(score.games for score in by_member[member])
        gain = sum(score.gain for score in by_member[member])
        totals.append(SeasonTotal(member, rank, points[member], len(events[member]), games, gain))
    return totals


def _by_event(rules: SeasonRules, own: Iterable[EventScore]) -> list[Fraction | int]:
    """In hundredths. Two entries in a tournament give the better place, or all their points."""
    events: dict[int, Fraction | int] = {}
    for score in own:
        so_far = events.get(score.tournament, 0)
        if not rules.scale:
            so_far += score.points
        elif score.place and score.place <= len(rules.scale):
            so_far = max(so_far, 100 * place_points(rules.scale, score.place, score.sharing))
        events[score.tournament] = so_far
    return list(events.values())
