"""/new, /settings and /playoff."""

import secrets
from collections.abc import Iterator, Mapping
from dataclasses import astuple, dataclass, replace
from typing import Annotated

from pydantic import Field

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.paging import shorten
from bot.chat.replies import Reply
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament
from bot.commands.common.values import checked_name
from bot.commands.organisers import new_words
from bot.commands.organisers.rule_arguments import RuleArguments
from bot.model.club import Phase, Role
from bot.model.tournament import Label, LabelKind, Tournament
from bot.planning import PlanRequest, timetables
from bot.text import markup
from bot.text.wording import Words
from bot.views import rules as rule_views
from bot.views import schedule
from bot.views.advice import format_advice
from engine import time_control
from engine.decisions import rules
from engine.limits import MAX_PLAYERS
from engine.statements import Refusal
from engine.tournament.events.base import Event
from engine.tournament.events.lifecycle import TournamentRenamed
from engine.tournament.settings import (
    Decider,
    FormatName,
    Settings,
)


@dataclass
class AlreadyOpen(Refusal):
    title: str


class NewArguments(RuleArguments, frozen=True):
    positional = ("name", "format", "rounds", "time")
    name: str
    # The timetable of the plan that an Open button stands under.
    hours: Annotated[str | None, Hint.HIDDEN] = None
    meals: Annotated[str | None, Hint.HIDDEN] = None
    gap: Annotated[int | None, Hint.HIDDEN] = None
    shape: Annotated[str | None, Hint.HIDDEN] = None

    @classmethod
    def continues(cls, key: str, word: str) -> bool:
        return new_words.continues(key, word)

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        return new_words.sort(loose, named)


class SettingsArguments(RuleArguments, InTournament, frozen=True):
    phrases = ("name", "format", "time", "tiebreaks", "points", "shares", "tournament")
    name: str | None = None


class PlayOffArguments(InTournament, frozen=True):
    positional = ("top",)
    top: Annotated[int | None, Field(ge=2, le=MAX_PLAYERS)] = None
    games: Annotated[int, Field(ge=1, le=2)] = 1
    time: str | None = None
    decider: Decider = Decider.REPLAY
    third_place: bool = False


async def open_tournament(
    call: Call, title: str, events: list[Event], *labels: Label
) -> Tournament:
    blank = Tournament.blank(
        await call.services.store.new_tournament_id(), call.club.id, call.venue
    )
    call.subject = call.record(blank, events, [Label(LabelKind.TITLE, 0, title), *labels])
    return call.subject


async def new(call: Call, arguments: NewArguments) -> Reply:
    title = checked_name(arguments.name)
    if any(
        each.title == title and not each.state.players
        for each in await call.tournaments(Phase.RUNNING)
    ):
        raise AlreadyOpen(title)
    settings = Settings(**arguments.wanted(Settings()))
    events = rules.open_tournament(settings, secrets.randbits(48))
    if hours := arguments.model_dump(include={"hours", "meals", "gap", "shape"}, exclude_none=True):
        events += timetables.on_coming_days(events, PlanRequest(**hours), call.now, call.club.zone)
    tournament = await open_tournament(call, title, events)
    dated = schedule.dated_from_plan(call.words, tournament.state)
    return answers.done(
        call, tournament, call.words("opened", title=title), dated, announced=not dated
    )


async def change_settings(call: Call, arguments: SettingsArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    wanted = arguments.wanted(tournament.state.settings)
    if not wanted and not arguments.name:
        listing = "\n".join(_listing(call.words, tournament))
        advice, buttons = format_advice(call.words, tournament)
        return answers.reply(
            listing, call.words("settings-hint"), advice, title=tournament.title, buttons=[buttons]
        )
    settings = tournament.state.settings
    only_renames = arguments.name and replace(settings, **wanted) == settings
    events = [] if only_renames else rules.change_settings(tournament.state, wanted)
    labels = []
    if arguments.name:
        events.append(TournamentRenamed())
        labels.append(Label(LabelKind.TITLE, 0, checked_name(arguments.name)))
    after = call.record(tournament, events, labels)
    return answers.done(
        call,
        after,
        call.words("settings-changed", title=after.title),
        *rule_views.announced(call.words, after),
    )


def _listing(words: Words, tournament: Tournament) -> Iterator[str]:
    """The settings that bear on this format, as they would be typed."""
    settings, format_ = tournament.state.settings, tournament.rules
    scoring, order = settings.scoring, settings.tiebreaks
    shown: dict[str, object] = {
        "format": settings.format,
        "time": settings.time or "none",
        "games": settings.games,
        "points": "-".join(str(float(p)).removesuffix(".0") for p in astuple(scoring)[:3]),
        "online": settings.online,
        "ratings": "lichess" if settings.site_ratings else "entered",
        "check_in": settings.check_in,
        "late_entry": "open" if settings.late_entry else "closed",
    }
    if format_.tiebreaks(tournament.state):
        shown["tiebreaks"] = order if isinstance(order, str) else ",".join(order)
    if settings.format in (FormatName.SWISS, FormatName.BUGHOUSE):
        shown |= {
            "system": settings.system,
            "strict": settings.strict,
            "acceleration": "baku" if settings.accelerated else "none",
            "byes": settings.half_point_byes,
            "bye_points": scoring.pairing_bye,
            "catch_up": settings.catch_up,
        }
    own: dict[FormatName, dict[str, object]] = {
        FormatName.KNOCKOUT: {"decider": settings.decider, "third_place": settings.third_place},
        FormatName.BUGHOUSE: {"partners": settings.partners},
        FormatName.KEIZER: {
            "top_value": settings.top_value,
            "shares": ",".join(map(str, astuple(settings.shares))),
            "rematch_after": settings.rematch_after,
        },
    }
    shown |= own.get(settings.format, {})
    yield rule_views.headline(words, tournament)
    yield rule_views.tiebreak_line(words, tournament)
    for name, value in shown.items():
        if value is not None:
            yield markup.code(command_line.write("", {name: value}).strip())


async def play_off(call: Call, arguments: PlayOffArguments) -> Reply:
    finished = call.club.in_phase(Phase.FINISHED)
    source = await lookup.tournament(
        call, arguments.tournament or (command_line.ref(finished[-1]) if finished else None)
    )
    field = rules.play_off_field(source.state, arguments.top)
    settings = Settings(
        FormatName.KNOCKOUT,
        time=str(time_control.parse(arguments.time))
        if arguments.time
        else source.state.settings.time,
        games=arguments.games,
        decider=arguments.decider,
        third_place=arguments.third_place,
        late_entry=False,
        online=source.state.settings.online,
    )
    title = call.club.words("play-off-title", title=shorten(source.title, 48))
    events = rules.open_play_off(source.state, field, settings, secrets.randbits(48))
    labels = [source.labels.players[player] for player in field]
    labels += filter(None, (source.labels.get(LabelKind.SITE_ACCOUNT, each) for each in field))
    tournament = await open_tournament(call, title, events, *labels)
    return answers.done(
        call, tournament, call.words("play-off-opened", title=title, count=len(field))
    )


COMMANDS = (
    Command("new", NewArguments, Role.ORGANISER, new),
    Command("settings", SettingsArguments, Role.ORGANISER, change_settings),
    Command("playoff", PlayOffArguments, Role.ORGANISER, play_off),
)
