"""/pair and /finish."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from bot.chat import command_line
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
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.storage import codec
from bot.text.wording import Words
from bot.views import buttons, games, posts, standings
from bot.views.advice import format_advice
from bot.views.rule_warnings import other_round_count
from bot.views.statements import few
from bot.work.next_round import next_round
from engine.decisions import rounds
from engine.decisions.roster import RoundAlreadyPaired
from engine.log import Action
from engine.statements import Refusal
from engine.tournament.events.base import Event
from engine.tournament.events.play import ResultRecorded
from engine.tournament.events.roster import StatusChanged
from engine.tournament.state import Status


@dataclass
class NotNextRound(Refusal):
    round: int
    due: int


class PairArguments(InTournament, frozen=True):
    preview: bool = False
    rematches: bool = False
    # The round that a button was for, so that a second press pairs nothing.
    round: Annotated[RoundNumber, Hint.HIDDEN] = None
    # The draft that a Publish button stands under.
    draft: Annotated[str | None, Hint.HIDDEN] = None
    # Goes ahead without a section that is too small.
    sure: Sure = False

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        found, words = cls.labelled_numbers(loose)
        for word in (word.text.lower() for word in words):
            if word in ("preview", "rematches"):
                found[word] = "yes"
            elif word.isdecimal() and "round" not in found:
                found["round"] = word
            else:
                raise TooManyWords(word[:60])
        return found


class FinishArguments(InTournament, frozen=True):
    sure: Sure = False


async def pair(call: Call, arguments: PairArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    if arguments.round and arguments.round <= tournament.state.round_number:
        raise RoundAlreadyPaired(arguments.round)
    if arguments.round and arguments.round > (due := tournament.state.round_number + 1):
        raise NotNextRound(arguments.round, due)
    if not tournament.rules.free_pairing:
        call.unused("rematches", because="format")
    events = await next_round(call, tournament, rematches=arguments.rematches)
    outdated = arguments.draft is not None and arguments.draft != _digest(events)
    if arguments.preview or outdated:
        return _preview(call, tournament, events, arguments, outdated)
    after = call.record(tournament, events)
    paired = call.words("paired", round=after.state.round_number)
    besides = list(_absence_and_forfeit_notes(call.words, after))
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


def _digest(events: Sequence[Event]) -> str:
    return hashlib.sha256(codec.encode(events).encode()).hexdigest()[:8]


def _preview(
    call: Call,
    tournament: Tournament,
    events: list[Event],
    arguments: PairArguments,
    outdated: bool,
) -> Reply:
    words = call.words
    trial = tournament.after(Action(tournament.log.head + 1, call.now, None, tuple(events)))
    round_ = trial.state.rounds[-1]
    messages = posts.round_messages(words, trial, round_, draft=True)
    publish = buttons.maker(words, tournament)(
        "publish",
        "pair",
        Style.PRIMARY,
        round=round_.number,
        draft=_digest(events),
        rematches=arguments.rematches or None,
    )
    advice, switch = format_advice(words, tournament)
    state = tournament.state
    missing = rounds.not_checked_in(state) if state.settings.check_in and not state.start else ()
    absent = few(words, [tournament.name(player) for player in missing])
    notes = (
        words("not-checked-in", names=absent) if missing else "",
        words("draft-outdated" if outdated else "draft"),
        advice,
        *other_round_count(words, trial, state.settings.rounds),
    )
    last = messages[-1]
    messages[-1] = replace(
        last,
        blocks=(*last.blocks, *filter(None, notes)),
        buttons=((command_line.answering(publish), *switch),),
    )
    return Reply(tuple(messages), ok=not outdated)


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
