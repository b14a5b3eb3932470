"""A whole match in one /result, as on a match card: `1 0 ½ 1`, or `1-0 0-1 ½ 1-0`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import cycle, islice

from bot.chat import command_line
from bot.commands.anyone import outcomes
from bot.commands.anyone.outcomes import Typed
from bot.commands.common import lookup
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.teams import called
from bot.model.tournament import Tournament
from bot.text.team_names import known_name
from bot.views import buttons, games
from engine.crosstable import Colour
from engine.decisions import results, rounds, teams
from engine.decisions.results import Claim
from engine.formats.team_matches import games_of
from engine.tournament.games import Game, Result, Round
from engine.tournament.teams import Match

_POINTS = {"1": Claim.WIN, "0": Claim.LOSS}
_NUMBERS = {*_POINTS, "½", "1/2", "0.5", ".5", "=", "-"}
_WE_ON_BOARD = re.compile(r"(?i)we (won|lost|drew) (?:on )?board ([0-9]{1,4})[.!]?")
_TOTAL = re.compile(r"\D*?([0-9]{1,2})([.,]5|½)? ?[-–:] ?([0-9]{1,2})([.,]5|½)?\D*")


def read(call: Call, tournament: Tournament, text: str, round_number: int | None) -> list[Typed]:
    """Returns nothing unless the text is about a whole match that the caller may report."""
    state = tournament.state
    if not (tournament.rules.by_teams and state.rounds):
        return []
    round_ = rounds.round_at(state, round_number)
    named = known_name(text, tournament.team_names.values())
    if (team := _team(call, tournament, round_, named)) is None:
        return []
    match, text = teams.match_of(round_, team), text[len(named) :].strip(" :,")
    played = games_of(round_, match)
    # Without a team's name, two words may be one game's, as in "won 1-0".
    if told := _by_board(text, match, played, fewest=2 if named else 3):
        return _from_side(call, tournament, match, team, told)
    if _is_total(text, len(match.boards)) and (waiting := [g for g in played if g.is_open]):
        listing = games.listing(call.words, tournament, waiting)
        example = " ".join(islice(cycle("10½"), len(match.boards)))
        question = call.words("match-total-typed", team=tournament.team_name(team), points=example)
        raise Question(f"{question}\n{listing}", buttons.rulings(tournament, waiting))
    return []


def without_we(tournament: Tournament, text: str) -> str:
    """Turns a captain's `we won on board 3` into `won board 3`."""
    found = _WE_ON_BOARD.fullmatch(text) if tournament.rules.by_teams else None
    return f"{found[1]} board {found[2]}" if found else text


def _team(call: Call, tournament: Tournament, round_: Round, named: str) -> int | None:
    """Returns the team from whose side the match is told."""
    own = tournament.state.led_by(lookup.entry_in(call, tournament))
    if not (own or call.caller.is_organiser):
        return None
    if named:
        return called(tournament, named)
    if own and round_.match_of(own.number):
        return own.number
    return round_.matches[0].teams[0] if len(round_.matches) == 1 else None


def _by_board(
    text: str, match: Match, played: Sequence[Game], fewest: int
) -> dict[Game, Claim | Result]:
    """Reads a word for each game, or for each board even if it is empty."""
    words = re.split(r"[\s,;]+", re.sub(r"\b0,5\b(?=\s|$|, )", "½", text))
    # Beside a score, as in "1-0 1", a number is a board.
    if len(words) < fewest or (_POINTS.keys() & words and not _NUMBERS.issuperset(words)):
        return {}
    if len(words) == len(match.boards) and all(word == "-" or _outcome(word) for word in words):
        words = [words[game.board - match.first_board] for game in played]
    told = [*filter(None, map(_outcome, words))]
    return dict(zip(played, told, strict=True)) if len(told) == len(words) == len(played) else {}


def _outcome(word: str) -> Claim | Result | None:
    with suppress(outcomes.UnreadableOutcome):
        first, *more = outcomes.read(word)
        if isinstance(first.outcome, Claim | Result) and not (more or first.board):
            return first.outcome
    return _POINTS.get(word)


def _from_side(
    call: Call, tournament: Tournament, match: Match, team: int, told: dict[Game, Claim | Result]
) -> list[Typed]:
    """Points and words are the team's. A score may be the team's or White's, so it is asked."""
    ours: dict[Game, Result] = {}
    for game, each in told.items():
        player = next(player for player in game.players if match.team_of(player) == team)
        if isinstance(each, Claim):
            ours[game] = results.result_of(each, game, player)
        else:
            ours[game] = each if game.side_of(player) is Colour.WHITE else each.reversed
    whites = {game: each if isinstance(each, Result) else ours[game] for game, each in told.items()}
    if whites == ours:
        return [Typed(result, game.board, game.round) for game, result in ours.items()]
    name = tournament.team_name(team)
    readings = {"button-from-team-side": ours, "button-from-white-side": whites}
    choices = [
        command_line.button(
            call.words(label),
            "result",
            outcome=", ".join(f"{result} {game.board}" for game, result in reading.items()),
            round=next(iter(told)).round,
            tournament=command_line.ref(tournament.id),
        )
        for label, reading in readings.items()
    ]
    raise Question(call.words("match-whose-side", team=name), [choices])


def _is_total(text: str, boards: int) -> bool:
    if boards < 2 or not (found := _TOTAL.fullmatch(text[:100])):
        return False
    halves = Fraction(bool(found[2]) + bool(found[4]), 2)
    return int(found[1]) + int(found[3]) + halves == boards
