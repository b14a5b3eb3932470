"""A club's members, with or without a chat account, and their personal details."""

import secrets
from dataclasses import dataclass, fields, replace
from functools import cache

from bot.text.names import name_key, split_title
from bot.text.wording import LANGUAGES, words_for


@dataclass(frozen=True, slots=True)
class Details:
    given_name: str | None = None
    family_name: str | None = None
    # "1990-05-17", or "1990" if only the year is known.
    born: str | None = None
    # "m" or "f".
    sex: str | None = None
    title: str | None = None
    federation: str | None = None
    fide_id: str | None = None
    us_id: str | None = None
    # Their club or school.
    club: str | None = None

    @property
    def birth_year(self) -> int | None:
        return int(self.born[:4]) if self.born else None

    def given(self) -> dict[str, str]:
        """Returns the details that are known, by name."""
        return {name: value for name in DETAILS if (value := getattr(self, name))}

    def updated(self, newer: "Details") -> "Details":
        """Takes over what `newer` knows, but keeps a full date of birth in the same year."""
        changes = newer.given()
        if self.born and newer.born and self.born.startswith(newer.born):
            del changes["born"]
        return replace(self, **changes)

    def contradicts(self, other: "Details") -> bool:
        """Whether an id or the year of birth shows that these are two people."""
        pairs = (
            (self.fide_id, other.fide_id),
            (self.us_id, other.us_id),
            (self.birth_year, other.birth_year),
        )
        return any(one and two and one != two for one, two in pairs)


DETAILS = tuple(field.name for field in fields(Details))
# Shown only to the member, to organisers in private, and in a federation's report.
PRIVATE_DETAILS = ("born", "sex")
NO_DETAILS = Details()


@dataclass(frozen=True, slots=True)
class Member:
    """One who has a chat account is also in `Club.people`, under the same id."""

    id: int
    name: str
    rating: int | None = None
    details: Details = NO_DETAILS
    # An organiser put them on the club's list, so they stay on it without any entry.
    listed: bool = False
    # A list gave their details, and only a name ties that list to their chat account. The account
    # is not shown the private ones until an organiser confirms it.
    unconfirmed: bool = False


@dataclass(frozen=True, slots=True)
class Applicant:
    """Somebody on a list, who may or may not be a member already."""

    name: str
    details: Details = NO_DETAILS


def new_member_id() -> int:
    return secrets.randbits(62) + 1


def member_key(name: str) -> str:
    """Folds a name for finding its member. "King, Ada" and "GM Ada King" are "Ada King"."""
    family, _, given = split_title(name)[1].partition(",")
    return name_key(f"{given} {family}")


def is_erased(name: str) -> bool:
    """Whether this is what /forget leaves in place of a name, in any language."""
    return name.rstrip("0123456789") in _erased_names() and name[-1].isdigit()


@cache
def _erased_names() -> set[str]:
    return {words_for(each)("forgotten-player", number=1).rstrip("1") for each in LANGUAGES}
