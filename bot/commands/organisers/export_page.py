"""/export html: a tournament's web pages as one file."""

from functools import partial

from bot.chat.replies import Reply
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.publishing import tournaments
from bot.work import slow


async def export_page(call: Call, reference: str | None, *, short_names: bool) -> Reply:
    call.unused("type", "round", "paper", "under", "over")
    tournament = await lookup.tournament_or_event(call, reference)
    source = await tournaments.read(call.services.store, call.club, tournament, call.now)
    job = partial(tournaments.single_file, source, short_names=short_names)
    file = await slow.offload(call, job, long=True)
    return answers.reply(call.words("exported-page", title=tournament.title), files=[file])
