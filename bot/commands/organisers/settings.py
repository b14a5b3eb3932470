"""/new, /settings and /playoff."""

import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, create_model, model_validator

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.paging import shorten
from bot.chat.replies import Reply
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, PageNumber
from bot.commands.common.help_entry import HelpEntry, Topic, has_past, idle, running
from bot.commands.common.values import checked_name
from bot.commands.organisers import new_words, settings_panel
from bot.commands.organisers.publish import keep_short_names
from bot.commands.organisers.rule_arguments import PHRASES, RuleArguments, read_settings
from bot.commands.organisers.team_options import for_teams
from bot.model.club import Phase, Role
from bot.model.settings import text_labels, texts_of
from bot.model.tournament import Label, LabelKind, Tournament
from bot.planning import timetables
from bot.planning.request import PlanRequest
from bot.views import editions, rule_warnings, schedule
from bot.views import rules as rule_views
from bot.views.settings import labelled_value
from bot.work.members import with_members
from bot.work.next_edition import next_edition, next_settings, next_title
from engine import time_control
from engine.decisions import rules
from engine.limits import MAX_PLAYERS
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.lifecycle import TournamentOpened, TournamentRenamed
from engine.tournament.report_settings import REPORT_SETTINGS
from engine.tournament.settings import (
    SETTINGS,
    TEXT_SETTINGS,
    Decider,
    FormatName,
    Settings,
)
from engine.tournament.state import TournamentState


@dataclass
class PlayOffAlreadyOpen(Refusal):
    title: str


@dataclass
class AlreadyOpen(Refusal):
    title: str


class _NewArguments(RuleArguments, frozen=True):
    positional = ("name", "format", "rounds", "time")
    name: str
    # The timetable of the plan that an Open button stands under.
    hours: Annotated[str | None, Hint.HIDDEN] = None
    meals: Annotated[str | None, Hint.HIDDEN] = None
    gap: Annotated[int | None, Hint.HIDDEN] = None
    shape: Annotated[str | None, Hint.HIDDEN] = None

    @model_validator(mode="before")
    @classmethod
    def _needs_no_name_with_from(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {"name": "", **values} if "from" in values else values

    @classmethod
    def continues(cls, key: str, word: str) -> bool:
        if key == "sections" and word.isdecimal():
            return True
        free_text = any(each.name == key for each in TEXT_SETTINGS)
        return key == "from" or new_words.continues("name" if free_text else key, word)

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        return new_words.sort(loose, named)


if TYPE_CHECKING:
    NewArguments = _NewArguments
else:
    # Python does not allow `from` as a name in a class body.
    _FROM = {"from": (Annotated[str | None, Hint.TOURNAMENT], None)}
    NewArguments = create_model("NewArguments", __base__=_NewArguments, **_FROM)


class SettingsArguments(RuleArguments, InTournament, frozen=True):
    phrases = ("name", "format", "tournament", *PHRASES)
    name: str | None = None
    page: PageNumber = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """`time 10+5 rounds 7`, or as after /new, `round robin 10+5`."""
        found, before = cls.labelled_options(loose)
        if not before:
            return found
        words = [word.text for word in loose.words]
        return new_words.settings_in(words) or super().natural(loose, named)


class PlayOffArguments(InTournament, frozen=True):
    positional = ("top",)
    fillers = ("players", "best", "for", "of")
    top: Annotated[int | None, Field(ge=2, le=MAX_PLAYERS)] = None
    games: Annotated[int, Field(ge=1, le=2)] = 1
    time: str | None = None
    decider: Decider = Decider.REPLAY
    third_place: bool = False

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """`top 4 5+3`."""
        time = new_words.time_in([word.text for word in loose.words])
        rest = loose.words[: len(loose.words) - len(time)]
        return {**super().natural(Loose(rest, loose.raw), named), "time": " ".join(time)}


async def open_tournament(
    call: Call, title: str, events: list[Event], *labels: Label
) -> Tournament:
    blank = Tournament.blank(
        await call.services.store.new_tournament_id(), call.club.id, call.venue
    )
    linked, _ = await with_members(call, blank, labels)
    call.subject = call.record(blank, events, [Label(LabelKind.TITLE, 0, title), *linked])
    return call.subject


async def new(call: Call, arguments: NewArguments) -> Reply:
    source = getattr(arguments, "from")
    earlier = await lookup.tournament_or_event(call, source, "from") if source else None
    title = checked_name(arguments.name or next_title(earlier.title if earlier else ""))
    if any(
        each.title == title and (earlier or not each.state.players)
        for each in await call.tournaments(Phase.RUNNING)
    ):
        raise AlreadyOpen(title)
    given = arguments.given()
    base = next_settings(earlier) if earlier else Settings()
    given = for_teams(given, base)
    wanted, texts = read_settings(given, base)
    events = rules.open_tournament(replace(base, **wanted), secrets.randbits(48))
    labels = text_labels(texts)
    if earlier:
        edition = await next_edition(call, earlier, apply_events(TournamentState(), events), labels)
        events, labels = [TournamentOpened(edition.state)], edition.labels
    if hours := arguments.model_dump(include={"hours", "meals", "gap", "shape"}, exclude_none=True):
        events += timetables.on_coming_days(events, PlanRequest(**hours), call.now, call.club.zone)
    tournament = await open_tournament(call, title, events, *labels)
    _add_warnings(call, given, tournament)
    if earlier:
        return _edition_opened(call, tournament, earlier)
    dated = schedule.dated_from_plan(call.words, tournament.state)
    return answers.done(
        call, tournament, call.words("opened", title=title), dated, announced=not dated
    )


def _edition_opened(call: Call, tournament: Tournament, earlier: Tournament) -> Reply:
    keep_short_names(call, tournament, earlier)
    notice = partial(editions.entered, tournament=tournament, earlier=earlier.title)
    call.mail.tell_players(tournament, tournament.state.active, notice)
    return answers.done(call, tournament, *editions.opened(call.words, tournament, earlier.title))


async def change_settings(call: Call, arguments: SettingsArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    if arguments.page:
        return settings_panel.panel(call, tournament, arguments.page)
    return change(call, tournament, arguments.given(), arguments.name)


def change(
    call: Call, tournament: Tournament, given: Mapping[str, str | None], title: str | None = None
) -> Reply:
    """Changes the settings that are given by name, and the title. With neither, it shows them."""
    if not given and not title:
        return settings_panel.panel(call, tournament)
    settings, old_texts = tournament.state.settings, texts_of(tournament)
    given = for_teams(given, settings)
    wanted, texts = read_settings(given, settings)
    texts = {name: text for name, text in texts.items() if text != old_texts.get(name)}
    only_renames = title and not texts and replace(settings, **wanted) == settings
    events = [] if only_renames else rules.change_settings(tournament.state, wanted, list(texts))
    labels = text_labels(texts)
    if title:
        events.append(TournamentRenamed())
        labels.append(Label(LabelKind.TITLE, 0, checked_name(title)))
    after = call.record(tournament, events, labels)
    _add_warnings(call, given, after)
    from_panel = call.update.pressed and call.command == "set"
    return answers.done(
        call,
        after,
        call.words("settings-changed", title=after.title),
        *rule_views.announced(call.words, after),
        *rule_views.back_to_default(call.words, tournament, after),
        # The rules leave out what only a rating report uses.
        *(
            labelled_value(call.words, after, each)
            for each in REPORT_SETTINGS
            if each.name in texts
        ),
        buttons=[[settings_panel.turn(call.words, after, "settings")] if from_panel else []],
    )


def _add_warnings(call: Call, given: Collection[str], tournament: Tournament) -> None:
    settings = tournament.state.settings
    idle = [name for name in given if not SETTINGS[name].applies(settings)]
    if "rounds" in idle and tournament.rules.round_robin:
        idle.remove("rounds")
        call.notes += rule_warnings.other_round_count(call.words, tournament, settings.rounds)
    call.no_effect(*idle, because="format")
    if {"tiebreaks", "format", "system"} & set(given):
        call.notes += rule_warnings.idle_tiebreaks(call.words, tournament)


async def play_off(call: Call, arguments: PlayOffArguments) -> Reply:
    finished = call.club.in_phase(Phase.FINISHED)
    latest = call.club.parents.get(finished[-1], finished[-1]) if finished else None
    source = await lookup.tournament(
        call, arguments.tournament or (command_line.ref(latest) if latest else None)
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
    if len(field) < 4:
        call.unused("third_place")
    title = call.club.words("play-off-title", title=shorten(source.title, 48))
    for other in await call.tournaments(Phase.RUNNING):
        # Pairing round 1 fills in the number of rounds.
        opened_as = (
            other.title,
            other.state.given_order,
            replace(other.state.settings, rounds=None),
        )
        if opened_as == (title, field, settings):
            raise PlayOffAlreadyOpen(title)
    events = rules.open_play_off(source.state, field, settings, secrets.randbits(48))
    labels = [source.labels.players[player] for player in field]
    labels += filter(None, (source.labels.get(LabelKind.SITE_ACCOUNT, each) for each in field))
    tournament = await open_tournament(call, title, events, *labels)
    return answers.done(
        call, tournament, call.words("play-off-opened", title=title, count=len(field))
    )


COMMANDS = (
    Command("new", NewArguments, Role.ORGANISER, new, help=HelpEntry(Topic.PREPARE, idle)),
    Command(
        "settings",
        SettingsArguments,
        Role.ORGANISER,
        change_settings,
        help=HelpEntry(Topic.PREPARE, running, in_organisers_menu=True),
    ),
    Command(
        "playoff",
        PlayOffArguments,
        Role.ORGANISER,
        play_off,
        help=HelpEntry(Topic.PREPARE, relevant=has_past),
    ),
)
