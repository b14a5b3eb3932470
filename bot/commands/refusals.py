"""Words a refusal, and adds the way forward: a correct example, or buttons that take it."""

from typing import Any

from bot.chat import command_line
from bot.chat.paging import in_rows
from bot.chat.replies import Message, Style
from bot.commands.common import answers
from bot.commands.common.answers import Question, Rows
from bot.commands.common.call import Call
from bot.commands.common.declaration import BadArgument, Command, MissingArgument, TooManyWords
from bot.commands.common.lookup import NotEntered
from bot.model.tournament import Tournament
from bot.text import markup, names
from bot.text.wording import Words
from bot.views import buttons, desk, games
from bot.views.statements import word
from engine.decisions import consequences, results, roster, rounds
from engine.pairing.field import NoLegalPairing
from engine.statements import Refusal
from engine.tournament.events.lifecycle import TournamentFinished
from engine.tournament.settings import SETTINGS

_MISTYPED = (
    BadArgument,
    MissingArgument,
    TooManyWords,
    command_line.UnknownOption,
    command_line.RepeatedOption,
    command_line.UnclosedQuote,
)


def is_question(refusal: Refusal) -> bool:
    """Returns whether one press answers the refusal, so that it can be removed afterwards."""
    return isinstance(refusal, Question | results.WhichGame | consequences.NeedsConfirming)


def refusal_message(
    refusal: Refusal, words: Words, command: Command[Any] | None, call: Call | None
) -> Message:
    tournament = call.subject if call else None
    if isinstance(refusal, Question):
        blocks, rows = [refusal.text], refusal.buttons
    else:
        blocks = [word(words, tournament, refusal)]
        rows = _next_step_buttons(refusal, words, call, tournament) if call and tournament else ()
    if is_question(refusal):
        rows = answers.as_answers(rows)
    if isinstance(refusal, command_line.UnknownOption) and command:
        known = [*refusal.options, *(name for name in command.parameters if name in SETTINGS)]
        if near := names.nearest(refusal.option, {name: name for name in known}):
            blocks.append(words("nearest-option", nearest=markup.code(f"{near[0]}=")))
    if isinstance(refusal, _MISTYPED) and command and command.listed:
        blocks.append(words("for-example", example=words(f"example-{command.name}")))
    return Message(tuple(blocks), buttons=tuple(tuple(row) for row in rows if row))


def _next_step_buttons(refusal: Refusal, words: Words, call: Call, tournament: Tournament) -> Rows:
    button = buttons.maker(words, tournament)
    match refusal:
        case results.WhichGame(games=choices):
            again = [
                answers.again(call, games.label(words, tournament, g), round=g.round)
                for g in choices
            ]
            return in_rows(again[:5], 1)
        case NotEntered() if not tournament.state.final and not call.update.pressed:
            return [[button("join", "register", Style.PRIMARY)]]
        case roster.NotPlaying(player=player):
            return [[buttons.come_back(words, tournament, player)]]
    if not call.caller.is_organiser:
        return ()
    match refusal:
        case consequences.NeedsConfirming():
            return [[answers.again(call, words("button-confirm-change"), Style.DANGER, sure=True)]]
        case rounds.ResultsMissing(games=missing) | rounds.GamesStillOpen(games=missing):
            # Scripts press these by their labels, and a terminal has room for all five results.
            if call.at_terminal:
                return buttons.rulings(tournament, missing)
            return desk.rulings(words, tournament, missing)
        case rounds.AllRoundsPaired(rounds=count, extensible=extensible):
            more = [button("add-round", "settings", rounds=count + 1)] if extensible else []
            return [[button("finish", "finish", Style.PRIMARY), *more]]
        case NoLegalPairing(round=number):
            return [buttons.no_pairing_options(words, tournament, number)]
        case consequences.AlreadyFinished():
            finishing = next(
                action
                for action in reversed(tournament.log.live())
                if action.number == 1
                or any(isinstance(e, TournamentFinished) for e in action.events)
            )
            return (
                [[button("reopen", "undo", action=finishing.number)]]
                if finishing.number > 1
                else ()
            )
    return ()
