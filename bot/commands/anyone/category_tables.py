"""The standings of a category that needs personal details, and the school table."""

from dataclasses import dataclass, replace
from functools import partial

from bot.chat.replies import Message, Reply
from bot.commands.common import answers, entrants
from bot.commands.common.call import Call
from bot.files import prizes as prize_files
from bot.model import prizes
from bot.model.tournament import Tournament
from bot.text.phrases.prizes import PrizeWordsUnknown, read_prize_name
from bot.views import prize_names, schools
from bot.views.rating_band import Band
from bot.work import slow
from engine.prizes.categories import Category
from engine.statements import Refusal

# The usual age groups of juniors and seniors.
_UNDER, _FROM = range(6, 21, 2), (50, 60, 65)


@dataclass
class AgeGroupNotPublic(Refusal):
    pass


@dataclass
class NoSuchCategory(Refusal):
    text: str


def category_named(typed: str) -> Category:
    try:
        category, places = read_prize_name(typed)
    except PrizeWordsUnknown:
        raise NoSuchCategory(typed[:40]) from None
    if places:
        raise NoSuchCategory(typed[:40])
    return category


async def narrowed(
    call: Call, tournament: Tournament, band: Band | None, category: Category
) -> Band:
    """Keeps of the band, or of the whole field, those who are in the category."""
    words, field = call.words, await entrants.load(call, tournament)
    if not (call.caller.is_organiser or _is_public_age(tournament, category)):
        raise AgeGroupNotPublic
    inside = prizes.members_of(tournament, field, category)
    name = prize_names.category_name(words, category)
    is_empty = inside.isdisjoint(tournament.state.entrants)
    if is_empty and not (call.update.chat.private or call.at_terminal):
        # A refusal sends no mail, so the names cannot go to an organiser privately.
        lacking = prizes.lacking(tournament, field, category)
        missing = words("details-missing-for-some") if lacking else ""
    else:
        missing = entrants.missing_details(call, tournament, field, category, shared=True)
    if is_empty:
        raise answers.Question(f"{words('nobody-in-category', category=name)} {missing}".strip())
    call.notes += filter(None, (*prize_names.age_rules(words, [category], field.year), missing))
    return replace(band or Band(), players=inside, label=name)


def _is_public_age(tournament: Tournament, category: Category) -> bool:
    """Asking for U10, U11 and U12 in turn would tell anybody a child's year of birth."""
    with_prize = tournament.state.prizes.categories
    return category.age_under in (None, *_UNDER, *(c.age_under for c in with_prize)) and (
        category.age_from in (None, *_FROM, *(c.age_from for c in with_prize))
    )


async def school_messages(
    call: Call, tournament: Tournament, after_round: int | None, best: int | None
) -> list[Message]:
    field, rules = await entrants.load(call, tournament), prizes.school_rules(tournament, best)
    job = partial(schools.messages, call.words, field, rules, after_round)
    return await slow.ranked_view(call, tournament, job)


async def school_pictures(
    call: Call, tournament: Tournament, after_round: int | None, best: int | None
) -> Reply:
    field = await entrants.load(call, tournament)
    job = partial(
        prize_files.schools, call.words, tournament, field, "png", "a4", after_round, best
    )
    made = await slow.offload(call, job, long=True)
    notes = map(call.words.statement, made.notes)
    return answers.reply(*notes, title=tournament.title, files=made.files)
