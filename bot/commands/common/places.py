"""The time zone of a place that somebody typed."""

from contextlib import suppress
from functools import partial
from zoneinfo import ZoneInfo

from bot.chat.paging import in_rows
from bot.commands.common import answers
from bot.commands.common.call import Call
from bot.text import cities
from bot.text.folding import clipped
from bot.text.zones import read_zone
from bot.work import slow
from engine.statements import Refusal


async def zone_of(call: Call, typed: str, option: str, *, city_first: bool = False) -> ZoneInfo:
    """Reads a zone's name or any sizeable city. In doubt, buttons fill in `option`.

    With `city_first`, a city after which a zone is named is also weighed against its namesakes.
    """
    if not city_first or "/" in typed or len(typed) <= 4:
        with suppress(Refusal):
            return read_zone(typed)
    found = await slow.offload(call, partial(cities.find_city, clipped(typed)), long=True)
    if found.sure:
        return ZoneInfo(found.cities[0].zone)
    if not found.cities:
        return read_zone(typed)
    choices = [
        answers.again(call, cities.label(city, call.words.language), **{option: city.zone})
        for city in found.cities
    ]
    raise answers.Question(call.words("which-city", text=clipped(typed)), in_rows(choices, 1))
