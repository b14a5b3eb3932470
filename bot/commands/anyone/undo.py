"""/undo."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import Reply
from bot.commands.anyone import undo_choices
from bot.commands.common import answers, lookup
from bot.commands.common.answers import Question
from bot.commands.common.batches import taken_together
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament
from bot.commands.common.help_entry import HelpEntry, Topic, under_way
from bot.model.club import Phase, Role
from bot.model.tournament import Tournament
from bot.text import markup
from bot.views import buttons, history
from bot.views.joined import section_list
from engine.log import Action, CannotRedo, LaterActionsDepend
from engine.statements import Refusal
from engine.tournament.events.lifecycle import SettingsChanged, TournamentFinished, TournamentOpened
from engine.tournament.events.play import GamePostponed, ResultRecorded, RoundPaired
from engine.tournament.games import Backing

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
    fillers = ("last", "that", "it", "my", "action")
    action: Annotated[
        int | None, Field(ge=1, le=10**9), BeforeValidator(lambda typed: str(typed).lstrip("#"))
    ] = None
    # The words of `/undo the pairing`, which only lead to buttons.
    about: Annotated[str | None, Hint.HIDDEN] = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        text = " ".join(word.text for word in cls.without_fillers([*loose.words]))
        return {"about": text} if text[:1].isalpha() else super().natural(loose, named)


async def undo(call: Call, arguments: UndoArguments) -> Reply:
    if not call.caller.is_organiser:
        call.caller.require_identity()
    if arguments.about:
        tournament = await lookup.tournament(call, arguments.tournament)
        question = undo_choices.question(call, tournament, arguments.about)
        raise question or NothingToUndo(call.caller.is_organiser)
    tournament, action = await _action_meant(call, arguments)
    # A button takes back all that its command did, and a typed section only its own part.
    only_here = bool(arguments.tournament) and not call.update.pressed
    only_here = only_here and not await _names_event(call, arguments)
    undone: dict[int, Tournament] = {}
    told = []
    for each, own in await taken_together(call, tournament, action, only_here=only_here):
        after = undone[each.id] = _reverse(call, await call.load(each.id), own)
        summary = history.summary(call.words, after, after.log.actions[-1])
        told.append((after, summary))
    call.subject = undone[tournament.id]
    await _refuse_second_section(call, tournament, action)
    if not arguments.action:
        _mind_later_change(call, tournament, action, may_ask=not arguments.tournament)
    return answers.done(call, call.subject, *_summaries(told))


def remember_change(call: Call, command: Command[Any]) -> None:
    """Notes whether the change that was just committed is one that /undo can take back."""
    latest, who = call.services.outside_history, (call.club.id, call.actor)
    if call.changes.tournaments:
        latest.pop(who, None)
    elif command.listed and call.changes.clubs:
        latest[who] = command.name


def _mind_later_change(call: Call, tournament: Tournament, action: Action, may_ask: bool) -> None:
    """Says so if the caller's latest change is not this action. A script is never asked."""
    words, name = call.words, call.services.outside_history.get((call.club.id, call.actor))
    if name is None:
        return
    stands = words("undo-not-latest", command=markup.code(f"/{name}"))
    if call.at_terminal or not may_ask:
        call.notes.append(stands)
        return
    what = history.summary(words, tournament, action)
    earlier = buttons.maker(words, tournament)("undo-action", "undo", action=action.number)
    question = words("undo-earlier-instead", action=action.number, what=what)
    raise Question(f"{stands}\n{question}", [[earlier]])


async def _names_event(call: Call, arguments: UndoArguments) -> bool:
    return not arguments.action and await lookup.event(call, arguments.tournament) is not None


def _summaries(told: list[tuple[Tournament, str]]) -> list[str]:
    """Tells of the last thing that the command did in each section, and says each thing once."""
    reversal = told[0][0].log.actions[-1].reversal
    # Actions are undone from the latest back, and redone from the earliest on.
    in_order = told if reversal and reversal.restores else reversed(told)
    last = {each.id: (each, text) for each, text in in_order if each.parent}
    places: dict[str, list[Tournament]] = {}
    for _, (section, text) in sorted(last.items()):
        places.setdefault(text, []).append(section)
    return [f"{section_list(own)}: {text}" for text, own in places.items()] or [told[0][1]]


async def _refuse_second_section(call: Call, tournament: Tournament, action: Action) -> None:
    """An entry cannot be brought back once its player has joined another section."""
    event = await call.event_of(tournament) if action.reversal else None
    sections = event.sections if event else ()
    people = Counter(each.person_of(player) for each in sections for player in each.state.active)
    back = (await call.load(tournament.id)).labels.players.items()
    if any(n not in tournament.state.players and people[e.person or 0] > 1 for n, e in back):
        raise CannotRedo(action.number)


def _reverse(call: Call, tournament: Tournament, action: Action) -> Tournament:
    call.subject = tournament
    if action.by != call.actor and not call.caller.is_organiser:
        raise NotYourAction(action.number)
    try:
        reversal = tournament.log.reversal_of(action.number)
    except LaterActionsDepend as refusal:
        raise _way_forward(call, tournament, refusal) from None
    if not call.caller.is_organiser and _reversed_by_another(call, tournament, reversal.action):
        raise NotYourAction(action.number)
    if _needs_organiser(tournament.log.action(reversal.action)):
        # The caller may have been an organiser at the time of the action.
        call.caller.require(Role.ORGANISER)
    after = call.reverse(tournament, reversal)
    if _entries_twice(after) > _entries_twice(tournament):
        raise CannotRedo(reversal.action)
    return after


async def _action_meant(call: Call, arguments: UndoArguments) -> tuple[Tournament, Action]:
    if arguments.action:
        tournament = await _tournament_even_if_undone(call, arguments.tournament)
        return tournament, tournament.log.action(arguments.action)
    if arguments.tournament:
        event = await lookup.event(call, arguments.tournament)
        candidates = (
            [event.parent, *event.sections]
            if event
            else [await lookup.tournament(call, arguments.tournament)]
        )
    else:
        recent = [*call.club.in_phase(Phase.FINISHED)[-3:], *call.club.in_phase(Phase.RUNNING)]
        events = {call.club.parents[each] for each in recent if each in call.club.parents}
        candidates = [await call.load(number) for number in (*recent, *events)]
    own = [(each, action) for each in candidates if (action := each.log.latest_by(call.actor))]
    if not own:
        raise NothingToUndo(call.caller.is_organiser)
    call.subject, action = max(own, key=lambda pair: (pair[1].at, pair[0].id))
    return call.subject, action


async def _tournament_even_if_undone(call: Call, reference: str | None) -> Tournament:
    """Finds the tournament even if its opening was undone, so that it can be brought back."""
    void = call.club.in_phase(Phase.VOID)
    number = (
        command_line.number_in(reference) if reference else max(call.club.tournaments, default=None)
    )
    if reference and number and call.club.sections_of(number):
        return await call.load(number)
    if number in void and (reference or not call.club.in_phase(Phase.RUNNING)):
        return await call.load(number)
    return await lookup.tournament(call, reference)


def _reversed_by_another(call: Call, tournament: Tournament, number: int) -> bool:
    reversals = [a for a in tournament.log.actions if a.reversal and a.reversal.action == number]
    return bool(reversals) and reversals[-1].by != call.actor


def _needs_organiser(action: Action) -> bool:
    # Version 1.0 stored an action without events for a bye that was given twice.
    first = next(iter(action.events), None)
    # A later ruling may be a walkover that a player's withdrawal brought about.
    ruling = isinstance(first, ResultRecorded) and first.backing in (Backing.RULING, None)
    return ruling or any(isinstance(event, _ORGANISERS_EVENTS) for event in action.events)


def _entries_twice(tournament: Tournament) -> int:
    people = [label.person for label in tournament.labels.players.values() if label.person]
    return len(people) - len(set(people))


def _way_forward(call: Call, tournament: Tournament, refusal: LaterActionsDepend) -> Question:
    words, log = call.words, tournament.log
    later = [
        f"{n}. {history.summary(words, tournament, log.action(n))}"
        for n in refusal.later[:_MOST_NAMED]
    ]
    text = words(
        "later-actions-depend",
        action=refusal.action,
        what=history.summary(words, tournament, log.action(refusal.action)),
        later="\n".join(later),
        count=len(refusal.later),
        organiser=call.caller.is_organiser,
    )
    first = buttons.maker(words, tournament)("undo-action", "undo", action=refusal.later[0])
    return Question(text, [[first]] if call.caller.is_organiser else [])


COMMAND = Command(
    "undo",
    UndoArguments,
    Role.ANYONE,
    undo,
    asks_when_old=True,
    help=HelpEntry(Topic.PLAY, lambda now: now.organiser and under_way(now)),
)
