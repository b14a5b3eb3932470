"""/board and /postpone: changes to a round that is already paired."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated, Literal

from bot.chat import command_line
from bot.chat.command_line import Loose, Word
from bot.chat.replies import Reply
from bot.commands.anyone import when
from bot.commands.common import answers, lookup, named_player
from bot.commands.common.call import Call
from bot.commands.common.declaration import (
    BoardNumber,
    Command,
    Hint,
    InTournament,
    MissingArgument,
    PlayerName,
    RoundNumber,
    Sure,
    TooManyWords,
)
from bot.commands.common.help_entry import HelpEntry, Topic
from bot.commands.common.people import player_and_round
from bot.commands.organisers import draft_words, drafts
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.storage import drafts as stored_drafts
from bot.text.dates import weekday_names
from bot.text.folding import clipped, fold
from bot.views import buttons, games
from engine.crosstable import Mark
from engine.decisions import arranging, boards, results, rounds
from engine.decisions.drafts import Edit, EditKind
from engine.statements import Refusal
from engine.tournament.events.base import Event
from engine.tournament.events.play import ByeChanged, GameAdded

_BETWEEN_NAMES = re.compile(r" ?[,;] ?| (?:and|with|vs?\.?|[-–]) ")
_UNTIL = ("to", "until", "till", "til")
_SYNONYMS = {"colors": "colours", "flip": "colours", "add": "pair", "delete": "remove"}


@dataclass
class OfferGone(Refusal):
    pass


class BoardArguments(InTournament, frozen=True):
    positional = ("action", "player", "other", "board")
    action: Literal["swap", "colours", "pair", "remove", "bye"]
    player: PlayerName = None
    other: PlayerName = None
    board: BoardNumber = None
    round: RoundNumber = None
    sure: Sure = False

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """`swap Ada Ben`, `swap Ada Lovelace, Ben Ali`, `colours 3`, `3 colours`."""
        found, words = cls.labelled_numbers(loose)
        if "board" in found and words and words[-1].text.lower() in ("on", "at", "of"):
            words.pop()
        if words and words[0].text.isdecimal():
            words.append(words.pop(0))
        action = words.pop(0).text.lower() if words and "action" not in named else ""
        if action == "swap" and words and words[0].text.lower() in ("colours", "colors"):
            action = words.pop(0).text.lower()
        if len(words) == 1 and words[0].text.isdecimal():
            found["board"] = words.pop().text
        if action == "swap" and "board" in found:
            action = "colours"
        found["action"] = _SYNONYMS.get(action, action)
        if found["action"] not in ("swap", "pair", ""):
            return {**found, "player": " ".join(word.text for word in words)}
        return found | dict(zip(("player", "other"), _two_names(words), strict=False))


def _two_names(words: Sequence[Word]) -> list[str]:
    """Splits two names by quotes, a comma or a joining word, or else into equal halves."""
    if any(word.quoted for word in words):
        names: list[str] = []
        for quoted, group in groupby(words, lambda word: word.quoted):
            texts = [word.text for word in group]
            names += texts if quoted else _BETWEEN_NAMES.split(f" {' '.join(texts)} ")
        names = [name.strip() for name in names if name.strip()]
        if len(names) > 2:
            raise TooManyWords(names[2][:60])
        return names
    texts = [word.text for word in words]
    names = _BETWEEN_NAMES.split(" ".join(texts), maxsplit=1)
    if len(names) == 1 and len(texts) in (2, 4):
        return [" ".join(texts[: len(texts) // 2]), " ".join(texts[len(texts) // 2 :])]
    return names


class FillArguments(InTournament, frozen=True):
    player: Annotated[str, Hint.PLAYER]
    round: RoundNumber = None


class PostponeArguments(InTournament, frozen=True):
    positional = ("board", "round")
    fillers = ("my", "our", "game", "this")
    board: BoardNumber = None
    round: RoundNumber = None
    player: Annotated[str | None, Hint.HIDDEN] = None
    # The end of `/postpone 2 to Friday`.
    until: Annotated[str | None, Hint.HIDDEN] = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        before, date = _split_at_date(loose)
        if date is not None:
            return {**cls.natural(before, named), "until": date}
        # `r2` is a round here, though elsewhere it could be a name.
        if short := re.fullmatch(r"(?i)(?:(.+) )?rd?([0-9]{1,2})", loose.text):
            before = Loose(loose.words[:-1], short[1] or "")
            return {**cls.natural(before, {**named, "round": short[2]}), "round": short[2]}
        return cls.player_for_number(loose) or super().natural(loose, named)


def _split_at_date(loose: Loose) -> tuple[Loose, str | None]:
    """A date follows a word such as `to`, or is a weekday straight after a number."""
    words = [word.text for word in loose.words]
    for place, word in enumerate(loose.words):
        is_link = word.text in _UNTIL and place + 1 < len(words)
        is_day = len(word.text) > 3 and fold(word.text) in weekday_names()
        after_number = place > 0 and words[place - 1].isdecimal()
        if not word.quoted and (is_link or (is_day and after_number)):
            date = words[place + 1 :] if is_link else words[place:]
            return Loose(loose.words[:place], " ".join(words[:place])), " ".join(date)
    return loose, None


async def change_board(call: Call, arguments: BoardArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    state, number, sure = tournament.state, arguments.round, arguments.sure

    def player(option: str) -> int:
        if not (typed := getattr(arguments, option)):
            raise MissingArgument(option)
        return lookup.player(call, tournament, typed, option)

    def board() -> int:
        if arguments.board is None and arguments.player:
            round_ = rounds.round_at(state, number)
            return results.own_games(state, player("player"), round_.number)[0].board
        if arguments.board is None:
            raise MissingArgument("board")
        return arguments.board

    drafted = None if number else await stored_drafts.load(call.services.store.database, tournament)
    if drafted and arguments.action == "swap" and not state.open_games():
        draft = await drafts.open_draft(call, tournament)
        edit = Edit(EditKind.SWAP, player("player"), player("other"))
        return drafts.preview(call, drafts.with_edit(call, draft, edit))
    if drafted and arguments.action == "colours":
        if drafted.edits or not state.rounds:
            named = arguments.board or command_line.ref(player("player"))
            draft = await drafts.open_draft(call, tournament)
            return drafts.preview(call, draft_words.changed(call, draft, f"colours {named}"))
        # This corrects a played game, as it always has, but the draft may have been meant.
        call.notes.append(call.words("draft-not-changed", round=state.round_number))
    if arguments.action in ("swap", "pair"):
        call.unused("board")
    elif arguments.action == "bye":
        call.unused("other", "board")
    else:
        call.unused("other", *(["player"] if arguments.board else []))
    match arguments.action:
        case "swap":
            events = boards.swap_players(
                state, player("player"), player("other"), number, sure=sure
            )
        case "pair":
            events = boards.pair_players(
                state, player("player"), player("other"), number, sure=sure
            )
        case "colours":
            events = boards.swap_colours(state, board(), number)
        case "remove":
            events = boards.remove_board(state, board(), number)
        case "bye":
            events = boards.give_bye(state, resting := player("player"), number, sure=sure)
            if not events:
                worth = games.bye_worth(call.words, tournament, Mark.PAIRING_BYE)
                name = tournament.name(resting)
                return answers.reply(call.words("sits-out", name=name, worth=worth))
    return _changed(call, tournament, events)


async def fill(call: Call, arguments: FillArguments) -> Reply:
    """A latecomer takes up the offer to play whoever has the bye."""
    tournament = await lookup.tournament(call, arguments.tournament)
    state, player = tournament.state, lookup.self_or_player(call, tournament, arguments.player)
    waiting = boards.waiting_opponent(state, player)
    if waiting is None or arguments.round != state.round_number:
        raise OfferGone
    return _changed(
        call,
        tournament,
        boards.pair_players(state, *boards.fair_colours(state, waiting, player), sure=False),
    )


def _changed(call: Call, tournament: Tournament, events: list[Event]) -> Reply:
    after, words = call.record(tournament, events), call.words
    told, offers = [], []
    for event in events:
        if isinstance(event, GameAdded):
            told.append(games.described(words, after, event.game))
            game = event.game
            if game.result is None and game.round < after.state.round_number:
                offers.append(buttons.ruling(after, game, f"{game.board}: "))
        elif isinstance(event, ByeChanged) and event.bye:
            name, worth = after.name(event.player), games.bye_worth(words, after, event.bye.mark)
            told.append(words("sits-out", name=name, worth=worth))
            if event.bye.mark is Mark.ZERO_BYE and call.caller.is_organiser:
                values = {
                    "action": "bye",
                    "player": command_line.ref(event.player),
                    "round": event.round,
                    "tournament": command_line.ref(after.id),
                }
                offers.append(
                    [command_line.button(words("button-give-bye", name=name), "board", **values)]
                )
    return answers.done(call, after, *told, buttons=offers[:4])


async def postpone(call: Call, arguments: PostponeArguments) -> Reply:
    if arguments.until:
        call.notes.append(call.words("postpone-takes-no-date", text=clipped(arguments.until)))
    if arguments.player:
        arguments = await _at_board_of_player(call, arguments)
    if not call.caller.is_organiser:
        return await _ask_to_postpone(call, arguments)
    tournament = await lookup.tournament(call, arguments.tournament)
    state, words = tournament.state, call.words
    round_ = rounds.round_at(state, arguments.round)
    own = lookup.entry_in(call, tournament)
    waiting = {game.board for game in round_.games if game.result is None and not game.postponed}
    if arguments.board:
        chosen = results.games_at(round_, arguments.board)
    elif own and any(game.board in waiting for game in round_.games_of(own)):
        chosen = round_.games_of(own)
    elif len(waiting) == 1:
        chosen = round_.games_at(*waiting)
    else:
        raise MissingArgument("board")
    events = results.postpone(state, chosen)
    if arranging.arrangement(state, chosen[0]).asking:
        events = arranging.answer_request(
            state, results.leg_meant(chosen, None, None), granted=True
        )
    after = call.record(tournament, events)
    place = games.place(words, after, chosen[0])
    text = words("postponed", place=place, waits=not after.rules.postpones)
    return answers.done(call, after, text, buttons=[buttons.next_step(words, after)])


async def _at_board_of_player(call: Call, arguments: PostponeArguments) -> PostponeArguments:
    tournament = await lookup.tournament(call, arguments.tournament)
    typed, asked = player_and_round(call, tournament, arguments.player, arguments.round)
    player = named_player.in_place_of_number(call, tournament, typed)
    game = results.own_games(tournament.state, player, asked)[0]
    call.unused("board")
    reference = command_line.ref(tournament.id)
    return PostponeArguments(board=game.board, round=game.round, tournament=reference)


async def _ask_to_postpone(call: Call, arguments: PostponeArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament, personal=True)
    own = when.own_game(call, tournament, arguments.round)
    if arguments.board not in (None, own.game.board):
        call.caller.require(Role.ORGANISER)
    return when.ask_to_postpone(call, own)


COMMANDS = (
    Command("board", BoardArguments, Role.ORGANISER, change_board, help=HelpEntry(Topic.CORRECT)),
    Command("postpone", PostponeArguments, Role.ANYONE, postpone, help=HelpEntry(Topic.PLAY)),
    Command("fill", FillArguments, Role.ANYONE, fill, listed=False),
)
