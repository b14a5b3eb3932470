"""Choosing one's own time zone: by name, or with two taps."""

from dataclasses import replace
from typing import Annotated
from zoneinfo import ZoneInfo

from bot.chat import command_line
from bot.chat.paging import in_rows
from bot.chat.replies import Button, Prompt, Reply, Style, TextField
from bot.commands.common import answers, places
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament
from bot.model.club import Role
from bot.text.zones import read_zone
from bot.views.game_times import city
from engine.statements import Refusal

# At most 16 each, which is four rows of buttons. Any other city can be typed.
_CITIES = {
    "europe": (
        "London Dublin Lisbon Madrid Paris Amsterdam Berlin Rome Stockholm Budapest Warsaw Athens "
        "Helsinki Kyiv Istanbul Moscow"
    ),
    "america": (
        "Honolulu Anchorage Los_Angeles Phoenix Denver Mexico_City Chicago Bogota New_York Toronto "
        "Caracas Halifax Santiago Sao_Paulo Buenos_Aires"
    ),
    "asia": (
        "Jerusalem Istanbul Riyadh Tehran Dubai Baku Karachi Almaty Kolkata Kathmandu Dhaka "
        "Jakarta Singapore Shanghai Manila Tokyo"
    ),
    "africa": "Casablanca Accra Algiers Lagos Cairo Johannesburg Nairobi",
    "oceania": "Perth Darwin Adelaide Brisbane Sydney Auckland Fiji",
}
# The region of the button that asks for a typed city.
_TYPED = "typed"


class ZoneArguments(InTournament, frozen=True):
    positional = ("name",)
    name: str | None = None
    region: Annotated[str | None, Hint.HIDDEN] = None
    # The game whose time is being arranged, to go back to.
    id: Annotated[int | None, Hint.HIDDEN] = None


def regions(call: Call, tournament: int | None = None, game: int | None = None) -> Reply:
    pinned = {"tournament": tournament and command_line.ref(tournament), "id": game}
    choices = [
        _button(call, call.words("button-region", region=each), region=each, **pinned)
        for each in _CITIES
    ]
    choices.append(_button(call, call.words("button-type-city"), region=_TYPED, **pinned))
    return answers.reply(call.words("zone-which-region"), buttons=in_rows(choices, 3))


def _button(call: Call, label: str, **values: object) -> Button:
    if call.update.chat.private and not values.get("tournament"):
        values["club"] = call.club.id
    return command_line.answering(command_line.button(label, "timezone", **values))


async def save_zone(call: Call, typed: str, option: str) -> str:
    """Stores the caller's zone, and returns the sentence that says so."""
    zone = await places.zone_of(call, typed, option)
    call.save_caller(replace(call.caller.person, timezone=zone.key))
    return call.words("zone-set", city=city(zone), time=_clock(call, zone))


def _clock(call: Call, zone: ZoneInfo) -> str:
    return f"{call.now.astimezone(zone):%H:%M}"


async def timezone(call: Call, arguments: ZoneArguments) -> Reply:
    call.caller.require_identity()
    pinned = {"tournament": arguments.tournament, "id": arguments.id}
    if arguments.name:
        try:
            told = await save_zone(call, arguments.name, "name")
        except Refusal as refusal:
            if arguments.region != _TYPED:
                raise
            return answers.ask_again(call, refusal, _city_prompt(call))
        onward = command_line.button(call.words("button-go-on"), "when", Style.PRIMARY, **pinned)
        row = [command_line.answering(onward)] if arguments.id else []
        return answers.reply(told, buttons=[row])
    if arguments.region == _TYPED:
        return answers.reply(prompt=_city_prompt(call))
    if arguments.region not in _CITIES:
        return regions(call, command_line.number_in(arguments.tournament or ""), arguments.id)
    choices = [
        _button(call, f"{city(zone)} {_clock(call, zone)}", name=name, **pinned)
        for name in _CITIES[arguments.region].split()
        for zone in [read_zone(name)]
    ]
    back = _button(call, call.words("button-back"), **pinned)
    typed = _button(call, call.words("button-type-city"), region=_TYPED, **pinned)
    rows = [*in_rows(choices, 4), [back, typed]]
    return answers.reply(call.words("zone-which-city"), buttons=rows)


def _city_prompt(call: Call) -> Prompt:
    field = TextField("name", call.words("zone-type-city"), call.words("setup-example-city"))
    return answers.prompt(call, call.words("button-zone"), field)


COMMANDS = (Command("timezone", ZoneArguments, Role.ANYONE, timezone, listed=False),)
