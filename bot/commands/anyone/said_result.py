"""A result in a player's own words, checked against the games that they really have."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.chat.mentions import BY_ID, BY_USERNAME
from bot.commands.anyone.outcomes import Typed
from bot.commands.common import answers, lookup
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.model.club import Club
from bot.model.tournament import Tournament
from bot.text.names import name_key
from bot.text.phrases import results as phrases
from bot.text.phrases.result_words import Told
from bot.text.phrases.results import Seat
from bot.views import game_times
from engine.crosstable import Colour, Mark
from engine.decisions import results
from engine.decisions.arranging import arrangement, opponent
from engine.decisions.results import Claim
from engine.statements import Refusal
from engine.tournament.games import Backing, Game, Result

_MOST_GAMES_TRIED = 8


@dataclass
class NoShowTooEarly(Refusal):
    time: str


@dataclass(frozen=True, slots=True)
class Said:
    """What a sentence says about one game: `told` is None if it is no clear report of it."""

    tournament: Tournament
    game: Game
    player: int
    seat: Seat
    told: Told | None

    @property
    def is_due(self) -> bool:
        """Whether the game still waits for this player's word."""
        game = self.game
        return game.is_open or (game.backing is Backing.REPORT and game.reported_by != self.player)

    @property
    def result(self) -> Result:
        if self.told is Told.OPPONENT_ABSENT:
            absent = set(self.game.side(self.game.side_of(self.player).other))
            return self.game.forfeited_by(absent) or Result.DOUBLE_FORFEIT
        return results.result_of(Claim(str(self.told)), self.game, self.player)


def with_names(club: Club, tournament: Tournament, platform: str, text: str) -> str:
    """Puts the name of the entry in place of each mention of a player."""

    def name(mention: re.Match[str]) -> str:
        for account in club.accounts.values():
            known_as = account.user if mention.re is BY_ID else account.username.lower()
            if account.platform == platform and known_as == mention[1].lower():
                return tournament.names.get(tournament.player_of(account.person) or 0, "@someone")
        return mention[0]

    too_long = len(text) > phrases.LONGEST_SENTENCE
    return text if too_long else BY_USERNAME.sub(name, BY_ID.sub(name, text))


def name_words_in(tournament: Tournament, text: str) -> dict[int, set[str]]:
    """By player, the words of their name with which some word of the text begins."""
    spoken = re.findall(r"[^\W_]+", name_key(text[: phrases.LONGEST_SENTENCE]))
    beginnings = {word[:end] for word in spoken for end in range(1, len(word) + 1)}
    found = {
        player: beginnings & phrases.words_of_name(name)
        for player, name in tournament.names.items()
    }
    return {player: words for player, words in found.items() if words}


def readings(
    tournament: Tournament, player: int, text: str, round_number: int | None = None
) -> list[Said]:
    """Reads the text against each pairing of the player's that is open or in the latest round."""
    state = tournament.state
    numbers = {game.round for game in state.open_games(player)} | {state.round_number}
    named = name_words_in(tournament, text)
    return [
        _said(tournament, results.leg_meant(pairing, None, None), player, text, named)
        for number in sorted([round_number] if round_number else numbers)[-_MOST_GAMES_TRIED:]
        if 0 < number <= state.round_number
        if (pairing := state.rounds[number - 1].games_of(player))
    ]


def _said(
    tournament: Tournament, game: Game, player: int, text: str, named: dict[int, set[str]]
) -> Said:
    seating, other = game.seating_of(player), opponent(game, player)
    seat = Seat(
        tournament.labels.players[player].text,
        tournament.labels.players[other].text,
        seating.colour_of(player) is Colour.WHITE,
        game.round,
        seating.board,
        {word for each, words in named.items() if each not in (player, other) for word in words},
    )
    return Said(tournament, game, player, seat, phrases.read(text, seat))


def clearest(found: list[Said]) -> list[Said]:
    """Returns the clear reports, and among several those of games that wait for one."""
    clear = [each for each in found if each.told]
    return [each for each in clear if each.is_due] or clear


def read(call: Call, tournament: Tournament, text: str, round_number: int | None) -> list[Typed]:
    """Returns the one result that a sentence after /result gives, or none if it is in doubt."""
    text = with_names(call.club, tournament, call.update.chat.platform, text)
    player = lookup.entry_in(call, tournament)
    if player is None and call.update.pressed:
        lookup.own_entry(call, tournament)
    found = clearest(readings(tournament, player, text, round_number)) if player else []
    if len(found) > 1:
        raise results.WhichGame(tuple(each.game for each in found))
    if found:
        return [Typed(_outcome(call, found[0]), round=found[0].game.round)]
    return []


def about_others(tournament: Tournament, text: str, round_number: int | None) -> list[Said]:
    """Returns the games of which an organiser's "Ada beat Dev" can be the result.

    They are the open ones if any fit, and else those of the latest round.
    """
    state = tournament.state
    named = {} if phrases.speaks_of_self(text) else name_words_in(tournament, text)
    if not named or not state.rounds:
        return []
    # Of "Yusuf Chen", all the other Yusufs and Chens have only one word.
    likeliest = sorted(named, key=lambda player: -len(named[player]))[: 5 * _MOST_GAMES_TRIED]
    players = set(likeliest)
    for games in (reversed(state.open_games()), state.rounds[-1].games):
        # Of a pairing, the first game that is open or else the last that was played.
        legs = {
            (game.round, game.board): game
            for game in games
            if round_number in (None, game.round) and not players.isdisjoint(game.players)
        }
        found = [said for _, g in sorted(legs.items()) for said in _of(tournament, g, text, named)]
        if found:
            return found
    return []


def _of(
    tournament: Tournament, game: Game, text: str, named: dict[int, set[str]]
) -> Iterator[Said]:
    """Yields each different result that the text gives for the game."""
    seen = set()
    for player in game.players:
        said = _said(tournament, game, player, text, named)
        # "Draw" and "1-0" name nobody.
        if not said.told or phrases.read(text, replace(said.seat, name="", opponent="")):
            continue
        if said.result not in seen:
            seen.add(said.result)
            yield said


def _outcome(call: Call, said: Said) -> Claim | Result:
    if said.told is not Told.OPPONENT_ABSENT:
        return Claim(str(said.told))
    agreed = arrangement(said.tournament.state, said.game).agreed
    if agreed and agreed > call.now:
        zone = game_times.zone_of(call.club, call.caller.person.id)
        raise NoShowTooEarly(game_times.shown(call.words, agreed, zone))
    if said.game.result is None:
        call.notes.append(call.words("no-show-recorded"))
    # A result is told from the speaker's own board, also on the second board of a bughouse match.
    return said.result.reversed if said.game.seating_of(said.player).reversed else said.result


def check_own_forfeit(call: Call, tournament: Tournament, game: Game, result: object) -> None:
    """Asks a player who types the forfeit that loses their own game, as `+-` does for Black."""
    player = lookup.entry_in(call, tournament)
    if call.update.pressed or player is None or player not in game.players or game.result:
        return
    opposing = game.side_of(player).other
    if not isinstance(result, Result) or result.mark(opposing) is not Mark.FORFEIT_WIN:
        return
    text = call.words("forfeit-against-self", name=tournament.side_name(game.side(opposing)))
    if call.at_terminal:
        call.notes.append(text)
        return
    meant = answers.again(call, call.words("button-own-forfeit"))
    raise Question(text, [[game_times.no_show(call.words, tournament, game), meant]])
