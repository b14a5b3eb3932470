"""/pair and /finish."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from bot.chat.command_line import Loose
from bot.chat.replies import Reply, Style
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.commands.common.declaration import (
    Command,
    Hint,
    InTournament,
    RoundNumber,
    Sure,
    TooManyWords,
)
from bot.commands.common.help_entry import HelpEntry, Topic, running
from bot.commands.organisers import draft_words, drafts
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.text.phrases.asides import COURTESIES
from bot.text.wording import Words
from bot.views import games, standings
from bot.views.rule_warnings import other_round_count
from bot.views.statements import few
from bot.work import apart
from bot.work.drafts import next_draft
from engine.decisions import rounds
from engine.decisions.roster import RoundAlreadyPaired
from engine.statements import Refusal
from engine.tournament.events.play import ResultRecorded
from engine.tournament.events.roster import StatusChanged
from engine.tournament.state import Status


@dataclass
class NotNextRound(Refusal):
    round: int
    due: int


class PairArguments(InTournament, frozen=True):
    phrases = ("change",)
    preview: bool = False
    rematches: bool = False
    change: str | None = None
    # The answers to a question about a name in the change.
    player: Annotated[str | None, Hint.HIDDEN] = None
    other: Annotated[str | None, Hint.HIDDEN] = None
    # The round that a button was for, so that a second press pairs nothing.
    round: Annotated[RoundNumber, Hint.HIDDEN] = None
    # The draft that a Publish button stands under.
    draft: Annotated[str | None, Hint.HIDDEN] = None
    # Goes ahead without a section that is too small.
    sure: Sure = False

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        change = re.sub(r"(?i)^preview\s+|\s+preview$", "", loose.text)
        if draft_words.is_change(change):
            return {"change": change}
        found, words = cls.labelled_numbers(loose)
        for word in (word.text.lower() for word in words):
            if word in ("preview", "draft", "show", "rematches"):
                found["rematches" if word == "rematches" else "preview"] = "yes"
            elif word in ("next", "round", *COURTESIES):
                continue
            elif word.isdecimal() and "round" not in found:
                found["round"] = word
            else:
                raise TooManyWords(word[:60])
        return found


class FinishArguments(InTournament, frozen=True):
    fillers = ("this", "it", "tournament", "event")
    sure: Sure = False


async def pair(call: Call, arguments: PairArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    if arguments.round and arguments.round <= tournament.state.round_number:
        raise RoundAlreadyPaired(arguments.round)
    if arguments.round and arguments.round > (due := tournament.state.round_number + 1):
        raise NotNextRound(arguments.round, due)
    if not tournament.rules.free_pairing:
        call.unused("rematches", because="format")
    if arguments.change:
        draft = await drafts.open_draft(call, tournament, rematches=arguments.rematches)
        names = arguments.player, arguments.other
        return drafts.preview(call, draft_words.changed(call, draft, arguments.change, *names))
    draft = await next_draft(call, tournament, rematches=arguments.rematches)
    outdated = arguments.draft not in (None, draft.digest)
    outdated |= draft.lost_edits and not arguments.preview
    if arguments.preview or outdated:
        return drafts.preview(call, draft, outdated=outdated)
    after = call.record(tournament, draft.events)
    paired = call.words("paired", round=after.state.round_number)
    besides = list(_absence_and_forfeit_notes(call.words, after))
    if not tournament.state.rounds and (clubless := await apart.without_club(call, tournament)):
        shown = few(call.words, [*map(tournament.name, clubless)])
        besides.append(call.words("apart-without-club", names=shown))
    besides += other_round_count(call.words, after, tournament.state.settings.rounds)
    return answers.done(call, after, paired, *besides, announced=not besides)


def _absence_and_forfeit_notes(words: Words, tournament: Tournament) -> Iterator[str]:
    """Who was left out and what was forfeited on the way, which the round's post does not say."""
    state = tournament.state
    paused = []
    for event in tournament.log.actions[-1].events:
        if isinstance(event, StatusChanged) and event.status is Status.PAUSED:
            paused.append(tournament.name(event.player))
        elif isinstance(event, ResultRecorded):
            game = state.game(event.game)
            if game and game.round < state.round_number:
                yield games.described(words, tournament, game)
    if paused:
        yield words("status-paused", names=few(words, paused))


async def finish(call: Call, arguments: FinishArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    events, left = rounds.finish(tournament.state), rounds.rounds_left(tournament.state)
    # Scripts at the console cannot answer a question.
    if left > 0 and not (arguments.sure or call.at_terminal):
        question = call.words("finish-early-question", title=tournament.title, count=left)
        confirm = answers.again(call, call.words("button-finish-now"), Style.DANGER, sure=True)
        raise answers.Question(question, [[confirm]])
    after = call.record(tournament, events)
    return answers.done(
        call,
        after,
        *standings.podium(call.words, after, after.standings())[:1],
        call.words("finished-early", count=left) if left > 0 else "",
        announced=left <= 0,
    )


COMMANDS = (
    Command(
        "pair",
        PairArguments,
        Role.ORGANISER,
        pair,
        help=HelpEntry(Topic.RUN, running, in_organisers_menu=True),
    ),
    Command("finish", FinishArguments, Role.ORGANISER, finish, help=HelpEntry(Topic.RUN)),
)
