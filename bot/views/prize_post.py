"""The prize list that follows the podium. It is edited if an organiser changes a prize."""

from dataclasses import replace

from bot.chat.paging import pages
from bot.chat.replies import Message
from bot.model import prizes
from bot.model.prizes import Entrants
from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views import buttons, schools
from bot.views.prizes import message

_SCHOOLS_SHOWN = 5


def is_due(tournament: Tournament) -> bool:
    state = tournament.state
    return bool(state.final and (state.prizes or prizes.has_school_table(tournament)))


def post_pages(words: Words, field: Entrants, tournament: Tournament) -> list[Message]:
    rules = tournament.state.prizes
    post = Message((), words("prizes-title", title=tournament.title))
    if not is_due(tournament):
        return [replace(post, blocks=(words("prizes-taken-back"),))]
    if rules:
        why = buttons.maker(words, tournament)("prizes-why", "prizes")
        post = replace(message(words, field, tournament, why=False), buttons=((why,),))
    blocks = [*post.blocks]
    if prizes.lacking(tournament, field, *rules.categories).keys() - {"school"}:
        blocks.append(words("prizes-details-missing"))
    if prizes.has_school_table(tournament):
        table = prizes.schools(tournament, field, prizes.school_rules(tournament))
        blocks += schools.tables(words, table[:_SCHOOLS_SHOWN])
    return pages(replace(post, blocks=tuple(blocks)))
