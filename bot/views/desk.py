"""The result desk: a round's open games, a few at a time, with a button for each result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from propcache.api import cached_property

from bot.chat import command_line
from bot.chat.paging import in_rows, shorten
from bot.chat.replies import SELECT_CHOICES, Button, DeskView, Message, Select, Style
from bot.model.sections import ParentEvent, section_name
from bot.model.tournament import Tournament
from bot.text.joining import dotted
from bot.text.wording import Words
from bot.views import buttons, games, posts
from engine.crosstable import Colour
from engine.tournament.events.play import ResultRecorded, RoundPaired
from engine.tournament.games import Game, GameKind, Result

# A message holds five rows of buttons, and the last is for paging and Undo.
_GAMES_A_PAGE = 4
_MOST_NUMBERS = 30
_USUAL = (Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS)


def code(result: Result | None) -> str | None:
    """Writes a result briefly, as a button's line has only 64 bytes."""
    return "=" if result is Result.DRAW else result and result.value


RESULT_CODES = {code(result): result for result in Result}


def opener(words: Words, tournament: Tournament) -> Button:
    return buttons.maker(words, tournament)("desk", "desk", all=1 if tournament.parent else None)


@dataclass(frozen=True)
class Desk:
    """The desk shows one tournament at a time. With `event` it also leads to the other sections."""

    words: Words
    tournament: Tournament
    event: ParentEvent | None = None
    # Whose results Undo takes back.
    organiser: int | None = None
    # The id of the game with which the page begins.
    at: int = 0

    @cached_property
    def open(self) -> list[Game]:
        """The latest round's games come first, as postponed ones are seldom on the slips."""
        return sorted(self.tournament.state.open_games(), key=_order)

    @cached_property
    def _start(self) -> int:
        first = self.tournament.state.game(self.at) if self.at else None
        later = (n for n, game in enumerate(self.open) if first and _order(game) >= _order(first))
        return next(later, 0)

    def page(self, *said: str, tapped: Game | None = None, row: int = 0) -> Message:
        """The game just `tapped` keeps its `row`, so that a double tap hits no other board."""
        onward = self._onward()
        room = _GAMES_A_PAGE - bool(onward)
        waiting = [game for game in self.open[self._start :] if game != tapped]
        shown = waiting[: room - bool(tapped)]
        after = waiting[len(shown) :]
        # Pair must not come up under the finger, so it goes on top if the last row was tapped.
        pair_row = 0 if tapped and row >= room else room
        if tapped:
            row = min(row, room - 1)
            earlier = [game for game in self.open[: self._start] if game != tapped]
            earlier += self.tournament.state.rounds[tapped.round - 1].games[::-1]
            spare = (game for game in dict.fromkeys(earlier) if game not in (tapped, *shown))
            shown += [game for _, game in zip(range(row - len(shown)), spare, strict=False)]
            shown.insert(row, tapped)
        rows = [self.row(game, place) for place, game in enumerate(shown)]
        rows.insert(pair_row, onward)
        return self._listing(shown, [*rows, self._controls(shown, after)], said)

    def redrawn(self, view: DeskView) -> Message:
        """Shows what others have changed. No row moves, as a finger may be on its way to one."""
        state = self.tournament.state
        if state.final:
            return self._message([self.count()], [])
        shown = [game for number in view.games if (game := state.game(number))]
        if not shown or len(shown) < len(view.games) or view.round != state.round_number:
            return replace(self, at=0).page()
        after = [game for game in self.open[self._start :] if game not in shown]
        rows = [self.row(game, place) for place, game in enumerate(shown)]
        last = self._controls(shown, after)
        if onward := self._onward():
            last = [self._refresh(), *self._undo(), *onward]
        return self._listing(shown, [*rows, last])

    @property
    def heads(self) -> tuple[tuple[int, int], ...]:
        told_of = self.event.sections if self.event else [self.tournament]
        return tuple((each.id, each.log.head) for each in told_of)

    def _controls(self, shown: Sequence[Game], after: Sequence[Game]) -> list[Button]:
        has_more = any(game not in shown for game in self.open)
        return [*self._turns(after, has_more), self._refresh(), *self._undo()]

    def _listing(
        self, shown: Sequence[Game], rows: Sequence[Sequence[Button]], said: Sequence[str] = ()
    ) -> Message:
        hidden = [self.label(game) for game in self.open if game not in shown][: _MOST_NUMBERS + 1]
        hidden[_MOST_NUMBERS:] = ["…"] * (len(hidden) > _MOST_NUMBERS)
        message = self._message(
            [
                *said,
                self.count(),
                "\n".join(map(self._line, shown)),
                self.words("desk-also-open", boards=", ".join(hidden)) if hidden else "",
                self.words("desk-hint") if self.open and not said else "",
            ],
            rows,
        )
        if self.organiser is None:
            return message
        view = DeskView(
            tournament=self.tournament.id,
            event=self.event.parent.id if self.event else None,
            organiser=self.organiser,
            language=self.words.language,
            round=self.tournament.state.round_number,
            at=self.at,
            games=tuple(game.id for game in shown),
            heads=self.heads,
        )
        return replace(message, desk=view)

    def one_game(self, game: Game, *said: str) -> Message:
        """Offers every result, forfeits and penalties too."""
        results = [*_USUAL, *(each for each in Result if each not in _USUAL)]
        rows = in_rows([self.tap(game, each, games.score(each)) for each in results], 3)
        text = [*said, self._line(game), self.words("desk-all-results")]
        return self._message(text, [*rows, [self._back()]])

    def question(self, text: str, yes: Button) -> Message:
        return self._message([text], [[yes, self._back()]])

    def board_list(self) -> Message:
        """Lets a slip's board be picked out of turn."""
        room = SELECT_CHOICES
        listed = self.open[self._start :] if len(self.open) > room else self.open
        choices = [self._button(self._line(game, 15), id=game.id) for game in listed[:room]]
        more = listed[room:] or self.open[: len(self.open) - len(listed)]
        row = [self._button("›", find=1, at=more[0].id)] if more else []
        sections = [self._section_button(each, section_name(each)) for each in self._others()]
        rows = [*in_rows(sections[:9], 3), [*row, self._back()]]
        select = Select(self.words("desk-which-board"), tuple(choices))
        return replace(self._message([self.count()], rows), select=select)

    def count(self) -> str:
        lines = [self.words("desk-left", count=len(self.open))]
        for each in self._others():
            left = len(each.state.open_games())
            lines.append(self.words("desk-section-left", name=section_name(each), count=left))
        return "\n".join(lines)

    def label(self, game: Game) -> str:
        """`9`; `9/2` for a pairing's second game; `R3·9` for a game of an earlier round."""
        state = self.tournament.state
        leg = f"/{game.leg}" if state.settings.games > 1 or game.leg > 1 else ""
        return f"{f'R{game.round}·' if game.round < state.round_number else ''}{game.board}{leg}"

    def row(self, game: Game, place: int) -> list[Button]:
        label = self.label(game)
        taps = [
            self.tap(game, each, f"{label}: {games.score(each).replace('½-½', '½')}", row=place)
            for each in _USUAL
        ]
        return [*taps, self._button(f"{label}: …", id=game.id)]

    def tap(self, game: Game, result: Result, label: str, **more: object) -> Button:
        """The button says what it was shown beside, so that it overwrites nothing newer."""
        values = {"tap": code(result), "id": game.id, "was": code(game.counted), **more}
        if result is game.counted:
            return self._button(f"✓ {label}", Style.PRIMARY, **values)
        return self._button(label, **values)

    def _line(self, game: Game, name_length: int = 80) -> str:
        white, black = (
            shorten(self.tournament.side_name(game.side(colour)), name_length) for colour in Colour
        )
        notes = [games.status_text(self.words, game)]
        if game.kind is not GameKind.REGULAR:
            notes.append(self.words("desk-decider", kind=game.kind))
        if game.partners:
            notes.append(self.words("desk-match", board=game.board, other=game.board + 1))
        return dotted(f"{self.label(game)}. {white} – {black}", *notes)

    def _others(self) -> list[Tournament]:
        """Returns the other sections that are under way, beginning with the next."""
        sections = [each for each in self.event.running if each.state.rounds] if self.event else []
        own = self.tournament.id
        return sorted((s for s in sections if s.id != own), key=lambda s: (s.id < own, s.id))

    def _onward(self) -> list[Button]:
        """Once nothing is awaited here: Pair or Finish, or the next section with open games."""
        if any(not game.postponed for game in self.open):
            return []
        own, others = buttons.next_step(self.words, self.tournament), self._others()
        if not own or not self.event or not others:
            return own
        steps = [buttons.next_step(self.words, each) for each in others]
        if all(step and step[0].label == own[0].label for step in steps):
            refs = (command_line.ref(each.id) for each in (self.tournament, self.event.parent))
            return [replace(own[0], line=own[0].line.replace(next(refs), next(refs)))]
        label = f"{section_name(self.tournament)}: {own[0].label}"
        busy = [each for each in others if each.state.open_games()]
        onward = [self._section_button(each, f"{section_name(each)} ›") for each in busy[:1]]
        return [*onward, replace(own[0], label=label, style=Style.NORMAL)]

    def _turns(self, after: Sequence[Game], has_more: bool) -> Iterator[Button]:
        busy = [each for each in self._others() if each.state.open_games()]
        if self._start:
            yield self._button("‹", at=self.open[max(0, self._start - _GAMES_A_PAGE)].id)
        if after:
            yield self._button("›", at=after[0].id)
        elif busy:
            yield self._section_button(busy[0], "›")
        if has_more or self._others():
            yield self._button(self.words("button-desk-boards"), find=1)

    def _undo(self) -> Iterator[Button]:
        log = self.tournament.log
        for action in reversed(log.actions):
            if action.number in log.undone or not action.events:
                continue
            if any(isinstance(event, RoundPaired) for event in action.events):
                return
            if action.by == self.organiser and isinstance(action.events[0], ResultRecorded):
                yield self._button(self.words("button-undo"), undo=action.number)
                return

    def _refresh(self) -> Button:
        return self._button("↻")

    def _back(self) -> Button:
        return self._button(self.words("button-desk-back"))

    def _section_button(self, section: Tournament, label: str) -> Button:
        return replace(self, tournament=section, at=0)._button(label)

    def _button(self, label: str, style: Style = Style.NORMAL, /, **values: object) -> Button:
        place = {
            "at": self.at,
            "all": 1 if self.event else None,
            "tournament": command_line.ref(self.tournament.id),
        }
        return command_line.answering(command_line.button(label, "desk", style, **place | values))

    def _message(self, blocks: Sequence[str], rows: Sequence[Sequence[Button]]) -> Message:
        title = posts.round_title(self.words, self.tournament, self.tournament.state.round_number)
        return Message(tuple(filter(None, blocks)), title, tuple(tuple(row) for row in rows if row))


def rulings(words: Words, tournament: Tournament, missing: Sequence[Game]) -> list[list[Button]]:
    """Returns rows for the first missing results. A tap records one and opens the desk there."""
    desk = Desk(words, tournament)
    rows = [desk.row(game, place) for place, game in enumerate(missing[:_GAMES_A_PAGE])]
    return [*rows, [opener(words, tournament)] if len(missing) > _GAMES_A_PAGE else []]


def _order(game: Game) -> tuple[int, int, int]:
    return -game.round, game.board, game.leg
