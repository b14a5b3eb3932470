"""The messages in which two opponents arrange their game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.chat import command_line
from bot.chat.paging import in_rows
from bot.chat.replies import BUTTON_ROWS, Button, Message, Style
from bot.model.club import Club
from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views import buttons, game_times, games
from bot.views.notices import notice
from engine.decisions.arranging import MOST_OFFERS, arrangement, opponent
from engine.tournament.arrangements import Arrangement
from engine.tournament.games import Game

_DAYS_SHOWN = 9
_HOURS = sorted([*(time(hour) for hour in range(9, 24)), *(time(h, 30) for h in range(17, 22))])


@dataclass(frozen=True)
class OwnGame:
    """A game as one of its players sees it, in their time zone."""

    club: Club
    tournament: Tournament
    game: Game
    player: int
    now: datetime

    @property
    def zone(self) -> ZoneInfo:
        return game_times.zone_of(self.club, self.tournament.person_of(self.player))

    @property
    def known(self) -> Arrangement:
        return arrangement(self.tournament.state, self.game)

    @property
    def other(self) -> int:
        return opponent(self.game, self.player)

    @property
    def opponent_name(self) -> str:
        return self.tournament.name(self.other)

    @property
    def open_offers(self) -> list[datetime]:
        """The opponent's times that can still be agreed to."""
        theirs = self.known.offers if self.known.offered_by == self.other else ()
        return [each for each in theirs if each > self.now]

    @property
    def is_asked(self) -> bool:
        return self.known.asking and self.known.asked_by == self.other and not self.game.postponed

    def button(self, words: Words, key: str, **values: object) -> Button:
        return buttons.maker(words, self.tournament)(key, "when", id=self.game.id, **values)

    def step(self, words: Words, key: str, **values: object) -> Button:
        """A button whose answer takes the place of its message."""
        return command_line.answering(self.button(words, key, **values))

    def heading(self, words: Words) -> str:
        return games.own_game(words, self.tournament, self.game, self.player)

    def zone_line(self, words: Words) -> str:
        return words("when-zone", city=game_times.city(self.zone))


def card(words: Words, own: OwnGame, intro: str = "") -> Message:
    """Shows how things stand, with a button for everything that the player can do next."""
    tournament, game, known = own.tournament, own.game, own.known
    lines = list(game_times.own_lines(words, tournament, game, own.player, own.zone))
    rows = [
        [command_line.answering(game_times.agree_button(words, tournament, game, each, own.zone))]
        for each in own.open_offers
    ]
    if own.is_asked:
        answers = [own.step(words, each, do=each) for each in ("grant", "refuse")]
        # A message has room for five rows.
        rows = [*rows[: MOST_OFFERS - 1], answers]
    more = [
        own.button(
            words, "other-times" if known.offers or known.agreed else "suggest", do="suggest"
        )
    ]
    if not (game.postponed or known.asking):
        more.append(own.step(words, "ask-postpone", do="postpone"))
    if known.offers or known.agreed:
        lines.append(own.zone_line(words))
        more.append(own.button(words, "zone", do="zone"))
    if known.agreed:
        more.append(own.button(words, "calendar", do="calendar"))
    last = in_rows(more, 2) if len(rows) + 2 <= BUTTON_ROWS else [more]
    blocks = intro, own.heading(words), *(lines or [words("when-nothing")])
    return notice(tournament, *blocks, rows=[*rows, *last])


def day_picker(
    words: Words, own: OwnGame, picked: Sequence[datetime], until: datetime | None, intro: str = ""
) -> Message:
    today = own.now.astimezone(own.zone).date()
    days = [today + timedelta(days=ahead) for ahead in range(_DAYS_SHOWN)]
    choices = [
        replace(
            own.step(words, "back", day=day, picked=_stamps(picked)),
            label=game_times.label(words, hours[0], own.zone, "game-day"),
        )
        for day in days
        if (hours := _hours(own, day, until))
    ]
    more = [own.step(words, "zone", do="zone")]
    if picked:
        more = [own.step(words, "back", do="review", picked=_stamps(picked))]
    elif not own.game.postponed:
        more.append(own.step(words, "ask-postpone", do="postpone"))
    more.insert(0, own.button(words, "type-time", do="type"))
    return notice(
        own.tournament,
        intro,
        own.heading(words),
        words("when-which-day" if choices else "when-no-day"),
        own.zone_line(words),
        rows=[*in_rows(choices, 3), more],
    )


def hour_picker(
    words: Words, own: OwnGame, picked: Sequence[datetime], day: date, until: datetime | None
) -> Message:
    hours = _hours(own, day, until)
    if not hours:
        return day_picker(words, own, picked, until, words("when-day-gone"))
    choices = [
        replace(
            own.step(words, "back", do="review", picked=_stamps([*picked, hour])),
            label=f"{hour:%H:%M}",
        )
        for hour in hours
    ]
    back = own.step(words, "back", do="days", picked=_stamps(picked))
    question = words("when-which-hour", day=game_times.label(words, hours[0], own.zone, "game-day"))
    return notice(
        own.tournament, question, own.zone_line(words), rows=[*in_rows(choices, 5), [back]]
    )


def review(words: Words, own: OwnGame, picked: Sequence[datetime]) -> Message:
    send = replace(own.step(words, "send", do="send", picked=_stamps(picked)), style=Style.PRIMARY)
    more = [own.step(words, "start-again", do="days")]
    if len(picked) < MOST_OFFERS:
        more.insert(0, own.step(words, "another-time", do="days", picked=_stamps(picked)))
    return notice(
        own.tournament,
        words("when-review", name=own.opponent_name),
        game_times.listed(words, picked, own.zone),
        rows=[[send], more],
    )


def request_for_organisers(words: Words, tournament: Tournament, game: Game, asker: int) -> Message:
    button = buttons.maker(words, tournament)
    text = words(
        "when-request-for-organiser",
        name=tournament.name(asker),
        game=games.label(words, tournament, game),
    )
    row = [
        command_line.answering(button(each, "when", id=game.id, do=each))
        for each in ("grant", "refuse")
    ]
    return notice(tournament, text, rows=[row])


def starting_soon(words: Words, own: OwnGame) -> Message:
    when = game_times.agreed_time(words, own.tournament, own.game, own.zone)
    return notice(
        own.tournament,
        words("when-soon", time=when),
        own.heading(words),
        rows=_result_rows(words, own),
    )


def chase(words: Words, own: OwnGame) -> Message:
    question = words("how-did-it-end", game=own.heading(words))
    return notice(own.tournament, question, rows=_result_rows(words, own))


def _result_rows(words: Words, own: OwnGame) -> list[list[Button]]:
    return [
        *buttons.claims(words, own.tournament, own.game.round),
        [
            game_times.no_show(words, own.tournament, own.game),
            own.button(words, "other-times", do="suggest"),
        ],
    ]


def _hours(own: OwnGame, day: date, until: datetime | None) -> list[datetime]:
    moments = (datetime.combine(day, hour, own.zone) for hour in _HOURS)
    return [each for each in moments if each > own.now and (until is None or each < until)]


def _stamps(times: Sequence[datetime]) -> str | None:
    return ",".join(str(game_times.stamp(each)) for each in sorted(set(times))) or None
