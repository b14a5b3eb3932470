"""/pairings and /standings."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from bot.call import Call
from bot.club import Role
from bot.commands.declaration import Command, Hint, InTournament, PageNumber, RoundNumber
from bot.replies import Message, Reply
from bot.views import posts, standings
from engine.tournament import rounds


class RoundArguments(InTournament, frozen=True):
    positional = ("round",)
    round: RoundNumber = None
    page: PageNumber = None


class StandingsArguments(RoundArguments, frozen=True):
    # Set on the button that everybody shares, so that its presses do not fill a group.
    glance: Annotated[bool, Hint.HIDDEN] = False


def paged(call: Call, messages: Sequence[Message], page: int | None) -> Reply:
    """One page with buttons to the others; in a terminal, all of them."""
    if call.at_terminal or len(messages) == 1:
        return Reply(tuple(messages))
    number = min(page or 1, len(messages))
    turns = tuple(
        call.again(label.format(f"{to}/{len(messages)}"), page=to)
        for label, to in (("‹ {}", number - 1), ("{} ›", number + 1))
        if 1 <= to <= len(messages)
    )
    shown = messages[number - 1]
    return Reply(
        (replace(shown, buttons=(*shown.buttons, turns)),),
        replaces=page is not None and call.update.pressed,
    )


async def pairings(call: Call, arguments: RoundArguments) -> Reply:
    competition = await call.competition(arguments.tournament)
    round_ = rounds.round_at(competition.state, arguments.round)
    return paged(call, posts.round_messages(call.words, competition, round_), arguments.page)


async def show_standings(call: Call, arguments: StandingsArguments) -> Reply:
    competition = await call.competition(arguments.tournament)
    table = rounds.standings(competition.state, arguments.round)
    if arguments.glance and not call.update.chat.whispers:
        toast = standings.glance(call.words, competition, table, call.entry_in(competition))
        return replace(call.reply(toast), private=True, toast=toast)
    return paged(
        call, standings.messages(call.words, competition, table, arguments.round), arguments.page
    )


COMMANDS = (
    Command("pairings", RoundArguments, Role.ANYONE, pairings, public=True),
    Command("standings", StandingsArguments, Role.ANYONE, show_standings, public=True),
)
