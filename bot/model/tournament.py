"""A club's tournament: the engine's log, with the names that the log leaves out."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from propcache.api import cached_property

from bot.chat.platform import Address
from bot.model.club import Club, ClubChat, Person, Phase
from bot.model.game_links import GameLinks
from bot.model.memo import Memo
from bot.text.markup import clean_fields
from bot.text.names import name_key, split_title
from engine.decisions import rounds
from engine.formats import format_of
from engine.formats.base import Format
from engine.immutable import changed, immutable
from engine.log import Action, Log
from engine.tournament.events.base import Event
from engine.tournament.events.play import GameEvent, ResultConfirmed
from engine.tournament.games import Game
from engine.tournament.state import Standing, Standings, TournamentState


class LabelKind(StrEnum):
    TITLE = "title"
    PLAYER = "player"
    # Numbered by `team_number`.
    TEAM = "team"
    # A team of a team event, by its number.
    TEAM_NAME = "team-name"
    # A player's name on the chess site, for an entry that is nobody's own.
    SITE_ACCOUNT = "site-account"
    # The value of a free-text setting; see `bot.model.settings`.
    SETTING = "setting"


def team_number(player: int, partner: int) -> int:
    """Numbers a pair, so that its team name does not pass to either player's next team."""
    return min(player, partner) << 24 | max(player, partner)


@dataclass(frozen=True, slots=True)
class Label:
    kind: LabelKind
    number: int
    text: str
    # Who may act for the entry from a chat; None if that is only an organiser.
    person: int | None = None
    action: int = 0
    # Whose record the entry counts for; None once they are erased. It is not `person` while a
    # claim to a paper record waits for an organiser.
    member: int | None = None

    def __post_init__(self) -> None:
        # Version 1.0 stored names as the platforms gave them.
        clean_fields(self, "text")


class Labels:
    """Every name that was ever given in a tournament, and those that apply now."""

    def __init__(self, labels: Iterable[Label], log: Log) -> None:
        self.all = tuple(labels)
        # A player whose entry was undone or merged keeps a name, for the history.
        self._latest = {(label.kind, label.number): label for label in self.all}
        self._latest |= {
            (label.kind, label.number): label
            for label in self.all
            if label.action not in log.undone
        }
        self._undone = log.undone
        self._players = tuple(log.state.players)

    def get(self, kind: LabelKind, number: int = 0) -> Label | None:
        label = self._latest.get((kind, number))
        optional = kind in (LabelKind.TEAM, LabelKind.SITE_ACCOUNT, LabelKind.SETTING)
        hidden = label and optional and label.action in self._undone
        return None if hidden else label

    def renamed(self, player: int, action: int) -> tuple[str, str] | None:
        """The name before and after, if that action changed it."""
        own = [
            label
            for label in self.all
            if (label.kind, label.number) == (LabelKind.PLAYER, player)
            and (
                label.action == action
                or (label.action < action and label.action not in self._undone)
            )
        ]
        changed = len(own) > 1 and own[-1].action == action and own[-2].text != own[-1].text
        return (own[-2].text, own[-1].text) if changed else None

    @cached_property
    def players(self) -> dict[int, Label]:
        return {number: self._latest[LabelKind.PLAYER, number] for number in sorted(self._players)}

    @cached_property
    def people(self) -> tuple[int | None, ...]:
        """Who may act for each of the `players`, in their order."""
        return tuple(label.person for label in self.players.values())

    @cached_property
    def names(self) -> Mapping[int, str]:
        return {number: label.text for number, label in self.players.items()}

    @property
    def entries(self) -> list[Label]:
        """Every entry's present label, even of those that were undone or merged."""
        found = (label for label in self._latest.values() if label.kind is LabelKind.PLAYER)
        return sorted(found, key=lambda label: label.number)

    @cached_property
    def shared_names(self) -> frozenset[str]:
        counts = Counter(label.text for label in self.players.values())
        return frozenset(name for name, count in counts.items() if count > 1)


@immutable(slots=False)
class Tournament:
    id: int
    club: int
    # The chat and place in which it was opened.
    venue: Address
    log: Log
    labels: Labels
    links: GameLinks = field(default_factory=dict)
    # Rises in storage whenever its rows change other than by a new action.
    generation: int = field(default=0, compare=False)
    # The id of the event of which this is a section; see `bot.model.sections`.
    parent: int | None = None
    # It lasts until a change. A confirmation is none, so no value may show whether one was given.
    memo: Memo = field(default_factory=Memo, init=False, compare=False, repr=False)
    # It also outlasts the latest round's results, so no value may depend on them.
    round_memo: Memo = field(default_factory=Memo, init=False, compare=False, repr=False)

    @classmethod
    def blank(
        cls, tournament_id: int, club: int, venue: Address, parent: int | None = None
    ) -> "Tournament":
        log = Log.replay([])
        return cls(tournament_id, club, venue, log, Labels([], log), parent=parent)

    @cached_property
    def state(self) -> TournamentState:
        return self.log.state

    @cached_property
    def rules(self) -> Format:
        return format_of(self.state)

    @cached_property
    def phase(self) -> Phase:
        if self.log.is_void:
            return Phase.VOID
        return Phase.FINISHED if self.state.final else Phase.RUNNING

    @property
    def is_online(self) -> bool:
        return self.phase is Phase.RUNNING and self.state.settings.online

    @property
    def title(self) -> str:
        label = self.labels.get(LabelKind.TITLE)
        return label.text if label else ""

    @property
    def names(self) -> Mapping[int, str]:
        """Every player's name as it was typed."""
        return self.labels.names

    def standings(self, after_round: int | None = None) -> Standings:
        if after_round is None:
            return self.memo.value("standings", (), lambda: rounds.standings(self.state))
        return rounds.standings(self.state, after_round)

    def name(self, player: int) -> str:
        """Returns the player's name, with their number added if two players share it."""
        label = self.labels.players.get(player) or self.labels.get(LabelKind.PLAYER, player)
        if label is None:
            return f"#{player}"
        return f"{label.text} #{player}" if label.text in self.labels.shared_names else label.text

    def called(self, name: str) -> list[int]:
        """The players with this very name, whatever its case, accents or chess title."""
        wanted = name_key(name), name_key(split_title(name)[1])
        return [player for player, own in self.names.items() if name_key(own) in wanted]

    def team_name(self, team: int) -> str:
        label = self.labels.get(LabelKind.TEAM_NAME, team)
        return (label and label.text) or f"#{team}"

    @property
    def team_names(self) -> dict[int, str]:
        return {team: self.team_name(team) for team in self.state.teams}

    def row_name(self, row: Standing) -> str:
        """Returns the name of the player, pair or team that has this row of the standings."""
        return self.team_name(row.team) if row.team else self.side_name(row.players)

    def side_name(self, side: Sequence[int]) -> str:
        if len(side) == 1:
            return self.name(side[0])
        if side and self.rules.by_teams and (own := self.state.team_of(side[0])):
            return self.team_name(own.number)
        if side and self.rules.has_teams:
            team = self.labels.get(LabelKind.TEAM, team_number(*side))
            if team and team.text:
                return team.text
        return " & ".join(map(self.name, side))

    def alphabetical(self) -> list[int]:
        names = self.names
        return sorted(names, key=lambda player: name_key(names[player]))

    def person_of(self, player: int) -> int | None:
        label = self.labels.players.get(player)
        return label.person if label else None

    def member_of(self, player: int) -> int | None:
        label = self.labels.players.get(player)
        return label.member if label else None

    def player_of(self, person: int) -> int | None:
        people = self.labels.people
        if people.count(person) == 1:
            return [*self.labels.players][people.index(person)]
        own = [number for number, label in self.labels.players.items() if label.person == person]
        # Linking two accounts can leave one person with two entries until they are merged.
        return min(own, key=lambda number: self.state.players[number].status, default=None)

    def neutral_organisers(self, club: Club, game: Game) -> list[Person]:
        """Returns the organisers who do not play in this game."""
        involved = set(map(self.person_of, game.players))
        return [person for person in club.organisers() if person.id not in involved]

    def address_in(self, chat: ClubChat) -> Address:
        if (chat.platform, chat.id) == (self.venue.platform, self.venue.chat):
            return self.venue
        return Address(chat.platform, chat.id, chat.place)

    def addresses(self, club: Club) -> list[Address]:
        return [self.address_in(chat) for chat in club.chats]

    def after(self, action: Action, labels: Sequence[Label] = ()) -> "Tournament":
        log = self.log.append(action)
        if not labels and not action.reversal and len(log.state.players) == len(self.state.players):
            return changed(self, log=log, **self._memos_after(action.events))
        stamped = (
            replace(label, action=action.number, member=label.member or label.person)
            for label in labels
        )
        return replace(self, log=log, labels=Labels((*self.labels.all, *stamped), log))

    def _memos_after(self, events: Sequence[Event]) -> dict[str, Memo]:
        """Returns the memos whose values these events leave as they are."""
        latest = {game.id: game for round_ in self.state.rounds[-1:] for game in round_.games}
        only_agree = True
        for event in events:
            if not (isinstance(event, GameEvent) and (game := latest.get(event.game))):
                return {}
            only_agree &= isinstance(event, ResultConfirmed) and not game.is_open
        return {"round_memo": self.round_memo, **({"memo": self.memo} if only_agree else {})}
