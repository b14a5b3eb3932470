"""/me, /status and /why: where things stand, and how they came to."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot import lines
from bot.call import Call
from bot.club import Phase, Role
from bot.commands.declaration import Command, InTournament, MissingArgument, PlayerName, RoundNumber
from bot.commands.people import player_and_round
from bot.commands.values import Language
from bot.competition import Competition
from bot.replies import AnyButton, Reply, StartButton, Style
from bot.views import buttons, games, ranked, rules, schedule, site_notices, standings, why
from bot.views.advice import format_advice
from bot.views.statements import few
from bot.wording import words_for
from engine.tournament import rounds
from engine.tournament.games import GameStatus
from engine.tournament.state import Status


class MeArguments(InTournament, frozen=True):
    messages: bool | None = None
    language: Language = None


class WhyArguments(InTournament, frozen=True):
    positional = ("player",)
    player: PlayerName = None
    round: RoundNumber = None


async def me(call: Call, arguments: MeArguments) -> Reply:
    call.require_identity()
    if arguments.messages is not None or arguments.language:
        return _set_preferences(call, arguments)
    words = call.words
    entered = [each for each in await call.competitions(Phase.RUNNING) if call.entry_in(each)]
    only = entered[0] if len(entered) == 1 and not arguments.tournament else None
    competition = only or await call.competition(arguments.tournament)
    player, state = call.own_entry(competition), competition.state
    button = buttons.maker(words, competition)
    waiting = [game for game in state.open_games(player) if game.status is not GameStatus.DISPUTED]
    rows = [buttons.claims_for(words, competition, waiting[-1])] if waiting else []
    if state.players[player].status is not Status.ACTIVE and not state.final:
        rows.append([button("return", "return", Style.PRIMARY)])
    switch = "messages-off" if call.account.direct else "messages-on"
    # In a group with no private answers, the reasons take the card's place.
    whispers = call.update.chat.whispers
    why_button = button("why", "why") if whispers else lines.answering(button("why", "why"))
    extras: list[AnyButton] = [why_button] if state.rounds else []
    if not whispers and not call.account.direct:
        extras.append(StartButton(words("button-messages-on"), call.club.key))
    elif not call.at_terminal:
        extras.append(button(switch, "me", messages=not call.account.direct))
    # Online, each game has a link of its own.
    listed = waiting if state.settings.online else waiting[-1:]
    now = "\n".join(games.own_game(words, competition, game, player) for game in listed)
    card = await call.view(competition, partial(ranked.card, words, player))
    account = site_notices.account_line(words, call.club, competition, player)
    return call.reply(*card, account, now, title=competition.name(player), buttons=[*rows, extras])


def _set_preferences(call: Call, arguments: MeArguments) -> Reply:
    direct = call.account.direct if arguments.messages is None else arguments.messages
    person = replace(call.person, language=arguments.language or call.person.language)
    call.save_caller(person, replace(call.account, direct=direct))
    words = words_for(arguments.language) if arguments.language else call.words
    told = [words("language-set")] if arguments.language else []
    if arguments.messages is not None:
        told.append(words("messages-set", on=direct))
    # A Telegram bot may write only to those who have written to it.
    needs_opening = arguments.messages and not call.update.chat.whispers
    opening = [StartButton(words("button-open-chat"), call.club.key)] if needs_opening else []
    reply = call.reply(*told, buttons=[opening])
    return reply if opening else replace(reply, private=True)


async def status(call: Call, arguments: InTournament) -> Reply:
    competition = await call.competition(arguments.tournament)
    state, words = competition.state, call.words
    advice, switch = format_advice(words, competition)
    step = [*buttons.next_step(words, competition), *switch] if call.is_organiser else []
    disputes = [game for game in state.open_games() if game.status is GameStatus.DISPUTED]
    disputes += [game for game in site_notices.awaiting_review(competition) if game not in disputes]
    rows = buttons.rulings(competition, disputes[:3]) if call.is_organiser else []
    troubles = [
        words("chat-trouble", chat=chat.title, platform=chat.platform, trouble=chat.trouble)
        for chat in call.club.chats
        if chat.trouble
    ]
    return call.reply(
        rules.headline(words, competition),
        *_progress(call, competition),
        schedule.outlook(words, state, call.now),
        advice,
        *site_notices.status_lines(words, call.club, competition, call.services.desk.silent),
        *troubles,
        title=competition.title,
        buttons=[*rows, step],
    )


def _progress(call: Call, competition: Competition) -> Iterator[str]:
    state, words = competition.state, call.words
    if state.final:
        yield from standings.podium(words, competition, state.final)
        return
    names = [competition.name(player) for player in state.active]
    if not state.rounds:
        yield words("entrants", count=len(names), names=few(words, names, 60))
        if state.settings.check_in and (missing := rounds.not_checked_in(state)):
            yield words("not-checked-in", names=few(words, [*map(competition.name, missing)], 60))
    else:
        latest = state.rounds[-1].games
        done = sum(not game.is_open for game in latest)
        yield words(
            "status-round", round=state.round_number, done=done, games=len(latest), count=len(names)
        )
        yield games.listing(words, competition, state.open_games())
    away = [
        competition.name(n)
        for n in state.active
        if state.players[n].request(state.round_number + 1)
    ]
    if away:
        yield words("status-away", round=state.round_number + 1, names=few(words, away))
    if paused := [
        competition.name(n) for n, each in state.players.items() if each.status is Status.PAUSED
    ]:
        yield words("status-paused", names=few(words, paused))


async def explain(call: Call, arguments: WhyArguments) -> Reply:
    competition = await call.competition(arguments.tournament)
    typed, asked = player_and_round(call, competition, arguments.player, arguments.round)
    round_ = rounds.round_at(competition.state, asked)
    if typed is None and call.is_organiser and call.entry_in(competition) is None:
        raise MissingArgument("player")
    player = call.player(competition, typed) if typed else call.own_entry(competition)
    job = partial(why.explanation, call.words.language, competition, round_, player)
    pairing, place = await call.offload(job, long=len(competition.state.players) > 200)
    return call.reply(
        pairing, "\n" + place, title=call.words("why-title", name=competition.name(player))
    )


COMMANDS = (
    Command("me", MeArguments, Role.ANYONE, me),
    Command("status", InTournament, Role.ANYONE, status, public=True),
    Command("why", WhyArguments, Role.ANYONE, explain),
)
