"""Who may win a prize: a category of ratings, ages or sex."""

from dataclasses import dataclass

# FIDE's oldest age group for juniors is under 20.
_ADULT = 20


@dataclass(frozen=True, slots=True)
class Entrant:
    """What a category asks about a player. It is looked up when needed, and never stored."""

    rating: int | None = None
    # "1990-05-17", or "1990" if only the year is known.
    born: str | None = None
    sex: str | None = None
    school: str | None = None


@dataclass(frozen=True, slots=True)
class Category:
    """Each `from` is included and each `under` is not. The default holds everybody."""

    rating_from: int | None = None
    rating_under: int | None = None
    age_from: int | None = None
    age_under: int | None = None
    sex: str | None = None
    # For "girls" and "boys": an adult is left out, but nobody needs a date of birth.
    young: bool = False
    unrated: bool = False
    # The prize goes to a school or club, by the school table.
    school: bool = False

    @property
    def by_rating(self) -> bool:
        return bool(self.rating_from or self.rating_under)

    @property
    def by_age(self) -> bool:
        return bool(self.age_from or self.age_under)

    def holds(self, entrant: Entrant, year: int, *, unrated_in_bands: bool = False) -> bool:
        """Whether the player is known to belong here, in a tournament of that year."""
        return not self._unknown(entrant) and self._may_hold(entrant, year, unrated_in_bands)

    def lacks(self, entrant: Entrant, year: int, *, unrated_in_bands: bool = False) -> list[str]:
        """Names the details without which it cannot be told whether the player belongs here."""
        return self._unknown(entrant) if self._may_hold(entrant, year, unrated_in_bands) else []

    def _unknown(self, entrant: Entrant) -> list[str]:
        needed = {"born": self.by_age, "sex": self.sex, "school": self.school}
        return [name for name, asked in needed.items() if asked and not getattr(entrant, name)]

    def _may_hold(self, entrant: Entrant, year: int, unrated_in_bands: bool) -> bool:
        rating, born = entrant.rating or 0, entrant.born
        return not (
            (self.unrated and rating)
            or (self.by_rating and not rating and not unrated_in_bands)
            or rating < (self.rating_from or 0)
            or (self.rating_under and rating >= self.rating_under)
            or (self.sex and entrant.sex and entrant.sex != self.sex)
            or (born and self.age_under and not is_under(born, self.age_under, year))
            or (born and self.young and not is_under(born, _ADULT, year))
            # As in FIDE's senior events, it is enough to reach the age during the year.
            or (born and self.age_from and year - int(born[:4]) < self.age_from)
        )


OVERALL = Category()


def age_in(born: str, year: int) -> int:
    """Returns the age on 1 January. A bare year of birth counts as a later day."""
    birthday_to_come = not born.endswith("-01-01")
    return year - int(born[:4]) - birthday_to_come


def is_under(born: str, age: int, year: int) -> bool:
    return age_in(born, year) < age
