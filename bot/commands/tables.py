"""/pairings and /standings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field

from bot import lines
from bot.call import Call
from bot.club import Role
from bot.commands.declaration import (
    Command,
    Hint,
    InTournament,
    PageNumber,
    RoundNumber,
    choice_form,
)
from bot.competition import Competition
from bot.lines import Loose, Word
from bot.replies import Button, Message, Reply
from bot.sheets import render
from bot.sheets.band import Band, take_band
from bot.views import posts, ranked
from engine.limits import MAX_RATING, MIN_RATING
from engine.tournament import rounds

BandEdge = Annotated[int | None, Field(ge=MIN_RATING, le=MAX_RATING + 1)]
_VIEW_FLAGS = ("picture", "crosstable")


class RoundArguments(InTournament, frozen=True):
    positional = ("round",)
    round: RoundNumber = None
    page: PageNumber = None


class StandingsArguments(RoundArguments, frozen=True):
    under: BandEdge = None
    over: BandEdge = None
    picture: bool = False
    crosstable: bool = False
    # Set on the button that everybody shares, so that its presses do not fill a group.
    glance: Annotated[bool, Hint.HIDDEN] = False

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """`/standings 3 U1600 picture`, in any order."""
        found, text = take_band(loose.text)
        rest = []
        for word in text.split():
            if choice_form(word) in _VIEW_FLAGS:
                found[choice_form(word)] = "yes"
            else:
                rest.append(Word(word))
        return found | (super().natural(Loose(tuple(rest), text), named) if rest else {})


def paged(call: Call, messages: Sequence[Message], page: int | None) -> Reply:
    """One page with buttons to the others; in a terminal, all of them."""
    if call.at_terminal or len(messages) == 1:
        return Reply(tuple(messages))
    number = min(page or 1, len(messages))
    turns = tuple(
        call.again(label.format(f"{to}/{len(messages)}"), page=to)
        for label, to in (("‹ {}", number - 1), ("{} ›", number + 1))
        if 1 <= to <= len(messages)
    )
    shown = messages[number - 1]
    return Reply(
        (replace(shown, buttons=(*shown.buttons, turns)),),
        replaces=page is not None and call.update.pressed,
    )


async def pairings(call: Call, arguments: RoundArguments) -> Reply:
    competition = await call.competition(arguments.tournament)
    round_ = rounds.round_at(competition.state, arguments.round)
    return paged(call, posts.round_messages(call.words, competition, round_), arguments.page)


async def show_standings(call: Call, arguments: StandingsArguments) -> Reply:
    competition = await call.competition(arguments.tournament)
    band = Band.of(arguments.under, arguments.over)
    if arguments.picture or arguments.crosstable:
        return await _pictures(call, competition, arguments, band)
    words = call.words
    if arguments.glance and not call.update.chat.whispers:
        glance = partial(ranked.glance, words, arguments.round, call.entry_in(competition))
        toast = await call.view(competition, glance)
        return replace(call.reply(toast), private=True, toast=toast)
    messages = await call.view(competition, partial(ranked.pages, words, arguments.round, band))
    if competition.state.entrants and (views := _other_views(call, competition, band, "text")):
        messages = [replace(page, buttons=(views,)) for page in messages]
    return paged(call, messages, arguments.page)


async def _pictures(
    call: Call, competition: Competition, arguments: StandingsArguments, band: Band | None
) -> Reply:
    kind = "standings"
    if arguments.crosstable:
        kind = "crosstable"
    elif not band and competition.rules.bracket(competition.state):
        kind = "bracket"
    job = partial(
        render, competition, call.club, kind, picture=True, round=arguments.round, band=band
    )
    rendered = await call.offload(job, long=True)
    return call.reply(
        *map(call.words.statement, rendered.notes),
        title=competition.title,
        buttons=[
            _other_views(
                call, competition, band, "crosstable" if arguments.crosstable else "picture"
            )
        ],
        files=rendered.files,
    )


def _other_views(
    call: Call, competition: Competition, band: Band | None, shown: str
) -> tuple[Button, ...]:
    views = {"text": "button-as-text", "picture": "button-picture"}
    if competition.state.rounds and not band:
        views["crosstable"] = "button-crosstable"
    others = tuple(
        call.again(
            call.words(label), page=None, **{flag: flag == view or None for flag in _VIEW_FLAGS}
        )
        for view, label in views.items()
        if view != shown and not call.at_terminal
    )
    return others if call.update.chat.whispers else tuple(map(lines.answering, others))


COMMANDS = (
    Command("pairings", RoundArguments, Role.ANYONE, pairings, public=True),
    Command("standings", StandingsArguments, Role.ANYONE, show_standings, public=True),
)
