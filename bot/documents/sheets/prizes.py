"""The prize list and the school table. Neither holds a date of birth or a sex."""

from bot.documents.printing import Align, Column, Emphasis, Section, Sheet
from bot.model.prizes import Entrants, school_rules
from bot.model.tournament import Tournament
from bot.text import markup
from bot.text.wording import Words
from bot.views import prize_names
from bot.views import prizes as prize_views
from bot.views import schools as school_views
from bot.views.standings import heading
from engine.prizes.schools import SchoolRules


def prizes(words: Words, tournament: Tournament, field: Entrants) -> Sheet:
    rules, found = tournament.state.prizes, prize_views.rows(words, tournament, field)
    columns = (
        Column(words("column-prize"), wraps=True),
        Column(words("column-name"), emphasis=Emphasis.STRONG, wraps=True),
        Column(words("column-prize-value"), Align.RIGHT),
        Column(words("column-prize-reason"), emphasis=Emphasis.MUTED, wraps=True),
    )
    rows = tuple(
        (
            row.prize,
            row.name,
            prize_names.value(words, rules, row.cents, row.items),
            markup.plain(row.reason),
        )
        for row in found
    )
    return Sheet(
        words("prizes-title", title=tournament.title),
        prize_views.stage(words, tournament),
        (Section("", columns, rows),),
        tuple(prize_views.notes(words, tournament, field)),
    )


def schools(
    words: Words,
    tournament: Tournament,
    field: Entrants,
    rules: SchoolRules | None = None,
    after_round: int | None = None,
) -> Sheet:
    rules = rules or school_rules(tournament)
    table = school_views.ranked(tournament, field, rules, after_round)
    columns = (
        Column("#", Align.RIGHT, Emphasis.MUTED),
        Column(words("column-school"), wraps=True),
        Column(words("column-points"), Align.CENTRE, Emphasis.STRONG),
        Column(words("column-scorers"), emphasis=Emphasis.MUTED, wraps=True),
    )
    rows = tuple(
        (
            str(row.rank),
            school_views.team_name(row),
            words.points(row.points),
            school_views.scorers(words, tournament, row),
        )
        for row in table
    )
    return Sheet(
        tournament.title,
        f"{words('schools-title')} · {heading(words, tournament, after_round)}",
        (Section("", columns, rows),),
        tuple(school_views.notes(words, field, rules, table)),
    )
