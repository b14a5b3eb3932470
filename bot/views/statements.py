"""The engine's statements, with names in place of numbers."""

from bot.model.tournament import Tournament
from bot.text.wording import Words, details_of
from bot.views import games
from engine.statements import Statement
from engine.tournament.games import Game
from engine.tournament.settings import SETTINGS

_PLAYER_FIELDS = ("player", "opponent", "other")


def option_name(setting: str) -> str:
    """A field of `Settings` as /settings calls it."""
    return next((each.name for each in SETTINGS.values() if each.field == setting), setting)


def word(words: Words, tournament: Tournament | None, statement: Statement) -> str:
    if tournament is None:
        return words.statement(statement)
    named: dict[str, object] = {}
    for name, value in details_of(statement).items():
        if name in _PLAYER_FIELDS and isinstance(value, int):
            named[name] = tournament.name(value)
        elif name in ("team", "other_team") and isinstance(value, int):
            named[name] = tournament.team_name(value)
        elif name == "players" and isinstance(value, tuple):
            named[name] = few(words, [tournament.name(player) for player in value])
        elif name == "games" and isinstance(value, tuple):
            named[name] = games.listing(words, tournament, value)
        elif name == "setting":
            named[name] = option_name(str(value))
        elif isinstance(value, Game):
            named[name] = games.described(words, tournament, value)
    return words.statement(statement, **named)


def few(words: Words, names: list[str], most: int = 12) -> str:
    if len(names) <= most:
        return words.series(names)
    return words("and-more", names=", ".join(names[:most]), count=len(names) - most)
