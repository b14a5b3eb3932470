"""A tournament that has been read from a file."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.model.members import Details
from bot.model.settings import text_labels
from bot.model.tournament import Label, LabelKind
from bot.text import markup
from engine.statements import Statement
from engine.tournament.state import TournamentState


@dataclass(frozen=True)
class Imported:
    title: str
    state: TournamentState
    names: Mapping[int, str]
    # By `team_number`.
    teams: Mapping[int, str] = field(default_factory=dict)
    # What could not be carried over as it was.
    notes: tuple[Statement, ...] = ()
    # The free-text settings, by name.
    texts: Mapping[str, str] = field(default_factory=dict)
    # By player, for their member's record.
    details: Mapping[int, Details] = field(default_factory=dict)
    # Players who seem to have left without withdrawing.
    dropouts: tuple[int, ...] = ()
    # The teams of a team event, by number.
    team_names: Mapping[int, str] = field(default_factory=dict)

    @property
    def labels(self) -> list[Label]:
        return [
            *(Label(LabelKind.PLAYER, number, name) for number, name in self.names.items()),
            *(Label(LabelKind.TEAM, number, name) for number, name in self.teams.items()),
            *(Label(LabelKind.TEAM_NAME, number, name) for number, name in self.team_names.items()),
            *text_labels(self.texts),
        ]


def tidy_name(text: str) -> str:
    """Cleans a name in the same way as a typed one."""
    return " ".join(markup.clean(text).split())
