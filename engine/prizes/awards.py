"""Who wins which prize: one each, the most valuable, with ties divided by US Chess rule 32B."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby

from engine.prizes.categories import Category
from engine.prizes.prize_list import Item, Prize, PrizeList, Sharing


@dataclass(frozen=True, slots=True)
class Candidate:
    """A row of the standings: a player, a pair or a school."""

    players: tuple[int, ...]
    rank: int
    # Candidates whom only tie-breaks separate have the same level.
    level: int
    categories: frozenset[Category]


@dataclass(frozen=True, slots=True)
class Award:
    winner: Candidate
    # More than one if their money was pooled.
    prizes: tuple[Prize, ...]
    cents: int
    items: tuple[Item, ...] = ()
    # How many divide these prizes.
    shared_by: int = 1
    by_organiser: bool = False


def award(prize_list: PrizeList, candidates: Sequence[Candidate]) -> list[Award]:
    """`candidates` are in the order of the standings. Those of equal rank are treated alike."""
    awards = [*_rulings(prize_list, candidates)]
    given = {prize for each in awards for prize in each.prizes}
    served = {each.winner for each in awards}
    left = [prize for prize in prize_list.by_worth() if prize not in given]
    excluded = set(prize_list.excluded)
    field = (
        each for each in candidates if each not in served and excluded.isdisjoint(each.players)
    )
    by_points = prize_list.sharing is not Sharing.NONE
    for _, group in groupby(field, lambda each: each.level if by_points else each.rank):
        wanted = {prize.category for prize in left}
        if tied := [each for each in group if each.categories & wanted]:
            won = _among(tied, left, prize_list)
            taken = {prize for each in won for prize in each.prizes}
            left = [prize for prize in left if prize not in taken]
            awards += won
    return awards


def _rulings(prize_list: PrizeList, candidates: Sequence[Candidate]) -> Iterator[Award]:
    for prize in (each for each in prize_list.prizes if each.given_to):
        named = [each for each in candidates if set(each.players) & set(prize.given_to)]
        exact = {each: Fraction(prize.cents, len(named)) for each in named}
        for winner, cents in _in_coins(exact, prize_list.smallest_coin).items():
            yield Award(winner, (prize,), cents, prize.items, len(named), by_organiser=True)


def _among(tied: Sequence[Candidate], left: Sequence[Prize], rules: PrizeList) -> list[Award]:
    """Divides the money. Those who get none take what cannot be divided, by tie-break."""
    awards = []
    if len(tied) > 1:
        paying = {prize.category for prize in left if prize.cents}
        awards = _money(tied, [prize for prize in left if prize.category in paying], rules)
    served = {each.winner for each in awards}
    taken = {prize for each in awards for prize in each.prizes}
    rest = _holders(
        [each for each in tied if each not in served], [each for each in left if each not in taken]
    )
    return awards + [Award(who, (prize,), prize.cents, prize.items) for who, prize in rest.items()]


def _money(tied: Sequence[Candidate], left: Sequence[Prize], rules: PrizeList) -> list[Award]:
    held = _holders(tied, left)
    pool = tuple(prize for prize in left if prize in held.values())
    if not any(prize.cents for prize in pool):
        return []
    shares = _equal_shares(tied, pool)
    if better_alone := _better_alone(tied, left, shares):
        leavers, theirs = better_alone
        awards = _money(leavers, theirs, rules)
        taken = {prize for each in awards for prize in each.prizes}
        gone = set(leavers)
        others = [each for each in tied if each not in gone]
        return awards + _money(others, [prize for prize in left if prize not in taken], rules)
    if rules.sharing is Sharing.HORT:
        own = _own_prizes(shares, held)
        shares = {each: (share + own[each]) / 2 for each, share in shares.items()}
    return [
        Award(each, pool, cents, held[each].items if each in held else (), len(shares))
        for each, cents in _in_coins(shares, rules.smallest_coin).items()
    ]


def _holders(tied: Sequence[Candidate], left: Sequence[Prize]) -> dict[Candidate, Prize]:
    """Gives each of the tied at most one of the best prizes left, in tie-break order."""
    held: dict[Candidate, Prize] = {}

    def place(prize: Prize, asked: set[Candidate]) -> bool:
        eligible = [each for each in tied if prize.category in each.categories]
        for each in sorted(eligible, key=lambda each: each in held):
            if each not in asked:
                asked.add(each)
                if each not in held or place(held[each], asked):
                    held[each] = prize
                    return True
        return False

    for prize in left:
        if len(held) < len(tied):
            place(prize, set())
    return held


def _equal_shares(tied: Sequence[Candidate], pool: Sequence[Prize]) -> dict[Candidate, Fraction]:
    """Nobody gets more than the best prize that they could have won alone."""
    most = {
        each: max(own)
        for each in tied
        if (own := [prize.cents for prize in pool if prize.category in each.categories])
    }
    money, shares = Fraction(sum(prize.cents for prize in pool)), {}
    for index, each in enumerate(sorted(most, key=most.__getitem__)):
        shares[each] = min(Fraction(most[each]), money / (len(most) - index))
        money -= shares[each]
    return {each: shares[each] for each in most}


def _better_alone(
    tied: Sequence[Candidate], left: Sequence[Prize], shares: Mapping[Candidate, Fraction]
) -> tuple[list[Candidate], list[Prize]] | None:
    """Finds those who do no worse by taking only the prizes that the others cannot win."""
    eligible = {
        category: [each for each in tied if category in each.categories]
        for category in dict.fromkeys(prize.category for prize in left)
    }
    best, found = Fraction(0), None
    for group in eligible.values():
        if 0 < len(group) < len(tied):
            inside = set(group)
            theirs = [prize for prize in left if inside.issuperset(eligible[prize.category])]
            alone = sum(prize.cents for prize in _holders(group, theirs).values())
            gains = alone >= sum(shares.get(each, 0) for each in group)
            if gains and Fraction(alone, len(group)) > best:
                best, found = Fraction(alone, len(group)), (group, theirs)
    return found


def _own_prizes(
    tied: Iterable[Candidate], held: Mapping[Candidate, Prize]
) -> dict[Candidate, Fraction]:
    """Returns what tie-breaks alone would give. Those who are still tied share equally."""
    alike = defaultdict[Candidate, list[Candidate]](list)
    for each in tied:
        alike[replace(each, players=())].append(each)
    own: dict[Candidate, Fraction] = {}
    for group in alike.values():
        total = sum(held[each].cents for each in group if each in held)
        own |= dict.fromkeys(group, Fraction(total, len(group)))
    return own


def _in_coins(exact: Mapping[Candidate, Fraction], coin: int) -> dict[Candidate, int]:
    """Rounds down. The coins left over go to the largest remainders, then by tie-break."""
    paid = {each: share // coin * coin for each, share in exact.items()}
    spare = int(sum(exact.values()) - sum(paid.values())) // coin
    for each in sorted(exact, key=lambda each: paid[each] - exact[each])[:spare]:
        paid[each] += coin
    return paid
