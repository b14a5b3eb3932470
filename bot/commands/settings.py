"""/new, /settings and /playoff."""

import secrets
from collections.abc import Iterator, Mapping
from dataclasses import astuple, dataclass, replace
from typing import Annotated

from pydantic import Field

from bot import lines, markup
from bot.call import Call
from bot.club import Phase, Role
from bot.commands import new_words
from bot.commands.declaration import (
    Command,
    Hint,
    InTournament,
)
from bot.commands.rule_arguments import RuleArguments
from bot.commands.values import checked_name
from bot.competition import Competition, Label, LabelKind
from bot.lines import Loose
from bot.paging import shorten
from bot.planning import PlanRequest
from bot.replies import Reply
from bot.scheduler import timetables
from bot.views import rules as rule_views
from bot.views import schedule
from bot.views.advice import format_advice
from bot.wording import Words
from engine import time_control
from engine.limits import MAX_PLAYERS
from engine.statements import Refusal
from engine.tournament import rules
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


async def open_competition(
    call: Call, title: str, events: list[Event], *labels: Label
) -> Competition:
    blank = Competition.blank(
        await call.services.store.new_competition_id(), call.club.id, call.venue
    )
    call.subject = call.record(blank, events, [Label(LabelKind.TITLE, 0, title), *labels])
    return call.subject


async def new(call: Call, arguments: NewArguments) -> Reply:
    title = checked_name(arguments.name)
    if any(
        each.title == title and not each.state.players
        for each in await call.competitions(Phase.RUNNING)
    ):
        raise AlreadyOpen(title)
    settings = Settings(**arguments.wanted(Settings()))
    call.services.desk.require_playable(settings)
    events = rules.open_tournament(settings, secrets.randbits(48))
    if hours := arguments.model_dump(include={"hours", "meals", "gap", "shape"}, exclude_none=True):
        events += timetables.on_coming_days(events, PlanRequest(**hours), call.now, call.club.zone)
    competition = await open_competition(call, title, events)
    dated = schedule.dated_from_plan(call.words, competition.state)
    return call.done(competition, call.words("opened", title=title), dated, announced=not dated)


async def change_settings(call: Call, arguments: SettingsArguments) -> Reply:
    competition = await call.competition(arguments.tournament)
    wanted = arguments.wanted(competition.state.settings)
    if not wanted and not arguments.name:
        listing = "\n".join(_listing(call.words, competition))
        advice, buttons = format_advice(call.words, competition)
        return call.reply(
            listing, call.words("settings-hint"), advice, title=competition.title, buttons=[buttons]
        )
    call.services.desk.require_playable(replace(competition.state.settings, **wanted))
    settings = competition.state.settings
    only_renames = arguments.name and replace(settings, **wanted) == settings
    events = [] if only_renames else rules.change_settings(competition.state, wanted)
    labels = []
    if arguments.name:
        events.append(TournamentRenamed())
        labels.append(Label(LabelKind.TITLE, 0, checked_name(arguments.name)))
    after = call.record(competition, events, labels)
    return call.done(
        after,
        call.words("settings-changed", title=after.title),
        *rule_views.announced(call.words, after),
    )


def _listing(words: Words, competition: Competition) -> Iterator[str]:
    """The settings that bear on this format, as they would be typed."""
    settings, format_ = competition.state.settings, competition.rules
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
    if format_.tiebreaks(competition.state):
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
    yield rule_views.headline(words, competition)
    yield rule_views.tiebreak_line(words, competition)
    for name, value in shown.items():
        if value is not None:
            yield markup.code(lines.write("", {name: value}).strip())


async def play_off(call: Call, arguments: PlayOffArguments) -> Reply:
    finished = call.club.in_phase(Phase.FINISHED)
    source = await call.competition(
        arguments.tournament or (lines.ref(finished[-1]) if finished else None)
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
    call.services.desk.require_playable(settings)
    title = call.club.words("play-off-title", title=shorten(source.title, 48))
    events = rules.open_play_off(source.state, field, settings, secrets.randbits(48))
    labels = [source.labels.players[player] for player in field]
    labels += filter(None, (source.labels.get(LabelKind.SITE_ACCOUNT, each) for each in field))
    competition = await open_competition(call, title, events, *labels)
    return call.done(competition, call.words("play-off-opened", title=title, count=len(field)))


COMMANDS = (
    Command("new", NewArguments, Role.ORGANISER, new),
    Command("settings", SettingsArguments, Role.ORGANISER, change_settings),
    Command("playoff", PlayOffArguments, Role.ORGANISER, play_off),
)
