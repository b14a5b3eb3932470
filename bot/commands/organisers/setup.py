"""/setup: from nothing to an open tournament, by taps and three typed answers.

Nothing is stored until the last tap. Each button and prompt carries the answers so far.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import Button, Reply, Select, Style, TextField
from bot.commands.common import answers, places
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, Command, Hint, RoundNumber
from bot.commands.common.first_round import read_start
from bot.commands.common.help_entry import HelpEntry, Topic, idle
from bot.commands.common.values import Language, checked_name
from bot.commands.organisers.settings import AlreadyOpen, open_tournament
from bot.commands.organisers.setup_kinds import PRESETS, Kind, opening, round_length
from bot.model.club import Phase, Role
from bot.storage import clubs
from bot.text.folding import fold
from bot.text.wording import DEFAULT_LANGUAGE, LANGUAGES, words_for
from bot.views import buttons
from engine import time_control
from engine.statements import Refusal

_TYPED = ("name", "city", "start")
_UNSET_ZONE = "UTC"


class SetupArguments(Arguments, frozen=True):
    positional = ("kind",)
    phrases = _TYPED
    kind: Annotated[Kind | None, Hint.TYPED_ONLY] = None
    name: Annotated[str | None, Hint.HIDDEN] = None
    city: Annotated[str | None, Hint.HIDDEN] = None
    start: Annotated[str | None, Hint.HIDDEN] = None
    time: Annotated[str | None, Hint.HIDDEN] = None
    rounds: Annotated[RoundNumber, Hint.HIDDEN] = None
    language: Annotated[Language, Hint.HIDDEN] = None
    do: Annotated[Literal["language", "open"] | None, Hint.HIDDEN] = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """Finds the kind in `club night` or `weekly championship`."""
        words = set(fold(loose.text).replace("-", " ").replace("championship", "weekly").split())
        kinds = [kind for kind in Kind if kind in words]
        is_clear = len(kinds) == 1 and words <= {*Kind, "a", "one", "club", "event"}
        return {"kind": kinds[0] if is_clear else loose.text}


async def setup(call: Call, arguments: SetupArguments) -> Reply:
    words, kind = call.words, arguments.kind
    known_zone = call.club.timezone if call.club.timezone != _UNSET_ZONE else None
    if kind is None:
        rows = [[_step(call, words(f"button-setup-{k}"), kind=k, city=known_zone)] for k in Kind]
        about = "\n".join(words(f"setup-about-{each}") for each in Kind)
        return answers.reply(words("setup-which-kind"), about, buttons=rows)
    # Each answer is checked once it can be, and from then on carried in its exact form.
    option, zone, start = "name", None, None
    try:
        if arguments.name:
            await _require_free_name(call, checked_name(arguments.name))
        option = "city"
        if typed := arguments.city or (None if call.update.pressed else known_zone):
            zone = await places.zone_of(call, typed, option, city_first=True)
            call.values = {**call.values, option: zone.key}
        option = "start"
        if arguments.start and zone:
            start = read_start(call, arguments.start, option, zone)
            call.values = {**call.values, option: f"{start:%Y-%m-%d %H:%M}"}
        option = "time"
        if arguments.time:
            time_control.parse(arguments.time)
    except Refusal as refusal:
        call.values = {key: value for key, value in call.values.items() if key != option}
        fields = [_field(call, kind, option)]
        return answers.ask_again(
            call, refusal, answers.prompt(call, words("button-answer"), *fields)
        )
    if not (arguments.name and zone and start):
        fields = [_field(call, kind, each) for each in _TYPED if each not in call.values]
        return answers.reply(prompt=answers.prompt(call, words(f"button-setup-{kind}"), *fields))
    if not arguments.time:
        return _which_time(call, kind)
    if not arguments.rounds:
        return _which_rounds(call, kind, start, arguments.time)
    language = arguments.language or _likely_language(call)
    if arguments.do == "language":
        choices = {words_for(each)("language-name"): each for each in LANGUAGES}
        return _choose(call, "language", choices)
    name = checked_name(arguments.name)
    if arguments.do != "open":
        summary = _summary(call, kind, start, zone, arguments.time, arguments.rounds, language)
        return _review(call, name, summary)
    changed = replace(call.club, timezone=zone.key, language=language)
    if changed != call.club:
        call.write(clubs.save(changed))
        call.club = changed
    events = opening(kind, arguments.time, arguments.rounds, start, zone.key)
    tournament = await open_tournament(call, name, events)
    button = buttons.maker(words, tournament)
    row = [button("settings", "settings")]
    if kind is Kind.DAY:
        row.append(button("pair", "pair", round=1))
    told = words("setup-done", title=name), words(f"setup-next-{kind}")
    return answers.done(call, tournament, *told, buttons=[row])


async def _require_free_name(call: Call, name: str) -> None:
    if any(each.title == name for each in await call.tournaments(Phase.RUNNING)):
        raise AlreadyOpen(name)


def _likely_language(call: Call) -> str:
    """A new club posts in its organiser's language, unless the operator chose another."""
    is_new = not call.club.tournaments and call.club.language == DEFAULT_LANGUAGE
    return call.words.language if is_new else call.club.language


def _step(call: Call, label: str, style: Style = Style.NORMAL, /, **changes: object) -> Button:
    return command_line.answering(answers.again(call, label, style, **{"do": None, **changes}))


def _field(call: Call, kind: Kind, option: str) -> TextField:
    words = call.words
    return TextField(
        option, words(f"setup-ask-{option}"), words(f"setup-example-{option}", kind=kind)
    )


def _choose(call: Call, option: str, choices: Mapping[str, object]) -> Reply:
    steps = tuple(_step(call, label, **{option: value}) for label, value in choices.items())
    select = Select(call.words(f"setup-part-{option}"), steps)
    return answers.reply(call.words(f"setup-ask-{option}"), select=select)


def _which_time(call: Call, kind: Kind) -> Reply:
    words, steps = call.words, []
    for time in PRESETS[kind].times:
        minutes, _, seconds = time.partition("+")
        label = words("setup-time", minutes=int(minutes), seconds=int(seconds))
        steps.append(_step(call, label, time=time))
    other = TextField("time", words("setup-type-time"))
    return answers.reply(
        words("setup-ask-time"),
        select=Select(words("setup-part-time"), tuple(steps)),
        prompt=answers.prompt(call, words("button-type-other"), other),
    )


def _which_rounds(call: Call, kind: Kind, start: datetime, time: str) -> Reply:
    def label(rounds: int) -> str:
        if kind is Kind.WEEKLY:
            return call.words("round-count", count=rounds)
        end = start + rounds * round_length(time)
        return call.words("setup-rounds-until", count=rounds, end=f"{end:%H:%M}")

    return _choose(call, "rounds", {label(each): each for each in PRESETS[kind].rounds})


def _summary(
    call: Call, kind: Kind, start: datetime, zone: ZoneInfo, time: str, rounds: int, language: str
) -> Iterator[str]:
    words = call.words
    count = words("round-count", count=rounds)
    yield " · ".join((words("format-swiss"), count, str(time_control.parse(time))))
    end = start + rounds * round_length(time)
    yield words(f"setup-dates-{kind}", start=words.moment(start, zone), end=f"{end:%H:%M}")
    yield words("setup-zone", zone=zone.key, time=f"{call.now.astimezone(zone):%H:%M}")
    yield words("setup-language", language=words_for(language)("language-name"))
    yield words(f"setup-next-{kind}")


def _review(call: Call, name: str, summary: Iterator[str]) -> Reply:
    words = call.words
    changes = [
        _step(call, words(f"setup-part-{option}"), **{option: None})
        for option in (*_TYPED, "time", "rounds")
    ]
    changes.append(_step(call, words("setup-part-language"), do="language"))
    return answers.reply(
        *summary,
        title=name,
        select=Select(words("setup-change"), tuple(changes)),
        buttons=[[_step(call, words("button-setup-open"), Style.PRIMARY, do="open")]],
    )


COMMAND = Command(
    "setup",
    SetupArguments,
    Role.ORGANISER,
    setup,
    help=HelpEntry(Topic.PREPARE, idle, in_organisers_menu=True),
)
