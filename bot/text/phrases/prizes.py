"""Reads a prize list as organisers type it: `1st 100, 2nd 60, U1600 70/40, best girl trophy`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from bot.text.phrases.prize_words import Kind, Token, tokens
from engine.prizes.categories import OVERALL, Category
from engine.prizes.prize_list import MAX_CENTS, MAX_PRIZES, Item, Prize
from engine.statements import Refusal

_LONGEST_LIST = 4000
_GROUPS = (Kind.CATEGORY, Kind.USUAL_AGE)
_REWARDS = (Kind.MONEY, Kind.ITEM)


@dataclass
class PrizeWordsUnknown(Refusal):
    text: str


@dataclass
class PrizeWithoutValue(Refusal):
    text: str


@dataclass
class PrizeCurrenciesMixed(Refusal):
    currencies: tuple[str, ...]


@dataclass
class PrizeListTooLarge(Refusal):
    limit: int = MAX_PRIZES


@dataclass
class PrizeCategoryEmpty(Refusal):
    text: str


@dataclass
class _Head:
    """What stands before an amount: a category, places, or both."""

    places: range | None = None
    fields: dict[str, Any] | None = None
    usual: dict[str, Any] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)

    def takes(self, token: Token) -> bool:
        if token.kind is Kind.PLACES:
            return self.places is None
        return token.kind is Kind.USUAL_AGE or not token.value.keys() & (self.fields or {}).keys()

    def add(self, token: Token) -> None:
        self.words.append(token.text)
        if token.kind is Kind.PLACES:
            self.places = token.value
        elif token.kind is Kind.USUAL_AGE:
            self.usual, self.fields = token.value, self.fields or {}
        else:
            self.fields = (self.fields or {}) | token.value

    @property
    def category(self) -> Category | None:
        if self.fields is None:
            return None
        found = Category(**(self.usual | self.fields))
        ranges = (found.rating_from, found.rating_under), (found.age_from, found.age_under)
        if any(under is not None and (least or 0) >= under for least, under in ranges) or (
            (found.unrated and found.by_rating) or (found.school and found != Category(school=True))
        ):
            raise PrizeCategoryEmpty(" ".join(self.words))
        young = found.young and not found.by_age
        return replace(found, rating_from=found.rating_from or None, young=young)


@dataclass
class _Reader:
    prizes: list[Prize]
    # How many of them were on the list before.
    earlier: int
    # The heads that wait for an amount, and whether the last of them may still grow.
    heads: list[_Head] = field(default_factory=list)
    head_open: bool = False
    # The indexes of the prizes that were read last, which an item can still be added to.
    latest: list[int] = field(default_factory=list)
    category: Category = OVERALL
    # Whether a bare "2nd" would go on with `category`, if the overall list also lacks one.
    continuing: bool = False

    def read(self, token: Token) -> None:
        if token.kind in (Kind.BREAK, Kind.SLASH):
            self.latest, self.head_open = [], False
        elif token.kind in _REWARDS:
            self._reward(token)
        else:
            if not (self.head_open and self.heads[-1].takes(token)):
                self.heads.append(_Head())
            self.heads[-1].add(token)
            self.head_open = True

    def _reward(self, token: Token) -> None:
        is_money = token.kind is Kind.MONEY
        last = self.prizes[self.latest[0]] if self.latest else None
        if self.heads or not last or (last.cents if is_money else token.value in last.items):
            start = len(self.prizes)
            for head in self._spread() or [_Head()]:
                self._open(head)
            self.heads, self.head_open, self.latest = [], False, [*range(start, len(self.prizes))]
        for index in self.latest:
            prize = self.prizes[index]
            items: tuple[Item, ...] = prize.items if is_money else (*prize.items, token.value)
            cents = token.value if is_money else prize.cents
            self.prizes[index] = replace(prize, cents=cents, items=items)

    def _spread(self) -> list[_Head]:
        """In "U8, U10 top 3 medals" the places are meant for each category."""
        places = self.heads[-1].places if self.heads and self.heads[-1].fields else None
        return [replace(head, places=head.places or places) for head in self.heads]

    def _open(self, head: _Head) -> None:
        if head.category is not None:
            self.category, self.continuing = head.category, head.places is not None
        elif head.places:
            fits = head.places[0] == self._next_place(self.category)
            fits_overall = head.places[0] == self._next_place(OVERALL)
            same_breath = bool(self.latest)
            if not fits or (fits_overall and not (self.continuing or same_breath)):
                self.category = OVERALL if fits_overall else self.category
        # A category that is named twice has two prizes, but one from the earlier list is replaced.
        is_new = all(each.category != head.category for each in self.prizes[self.earlier :])
        following = 1 if head.category is not None and is_new else self._next_place(self.category)
        places = head.places or [following]
        if places[0] < 1:
            raise PrizeWordsUnknown(" ".join(head.words))
        self.prizes += (Prize(self.category, place) for place in places)
        if len(self.prizes) > MAX_PRIZES:
            raise PrizeListTooLarge

    def _next_place(self, category: Category) -> int:
        return 1 + max((each.place for each in self.prizes if each.category == category), default=0)


def read_prizes(typed: str, earlier: Sequence[Prize] = ()) -> tuple[list[Prize], str]:
    """Returns the prizes that follow the `earlier` ones, and the currency if one was named."""
    found = _known_tokens(typed)
    currencies = tuple(dict.fromkeys(each.value for each in found if each.kind is Kind.CURRENCY))
    if len(currencies) > 1:
        raise PrizeCurrenciesMixed(currencies)
    reader = _Reader([*earlier], len(earlier))
    for token in _in_order([each for each in found if each.kind is not Kind.CURRENCY]):
        reader.read(token)
    prizes = reader.prizes[len(earlier) :]
    if reader.heads or not prizes:
        raise PrizeWithoutValue(" ".join(reader.heads[0].words) if reader.heads else typed[:40])
    if not all(each.cents or each.items for each in prizes):
        raise PrizeWithoutValue("0")
    if any(each.cents > MAX_CENTS or each.place > MAX_PRIZES for each in prizes):
        raise PrizeListTooLarge
    return prizes, "".join(currencies)


def read_prize_name(typed: str) -> tuple[Category, range | None]:
    """Reads `2nd`, `U12` or `U1600 2nd`."""
    head = _Head()
    for token in _known_tokens(typed):
        if token.kind is Kind.MONEY and token.value % 100 == 0:
            token = _as_place(token)
        if token.kind not in (Kind.PLACES, *_GROUPS) or not head.takes(token):
            raise PrizeWordsUnknown(token.text[:40])
        head.add(token)
    if not head.words:
        raise PrizeWordsUnknown(typed[:40])
    return head.category or OVERALL, head.places


def split_category(typed: str) -> tuple[str, str]:
    """Parts the words that name a category, such as `girls U12`, from the others."""
    found = [*tokens(typed[:200])]
    named = " ".join(each.text for each in found if each.kind in _GROUPS)
    others = " ".join(each.text for each in found if each.kind not in _GROUPS)
    return named, others if named else typed


def _known_tokens(typed: str) -> list[Token]:
    if len(typed) > _LONGEST_LIST:
        raise PrizeListTooLarge
    found = [*tokens(typed)]
    if unknown := [each.text for each in found if each.kind is Kind.UNKNOWN]:
        raise PrizeWordsUnknown(" ".join(dict.fromkeys(unknown))[:60])
    return found


def _as_place(token: Token) -> Token:
    return Token(Kind.PLACES, token.text, range(token.value // 100, token.value // 100 + 1))


def _in_order(found: Sequence[Token]) -> Iterator[Token]:
    """Puts each category before its amount, which "$100 1st" and "a cup for U12" do not."""
    last_place = 0
    for is_break, run in groupby(found, lambda token: token.kind is Kind.BREAK):
        part = [*run]
        for index in range(0 if is_break else len(part)):
            part[index] = _in_context(part, index, last_place)
            if part[index].kind is Kind.PLACES:
                last_place = part[index].value[-1]
        runs = [[*each] for _, each in groupby(part, lambda token: token.kind in _REWARDS)]
        if part[0].kind in _REWARDS and len(runs) % 2 == 0 and runs[1][0].kind is not Kind.SLASH:
            for reward, head in zip(runs[::2], runs[1::2], strict=True):
                yield from (*head, *reward)
        else:
            yield from part


def _in_context(part: Sequence[Token], index: int, last_place: int) -> Token:
    """Settles the figures that can be read in two ways."""
    token, before = part[index], part[index - 1] if index else None
    after = part[index + 1] if index + 1 < len(part) else None
    if after is None:
        return token
    if token.kind is Kind.MONEY and token.value in (100, 100 * (last_place + 1)):
        opens = after.kind in _REWARDS and not (before and before.kind is Kind.PLACES)
        if opens or token.text.endswith((".", ")")):
            return _as_place(token)
    if token.kind is Kind.MONEY and after.kind is Kind.ITEM and after.text.endswith("s"):
        count = token.value // 100
        if token.text.isdecimal() and 1 < count <= 10:
            return Token(Kind.PLACES, token.text, range(1, count + 1))
    # In "1st 100+trophy" the figure is no age or rating.
    plus_item = token.kind is Kind.CATEGORY and token.text[-1] == "+" and after.kind is Kind.ITEM
    if plus_item and before and before.kind in (Kind.PLACES, Kind.CATEGORY):
        [figure] = token.value.values()
        if before.kind is Kind.PLACES or "sex" not in before.value:
            return Token(Kind.MONEY, token.text, 100 * figure)
    return token
