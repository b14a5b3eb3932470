"""Small team tables, written as match results."""

from engine.crosstable import Mark
from engine.teams.table import Board, Match, TeamRound, TeamRules, TeamTable, alternating_colours

_MARKS = {
    "1": (Mark.WIN, Mark.LOSS),
    "=": (Mark.DRAW, Mark.DRAW),
    "0": (Mark.LOSS, Mark.WIN),
    "+": (Mark.FORFEIT_WIN, Mark.FORFEIT_LOSS),
    "-": (Mark.FORFEIT_LOSS, Mark.FORFEIT_WIN),
    "x": (Mark.FORFEIT_LOSS, Mark.FORFEIT_LOSS),
    "?": (Mark.PENDING, Mark.PENDING),
}
_BYES = {"U": Mark.PAIRING_BYE, "F": Mark.FULL_BYE, "H": Mark.HALF_BYE}


def match(text):
    """`3v1:1=` is team 3, with White, winning board 1 and drawing board 2 against team 1."""
    teams, results = text.split(":")
    return Match(*map(int, teams.split("v")), tuple(Board(_MARKS[sign]) for sign in results))


def table(teams, *rounds, planned=9, boards=2, round_robin=False, **rules):
    """A round is matches and byes (`5U`), with spaces between."""
    held = tuple(
        TeamRound(
            tuple(match(word) for word in round.split() if ":" in word),
            {int(word[:-1]): _BYES[word[-1]] for word in round.split() if ":" not in word},
        )
        for round in rounds
    )
    team_rules = TeamRules(alternating_colours(boards), **rules)
    return TeamTable(teams, team_rules, held, planned, round_robin)
