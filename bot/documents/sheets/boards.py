"""One round on paper: the pairing sheet and the result slips."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.documents.printing import Column, Emphasis, Section, Sheet, Side, Slip, Slips
from bot.documents.sheets.subject import Subject
from bot.text.joining import dotted
from bot.text.names import name_key, with_rating
from bot.views import games
from bot.views.bracket import stage_name
from engine.crosstable import Colour
from engine.decisions import rounds
from engine.statements import Refusal
from engine.tournament.games import Game, GameKind, Result, Round, Seating

_RESULTS = (Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS)


@dataclass
class SlipsNeedPaper(Refusal):
    pass


@dataclass
class NoGamesForSlips(Refusal):
    round: int


def pairings(subject: Subject) -> Sheet:
    words, tournament = subject.words, subject.tournament
    round_ = rounds.round_at(subject.state, subject.round)
    bracket = tournament.rules.bracket(subject.state)
    stage = (
        stage_name(words, bracket, round_.number)
        if bracket
        else words("sheet-round", round=round_.number)
    )
    sections = [_by_board(subject, round_)]
    if not subject.picture:
        sections.append(_by_name(subject, round_))
    notes = [*games.bye_lines(words, tournament, round_)]
    if subject.state.settings.games > 1:
        notes.append(words("sheet-two-games"))
    time = subject.state.settings.time_of(round_.number)
    subtitle = dotted(words("sheet-pairings"), stage, time or "")
    return Sheet(tournament.title, subtitle, tuple(sections), tuple(notes))


def _seatings(round_: Round) -> Iterator[tuple[Game, Seating]]:
    return ((game, seating) for game in round_.games for seating in game.seatings)


def _by_board(subject: Subject, round_: Round) -> Section:
    def player(number: int) -> str:
        return with_rating(subject.tournament.name(number), subject.state.players[number].rating)

    columns = (
        subject.centred("column-board", Emphasis.STRONG),
        subject.name_column("column-white"),
        subject.centred("column-result"),
        subject.name_column("column-black"),
    )
    rows = tuple(
        (
            _board(subject, game, seating),
            player(seating.white),
            games.status_text(subject.words, game, seating.reversed),
            player(seating.black),
        )
        for game, seating in _seatings(round_)
    )
    return Section("" if subject.picture else subject.words("sheet-by-board"), columns, rows)


def _board(subject: Subject, game: Game, seating: Seating) -> str:
    if game.kind is GameKind.REGULAR:
        return str(seating.board)
    return subject.words("sheet-decider", board=seating.board, kind=game.kind)


def _by_name(subject: Subject, round_: Round) -> Section:
    words, name = subject.words, subject.tournament.name
    white, black = (words(f"column-{colour}") for colour in Colour)
    rows = [(name(bye.player), "", "", words("sheet-no-game")) for bye in round_.byes]
    for game, seating in _seatings(round_):
        if game.leg == 1:
            rows.append((name(seating.white), str(seating.board), white, name(seating.black)))
            rows.append((name(seating.black), str(seating.board), black, name(seating.white)))
    columns = (
        subject.name_column(),
        subject.centred("column-board", Emphasis.STRONG),
        Column(words("column-colour")),
        subject.name_column("column-opponent"),
    )
    rows.sort(key=lambda row: name_key(row[0]))
    return Section(words("sheet-by-name"), columns, tuple(rows))


def slips(subject: Subject) -> Slips:
    """Makes one result slip for each game, which in bughouse is a match on two boards."""
    words, tournament = subject.words, subject.tournament
    if subject.picture:
        raise SlipsNeedPaper
    round_ = rounds.round_at(subject.state, subject.round)
    if not round_.games:
        raise NoGamesForSlips(round_.number)

    def side(game: Game, colour: Colour) -> Side:
        players = game.side(colour)
        return Side(
            words(f"column-{colour}"), tournament.side_name(players), subject.rating(players)
        )

    made = tuple(
        Slip(
            games.place(words, tournament, game),
            side(game, Colour.WHITE),
            side(game, Colour.BLACK),
        )
        for game in round_.games
    )
    results = tuple(games.score(result).replace("-", "–") for result in _RESULTS)
    return Slips(tournament.title, made, results, words("sheet-signature"))
