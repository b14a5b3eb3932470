"""/when: two opponents agree a time for their game, or to postpone it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Annotated, Literal

from pydantic import Field

from bot.chat.command_line import Loose
from bot.chat.replies import File, Message, Reply, TextField
from bot.commands.anyone import own_zone
from bot.commands.anyone.authority import NotYourGame
from bot.commands.common import answers, lookup
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, RoundNumber
from bot.commands.common.first_round import JUST_PASSED
from bot.commands.common.help_entry import HelpEntry, Situation, Topic
from bot.files import game_calendar, ics
from bot.model.agenda import deadline
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.text.folding import clipped
from bot.text.phrases.requests import Wish, offer_chosen, wish
from bot.text.phrases.times import read_times
from bot.views import arranging as views
from bot.views import game_times, games
from bot.views.arranging import OwnGame
from engine.decisions import arranging, results, rounds
from engine.decisions.consequences import require_running
from engine.statements import Refusal
from engine.tournament.events.arranging import PostponementAsked, TimeAgreed
from engine.tournament.events.base import Event
from engine.tournament.games import Game

_FURTHEST = timedelta(days=180)

Step = Literal[
    "suggest", "days", "review", "send", "postpone", "grant", "refuse", "zone", "calendar", "type"
]


@dataclass
class TimeIsFixed(Refusal):
    round: int


class WhenArguments(InTournament, frozen=True):
    positional = ("time",)
    phrases = ("time",)
    time: str | None = None
    round: RoundNumber = None
    id: Annotated[int | None, Hint.HIDDEN] = None
    do: Annotated[Step | None, Hint.HIDDEN] = None
    day: Annotated[date | None, Field(ge=date(2000, 1, 1), le=date(2200, 1, 1)), Hint.HIDDEN] = None
    # Times are carried as `game_times.stamp` writes them.
    picked: Annotated[str | None, Field(pattern=r"^\d{1,9}(,\d{1,9}){0,9}$"), Hint.HIDDEN] = None
    agree: Annotated[int | None, Field(ge=0, lt=10**9), Hint.HIDDEN] = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        return {"time": loose.raw if len(loose.words) > 1 else loose.text}


async def when(call: Call, arguments: WhenArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament, personal=True)
    require_running(tournament.state)
    if arguments.do in ("grant", "refuse"):
        game = results.game_by_id(tournament.state, arguments.id or 0)
        return _answer_request(call, tournament, game, granted=arguments.do == "grant")
    player = lookup.entry_in(call, tournament)
    plays = player is not None and tournament.state.open_games(player)
    if call.caller.is_organiser and not (plays or arguments.time or call.update.pressed):
        return _overview(call, tournament, arguments.round)
    own = own_game(call, tournament, arguments.round, arguments.id)
    if arguments.do == "postpone":
        return ask_to_postpone(call, own)
    if not arranging.can_arrange(tournament.state, own.game):
        raise TimeIsFixed(own.game.round)
    if arguments.agree is not None:
        time = game_times.from_stamp(arguments.agree)
        events = arranging.agree(tournament.state, own.game, own.player, time)
        _require_playable(call, own, [time])
        return _record(call, own, events)
    if arguments.time:
        return _typed(call, own, arguments.time)
    return _step(call, own, arguments)


def own_game(
    call: Call, tournament: Tournament, round_number: int | None, game_id: int | None = None
) -> OwnGame:
    state, player = tournament.state, lookup.own_entry(call, tournament)
    if game_id is not None:
        named = results.game_by_id(state, game_id)
        if player not in named.players:
            raise NotYourGame(named)
        round_number = named.round
    unplayed = {game.round for game in state.open_games(player) if game.result is None}
    if round_number is None and len(unplayed) == 1:
        round_number = unplayed.pop()
    game = results.leg_meant(results.own_games(state, player, round_number), None, None)
    if game.result:
        raise results.HasResult(game)
    return OwnGame(call.club, tournament, game, player, call.now)


def _step(call: Call, own: OwnGame, arguments: WhenArguments) -> Reply:
    words, until = call.words, _until(own)
    stamps = arguments.picked.split(",") if arguments.picked else []
    picked = [game_times.from_stamp(int(each)) for each in stamps]
    if arguments.day:
        return Reply((views.hour_picker(words, own, picked, arguments.day, until),))
    match arguments.do:
        case "send" if picked:
            return _offer(call, own, picked)
        case "review" if picked:
            return Reply((views.review(words, own, picked),))
        case "days":
            return Reply((views.day_picker(words, own, picked, until),))
        case "calendar" if own.known.agreed:
            events = game_calendar.agreed_games(words, own.tournament, own.player)
            content = ics.calendar(game_calendar.calendar_id(own.tournament), events, call.now)
            return answers.reply(words("when-calendar"), files=[File("games.ics", content)])
        case "type":
            field = TextField("time", words("when-type-time"), words("when-type-example"))
            prompt = answers.prompt(call, words("button-suggest"), field)
            return answers.reply(own.zone_line(words), prompt=prompt)
        case "zone":
            return own_zone.regions(call, own.tournament.id, own.game.id)
        case "suggest":
            return _out_of_the_group(call, own, views.day_picker(words, own, (), until))
    return Reply((views.card(words, own),))


def _out_of_the_group(call: Call, own: OwnGame, message: Message) -> Reply:
    """Where everyone would see the answer to a press, it goes to the private chat if it can."""
    if call.update.chat.whispers or not call.update.pressed:
        return Reply((message,))
    call.save_caller()
    name = own.tournament.name(own.player)
    call.mail.to_account_or_chat(own.tournament, call.caller.account, name, lambda _: message)
    sent = call.words("when-picker-sent")
    return replace(answers.reply(sent), toast=sent, private=True)


def _typed(call: Call, own: OwnGame, text: str) -> Reply:
    words, until, state = call.words, _until(own), own.tournament.state
    if (chosen := offer_chosen(text)) is not None and own.known.offered_by == own.other:
        if chosen >= len(own.known.offers):
            return Reply((views.card(words, own),))
        return _offer(call, own, [own.known.offers[chosen]])
    match wish(text):
        case Wish.POSTPONE:
            return ask_to_postpone(call, own)
        case Wish.YES if len(own.open_offers) == 1 and not own.is_asked:
            return _offer(call, own, own.open_offers)
        case Wish.YES | Wish.NO as answer if own.is_asked and not own.open_offers:
            return _answer_request(call, own.tournament, own.game, granted=answer is Wish.YES)
        case Wish.YES | Wish.SHOW:
            return Reply((views.card(words, own),))
        case Wish.NO | Wish.SUGGEST:
            return Reply((views.day_picker(words, own, (), until),))
    try:
        offered = read_times(text, call.now, own.zone)
    except Refusal:
        intro = words("unreadable-times", text=clipped(text))
        raise _as_question(views.day_picker(words, own, (), until, intro)) from None
    if offered.day is None:
        return _offer(call, own, offered.times)
    that_day = [each for each in own.open_offers if each.astimezone(own.zone).date() == offered.day]
    if len(that_day) == 1 and not any(map(str.isdigit, text)):
        return _record(call, own, arranging.agree(state, own.game, own.player, that_day[0]))
    raise _as_question(views.hour_picker(words, own, (), offered.day, until))


def _as_question(message: Message) -> Refusal:
    return Question("\n".join(map(str, message.blocks)), message.buttons)


def _until(own: OwnGame) -> datetime | None:
    """Returns the deadline that the game must begin before, unless that has passed already."""
    in_play = own.game.round == own.tournament.state.round_number and not own.game.postponed
    due = deadline(own.tournament) if in_play else None
    return due if due and due > own.now else None


def _require_playable(call: Call, own: OwnGame, times: Sequence[datetime]) -> None:
    words, until = call.words, _until(own)
    for time in times:
        shown = game_times.shown(words, time, own.zone)
        if time < call.now - JUST_PASSED:
            problem = words("when-past", time=shown)
        elif until and time >= until:
            problem = words(
                "when-late", time=shown, deadline=game_times.shown(words, until, own.zone)
            )
        elif time > call.now + _FURTHEST:
            problem = words("when-far", time=words.moment(time, own.zone))
        else:
            continue
        raise _as_question(views.day_picker(words, own, (), until, problem))


def _offer(call: Call, own: OwnGame, times: Sequence[datetime]) -> Reply:
    _require_playable(call, own, times)
    return _record(
        call, own, arranging.offer(own.tournament.state, own.game, own.player, times, call.now)
    )


def _record(call: Call, own: OwnGame, events: list[Event]) -> Reply:
    after, words, name = call.record(own.tournament, events), call.words, own.opponent_name
    if isinstance(event := events[0], TimeAgreed):
        told = [
            words("when-done-agreed", name=name, time=game_times.shown(words, event.time, own.zone))
        ]
    else:
        offers = arranging.arrangement(after.state, own.game).offers
        told = [words("when-done-offered", name=name), game_times.listed(words, offers, own.zone)]
    row = [own.button(words, "calendar", do="calendar")] if isinstance(event, TimeAgreed) else []
    told += own.zone_line(words), _unreachable(call, own)
    return answers.done(call, after, *told, buttons=[row])


def _unreachable(call: Call, own: OwnGame) -> str:
    reachable = call.at_terminal or call.club.accounts_of(own.tournament.person_of(own.other))
    return "" if reachable else call.words("when-opponent-unreachable", name=own.opponent_name)


def ask_to_postpone(call: Call, own: OwnGame) -> Reply:
    if own.game.partners:
        call.caller.require(Role.ORGANISER)
    events = arranging.ask_to_postpone(own.tournament.state, own.game, own.player)
    after = call.record(own.tournament, events)
    if not isinstance(events[0], PostponementAsked):
        return _answered(call, after, own.game, granted=True)
    asked = call.words("when-done-asked", name=own.opponent_name)
    return answers.done(call, after, asked, _unreachable(call, own))


def _answer_request(call: Call, tournament: Tournament, game: Game, *, granted: bool) -> Reply:
    state, player = tournament.state, lookup.entry_in(call, tournament)
    if player not in game.players and not call.caller.is_organiser:
        raise NotYourGame(game)
    game = results.leg_meant(state.rounds[game.round - 1].games_at(game.board), None, None)
    known = arranging.arrangement(state, game)
    if player and known.asking and known.asked_by == player:
        raise arranging.AlreadyAsked(arranging.opponent(game, player))
    events = arranging.answer_request(
        state, game, granted=granted, by_opponent=player in game.players
    )
    return _answered(call, call.record(tournament, events), game, granted=granted)


def _answered(call: Call, after: Tournament, game: Game, *, granted: bool) -> Reply:
    words, place = call.words, games.place(call.words, after, game)
    text = words("when-done-granted" if granted else "when-done-refused", place=place)
    suggest = game_times.round_row(words, after, [after.state.game(game.id) or game])[:1]
    plays = lookup.entry_in(call, after) in game.players
    return answers.reply(text, buttons=[suggest if plays else []])


def _overview(call: Call, tournament: Tournament, round_number: int | None) -> Reply:
    state = tournament.state
    round_ = rounds.round_at(state, round_number)
    unplayed = [g for g in (round_.games if round_number else state.open_games()) if not g.result]
    zone = game_times.zone_of(call.club, call.caller.person.id)
    text = game_times.overview(call.words, tournament, unplayed, zone)
    return answers.reply(text or call.words("round-complete"), title=tournament.title)


def _has_game_to_arrange(now: Situation) -> bool:
    open_games = ((state, game) for state, own in now.entries() for game in state.open_games(own))
    return any(arranging.can_arrange(state, game) for state, game in open_games)


COMMANDS = (
    Command(
        "when",
        WhenArguments,
        Role.ANYONE,
        when,
        help=HelpEntry(Topic.PLAY, _has_game_to_arrange, in_players_menu=True),
    ),
)
