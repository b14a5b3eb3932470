"""/undo and /history."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import BeforeValidator, Field

from bot import lines
from bot.call import Call, Question
from bot.club import Phase, Role
from bot.commands.declaration import Command, InTournament, PageNumber
from bot.competition import Competition
from bot.replies import Reply
from bot.views import buttons, history
from engine.statements import Refusal
from engine.tournament.events.lifecycle import SettingsChanged, TournamentFinished, TournamentOpened
from engine.tournament.events.play import GamePostponed, ResultRecorded, RoundPaired
from engine.tournament.games import Backing
from engine.tournament.log import Action, CannotRedo, LaterActionsDepend

_ACTIONS_A_PAGE = 12
_MOST_NAMED = 5
_ORGANISERS_EVENTS = (
    TournamentOpened,
    SettingsChanged,
    RoundPaired,
    GamePostponed,
    TournamentFinished,
)


@dataclass
class NothingToUndo(Refusal):
    organiser: bool


@dataclass
class NotYourAction(Refusal):
    action: int


class UndoArguments(InTournament, frozen=True):
    positional = ("action",)
    action: Annotated[
        int | None, Field(ge=1, le=10**9), BeforeValidator(lambda typed: str(typed).lstrip("#"))
    ] = None


class HistoryArguments(InTournament, frozen=True):
    positional = ("page",)
    page: PageNumber = None


async def undo(call: Call, arguments: UndoArguments) -> Reply:
    if not call.is_organiser:
        call.require_identity()
    competition, action = await _action_meant(call, arguments)
    if action.by != call.actor and not call.is_organiser:
        raise NotYourAction(action.number)
    try:
        reversal = competition.log.reversal_of(action.number)
    except LaterActionsDepend as refusal:
        raise _way_forward(call, competition, refusal) from None
    if not call.is_organiser and _reversed_by_another(call, competition, reversal.action):
        raise NotYourAction(action.number)
    if _takes_an_organiser(competition.log.action(reversal.action)):
        # They may have been one when they did it.
        call.require(Role.ORGANISER)
    after = call.reverse(competition, reversal)
    if _entries_twice(after) > _entries_twice(competition):
        raise CannotRedo(reversal.action)
    return call.done(after, history.summary(call.words, after, after.log.actions[-1]))


async def _action_meant(call: Call, arguments: UndoArguments) -> tuple[Competition, Action]:
    if arguments.action:
        competition = await _even_if_void(call, arguments.tournament)
        return competition, competition.log.action(arguments.action)
    if arguments.tournament:
        candidates = [await call.competition(arguments.tournament)]
    else:
        recent = [*call.club.in_phase(Phase.FINISHED)[-3:], *call.club.in_phase(Phase.RUNNING)]
        candidates = [await call.load(number) for number in recent]
    own = [(each, action) for each in candidates if (action := each.log.latest_by(call.actor))]
    if not own:
        raise NothingToUndo(call.is_organiser)
    call.subject, action = max(own, key=lambda pair: (pair[1].at, pair[0].id))
    return call.subject, action


async def _even_if_void(call: Call, reference: str | None) -> Competition:
    """A tournament whose opening was undone can be brought back."""
    void = call.club.in_phase(Phase.VOID)
    number = lines.number_in(reference) if reference else max(call.club.tournaments, default=None)
    if number in void and (reference or not call.club.in_phase(Phase.RUNNING)):
        return await call.load(number)
    return await call.competition(reference)


def _reversed_by_another(call: Call, competition: Competition, number: int) -> bool:
    reversals = [a for a in competition.log.actions if a.reversal and a.reversal.action == number]
    return bool(reversals) and reversals[-1].by != call.actor


def _takes_an_organiser(action: Action) -> bool:
    # A later ruling may be a walkover that a player's withdrawal brought about.
    first = action.events[0]
    ruling = isinstance(first, ResultRecorded) and first.backing in (Backing.RULING, None)
    return ruling or any(isinstance(event, _ORGANISERS_EVENTS) for event in action.events)


def _entries_twice(competition: Competition) -> int:
    people = [label.person for label in competition.labels.players.values() if label.person]
    return len(people) - len(set(people))


def _way_forward(call: Call, competition: Competition, refusal: LaterActionsDepend) -> Question:
    words, log = call.words, competition.log
    later = [
        f"{n}. {history.summary(words, competition, log.action(n))}"
        for n in refusal.later[:_MOST_NAMED]
    ]
    text = words(
        "later-actions-depend",
        action=refusal.action,
        what=history.summary(words, competition, log.action(refusal.action)),
        later="\n".join(later),
        count=len(refusal.later),
        organiser=call.is_organiser,
    )
    first = buttons.maker(words, competition)("undo-action", "undo", action=refusal.later[0])
    return Question(text, [[first]] if call.is_organiser else [])


async def show_history(call: Call, arguments: HistoryArguments) -> Reply:
    competition = await call.competition(arguments.tournament)
    words, log = call.words, competition.log
    size = log.head if call.at_terminal else _ACTIONS_A_PAGE
    last_page = -(-log.head // size)
    page = min(arguments.page or 1, last_page)
    end = log.head - (page - 1) * size
    shown = [
        words(
            "history-line",
            action=action.number,
            who=history.actor_name(words, call.club, action),
            when=words.moment(action.at, call.club.zone, brief=True),
            what=history.summary(words, competition, action),
            undone=action.number in log.undone,
        )
        for action in log.actions[max(0, end - size) : end]
    ]
    turns = [
        call.again(words(key), page=to)
        for key, to in (("button-older", page + 1), ("button-newer", page - 1))
        if 1 <= to <= last_page
    ]
    reply = call.reply(
        "\n".join(shown), words("history-hint"), title=competition.title, buttons=[turns]
    )
    return replace(reply, replaces=arguments.page is not None and call.update.pressed)


COMMANDS = (
    Command("undo", UndoArguments, Role.ANYONE, undo),
    Command("history", HistoryArguments, Role.ANYONE, show_history),
)
