"""What an organiser can change with /prizes: the list, its rules, and who gets a prize."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.commands.common import lookup
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, MissingArgument, PlayerName
from bot.model.tournament import Tournament
from bot.text.folding import fold
from bot.text.phrases.prizes import PrizeCurrenciesMixed, read_prize_name, read_prizes
from bot.views import prize_names
from bot.views.statements import few
from engine.prizes.prize_list import Prize, PrizeList, Sharing
from engine.statements import Refusal

_NOTHING = ("none", "clear", "off", "nincs", "yok")
_BY_STANDINGS = ("auto", "none", "standings")


@dataclass
class PrizeListedTwice(Refusal):
    prize: str


@dataclass
class PrizePlaceMissing(Refusal):
    prize: str
    missing: str


@dataclass
class NoSuchPrize(Refusal):
    name: str
    prizes: str


@dataclass
class PrizeNotForPlayers(Refusal):
    pass


@dataclass
class PrizeWinnerNotInStandings(Refusal):
    player: int


@dataclass
class PrizeWinnerUnclear(Refusal):
    name: str


class ChangeArguments(Arguments, frozen=True):
    list: str | None = None
    add: str | None = None
    remove: str | None = None
    sharing: Sharing | None = None
    unrated: bool | None = None
    give: str | None = None
    to: PlayerName = None
    exclude: PlayerName = None
    include: PlayerName = None

    @property
    def changes_something(self) -> bool:
        return any(getattr(self, name) is not None for name in ChangeArguments.model_fields)


def clears_the_list(typed: str) -> bool:
    return fold(typed) in _NOTHING


def changed_list(call: Call, tournament: Tournament, arguments: ChangeArguments) -> PrizeList:
    old = rules = tournament.state.prizes
    if arguments.list and clears_the_list(arguments.list):
        rules = PrizeList()
    elif arguments.list:
        rules = _replaced(call, rules, arguments.list)
    if arguments.remove:
        gone = _named(call, rules, arguments.remove)
        rules = replace(rules, prizes=tuple(each for each in rules.prizes if each not in gone))
    if arguments.add:
        rules = _extended(rules, arguments.add)
    if rules.prizes != old.prizes:
        _check_places(call, rules)
    if arguments.sharing:
        rules = replace(rules, sharing=arguments.sharing)
    if arguments.unrated is not None:
        rules = replace(rules, unrated_in_bands=arguments.unrated)
    if arguments.exclude:
        player = lookup.player(call, tournament, arguments.exclude, "exclude")
        rules = replace(rules, excluded=tuple(dict.fromkeys((*rules.excluded, player))))
    if arguments.include:
        player = lookup.player(call, tournament, arguments.include, "include")
        rules = replace(rules, excluded=tuple(each for each in rules.excluded if each != player))
    if arguments.give or arguments.to:
        rules = _given(call, tournament, rules, arguments)
    return rules


def _replaced(call: Call, rules: PrizeList, typed: str) -> PrizeList:
    """A prize that stays on the list stays with the player to whom it was given."""
    prizes, currency = read_prizes(typed)
    given = {each.key: each.given_to for each in rules.prizes}
    kept = {each.key for each in prizes}
    if gone := [each for each in rules.prizes if each.key not in kept]:
        names = few(call.words, prize_names.listed(call.words, rules, gone))
        call.notes.append(call.words("prizes-dropped", prizes=names))
    carried = (replace(each, given_to=given.get(each.key, ())) for each in prizes)
    return replace(rules, prizes=_by_category([*carried]), currency=currency or rules.currency)


def _extended(rules: PrizeList, typed: str) -> PrizeList:
    """A prize that is on the list already gets its new value."""
    added, currency = read_prizes(typed, rules.prizes)
    if currency and rules.currency not in ("", currency):
        raise PrizeCurrenciesMixed((rules.currency, currency))
    prizes = [*rules.prizes]
    positions = {each.key: index for index, each in enumerate(prizes)}
    for prize in added:
        if (index := positions.pop(prize.key, None)) is None:
            prizes.append(prize)
        else:
            prizes[index] = replace(prize, given_to=prizes[index].given_to)
    return replace(rules, prizes=_by_category(prizes), currency=currency or rules.currency)


def _by_category(prizes: Sequence[Prize]) -> tuple[Prize, ...]:
    order = PrizeList(tuple(prizes)).categories
    return tuple(sorted(prizes, key=lambda each: (order.index(each.category), each.place)))


def _check_places(call: Call, rules: PrizeList) -> None:
    words, keys = call.words, [each.key for each in rules.prizes]
    for prize in rules.prizes:
        name = prize_names.prize_name(words, rules, prize)
        if keys.count(prize.key) > 1:
            raise PrizeListedTwice(name)
        if prize.place > 1 and (prize.category, prize.place - 1) not in keys:
            above = replace(prize, place=prize.place - 1)
            raise PrizePlaceMissing(name, prize_names.prize_name(words, rules, above))


def _named(call: Call, rules: PrizeList, typed: str) -> list[Prize]:
    category, places = read_prize_name(typed)
    found = [
        each
        for each in rules.prizes
        if each.category == category and (places is None or each.place in places)
    ]
    if not found:
        known = [prize_names.prize_name(call.words, rules, each) for each in rules.prizes]
        raise NoSuchPrize(typed[:40], few(call.words, known) or "–")
    return sorted(found, key=lambda each: each.place)


def _given(
    call: Call, tournament: Tournament, rules: PrizeList, arguments: ChangeArguments
) -> PrizeList:
    if not arguments.give or not arguments.to:
        raise MissingArgument("to" if arguments.give else "give")
    prize = _named(call, rules, arguments.give)[0]
    if prize.category.school:
        raise PrizeNotForPlayers
    winners = (
        () if fold(arguments.to) in _BY_STANDINGS else _winners(call, tournament, arguments.to)
    )
    prizes = (replace(each, given_to=winners) if each is prize else each for each in rules.prizes)
    return replace(rules, prizes=tuple(prizes))


def _winners(call: Call, tournament: Tournament, typed: str) -> tuple[int, ...]:
    """Several players share the prize. A comma may also be part of one name, as in "King, Ada"."""
    names = [typed] if tournament.called(typed) else re.split(r"\s*(?:[,;&]| and )\s*", typed)
    found = []
    for name in filter(None, names):
        found.append(_one_of(call, tournament, name, names))
        if found[-1] not in tournament.state.entrants:
            raise PrizeWinnerNotInStandings(found[-1])
    return tuple(dict.fromkeys(found))


def _one_of(call: Call, tournament: Tournament, name: str, names: Sequence[str]) -> int:
    """The buttons of "Which one?" would keep only one name, so several must each be clear."""
    try:
        return lookup.player(call, tournament, name, "to")
    except Question:
        if len(names) > 1:
            raise PrizeWinnerUnclear(name[:60]) from None
        raise
