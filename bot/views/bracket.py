"""A knockout's bracket as text."""

from collections.abc import Iterator

from bot.model.tournament import Tournament
from bot.text.joining import dotted
from bot.text.wording import Words
from engine.formats.base import Bracket, Match


def stage_name(words: Words, bracket: Bracket, round_number: int) -> str:
    return words("stage", left=len(bracket.rounds) - round_number, round=round_number)


def bracket_blocks(words: Words, tournament: Tournament, bracket: Bracket) -> Iterator[str]:
    for number, matches in enumerate(bracket.rounds, 1):
        known = [match for match in matches if any(match.players)]
        if known:
            lines = (_match_line(words, tournament, match) for match in known)
            yield "\n".join([stage_name(words, bracket, number), *lines, ""])
    if bracket.third_place and any(bracket.third_place.players):
        yield f"{words('stage-third')}\n{_match_line(words, tournament, bracket.third_place)}"


def _match_line(words: Words, tournament: Tournament, match: Match) -> str:
    names = [
        "?" if player is None else tournament.name(player) + " ✓" * (player == match.winner)
        for player in match.players
    ]
    if match.bye:
        return words("match-bye", name=tournament.name(next(filter(None, match.players))))
    scores = "-".join(map(words.points, match.scores or ()))
    return dotted(" – ".join(names), scores)
