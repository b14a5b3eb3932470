"""A tournament's prizes as they are stored. Money is in hundredths, so that it adds up."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.prizes.categories import OVERALL, Category

MAX_PRIZES = 100
MAX_CENTS = 10**11
# By the sign that is shown, whether it stands before the amount.
CURRENCIES = {
    **dict.fromkeys(("$", "€", "£", "₺", "₹", "¥"), True),
    **dict.fromkeys(("Ft", "CHF", "CAD", "AUD", "NZD", "kr", "zł", "Kč", "lei", "₽"), False),
}
_WITHOUT_CENTS = ("Ft", "¥")


class Sharing(StrEnum):
    """How players who are level on points divide money."""

    NONE = "none"
    EQUAL = "equal"
    HORT = "hort"


class Item(StrEnum):
    TROPHY = "trophy"
    MEDAL = "medal"
    PLAQUE = "plaque"
    CERTIFICATE = "certificate"
    BOOK = "book"
    CLOCK = "clock"
    SET = "set"
    VOUCHER = "voucher"
    ENTRY = "entry"
    CHOCOLATE = "chocolate"
    GIFT = "gift"


@dataclass(frozen=True, slots=True)
class Prize:
    category: Category = OVERALL
    place: int = 1
    cents: int = 0
    items: tuple[Item, ...] = ()
    # The players to whom an organiser gave it, whatever the standings say.
    given_to: tuple[int, ...] = ()

    @property
    def key(self) -> tuple[Category, int]:
        return self.category, self.place


@dataclass(frozen=True, slots=True)
class PrizeList:
    prizes: tuple[Prize, ...] = ()
    currency: str = ""
    sharing: Sharing = Sharing.NONE
    unrated_in_bands: bool = False
    # The players whom an organiser has ruled out.
    excluded: tuple[int, ...] = ()
    # The categories in which erased players had won, so that their prizes do not pass to others.
    won_before_erasure: tuple[tuple[int, Category], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.prizes)

    @property
    def categories(self) -> tuple[Category, ...]:
        return tuple(dict.fromkeys(prize.category for prize in self.prizes))

    @property
    def smallest_coin(self) -> int:
        whole = all(prize.cents % 100 == 0 for prize in self.prizes)
        return 100 if whole and self.currency in _WITHOUT_CENTS else 1

    @property
    def named_players(self) -> set[int]:
        return {*self.excluded, *(player for prize in self.prizes for player in prize.given_to)}

    @property
    def in_range(self) -> bool:
        """Whether a list that comes from a file may be kept."""
        return (
            len({prize.key for prize in self.prizes}) == len(self.prizes) <= MAX_PRIZES
            and self.currency in ("", *CURRENCIES)
            and all(
                0 <= prize.cents <= MAX_CENTS
                and 1 <= prize.place <= MAX_PRIZES
                and prize.category.sex in (None, "f", "m")
                for prize in self.prizes
            )
        )

    def without_rulings(self) -> "PrizeList":
        prizes = tuple(replace(prize, given_to=()) for prize in self.prizes)
        return replace(self, prizes=prizes, excluded=(), won_before_erasure=())

    def renumbered(self, number: Callable[[int], int]) -> "PrizeList":
        prizes = (replace(each, given_to=tuple(map(number, each.given_to))) for each in self.prizes)
        return replace(self, prizes=tuple(prizes), excluded=tuple(map(number, self.excluded)))

    def by_worth(self) -> list[Prize]:
        """The most valuable first; then the overall prizes, and the categories as listed.

        A trophy for first place counts as no less than the money for second.
        """
        order = {
            each: index for index, each in enumerate(dict.fromkeys((OVERALL, *self.categories)))
        }

        def key(prize: Prize) -> tuple[int, int, int]:
            own = (each for each in self.prizes if each.category == prize.category)
            worth = max(each.cents for each in own if each.place >= prize.place)
            return -worth, order[prize.category], prize.place

        return sorted(self.prizes, key=key)
