"""An organiser's or captain's results by name: "Yusuf Chen won", or several with commas."""

import re
from dataclasses import replace

from bot.chat import command_line
from bot.chat.paging import in_rows
from bot.commands.anyone import said_result
from bot.commands.anyone.outcomes import Typed
from bot.commands.anyone.said_result import Said
from bot.commands.common import lookup
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.model.tournament import Tournament
from bot.text.phrases import results as phrases
from bot.views import games
from engine.decisions import rounds
from engine.decisions.results import AlreadyRecorded

_MOST_SENTENCES = 50
_MOST_CHOICES = 5


def sentences(text: str) -> list[str]:
    parts = [part.strip() for part in re.split(r"[;\n]|,(?![0-9])", text) if part.strip()]
    return parts if len(parts) <= _MOST_SENTENCES else []


def read(call: Call, tournament: Tournament, text: str, round_number: int | None) -> list[Typed]:
    """Returns the results, or none unless every sentence is one. It asks where a name is in doubt.

    A name changes no result that is there, as the same slip may have been read out twice.
    """
    is_captain = tournament.state.led_by(lookup.entry_in(call, tournament))
    if not (call.caller.is_organiser or is_captain) or call.update.pressed:
        return []
    text = said_result.with_names(call.club, tournament, call.update.chat.platform, text)
    whole = said_result.about_others(tournament, text, round_number)
    found = [whole] if whole else []
    found = found or [
        said_result.about_others(tournament, each, round_number) for each in sentences(text)
    ]
    if not all(found):
        for text_of_one, fitting in zip(sentences(text), found, strict=True):
            if not fitting:
                _check_opponents(call, tournament, text_of_one, round_number)
        return []
    for fitting in found:
        if doubt := _doubt(call, tournament, fitting):
            nothing = [call.words("nothing-changed")] if len(found) > 1 else []
            raise replace(doubt, text=" ".join([*nothing, doubt.text]))
    new = [said for [said] in found if said.game.is_open]
    if found and not new:
        raise AlreadyRecorded(found[0][0].game)
    return [Typed(said.result, said.game.board, said.game.round) for said in new]


def _check_opponents(call: Call, tournament: Tournament, text: str, number: int | None) -> None:
    """Names the cause where "Ada beat Ben" is about two who have other opponents."""
    if not phrases.mentions_result(text) or phrases.speaks_of_self(text):
        return
    spoken, known = phrases.words_of_name(text[: phrases.LONGEST_SENTENCE]), tournament.names
    named = [player for player in known if spoken & phrases.words_of_name(known[player])]
    if len(named) != 2:
        return
    round_ = rounds.round_at(tournament.state, number)
    theirs = [game for player in named for game in round_.games_of(player)]
    if not any(set(named) <= set(game.players) for game in theirs):
        one, other = map(tournament.name, named)
        told = call.words("not-opponents", one=one, other=other, round=round_.number)
        raise Question(f"{told}\n{games.listing(call.words, tournament, theirs)}".strip())


def _doubt(call: Call, tournament: Tournament, fitting: list[Said]) -> Question | None:
    words, first = call.words, fitting[0]
    if len(fitting) > 1:
        text = words("which-result-meant")
    elif first.game.counted not in (None, first.result):
        text = words("named-game-has-result", game=games.described(words, tournament, first.game))
    else:
        return None
    choices = [
        command_line.button(
            f"{said.game.board}: {games.outcome(words, tournament, said.game, said.result)}",
            "result",
            outcome=said.result,
            id=said.game.id,
            tournament=command_line.ref(tournament.id),
        )
        for said in fitting[:_MOST_CHOICES]
    ]
    return Question(text, in_rows(choices, 1))
