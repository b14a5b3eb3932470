"""Asks a newcomer for a rating, after they are entered and only in their first tournament."""

from dataclasses import dataclass, replace

from bot.chat import command_line
from bot.chat.replies import Button, Reply
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.model.tournament import Tournament
from bot.storage import members
from bot.storage.outbox import Post
from bot.views.posts import PostKind
from bot.views.ratings import question_buttons
from engine.decisions import roster
from engine.statements import Refusal


@dataclass
class RatingGivenTooLate(Refusal):
    pass


async def ask(call: Call, tournament: Tournament, player: int) -> tuple[str, list[list[Button]]]:
    """Returns the question and its buttons for a player who has just entered, if it is due."""
    state, chat = tournament.state, call.update.chat
    member = tournament.member_of(player) or 0
    if (
        state.players[player].rating
        or "rating" in call.values
        or state.settings.seeds_by_site
        or await members.entries_of(call.services.store.database, member)
    ):
        return "", []
    if call.update.pressed and not chat.whispers:
        # A press is answered by a toast, which has no buttons. One post asks every newcomer.
        here = call.club.chat(chat.platform, chat.id)
        call.mail.post(tournament, Post(PostKind.RATING_QUESTION), chats=filter(None, [here]))
        return "", []
    rows = question_buttons(call.words, tournament)
    if chat.whispers:
        rows = [[command_line.answering(button) for button in row] for row in rows]
    return call.words("rating-question"), rows


def answer(call: Call, tournament: Tournament, rating: int | None) -> Reply:
    state, own = tournament.state, lookup.own_entry(call, tournament)
    entered = state.players[own].entered_rating
    if rating == entered:
        text = call.words("rating-answered", name=tournament.name(own), rating=rating)
        return replace(answers.reply(text), toast=text)
    if state.start and (entered or any(g.counted and own in g.players for g in state.games())):
        raise RatingGivenTooLate
    call.save_caller(replace(call.caller.person, rating=rating))
    after = call.record(tournament, roster.change_rating(state, own, rating))
    text = call.words("rating-answered", name=after.name(own), rating=rating)
    return answers.done(call, after, text)
