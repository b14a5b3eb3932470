from itertools import combinations

import pytest

from engine.crosstable import Mark
from engine.teams.berger import berger_round, rounds_in_cycle
from engine.teams.scores import match_score
from engine.teams.table import THREE_ONE_NIL, TeamRules, alternating_colours
from tests.engine.teams.tables import match


@pytest.mark.parametrize(
    ("boards", "white", "black"),
    [
        ("1=0=", (Mark.DRAW, 1, 2), (Mark.DRAW, 1, 2)),
        ("+++0", (Mark.WIN, 3, 3), (Mark.LOSS, 0, 1)),
        ("x10=", (Mark.DRAW, 1, 1.5), (Mark.DRAW, 1, 1.5)),
        ("---x", (Mark.FORFEIT_LOSS, 0, 0), (Mark.FORFEIT_WIN, 3, 4)),
        ("xxxx", (Mark.FORFEIT_LOSS, 0, 0), (Mark.FORFEIT_LOSS, 0, 0)),
        ("+++-", (Mark.WIN, 3, 3), (Mark.LOSS, 0, 1)),
        ("11=?", (Mark.PENDING, 0, 2.5), (Mark.PENDING, 0, 0.5)),
    ],
)
def test_a_match_score_follows_from_its_boards(boards, white, black):
    rules = TeamRules(alternating_colours(4), match_scoring=THREE_ONE_NIL)
    assert match_score(match(f"1v2:{boards}"), rules) == (white, black)


@pytest.mark.parametrize("teams", [2, 3, 6, 9])
def test_a_double_round_robin_gives_every_pair_one_match_with_each_colour(teams):
    rounds = [berger_round(teams, n + 1) for n in range(2 * rounds_in_cycle(teams))]
    pairs = list(combinations(range(1, teams + 1), 2))
    assert sorted(p for r in rounds for p in r.pairs) == sorted(pairs + [p[::-1] for p in pairs])
    assert {r.bye for r in rounds} == (set(range(1, teams + 1)) if teams % 2 else {None})
