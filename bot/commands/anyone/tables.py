"""/pairings and /standings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Self

from pydantic import Field

from bot.chat import command_line
from bot.chat.command_line import Loose, Word
from bot.chat.replies import Button, Message, Reply
from bot.commands.anyone import category_tables
from bot.commands.common import answers, lookup, named_player, relative_rounds
from bot.commands.common.call import Call
from bot.commands.common.declaration import (
    Command,
    Hint,
    InTournament,
    PageNumber,
    RoundNumber,
    choice_form,
)
from bot.commands.common.help_entry import HelpEntry, Topic, has_past, running, under_way
from bot.commands.common.people import player_and_round
from bot.documents.sheets import render
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.text.phrases.asides import SHOW
from bot.text.phrases.prizes import split_category
from bot.views import game_times, games, posts, ranked, team_tables
from bot.views.rating_band import Band, take_band
from bot.work import slow
from engine.decisions import results, rounds
from engine.decisions.teams import team_format
from engine.immutable import changed
from engine.limits import MAX_PLAYERS, MAX_RATING, MIN_RATING

BandEdge = Annotated[int | None, Field(ge=MIN_RATING, le=MAX_RATING + 1)]
_VIEW_FLAGS = ("picture", "crosstable", "boards")
_TOP = re.compile(r"(?i)\btop ?([0-9]{1,4})\b")


class RoundArguments(InTournament, frozen=True):
    positional = ("round",)
    fillers = (*SHOW, "after", "for", "of", "latest", "all", "full", "this", "round")
    round: RoundNumber = None
    relative: relative_rounds.RelativeRound = None
    page: PageNumber = None

    @classmethod
    def relative_round(cls, loose: Loose) -> dict[str, str]:
        words = cls.without_fillers([*loose.words])
        text = " ".join(word.text for word in words)
        if "round" in loose.text:
            # The word is a filler, but it tells `Last round` from a name.
            text += " round"
        return {} if any(word.quoted for word in words) else relative_rounds.read(text)

    def round_meant(self, call: Call, tournament: Tournament) -> Self:
        """Returns the arguments with the round as a number, which the reply's buttons keep."""
        if not self.relative:
            return self
        number = self.round or relative_rounds.number(tournament.state, self.relative)
        if not tournament.parent:
            call.values = {**call.values, "relative": None, "round": number}
        return self.model_copy(update={"round": number})


class PairingsArguments(RoundArguments, frozen=True):
    player: Annotated[str | None, Hint.HIDDEN] = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        if whole := cls.relative_round(loose):
            return whole
        name, end = Loose(loose.words[:-2], ""), Loose(loose.words[-2:], "")
        if (player := cls.player_for_number(name)) and (found := relative_rounds.read(end.text)):
            return player | found
        return RoundArguments.player_for_number(loose) or RoundArguments.natural(loose, named)


class StandingsArguments(RoundArguments, frozen=True):
    phrases = ("only",)
    under: BandEdge = None
    over: BandEdge = None
    only: str | None = None
    best: Annotated[int | None, Field(ge=1, le=50)] = None
    top: Annotated[int | None, Field(ge=1, le=MAX_PLAYERS), Hint.HIDDEN] = None
    picture: bool = False
    crosstable: bool = False
    # A team event's board prizes.
    boards: Annotated[bool, Hint.HIDDEN] = False
    # Set on the button that everybody shares, so that its presses do not fill a group.
    glance: Annotated[bool, Hint.HIDDEN] = False

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """`/standings 3 U1600 picture`, in any order."""
        found, text = take_band(loose.text)
        if top := _TOP.search(text):
            found["top"], text = top[1], _TOP.sub("", text, 1)
        group, text = split_category(text)
        found |= {"only": group} if group else {}
        rest = []
        for word in text.split():
            if choice_form(word) in _VIEW_FLAGS:
                found[choice_form(word)] = "yes"
            else:
                rest.append(Word(word))
        loose = Loose(tuple(rest), text)
        return found | (cls.relative_round(loose) or super().natural(loose, named) if rest else {})


def paged(call: Call, messages: Sequence[Message], page: int | None) -> Reply:
    """Returns one page with buttons to the others, or every page in a terminal."""
    if call.at_terminal or len(messages) == 1:
        return Reply(tuple(messages))
    number = min(page or 1, len(messages))
    turns = tuple(
        answers.again(call, label.format(f"{to}/{len(messages)}"), page=to)
        for label, to in (("‹ {}", number - 1), ("{} ›", number + 1))
        if 1 <= to <= len(messages)
    )
    shown = messages[number - 1]
    return Reply(
        (replace(shown, buttons=(*shown.buttons, turns)),),
        replaces=page is not None and call.update.pressed,
    )


async def pairings(call: Call, arguments: PairingsArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    arguments = arguments.round_meant(call, tournament)
    if arguments.player:
        return _games_of_player(call, tournament, arguments)
    state, number = tournament.state, arguments.round or 1
    is_coming = tournament.rules.by_teams and number > state.round_number and not state.final
    if is_coming and (fixtures := team_tables.fixtures(call.words, tournament, number)):
        return paged(call, fixtures, arguments.page)
    round_ = rounds.round_at(state, arguments.round)
    # Only an answer that the caller alone reads can be in their own time zone.
    reader = call.caller.person.id if call.update.chat.private else None
    zone = game_times.zone_of(call.club, reader)
    return paged(
        call, posts.round_messages(call.words, tournament, round_, zone=zone), arguments.page
    )


def _games_of_player(call: Call, tournament: Tournament, arguments: PairingsArguments) -> Reply:
    typed, asked = player_and_round(call, tournament, arguments.player, arguments.round)
    player = named_player.in_place_of_number(call, tournament, typed)
    own = results.own_games(
        tournament.state, player, rounds.round_at(tournament.state, asked).number
    )
    lines = (games.described(call.words, tournament, game) for game in own)
    return answers.reply("\n".join(lines), title=tournament.title)


async def show_standings(call: Call, arguments: StandingsArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    arguments = arguments.round_meant(call, tournament)
    band = Band.of(arguments.under, arguments.over)
    category = category_tables.category_named(arguments.only) if arguments.only else None
    if any(getattr(arguments, flag) for flag in _VIEW_FLAGS) or (category and category.school):
        call.unused("top")
    if category and category.school:
        return await _school_table(call, tournament, arguments)
    call.unused("best")
    if category:
        band = await category_tables.narrowed(call, tournament, band, category)
    if arguments.boards or (arguments.crosstable and tournament.rules.by_teams):
        return await _team_table(call, tournament, arguments)
    if arguments.picture or arguments.crosstable:
        return await _pictures(call, tournament, arguments, band)
    words = call.words
    if arguments.glance and not call.update.chat.whispers:
        glance = partial(
            ranked.standings_toast, words, arguments.round, lookup.entry_in(call, tournament)
        )
        toast = await slow.ranked_view(call, tournament, glance)
        return replace(answers.reply(toast), private=True, toast=toast)
    messages = await slow.ranked_view(
        call, tournament, partial(ranked.pages, words, arguments.round, band, top=arguments.top)
    )
    if tournament.state.entrants and (views := _other_views(call, tournament, band, "text")):
        messages = [changed(page, buttons=(views,)) for page in messages]
    return paged(call, messages, arguments.page)


async def _team_table(call: Call, tournament: Tournament, arguments: StandingsArguments) -> Reply:
    team_format(tournament.state)
    call.unused("under", "over")
    if arguments.picture:
        return await _pictures(call, tournament, arguments, None)
    view = team_tables.board_prizes if arguments.boards else team_tables.crosstable
    messages = await slow.ranked_view(call, tournament, partial(view, call.words, arguments.round))
    row = (
        ()
        if call.at_terminal
        else (answers.again(call, call.words("button-picture"), picture=True, page=None),)
    )
    return paged(
        call, [replace(page, buttons=(row,) if row else ()) for page in messages], arguments.page
    )


async def _school_table(call: Call, tournament: Tournament, arguments: StandingsArguments) -> Reply:
    call.unused("under", "over", "crosstable")
    wanted = call, tournament, arguments.round, arguments.best
    if arguments.picture:
        return await category_tables.school_pictures(*wanted)
    return paged(call, await category_tables.school_messages(*wanted), arguments.page)


async def _pictures(
    call: Call, tournament: Tournament, arguments: StandingsArguments, band: Band | None
) -> Reply:
    kind = "standings"
    if arguments.crosstable or arguments.boards:
        kind = "boards" if arguments.boards else "crosstable"
    elif not band and tournament.rules.has_bracket(tournament.state):
        kind = "bracket"
    job = partial(
        render, tournament, call.club, kind, picture=True, round=arguments.round, band=band
    )
    rendered = await slow.offload(call, job, long=True)
    return answers.reply(
        *map(call.words.statement, rendered.notes),
        title=tournament.title,
        buttons=[
            _other_views(
                call, tournament, band, "crosstable" if arguments.crosstable else "picture"
            )
        ],
        files=rendered.files,
    )


def _other_views(
    call: Call, tournament: Tournament, band: Band | None, shown: str
) -> tuple[Button, ...]:
    views = {"text": "button-as-text", "picture": "button-picture"}
    if tournament.state.rounds and not band:
        views["crosstable"] = "button-crosstable"
    if tournament.state.rounds and tournament.rules.by_teams:
        views["boards"] = "button-board-prizes"
    others = tuple(
        answers.again(
            call,
            call.words(label),
            page=None,
            top=None,
            **{flag: flag == view or None for flag in _VIEW_FLAGS},
        )
        for view, label in views.items()
        if view != shown and not call.at_terminal
    )
    return others if call.update.chat.whispers else tuple(map(command_line.answering, others))


COMMANDS = (
    Command(
        "pairings",
        PairingsArguments,
        Role.ANYONE,
        pairings,
        public=True,
        help=HelpEntry(Topic.LOOK_UP, under_way, in_players_menu=True),
    ),
    Command(
        "standings",
        StandingsArguments,
        Role.ANYONE,
        show_standings,
        public=True,
        help=HelpEntry(
            Topic.LOOK_UP,
            lambda now: running(now) or has_past(now),
            in_players_menu=True,
            in_organisers_menu=True,
        ),
    ),
)
