"""/ratings: the club's rating lists, and an organiser's setting of a rating."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import Button, Reply
from bot.commands.anyone.tables import paged
from bot.commands.common import answers, people
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, MissingArgument, choice_form
from bot.commands.common.file_views import VIEW_WORDS, ViewArguments, as_file, with_other_views
from bot.commands.common.help_entry import HelpEntry, between_tournaments, has_past
from bot.files import records
from bot.model.club import Role
from bot.model.records import RatingLists
from bot.model.results import microseconds
from bot.storage import ratings
from bot.text.folding import fold
from bot.text.vocabulary import meanings
from bot.views import ratings as views
from bot.views.standings import ROWS_A_PAGE
from bot.work import slow
from bot.work.ratings import set_rating
from engine.limits import MAX_RATING, MIN_RATING
from engine.ratings import Speed
from engine.statements import Refusal

_FILLERS = ("set", "to", "=", "all", "list")


@dataclass
class RatingNotSet(Refusal):
    pass


class RatingsArguments(ViewArguments, frozen=True):
    positional = ("speed", "member", "rating")
    phrases = ("member",)
    speed: Speed | None = None
    member: Annotated[str | None, Hint.MEMBER] = None
    rating: Annotated[int | None, Field(ge=MIN_RATING, le=MAX_RATING)] = None
    # The time of the setting to take back, in microseconds.
    undo: Annotated[int | None, Field(ge=0, le=10**17), Hint.HIDDEN] = None

    @classmethod
    def continues(cls, key: str, word: str) -> bool:
        return key == "member" and not word.isdecimal()

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """`blitz pdf` or `set Ada King 1650 rapid`, in any order."""
        found: dict[str, str] = {}
        name = []
        for word in loose.words:
            plain = "" if word.quoted else choice_form(word.text)
            if speed := meanings(*Speed).get(fold(plain)):
                found["speed"] = speed
            elif plain in VIEW_WORDS:
                found.update([VIEW_WORDS[plain]])
            elif plain.isdecimal() and len(plain) > 2 and "rating" not in {*found, *named}:
                found["rating"] = plain
            elif plain.isdecimal() and len(loose.words) == 1:
                found["page"] = plain
            elif plain not in _FILLERS:
                name.append(word.text)
        return {**found, "member": " ".join(name).rstrip(",:")}


async def show_ratings(call: Call, arguments: RatingsArguments) -> Reply:
    if arguments.undo is not None:
        return await _take_back(call, arguments.undo)
    if arguments.rating:
        return await _set(call, arguments, arguments.rating)
    if arguments.view != "pdf" and not call.update.pressed:
        call.unused("paper")
    database, club, words = call.services.store.database, call.club, call.words
    member = (
        await people.member_named(call, arguments.member, "member") if arguments.member else None
    )
    lists = await ratings.lists(database, club.id, call.now)
    speed = arguments.speed or await ratings.latest_speed(
        database, club.id, member.id if member else None
    )
    if not lists or (arguments.speed and speed not in lists):
        empty = words("ratings-empty", speed=arguments.speed and words("speed-name", speed=speed))
        return answers.reply(empty, buttons=[_other_lists(call, lists, None)])
    if speed not in lists:
        speed = next(iter(lists))
    everything = not arguments.speed and (call.at_terminal or arguments.view == "csv")
    shown = lists if everything else {speed: lists[speed]}
    if arguments.view != "text":
        title = words("ratings-all") if len(shown) > 1 else views.list_title(words, speed)
        return await as_file(call, arguments, title, partial(records.ratings, club, shown))
    pages = await slow.offload(
        call, lambda: [p for each in shown.items() for p in views.pages(words, *each)], long=False
    )
    if not everything and (others := _other_lists(call, lists, speed)):
        pages = [replace(page, buttons=(others,)) for page in pages]
    page = arguments.page
    if member:
        places = [n for n, row in enumerate(lists[speed]) if row.member == member.id]
        page = page or (places[0] // ROWS_A_PAGE + 1 if places else None)
        call.notes += [] if places else [words("not-on-rating-list", name=member.name)]
    return paged(call, with_other_views(call, pages, "text"), page)


def _other_lists(call: Call, lists: RatingLists, shown: Speed | None) -> tuple[Button, ...]:
    return tuple(
        command_line.answering(
            answers.again(call, call.words("speed-name", speed=speed), speed=speed, page=None)
        )
        for speed in lists
        if speed != shown
    )


async def _set(call: Call, arguments: RatingsArguments, rating: int) -> Reply:
    call.caller.require(Role.ORGANISER)
    if not arguments.member:
        raise MissingArgument("member")
    call.unused("view", "paper")
    words, member = call.words, await people.member_named(call, arguments.member, "member")
    speed = await set_rating(call, member.id, rating, arguments.speed)
    blank = dict.fromkeys(RatingsArguments.model_fields)
    undo = answers.again(call, words("button-undo"), **blank | {"undo": microseconds(call.now)})
    return answers.reply(
        views.rating_set(words, member.name, rating, speed),
        buttons=[[command_line.answering(undo)]],
    )


async def _take_back(call: Call, set_at: int) -> Reply:
    call.caller.require(Role.ORGANISER)
    if not (
        found := await ratings.adjustments_at(call.services.store.database, call.club.id, set_at)
    ):
        raise RatingNotSet
    call.write(*map(ratings.remove_adjustment, found))
    return answers.reply(call.words("rating-set-undone"))


COMMAND = Command(
    "ratings",
    RatingsArguments,
    Role.ANYONE,
    show_ratings,
    public=True,
    help=HelpEntry(first=between_tournaments, relevant=has_past),
)
