"""/tournaments: what is running, and the roll of honour."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.paging import in_rows
from bot.chat.replies import Reply
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, Command, PageNumber
from bot.commands.common.help_entry import HelpEntry, between_tournaments, has_past
from bot.model.club import Phase, Role
from bot.model.tournament import Tournament
from bot.storage import results
from bot.text.wording import Words
from bot.views import rules
from bot.views.profiles import honour_line
from bot.work import slow
from engine.statements import Refusal

_A_PAGE = 8
_MOST_BUTTONS = 6


@dataclass
class TournamentsTakesNoName(Refusal):
    pass


class TournamentsArguments(Arguments, frozen=True):
    positional = ("page",)
    page: PageNumber = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        if loose.text.lower() in ("all", "list"):
            return {}
        if not loose.text.isdecimal():
            raise TournamentsTakesNoName
        return super().natural(loose, named)


async def show_tournaments(call: Call, arguments: TournamentsArguments) -> Reply:
    words, club, finished = call.words, call.club, len(call.club.in_phase(Phase.FINISHED))
    if not finished and not club.in_phase(Phase.RUNNING):
        raise lookup.NoTournament(call.caller.is_organiser)
    size = finished if call.at_terminal and finished else _A_PAGE
    last_page = max(1, -(-finished // size))
    page = min(arguments.page or 1, last_page)
    running = (await call.tournaments(Phase.RUNNING))[::-1] if page == 1 else []
    honours = await results.roll_of_honour(
        call.services.store.database, club.id, size, (page - 1) * size
    )
    roll = await slow.offload(
        call, lambda: [honour_line(words, each, club.zone) for each in honours], long=False
    )
    sections = (
        (words("tournaments-running"), [_running_line(words, each) for each in running]),
        (words("roll-of-honour", count=finished), roll),
    )
    shown = [*((t.id, t.title) for t in running), *((h.tournament, h.title) for h in honours)]
    tables = [
        command_line.button(title, "standings", tournament=command_line.ref(number))
        for number, title in shown[:_MOST_BUTTONS]
        if not call.at_terminal
    ]
    turns = [
        answers.again(call, words(key), page=to)
        for key, to in (("button-newer", page - 1), ("button-older", page + 1))
        if 1 <= to <= last_page
    ]
    text = "\n\n".join("\n".join([heading, *lines]) for heading, lines in sections if lines)
    reply = answers.reply(text, title=club.name, buttons=[*in_rows(tables, 2), turns])
    return replace(reply, replaces=arguments.page is not None and call.update.pressed)


def _running_line(words: Words, tournament: Tournament) -> str:
    state = tournament.state
    return words(
        "tournament-running",
        title=tournament.title,
        headline=rules.headline(words, tournament),
        round=state.round_number,
        count=len(state.active),
    )


COMMAND = Command(
    "tournaments",
    TournamentsArguments,
    Role.ANYONE,
    show_tournaments,
    public=True,
    help=HelpEntry(first=between_tournaments, relevant=has_past),
)
