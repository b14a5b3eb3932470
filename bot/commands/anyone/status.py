"""/me, /status and /why."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import AnyButton, Reply, StartButton, Style
from bot.commands.anyone import own_record, own_zone
from bot.commands.common import answers, lookup, named_player, teams
from bot.commands.common.call import Call
from bot.commands.common.declaration import (
    Command,
    InTournament,
    MissingArgument,
    PlayerName,
    RoundNumber,
)
from bot.commands.common.help_entry import HelpEntry, Topic, entered, running
from bot.commands.common.people import player_and_round
from bot.commands.common.values import Language, language_or_zone
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.text import names
from bot.text.phrases.asides import SHOW
from bot.text.wording import words_for
from bot.views import (
    buttons,
    game_times,
    games,
    ranked,
    rules,
    schedule,
    site_notices,
    standings,
    why,
)
from bot.views.advice import format_advice
from bot.views.entries import waiting_line
from bot.views.statements import few
from bot.work import slow
from engine.decisions import rounds
from engine.formats.team_matches import non_playing_captains
from engine.tournament.games import GameStatus
from engine.tournament.state import Status

_ABOUT_OWN_PAIRING = re.compile(
    r"(?i)(?:am|did|do|was|have) i\b|(?:(?:a|the|my) )?(?:bye|black|white|colou?r|opponent)\??$"
)
_MESSAGES = re.compile(
    r"(?i)(no|off|on) (?:messages|notifications|dms)|(?:messages|notifications|dms) (\w+)"
)


class MeArguments(InTournament, frozen=True):
    messages: bool | None = None
    language: Language = None
    details: bool = False
    record: str | None = None
    timezone: str | None = None
    phrases = ("record", "timezone")

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """`details`, `messages off`, `timezone London`, or just a language or a zone."""
        if loose.text.lower() == "details":
            return {"details": "yes"}
        if switch := _MESSAGES.fullmatch(loose.text):
            return {"messages": switch[1] or switch[2]}
        found, rest = cls.labelled_options(loose)
        return found | language_or_zone(cls.without_fillers(rest))


class StatusArguments(InTournament, frozen=True):
    positional = ("tournament",)
    fillers = (*SHOW, "of", "for")

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        return super().natural(Loose(tuple(cls.without_fillers([*loose.words])), loose.raw), named)


class WhyArguments(InTournament, frozen=True):
    positional = ("player",)
    player: PlayerName = None
    round: RoundNumber = None


async def me(call: Call, arguments: MeArguments) -> Reply:
    call.caller.require_identity()
    if arguments.record or arguments.details:
        call.unused(
            "messages",
            "language",
            "timezone",
            "tournament",
            *(["details"] if arguments.record else []),
        )
        return await own_record.answer(call, arguments.record)
    if arguments.messages is not None or arguments.language or arguments.timezone:
        return await _set_preferences(call, arguments)
    words = call.words
    tournament = await lookup.tournament(call, arguments.tournament)
    player, state = lookup.own_entry(call, tournament), tournament.state
    button = buttons.maker(words, tournament)
    waiting = [game for game in state.open_games(player) if game.status is not GameStatus.DISPUTED]
    rows = [buttons.claims_for(words, tournament, waiting[-1])] if waiting else []
    if waiting:
        arrange = game_times.round_row(words, tournament, waiting[-1:])
        rows.append(arrange or [game_times.no_show(words, tournament, waiting[-1])])
    is_out = state.players[player].status in (Status.PAUSED, Status.WITHDRAWN)
    if is_out and not state.final and player not in non_playing_captains(state):
        rows.append([button("return", "return", Style.PRIMARY)])
    switch = "messages-off" if call.caller.account.direct else "messages-on"
    # In a group with no private answers, the reasons take the card's place.
    whispers = call.update.chat.whispers
    why_button = button("why", "why") if whispers else command_line.answering(button("why", "why"))
    extras: list[AnyButton] = [why_button] if state.rounds else []
    if not whispers and not call.caller.account.direct:
        extras.append(StartButton(words("button-messages-on"), call.club.key))
    elif not call.at_terminal:
        extras.append(button(switch, "me", messages=not call.caller.account.direct))
    # Online, each game has a link of its own.
    listed = waiting if state.settings.online else waiting[-1:]
    now = "\n".join(games.own_game(words, tournament, game, player) for game in listed)
    zone = game_times.zone_of(call.club, call.caller.person.id)
    times = [*game_times.own_lines(words, tournament, waiting[-1], player, zone)] if waiting else []
    card = await slow.ranked_view(call, tournament, partial(ranked.card, words, player))
    account = site_notices.account_line(words, call.club, tournament, player)
    return answers.reply(
        *card, account, now, *times, title=tournament.name(player), buttons=[*rows, extras]
    )


async def _set_preferences(call: Call, arguments: MeArguments) -> Reply:
    account, wanted = call.caller.account, arguments.messages
    if wanted is not None:
        account = replace(account, direct=wanted, declined=not wanted)
    person = replace(call.caller.person, language=arguments.language or call.caller.person.language)
    call.save_caller(person, account)
    words = words_for(arguments.language) if arguments.language else call.words
    told = [words("language-set")] if arguments.language else []
    if arguments.timezone:
        told.append(await own_zone.save_zone(call, arguments.timezone, "timezone"))
    if wanted is not None:
        told.append(words("messages-set", on=wanted))
    # A Telegram bot may write only to those who have written to it.
    needs_opening = wanted and not call.update.chat.whispers
    opening = [buttons.open_chat(words, call.club)] if needs_opening else []
    reply = answers.reply(*told, buttons=[opening])
    return reply if opening else replace(reply, private=True)


async def status(call: Call, arguments: InTournament) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    state, words = tournament.state, call.words
    advice, switch = format_advice(words, tournament)
    step = [*buttons.next_step(words, tournament), *switch] if call.caller.is_organiser else []
    disputes = [game for game in state.open_games() if game.status is GameStatus.DISPUTED]
    disputes += [game for game in site_notices.awaiting_review(tournament) if game not in disputes]
    rows = buttons.rulings(tournament, disputes[:3]) if call.caller.is_organiser else []
    troubles = [
        words("chat-trouble", chat=chat.title, platform=chat.platform, trouble=chat.trouble)
        for chat in call.club.chats
        if chat.trouble
    ]
    return answers.reply(
        rules.headline(words, tournament),
        *_progress(call, tournament),
        schedule.next_start_or_overrun(words, state, call.now),
        advice,
        *site_notices.status_lines(words, call.club, tournament, call.services.site_client.silent),
        *troubles,
        title=tournament.title,
        buttons=[*rows, step],
    )


def _progress(call: Call, tournament: Tournament) -> Iterator[str]:
    state, words = tournament.state, call.words
    if state.final:
        yield from standings.podium(words, tournament, state.final)
        return
    names = [tournament.name(player) for player in state.active]
    if not state.rounds:
        yield words("entrants", count=len(names), names=few(words, names, 60))
        if state.settings.check_in and (missing := rounds.not_checked_in(state)):
            yield words("not-checked-in", names=few(words, [*map(tournament.name, missing)], 60))
    else:
        latest = state.rounds[-1].games
        done = sum(not game.is_open for game in latest)
        yield words(
            "status-round", round=state.round_number, done=done, games=len(latest), count=len(names)
        )
        yield games.listing(words, tournament, state.open_games())
    away = [
        tournament.name(n) for n in state.active if state.players[n].request(state.round_number + 1)
    ]
    if away:
        yield words("status-away", round=state.round_number + 1, names=few(words, away))
    if state.waiting:
        yield waiting_line(words, tournament, 60)
    resting = (n for n, each in state.players.items() if each.status is Status.PAUSED)
    if paused := [tournament.name(n) for n in resting if n not in non_playing_captains(state)]:
        yield words("status-paused", names=few(words, paused))


async def explain(call: Call, arguments: WhyArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    typed, asked = player_and_round(call, tournament, arguments.player, arguments.round)
    if typed and _ABOUT_OWN_PAIRING.match(typed) and not names.matches(typed, tournament.names):
        typed = None
    typed = named_player.name_in(call, tournament, typed)
    round_ = rounds.round_at(tournament.state, asked)
    if typed is None and call.caller.is_organiser and lookup.entry_in(call, tournament) is None:
        raise MissingArgument("player")
    team = teams.called(tournament, typed)
    player = (team and tournament.state.teams[team].captain) or (
        lookup.player(call, tournament, typed) if typed else lookup.own_entry(call, tournament)
    )
    name = tournament.team_name(team) if team else tournament.name(player)
    job = partial(why.explanation, call.words.language, tournament, round_, player)
    pairing, place = await slow.offload(call, job, long=len(tournament.state.players) > 200)
    return answers.reply(pairing, "\n" + place, title=call.words("why-title", name=name))


COMMANDS = (
    Command(
        "me",
        MeArguments,
        Role.ANYONE,
        me,
        help=HelpEntry(Topic.PLAY, entered, in_players_menu=True),
    ),
    Command(
        "status",
        StatusArguments,
        Role.ANYONE,
        status,
        public=True,
        help=HelpEntry(
            Topic.LOOK_UP, lambda now: now.organiser and running(now), in_organisers_menu=True
        ),
    ),
    Command("why", WhyArguments, Role.ANYONE, explain),
)
