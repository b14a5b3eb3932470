"""One player on the web: where they sit now, their card, and why."""

from collections import defaultdict
from collections.abc import Iterator

from propcache.api import cached_property

from bot.documents.printing import Align, Column, Emphasis
from bot.documents.sheets.marks import SHADES
from bot.documents.web.page import Block, Cell, Link, Menu, Seat, Table, Text, View
from bot.model.members import is_erased
from bot.model.tournament import Tournament
from bot.text.joining import dotted
from bot.text.wording import Words
from bot.views import games, teams, why
from bot.views.standings import value_text
from bot.views.tiebreak_names import tiebreak_explanation, tiebreak_name
from engine.crosstable import Mark
from engine.tournament.games import Bye, Game
from engine.tournament.state import Standing


class Players:
    """`prefix` begins the name of every page of this tournament, and `section` names it."""

    def __init__(self, words: Words, tournament: Tournament, prefix: str, section: str) -> None:
        self._words, self._tournament, self._state = words, tournament, tournament.state
        self._prefix, self._section = prefix, section
        self.pages = {
            player: f"{prefix}player-{player}"
            for player in self._state.entrants
            if not is_erased(tournament.name(player))
        }
        self.targets = {tournament.name(player): page for player, page in self.pages.items()}

    @cached_property
    def _games(self) -> dict[tuple[int, int], list[Game]]:
        found = defaultdict(list)
        for game in self._state.games():
            for player in game.players:
                found[player, game.round].append(game)
        return found

    @cached_property
    def _byes(self) -> dict[tuple[int, int], Bye]:
        state = self._state
        return {(bye.player, each.number): bye for each in state.rounds for bye in state.byes(each)}

    @cached_property
    def _is_knockout(self) -> bool:
        return self._tournament.rules.has_bracket(self._state)

    @cached_property
    def _places(self) -> dict[int, Standing]:
        rows = self._tournament.standings().rows if self._state.rounds else ()
        return {player: row for row in rows for player in row.players}

    @cached_property
    def _match_lines(self) -> dict[int, str]:
        """By team, its match of the round in play, with the score."""
        state = self._state
        return {
            team: line
            for round_ in (() if state.final else state.rounds[-1:])
            for match in round_.matches
            for line in [teams.match_line(self._words, self._tournament, round_, match)]
            for team in match.teams
        }

    @cached_property
    def _seated(self) -> set[tuple[int | None, int]]:
        """Who was in a line-up, and in which round."""
        return {
            (player, round_.number)
            for round_ in self._state.rounds
            for match in round_.matches
            for line_up in match.line_ups
            for player in line_up
        }

    def seat(self, player: int) -> Seat:
        words, number = self._words, self._state.round_number
        link = Link(self._tournament.name(player), self.pages[player])
        team = self._state.team_of(player)
        group = (self._section, self._tournament.team_name(team.number) if team else "")
        stage = words("sheet-round", round=number) if number and not self._state.final else ""
        when = dotted(*group, stage)
        match = self._match_lines.get(team.number, "") if team else ""
        place = "\n".join(filter(None, (match, self._place(player))))
        if not number:
            return Seat(link, when, words("web-entered"), words("web-not-paired"))
        if self._state.final:
            return Seat(link, when, words("web-finished"), place)
        if not (own := self._games.get((player, number))):
            return Seat(link, when, self._no_game(player, number), place)
        game = next((each for each in own if each.is_open), own[-1])
        seating = game.seating_of(player)
        colour, opponent = seating.colour_of(player), seating.opponent_of(player)
        return Seat(
            link,
            when,
            words("web-board", board=seating.board),
            place,
            colour,
            words("web-game", colour=colour, opponent=self._tournament.name(opponent)),
            self._result(game, player).text,
        )

    def card(self, player: int) -> View:
        words, entry = self._words, self._state.players[player]
        blocks: list[Block] = [self.seat(player)]
        if number := self._state.round_number:
            link = Link(words("web-why"), self.why_page(player, number))
            blocks += [Menu(words("web-why"), (link,)), self._rounds(player)]
            blocks += self._tiebreaks(player)
        title = self._tournament.title
        about = words("card-entry", title=title, rating=entry.rating, status=entry.status)
        return View(
            self.pages[player], self._tournament.name(player), tuple(blocks), about, personal=True
        )

    def why_page(self, player: int, round_number: int) -> str:
        return f"{self._prefix}why-{player}-{round_number}"

    def why(self, player: int, round_number: int) -> View:
        words, tournament = self._words, self._tournament
        round_ = self._state.rounds[round_number - 1]
        pairing, place = why.explanation(words.language, tournament, round_, player)
        rounds = tuple(
            Link(str(each.number), self.why_page(player, each.number), each is round_)
            for each in self._state.rounds
        )
        name = tournament.name(player)
        blocks: list[Block] = [Menu(words("column-round"), rounds)]
        for heading, text in ("web-why-pairing", pairing), ("web-why-place", place):
            if text:
                blocks.append(Text(tuple(filter(None, text.split("\n"))), words(heading)))
        back = words("web-back-to", name=name)
        blocks.append(Menu(back, (Link(back, self.pages[player]),)))
        return View(self.why_page(player, round_number), name, tuple(blocks), personal=True)

    def _place(self, player: int) -> str:
        if (row := self._places.get(player)) is None:
            return ""
        count = len(self._tournament.standings().rows)
        key = "card-team-place" if row.team else "card-place"
        return self._words(key, rank=row.rank, count=count, points=row.points)

    def _no_game(self, player: int, round_number: int) -> str:
        if (player, round_number) in self._seated:
            return self._words("web-unopposed")
        bye = self._byes.get((player, round_number))
        if bye and bye.mark is Mark.PAIRING_BYE and self._is_knockout:
            return self._words("web-through")
        worth = games.bye_worth(self._words, self._tournament, bye.mark) if bye else None
        return self._words("web-no-game", worth=worth)

    def _result(self, game: Game, player: int) -> Cell:
        if game.counted is None:
            return Cell(games.status_text(self._words, game))
        mark = game.counted.mark(game.side_of(player))
        return Cell(self._words("web-result", mark=mark), look=SHADES.get(mark, ""))

    def _rounds(self, player: int) -> Table:
        words = self._words
        columns = (
            Column(words("column-round"), Align.CENTRE, Emphasis.MUTED),
            Column(words("column-colour")),
            Column(words("column-opponent"), wraps=True),
            Column(words("column-result"), Align.CENTRE, Emphasis.STRONG),
        )
        rows = (row for each in self._state.rounds for row in self._rows(player, each.number))
        return Table(words("column-games"), columns, tuple(rows))

    def _rows(self, player: int, number: int) -> Iterator[tuple[Cell, ...]]:
        own = self._games.get((player, number), [])
        for game in own:
            seating = game.seating_of(player)
            colour, opponent = seating.colour_of(player), seating.opponent_of(player)
            rating = str(self._state.players[opponent].rating or "")
            yield (
                Cell(str(number)),
                Cell(self._words(f"column-{colour}"), look=colour),
                Cell(self._tournament.name(opponent), self.pages.get(opponent, ""), rating),
                self._result(game, player),
            )
        if not own:
            yield Cell(str(number)), Cell(""), Cell(self._no_game(player, number)), Cell("")

    def _tiebreaks(self, player: int) -> Iterator[Text]:
        words, row = self._words, self._places.get(player)
        lines = tuple(
            f"{tiebreak_name(words, code)}: {value_text(words, value)}"
            f"\n{tiebreak_explanation(words, code)}"
            for code, value in zip(
                self._tournament.standings().tiebreaks, row.values if row else (), strict=False
            )
        )
        if lines:
            yield Text(lines, words("web-team-tiebreaks" if self._state.teams else "web-tiebreaks"))
