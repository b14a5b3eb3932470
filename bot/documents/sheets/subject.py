"""What a sheet is about, and the pieces that several sheets share."""

from dataclasses import dataclass

from bot.documents.printing import Align, Column, Emphasis
from bot.model.club import Club
from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views import rules
from bot.views.rating_band import Band
from engine.formats.scoresheet import Side, side_rating
from engine.tournament.state import TournamentState


@dataclass(frozen=True)
class Subject:
    tournament: Tournament
    club: Club
    picture: bool
    round: int | None
    band: Band | None

    @property
    def words(self) -> Words:
        return self.club.words

    @property
    def state(self) -> TournamentState:
        return self.tournament.state

    @property
    def headline(self) -> str:
        return rules.headline(self.words, self.tournament)

    def rating(self, side: Side) -> str:
        return str(side_rating(self.state, side) or "")

    def name_column(self, key: str = "column-name") -> Column:
        return Column(self.words(key), wraps=True)

    def centred(self, key: str, emphasis: Emphasis = Emphasis.PLAIN) -> Column:
        return Column(self.words(key), Align.CENTRE, emphasis)
