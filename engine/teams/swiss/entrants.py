"""What the pairing rules need to know of each team, worked out from the rounds so far."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.crosstable import BARS_THE_BYE, FORFEITS, PLAYED, Colour, Mark
from engine.pairing.masks import mask_of
from engine.teams.scores import Scorer
from engine.teams.table import Preferences, Score, TeamField

_WHITE, _BLACK = Colour.WHITE, Colour.BLACK
_PAIRED = PLAYED | FORFEITS | {Mark.PAIRING_BYE}


@dataclass(slots=True, eq=False)
class Entrant:
    number: int
    # By number, among the teams that are in this round's pairing or were in an earlier one.
    position: int
    # All three are in the scorer's unit. `score` is the primary score with virtual points.
    score: int
    primary: int
    secondary: int
    # The teams that it has played or is kept apart from.
    barred: list[int]
    colours: list[Colour]
    colour_difference: int
    preference: Colour | None
    strong: bool
    # It played a team on another score in the last round, and C7 and C10 still apply.
    floater: bool
    may_have_bye: bool


def scorer_for(field: TeamField) -> Scorer:
    """A postponed game counts as a draw until it is played."""
    virtual = (points for rounds in field.virtual_points.values() for points in rounds)
    return Scorer(field.table.rules, pending_as_draw=True, also=virtual)


def entrants(field: TeamField, scorer: Scorer) -> list[Entrant]:
    """The teams to be paired, by score and then by number."""
    table, round = field.table, field.round
    rows = scorer.outcomes(table)
    match_points_first = table.rules.primary is Score.MATCH_POINTS
    last_round = round == table.planned_rounds
    floats_count = 1 < round < table.planned_rounds - 1
    apart: dict[int, list[int]] = {}
    for pair in field.kept_apart:
        for team in pair:
            apart.setdefault(team, []).extend(pair - {team})

    def virtual(team: int, round: int) -> int:
        points = field.virtual_points.get(team, ())
        return scorer.units(points[round - 1]) if round <= len(points) else 0

    found = []
    score_before = {}
    position = 0
    for team, row in rows.items():
        marks, match_points, game_points, _, _ = zip(*row, strict=True) if row else [()] * 5
        first, second = match_points, game_points
        if not match_points_first:
            first, second = second, first
        primary = sum(first)
        if floats_count:
            score_before[team] = primary - first[-1] + virtual(team, round - 1)
        position += team not in field.absent or not _PAIRED.isdisjoint(marks)
        if team in field.absent:
            continue
        played = [outcome for outcome in row if outcome.mark in PLAYED]
        colours = [outcome.colour for outcome in played if outcome.colour]
        difference = 2 * colours.count(_WHITE) - len(colours)
        preference, strong = _preference(colours, difference, table.rules.preferences, last_round)
        found.append(
            Entrant(
                number=team,
                position=position,
                score=primary + virtual(team, round),
                primary=primary,
                secondary=sum(second),
                barred=[o.opponent for o in played if o.opponent] + apart.get(team, []),
                colours=colours,
                colour_difference=difference,
                preference=preference,
                strong=strong,
                floater=False,
                may_have_bye=BARS_THE_BYE.isdisjoint(marks),
            )
        )
    for entrant in found if floats_count else ():
        last = rows[entrant.number][-1]
        if last.opponent and last.mark in PLAYED:
            entrant.floater = score_before[entrant.number] != score_before[last.opponent]
    return sorted(found, key=lambda entrant: -entrant.score)


def possible_opponents(teams: Sequence[Entrant]) -> list[int]:
    """For each team, a mask of those in the list that it may meet (C1). Bit i is `teams[i]`."""
    index = {team.number: i for i, team in enumerate(teams)}
    everyone = (1 << len(teams)) - 1
    return [
        everyone & ~(1 << i | mask_of([index[n] for n in team.barred if n in index]))
        for i, team in enumerate(teams)
    ]


def _preference(
    colours: list[Colour], difference: int, kind: Preferences, last_round: bool
) -> tuple[Colour | None, bool]:
    """The colour that a team wants, and whether the wish is strong."""
    if kind is Preferences.NONE or not colours:
        return None, False
    last_two = colours[-2:]
    if difference < -1 or (difference <= 0 and last_two == [_BLACK, _BLACK]):
        return _WHITE, True
    if difference > 1 or (difference >= 0 and last_two == [_WHITE, _WHITE]):
        return _BLACK, True
    if kind is Preferences.TYPE_A or (last_round and not difference):
        return None, False
    if difference:
        return _WHITE if difference < 0 else _BLACK, False
    return colours[-1].other, False
