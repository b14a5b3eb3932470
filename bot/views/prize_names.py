"""What prizes, their categories and their amounts are called."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from babel.numbers import format_decimal

from bot.text.wording import Words
from engine.prizes.categories import OVERALL, Category
from engine.prizes.prize_list import CURRENCIES, Item, Prize, PrizeList


def category_name(words: Words, category: Category) -> str:
    parts = [
        _range(category.age_from, category.age_under),
        _range(category.rating_from, category.rating_under),
        words("category-unrated") if category.unrated else "",
        words("category-school") if category.school else "",
    ]
    if category.sex:
        young = category.young or bool(category.age_under)
        parts.append(words(f"category-{category.sex}", young=young))
    name = " ".join(filter(None, parts)) or words("category-overall")
    return name[0].upper() + name[1:]


def _range(least: int | None, under: int | None) -> str:
    if least and under:
        return f"{least}–{under - 1}"
    return f"U{under}" if under else f"{least}+" if least else ""


def prize_name(words: Words, rules: PrizeList, prize: Prize) -> str:
    """`2nd`, `U12`, or `U1600 2nd` where a category has several prizes."""
    last_two = prize.place % 100
    ending = "th" if last_two // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(last_two % 10, "th")
    place = words("prize-place", place=prize.place, ending=ending)
    if prize.category == OVERALL:
        return place
    name = category_name(words, prize.category)
    several = any(each.category == prize.category and each.place > 1 for each in rules.prizes)
    return f"{name} {place}" if several else name


def money(words: Words, rules: PrizeList, cents: int) -> str:
    pattern = "#,##0.00" if cents % 100 else "#,##0"
    amount = format_decimal(Decimal(cents) / 100, pattern, locale=words.language)
    if CURRENCIES.get(rules.currency) and words.language != "hu":
        return rules.currency + amount
    return f"{amount} {rules.currency}".strip()


def value(words: Words, rules: PrizeList, cents: int, items: Sequence[Item]) -> str:
    things = [words(f"prize-item-{item}") for item in items]
    return " + ".join([money(words, rules, cents), *things] if cents or not things else things)


def listed(words: Words, rules: PrizeList, prizes: Sequence[Prize]) -> list[str]:
    return [
        f"{prize_name(words, rules, prize)}: {value(words, rules, prize.cents, prize.items)}"
        for prize in prizes
    ]


def conditions(words: Words, rules: PrizeList, year: int) -> Iterator[str]:
    """The rules by which the prizes are given, as far as this list needs them."""
    categories = rules.categories
    if total := sum(prize.cents for prize in rules.prizes):
        yield words("prize-fund", total=money(words, rules, total))
    if len(categories) > 1:
        yield words("prize-one-each")
    yield words("prize-sharing", sharing=rules.sharing)
    if any(each.by_rating and not each.rating_from for each in categories):
        yield words("prize-unrated", counted=rules.unrated_in_bands)
    yield from age_rules(words, categories, year)


def age_rules(words: Words, categories: Sequence[Category], year: int) -> Iterator[str]:
    if any(each.age_under for each in categories):
        yield words("prize-ages-under", year=year)
    if any(each.age_from for each in categories):
        yield words("prize-ages-from", year=year)
