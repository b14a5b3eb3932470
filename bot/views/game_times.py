"""How far two opponents are with agreeing a time, as lines and buttons for other messages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from bot.chat.replies import Button, Message, Style
from bot.model.club import Club
from bot.model.tournament import Tournament
from bot.text import markup
from bot.text.wording import Words
from bot.views import buttons, games
from bot.views.wording import Wording
from engine.decisions.arranging import arrangement, can_arrange, opponent
from engine.time_control import parse
from engine.tournament.events.play import RoundPaired
from engine.tournament.games import Game, Round

_MOST_LISTED = 20
_BLITZ_MINUTES = 10
_MANY_TYPED_IN = 10
# A shorter round was not played at all, but entered afterwards.
_SHORTEST_ROUND = timedelta(minutes=5)
_LONGEST_SITTING = timedelta(hours=12)


def zone_of(club: Club, person: int | None) -> ZoneInfo:
    known = club.people.get(person or 0)
    return ZoneInfo(known.timezone) if known and known.timezone else club.zone


def city(zone: ZoneInfo) -> str:
    return zone.key.rpartition("/")[2].replace("_", " ")


def label(words: Words, when: datetime, zone: ZoneInfo, pattern: str = "game-time") -> str:
    return format_datetime(when, words(f"pattern-{pattern}"), zone, words.language)


def shown(words: Words, when: datetime, zone: ZoneInfo) -> str:
    return markup.moment(label(words, when, zone), when)


def listed(words: Words, times: Sequence[datetime], zone: ZoneInfo) -> str:
    return "\n".join(f"• {shown(words, each, zone)}" for each in times)


def stamp(when: datetime) -> int:
    """Returns a time as a button carries it: in minutes since 1970, whatever the zone."""
    return int(when.timestamp()) // 60


def from_stamp(minutes: int) -> datetime:
    return datetime.fromtimestamp(minutes * 60, UTC)


def agreed_time(words: Words, tournament: Tournament, game: Game, zone: ZoneInfo) -> str:
    state = tournament.state
    agreed = arrangement(state, game).agreed if state.arrangements and not game.result else None
    return shown(words, agreed, zone) if agreed else ""


def own_lines(
    words: Words, tournament: Tournament, game: Game, player: int, zone: ZoneInfo
) -> Iterator[str]:
    if game.result:
        return
    known, name = arrangement(tournament.state, game), tournament.name(opponent(game, player))
    if known.agreed:
        yield words("when-agreed", time=shown(words, known.agreed, zone))
    if known.offers:
        yield words("when-offers", own=known.offered_by == player, name=name)
        yield listed(words, known.offers, zone)
    if known.asked_by and game.postponed:
        yield words("when-postponed-for", name=tournament.name(known.asked_by))
    elif known.asking:
        yield words("when-asking", own=known.asked_by == player, name=name)


def in_one_sitting(tournament: Tournament) -> bool:
    """Whether a round without a date seems to be played at once. /when works even so."""
    return tournament.round_memo.value("sitting", (), partial(_in_one_sitting, tournament))


def _in_one_sitting(tournament: Tournament) -> bool:
    state = tournament.state
    if state.dates.of(state.round_number):
        return False
    time = state.settings.time
    if time and not state.settings.online and parse(time).minutes_per_player <= _BLITZ_MINUTES:
        return True
    typed_in = tournament.labels.people.count(None)
    if typed_in > max(_MANY_TYPED_IN, len(state.players) / 2):
        return True
    pairings = (
        action.at
        for action in map(tournament.log.action, reversed(tournament.log.pairings))
        if any(isinstance(event, RoundPaired) for event in action.events)
    )
    latest, before = next(pairings, None), next(pairings, None)
    return bool(latest and before and _SHORTEST_ROUND <= latest - before < _LONGEST_SITTING)


def inviting(
    club: Club, tournament: Tournament, round_: Round, player: int, pairing: Wording
) -> Wording:
    """Adds the opponent's link and "Suggest a time" to a player's own pairing."""
    own = [game for game in round_.games_of(player) if can_arrange(tournament.state, game)]

    def wording(words: Words) -> Message:
        message = pairing(words)
        return replace(
            message,
            blocks=(*message.blocks, _opponent_line(words, club, tournament, own[0], player)),
            buttons=(*message.buttons, tuple(_arranging_row(words, tournament, own[0]))),
        )

    return wording if own else pairing


def _opponent_line(
    words: Words, club: Club, tournament: Tournament, game: Game, player: int
) -> str:
    """Links the opponent, or says that they are on a platform where the player is not."""
    other = opponent(game, player)
    name, theirs = tournament.name(other), club.accounts_of(tournament.person_of(other))
    own = {account.platform for account in club.accounts_of(tournament.person_of(player))}
    for account in theirs:
        if account.platform in own:
            linked = markup.mention(name, account.platform, account.user)
            return words("when-opponent", name=linked)
    if not theirs:
        return words("when-opponent-unreachable", name=name)
    return words("when-opponent-elsewhere", name=name, platform=theirs[0].platform.title())


def round_row(words: Words, tournament: Tournament, games_: Sequence[Game]) -> list[Button]:
    """The buttons beside a round's result buttons. The game is found from who presses."""
    game = next((each for each in games_ if can_arrange(tournament.state, each)), None)
    if game is None or (in_one_sitting(tournament) and not any(each.postponed for each in games_)):
        return []
    return _arranging_row(words, tournament, game)


def _arranging_row(words: Words, tournament: Tournament, game: Game) -> list[Button]:
    suggest = buttons.maker(words, tournament)("suggest", "when", do="suggest", round=game.round)
    return [suggest, no_show(words, tournament, game)]


def no_show(words: Words, tournament: Tournament, game: Game) -> Button:
    button = buttons.maker(words, tournament)
    return button("no-show", "result", outcome="no-show", round=game.round)


def agree_button(
    words: Words, tournament: Tournament, game: Game, when: datetime, zone: ZoneInfo
) -> Button:
    made = buttons.maker(words, tournament)("agree", "when", id=game.id, agree=stamp(when))
    return Button(f"{made.label}: {label(words, when, zone)}", made.line, Style.PRIMARY)


def overview(words: Words, tournament: Tournament, listing: Sequence[Game], zone: ZoneInfo) -> str:
    """Says for each pairing who offered times and who never answered."""
    pairings = list({(game.round, game.board): game for game in listing}.values())
    lines = [
        f"{games.label(words, tournament, game)}: {_progress(words, tournament, game, zone)}"
        for game in pairings[:_MOST_LISTED]
    ]
    if rest := pairings[_MOST_LISTED:]:
        boards = ", ".join(str(game.board) for game in rest[:100])
        lines.append(words("more-boards", count=len(rest), boards=boards))
    return "\n".join(lines)


def _progress(words: Words, tournament: Tournament, game: Game, zone: ZoneInfo) -> str:
    known, name = arrangement(tournament.state, game), tournament.name
    parts = []
    if known.agreed:
        parts.append(words("progress-agreed", time=shown(words, known.agreed, zone)))
    elif known.first_offers:
        parts.append(words("progress-offered", names=[name(each) for each in known.first_offers]))
    if known.asked_by:
        parts.append(words("progress-asked", name=name(known.asked_by)))
    silent = [name(each) for each in game.players if each not in known.heard_from]
    if parts and silent and not game.postponed:
        parts.append(words("progress-silent", names=silent))
    return "; ".join(parts) or words("progress-nothing")
