"""What a new tournament takes over from an earlier one, for `/new from=`."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from bot.chat.paging import shorten
from bot.model.settings import text_labels
from bot.model.tournament import Label, LabelKind, Tournament, team_number
from bot.storage import members
from bot.work.members import entry_label
from bot.work.unit_of_work import UnitOfWork
from engine.decisions.rhythm import next_edition_dates
from engine.formats import format_of
from engine.formats.team_matches import non_playing_captain
from engine.limits import MAX_NAME
from engine.tournament.events.entries import PlayerWaitlisted
from engine.tournament.events.lifecycle import PlayStarted, SettingsChanged, TournamentOpened
from engine.tournament.report_settings import DATE_SETTINGS
from engine.tournament.settings import Settings
from engine.tournament.state import Player, Status, TournamentState
from engine.tournament.teams import Team


@dataclass
class Edition:
    """A tournament that is about to be opened."""

    work: UnitOfWork
    earlier: Tournament
    state: TournamentState
    labels: list[Label]


async def next_edition(
    work: UnitOfWork, earlier: Tournament, blank: TournamentState, given: Sequence[Label]
) -> Edition:
    """Fills in `blank`, which has only its settings and its seed. `given` labels come first."""
    edition = Edition(work, earlier, blank, [*given])
    for step in STEPS:
        await step(edition)
    return edition


def next_settings(earlier: Tournament) -> Settings:
    """A count of rounds that only followed from the size of the field is left behind."""
    settings = replace(earlier.state.settings, entries_open=True)
    if earlier.rules.sets_rounds:
        return settings
    asked = TournamentState()
    for event in earlier.log.live_events():
        if isinstance(event, PlayStarted):
            break
        if isinstance(event, TournamentOpened | SettingsChanged):
            asked = event.apply(asked)
    return replace(settings, rounds=None if asked.start else asked.settings.rounds)


def next_title(title: str) -> str:
    """Counts on from the title's last number, or from both years of a season such as 2030/31."""
    found = re.search(r"(?:(\d{4})([/–-]))?(\d{1,9})(?!.*\d)", title)
    if not found:
        return f"{shorten(title, MAX_NAME - 2)} 2"
    first, mark, last = found.groups()
    counted = (f"{int(first) + 1}{mark}" if first else "") + f"{int(last) + 1:0{len(last)}}"
    return shorten(title[: found.start()] + counted + title[found.end() :], MAX_NAME)


async def _players(edition: Edition) -> None:
    """Enters those who did not withdraw. They keep their numbers, so their labels still fit."""
    earlier, old = edition.earlier, edition.earlier.state
    by_player = await members.in_tournament(edition.work.services.store.database, earlier)
    staying = {
        member.id: number
        for number, member in by_player.items()
        if old.players[number].status is not Status.WITHDRAWN
    }
    numbers = set(staying.values())
    partners = numbers if format_of(edition.state).has_teams else set()
    players = {
        number: Player(
            number,
            player.entered_rating,
            fixed_board=player.fixed_board,
            house=player.house,
            spared=player.spared,
            partner=player.partner if player.partner in partners else None,
        )
        for number, player in old.players.items()
        if number in numbers
    }
    edition.state = replace(
        edition.state,
        players=players,
        kept_apart=frozenset(pair for pair in old.kept_apart if numbers.issuperset(pair)),
        last_player=max(players, default=0),
    )
    for member, number in staying.items():
        label = entry_label(edition.work, number, earlier.labels.players[number].text, member)
        edition.labels.append(replace(label, person=label.person or earlier.person_of(number)))


async def _teams(edition: Edition) -> None:
    """Keeps the teams that did not withdraw, with those of their players who stay."""
    players = edition.state.players
    teams = {
        number: Team(number, tuple(p for p in team.players if p in players), team.named_captain)
        for number, team in edition.earlier.state.teams.items()
        if not team.withdrawn
    }
    edition.state = replace(edition.state, teams=teams)
    old = edition.earlier.state
    for captain in players.keys() & {non_playing_captain(old, old.teams[n]) for n in teams}:
        edition.state = edition.state.with_player(captain, status=Status.PAUSED)


async def _labels(edition: Edition) -> None:
    """Copies the labels of every kind, but for dates, and for players and pairs who stay behind."""
    labels, players = edition.earlier.labels, edition.state.players
    pairs = {team_number(number, each.partner) for number, each in players.items() if each.partner}
    only = {
        LabelKind.TITLE: set[int](),
        LabelKind.PLAYER: set[int](),
        LabelKind.SITE_ACCOUNT: set(players),
        LabelKind.TEAM: pairs,
    }
    dates = text_labels(dict.fromkeys(each.name for each in DATE_SETTINGS))
    settled = {(label.kind, label.number) for label in (*edition.labels, *dates)}
    for kind, number in sorted({(label.kind, label.number) for label in labels.all} - settled):
        if (kind not in only or number in only[kind]) and (label := labels.get(kind, number)):
            edition.labels.append(label)


async def _prizes(edition: Edition) -> None:
    edition.state = replace(edition.state, prizes=edition.earlier.state.prizes.without_rulings())


async def _places(edition: Edition) -> None:
    """Those who were waiting wait again, and so do any for whom a new limit leaves no room."""
    state, old = edition.state, edition.earlier.state
    queue = [number for number in old.waiting if number in state.players]
    regulars = [n for n, each in state.players.items() if not (each.house or n in queue)]
    limit = state.settings.max_players
    for number in [*regulars, *queue][limit:] if limit else queue:
        state = PlayerWaitlisted(number).apply(state)
    edition.state = state


async def _rhythm(edition: Edition) -> None:
    old = edition.earlier.state
    dates = next_edition_dates(old, edition.work.now)
    edition.state = replace(edition.state, dates=dates, autopilot=old.autopilot)


# The settings are copied whole before these run. A step adds to the state and the labels.
STEPS: tuple[Callable[[Edition], Awaitable[None]], ...] = (
    _players,
    _teams,
    _places,
    _prizes,
    _labels,
    _rhythm,
)
