"""The school or club table of an individual tournament."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from bot.chat.replies import Message, Table
from bot.model import prizes
from bot.model.prizes import Entrants
from bot.model.tournament import Tournament
from bot.text.names import name_key
from bot.text.wording import Words
from bot.views import leaderboard
from bot.views.standings import heading
from engine.prizes.schools import SchoolRow, SchoolRules
from engine.statements import Refusal

_TEAMS_SPELT_OUT = 10


@dataclass
class NoSchoolTable(Refusal):
    least: int


@dataclass
class NoSchoolTableInFormat(Refusal):
    pass


def ranked(
    tournament: Tournament, field: Entrants, rules: SchoolRules, after_round: int | None
) -> list[SchoolRow]:
    form = tournament.rules
    if form.by_teams or form.side_size > 1 or form.has_bracket(tournament.state):
        raise NoSchoolTableInFormat
    if not (table := prizes.schools(tournament, field, rules, after_round)):
        raise NoSchoolTable(min(rules.least, rules.best))
    return table


def team_name(row: SchoolRow) -> str:
    mark = ascii_uppercase[row.team : row.team + 1] or str(row.team + 1)
    return f"{row.school} {mark}" if row.team else row.school


def scorers(words: Words, tournament: Tournament, row: SchoolRow) -> str:
    return ", ".join(
        f"{tournament.side_name(each.players)} {words.points(each.points)}" for each in row.counted
    )


def tables(words: Words, table: Sequence[SchoolRow]) -> list[Table]:
    cells = [(str(row.rank), team_name(row), words.points(row.points)) for row in table]
    return leaderboard.tables(("#", words("column-school"), words("column-points")), cells)


def notes(
    words: Words, field: Entrants, rules: SchoolRules, table: Sequence[SchoolRow]
) -> Iterator[str]:
    yield words("schools-rule", best=rules.best)
    if rules.girls:
        yield words("schools-girls", count=rules.girls)
    if len({row.points for row in table}) < len(table):
        yield words("schools-ties")
    listed = {name_key(row.school) for row in table}
    if any(each.school and name_key(each.school) not in listed for each in field.players.values()):
        yield words("schools-too-small", least=min(rules.least, rules.best))


def messages(
    words: Words, field: Entrants, rules: SchoolRules, after: int | None, tournament: Tournament
) -> list[Message]:
    table = ranked(tournament, field, rules, after)
    title = " · ".join(
        (tournament.title, heading(words, tournament, after), words("schools-title"))
    )
    key = " ".join(notes(words, field, rules, table))
    who = (f"{team_name(row)}: {scorers(words, tournament, row)}" for row in table)
    spelt_out = ("\n".join(who),) if len(table) <= _TEAMS_SPELT_OUT else ()
    return [Message((page, *spelt_out, key), title) for page in tables(words, table)]
