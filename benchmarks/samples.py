"""Sample tournaments: made-up players, paired by the real engine, with results drawn by lot."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from random import Random

from bot.chat.platform import Address
from bot.model.club import Club
from bot.model.tournament import Label, LabelKind, Tournament
from engine.decisions import calendar, rounds, teams
from engine.decisions.consequences import with_consequences
from engine.formats import format_of
from engine.log import OPENING, Action
from engine.tournament.events.base import apply_events
from engine.tournament.events.lifecycle import TournamentOpened
from engine.tournament.events.play import ResultRecorded
from engine.tournament.games import Backing, Game, Result
from engine.tournament.settings import Settings
from engine.tournament.state import Player, TournamentState

CLUB = Club(1, "Sample Club")
_START = datetime(2031, 3, 11, 19, tzinfo=UTC)
_GIVEN = ("Ada", "Bence", "Çağla", "Dev", "Élodie", "Feri", "Győző", "Hana", "Işıl", "Jo", "Ольга")
_FAMILY = (
    "Sample",
    "Példa",
    "Örnek",
    "Пример",
    "Exemple",
    "Muster",
    "Test",
    "Minta",
    "Prov",
    "Demo",
)
_DRAW_RATE = 0.2


def sample_names(count: int) -> list[str]:
    return [f"{_GIVEN[at % len(_GIVEN)]} {_FAMILY[at % len(_FAMILY)]}" for at in range(count)]


def sample_tournament(
    names: Sequence[str], settings: Settings, played: int, title: str = "Sample Club Championship"
) -> Tournament:
    """A weekly event, after that many rounds or all that it has."""
    luck = Random(1)
    players = {
        number: Player(number, 2200 - 900 * number // len(names) + luck.randrange(20))
        for number in range(1, len(names) + 1)
    }
    state = TournamentState(settings, players=players, last_player=len(players))
    sides = range(1, len(names) // settings.boards + 1) if format_of(state).by_teams else ()
    for team in sides:
        state = apply_events(state, teams.enter_team(state, team))
    if sides:
        state = apply_events(state, teams.deal(state, sides))
    state = apply_events(state, calendar.date_rounds(state, 1, [_START], timedelta(weeks=1), "UTC"))
    while state.round_number < played and rounds.rounds_left(state):
        state = apply_events(state, rounds.pair_next(state))
        while games := state.open_games():
            results = [ResultRecorded(g.id, _result(state, g, luck), Backing.RULING) for g in games]
            state = apply_events(state, with_consequences(state, results))
    labels = [Label(LabelKind.PLAYER, number, name) for number, name in enumerate(names, 1)]
    labels += [Label(LabelKind.TEAM_NAME, team, f"Sample Team {team}") for team in sides]
    return Tournament.blank(1, CLUB.id, Address("sample", "sample")).after(
        Action(OPENING, _START, None, (TournamentOpened(state),)),
        [Label(LabelKind.TITLE, 0, title), *labels],
    )


def _result(state: TournamentState, game: Game, luck: Random) -> Result:
    if luck.random() < _DRAW_RATE:
        return Result.DRAW
    white, black = (state.players[player].rating or 0 for player in (game.white, game.black))
    expected = 1 / (1 + 10 ** ((black - white) / 400))
    return Result.WHITE_WINS if luck.random() < expected else Result.BLACK_WINS
