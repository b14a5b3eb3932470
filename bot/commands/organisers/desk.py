"""/desk: an organiser enters a round's results, by taps on one message or by typing."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import Message, Reply
from bot.commands.anyone import outcomes, plain_words
from bot.commands.anyone.result import ResultArguments, result
from bot.commands.anyone.undo import UndoArguments, undo
from bot.commands.common import answers, lookup
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, Sure
from bot.commands.common.heard import Heard
from bot.commands.common.help_entry import HelpEntry, Topic, under_way
from bot.model.club import Role
from bot.model.sections import ParentEvent, section_name
from bot.model.tournament import Tournament
from bot.text import markup
from bot.text.names import name_key
from bot.views import games
from bot.views.buttons import open_chat
from bot.views.desk import RESULT_CODES, Desk
from bot.views.statements import word
from engine.decisions import results, rounds
from engine.decisions.consequences import NeedsConfirming, require_running
from engine.statements import Refusal
from engine.tournament.events.play import ResultRecorded

Number = Annotated[int | None, Field(ge=0, le=10**9), Hint.HIDDEN]
Code = Annotated[str | None, Hint.HIDDEN]


class DeskArguments(InTournament, frozen=True):
    positional = ("outcome",)
    outcome: str | None = None
    # Only the desk's own buttons have `at`: the game with which their page begins.
    at: Number = None
    id: Number = None
    row: Number = None
    # The result that was tapped, and the one that the game had when the button was shown.
    tap: Code = None
    was: Code = None
    undo: Number = None
    find: Annotated[bool, Hint.HIDDEN] = False
    # The desk covers the other sections of the event too.
    all: Annotated[bool, Hint.HIDDEN] = False
    sure: Sure = False

    @classmethod
    def stands_alone(cls, key: str, word: str) -> bool:
        return outcomes.is_part(word)

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        return {"outcome": loose.raw if "\n" in loose.raw else loose.text}


async def desk(call: Call, arguments: DeskArguments) -> Reply:
    event = await lookup.event(call, arguments.tournament)
    tournament, typed = await _section_and_text(call, event, arguments)
    if arguments.all or (typed and not arguments.tournament):
        event = await call.event_of(tournament)
    call.subject = tournament
    require_running(tournament.state)
    rounds.round_at(tournament.state, None)
    shown = Desk(call.words, tournament, event, call.actor, arguments.at or 0)
    if typed:
        return await _typed(call, shown, typed, arguments)
    if arguments.at is None:
        return _opened(call, shown)
    try:
        return Reply((await _pressed(call, shown, arguments),))
    except Refusal as refusal:
        # The desk stays, and shows what has changed since the button was made.
        text = refusal.text if isinstance(refusal, Question) else ""
        text = text or word(call.words, tournament, refusal)
        return Reply((shown.page(text),), ok=False)


async def _section_and_text(
    call: Call, event: ParentEvent | None, arguments: DeskArguments
) -> tuple[Tournament, str]:
    """Picks the section: the one named before the results, else the only one with open games."""
    typed = arguments.outcome or ""
    if event is None:
        return await lookup.tournament(call, arguments.tournament), typed
    for section in sorted(event.sections, key=lambda each: -len(each.title)):
        name = name_key(section_name(section))
        parts = typed.split(maxsplit=len(name.split()))
        if name_key(" ".join(parts[: len(name.split())])).rstrip(":") == name:
            return section, "".join(parts[len(name.split()) :])
    busy = [each for each in event.running if each.state.open_games()]
    if typed and len(busy) != 1:
        return await lookup.tournament(call, arguments.tournament), typed
    started = [each for each in event.running if each.state.rounds]
    return (busy or started or event.sections)[0], typed


def _opened(call: Call, shown: Desk) -> Reply:
    """Shows the desk. A group that cannot whisper is spared it, if the organiser can be reached."""
    if call.update.chat.whispers or call.caller.anonymous:
        return Reply((shown.page(),))
    call.save_caller()
    call.mail.to_account_or_chat(
        shown.tournament,
        call.caller.account,
        call.caller.person.name,
        lambda words: replace(shown, words=words).page(),
    )
    text = call.words("desk-sent")
    opening = open_chat(call.words, call.club)
    reply = answers.reply(text, buttons=[[] if call.caller.account.direct else [opening]])
    return replace(reply, toast=markup.plain(text))


async def _pressed(call: Call, shown: Desk, arguments: DeskArguments) -> Message:
    reference = command_line.ref(shown.tournament.id)
    if arguments.undo:
        reply = await undo(call, UndoArguments(action=arguments.undo, tournament=reference))
        first = next(iter(shown.tournament.log.action(arguments.undo).events), None)
        at = first.game if isinstance(first, ResultRecorded) else shown.at
        return replace(await _anew(call, shown), at=at).page(*_said(reply))
    if arguments.id is None:
        return shown.board_list() if arguments.find else shown.page()
    game = results.game_by_id(shown.tournament.state, arguments.id)
    if (wanted := RESULT_CODES.get(arguments.tap)) is None:
        return shown.one_game(game)
    words, row = call.words, arguments.row or 0
    known = games.described(words, shown.tournament, game)
    if wanted is game.counted:
        return shown.page(words("desk-already", game=known), tapped=game, row=row)
    change = words("button-desk-change", score=games.score(wanted))
    if game.counted not in (None, RESULT_CODES.get(arguments.was)):
        question = words("desk-meanwhile", game=known)
        return shown.question(question, shown.tap(game, wanted, change))
    # A game with no result has nothing to take back, and its row cannot be tapped by mistake.
    sure = arguments.sure or game.result is None
    try:
        reply = await result(
            call, ResultArguments(outcome=wanted, id=game.id, tournament=reference, sure=sure)
        )
    except NeedsConfirming as refusal:
        question = word(words, shown.tournament, refusal)
        return shown.question(question, shown.tap(game, wanted, change, sure=True))
    shown = await _anew(call, shown)
    return shown.page(*_said(reply), tapped=shown.tournament.state.game(game.id), row=row)


async def _typed(call: Call, shown: Desk, text: str, arguments: DeskArguments) -> Reply:
    # The words are the organiser's own, even if a button has answered a question about them.
    call.update = replace(call.update, pressed=False)
    reference = command_line.ref(shown.tournament.id)
    reply = await result(
        call, ResultArguments(outcome=text, tournament=reference, sure=arguments.sure)
    )
    before, shown = shown.tournament, await _anew(call, shown)
    if not call.update.chat.whispers or shown.tournament.log.head == before.log.head:
        return reply
    replaced = [
        call.words("desk-replaced", board=shown.label(game), score=games.score(game.counted))
        for event in shown.tournament.log.actions[-1].events
        if isinstance(event, ResultRecorded) and (game := before.state.game(event.game))
        if game.counted and game.counted is not event.result
    ]
    return Reply((shown.page(*_said(reply), *replaced),))


async def _anew(call: Call, shown: Desk) -> Desk:
    tournament = await call.load(shown.tournament.id)
    event = await call.event_of(tournament) if shown.event else None
    return replace(shown, tournament=tournament, event=event)


def _said(reply: Reply) -> list[str]:
    return [block for block in reply.messages[0].blocks if isinstance(block, str)]


async def read_slips(heard: Heard) -> str | None:
    """Reads an organiser's `9 1-0` or `6 1, 7 0`, also after the name of a section."""
    if heard.in_group or not any(character.isdigit() for character in heard.text):
        return None
    entries = await plain_words.entries(heard)
    own = [each for club, each, _ in entries if plain_words.organises(heard, club)]
    own = [each for each in own if each.state.rounds]
    texts = [heard.text] if own else []
    for name in {section_name(each) for each in own if each.parent}:
        if heard.text.lower().startswith(name.lower()):
            texts.append(heard.text[len(name) :])
    if not any(map(outcomes.begins_with_board, texts)):
        return None
    busy = [each for each in own if each.state.open_games()]
    if len(busy) == 1 and not busy[0].parent:
        values = {"outcome": heard.text, "tournament": command_line.ref(busy[0].id)}
        return command_line.write("desk", values)
    return command_line.write("desk", {"outcome": heard.text})


COMMAND = Command(
    "desk",
    DeskArguments,
    Role.ORGANISER,
    desk,
    asks_when_old=False,
    help=HelpEntry(Topic.RUN, under_way, in_organisers_menu=True),
)
