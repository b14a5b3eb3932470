"""A range of ratings, for class prizes."""

import re
from dataclasses import dataclass, replace

from bot.text.joining import dotted
from bot.text.wording import Words
from engine.formats.scoresheet import side_rating
from engine.statements import Refusal
from engine.tournament.state import Standing, Standings, TournamentState

_RATING = r"([0-9]{3,4})"
_UNDER = re.compile(rf"(?<!\S)(?:u|under|<)[ -]?{_RATING}(?!\S)", re.I)
_OVER = re.compile(rf"(?<!\S)(?:(?:o|over) ?{_RATING}|{_RATING}\+)(?!\S)", re.I)
_BETWEEN = re.compile(rf"(?<!\S){_RATING} ?[-–—] ?{_RATING}(?!\S)")


@dataclass
class BandBackwards(Refusal):
    pass


@dataclass
class NobodyInBand(Refusal):
    band: str


@dataclass(frozen=True, slots=True)
class Band:
    """The ratings from `over` (included) to `under` (excluded). Unrated counts as lowest."""

    under: int | None = None
    over: int | None = None
    # A group such as an age narrows it to these players, and `label` names that group.
    players: frozenset[int] | None = None
    label: str = ""

    @classmethod
    def of(cls, under: int | None, over: int | None) -> "Band | None":
        if under and over and over >= under:
            raise BandBackwards
        return cls(under, over) if under or over else None

    def holds(self, rating: int | None) -> bool:
        return (self.over or 0) <= (rating or 0) and not (
            self.under and self.under <= (rating or 0)
        )

    def name(self, words: Words) -> str:
        ratings = self._ratings(words) if self.under or self.over else ""
        return dotted(self.label, ratings)

    def _ratings(self, words: Words) -> str:
        if self.under and self.over:
            return words("band-between", lowest=self.over, highest=self.under - 1)
        if self.under:
            return words("band-under", rating=self.under)
        return words("band-over", rating=self.over)

    def places(self, words: Words, state: TournamentState, standings: Standings) -> Standings:
        """Those in the band, in the order of the whole field, with places among themselves."""
        inside = [row for row in standings.rows if self.holds(side_rating(state, row.players))]
        if self.players is not None:
            inside = [row for row in inside if self.players.issuperset(row.players)]
        if not inside:
            raise NobodyInBand(self.name(words))
        places: dict[int, int] = {}
        rows: list[Standing] = []
        for place, row in enumerate(inside, 1):
            rows.append(replace(row, rank=places.setdefault(row.rank, place)))
        return replace(standings, rows=tuple(rows))

    def note(self, words: Words, state: TournamentState, standings: Standings) -> str:
        """Prize rules differ on unrated players, so a list that has any says so."""
        unrated = any(side_rating(state, row.players) is None for row in standings.rows)
        return words("band-has-unrated") if unrated and self.under else ""


def take_band(text: str) -> tuple[dict[str, str], str]:
    """The `under` and `over` that `U1600`, `1800+` or `1400-1600` stand for, and the rest."""
    found: dict[str, str] = {}
    if match := _BETWEEN.search(text):
        found = {"over": match[1], "under": str(int(match[2]) + 1)}
        text = _BETWEEN.sub("", text, 1)
    for key, pattern in (("under", _UNDER), ("over", _OVER)):
        if key not in found and (match := pattern.search(text)):
            found[key] = next(filter(None, match.groups()))
            text = pattern.sub("", text, 1)
    return found, text
