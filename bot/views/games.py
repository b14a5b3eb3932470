"""Games and byes as lines and sentences."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from bot.model.tournament import Tournament
from bot.text.joining import dotted
from bot.text.wording import Words
from bot.views import site_links
from engine.crosstable import Colour, Mark
from engine.immutable import changed
from engine.tournament.games import Bye, Game, GameKind, GameStatus, Result, Round

_MOST_LISTED = 15


def score(result: Result) -> str:
    return result.replace("1/2", "½")


def _sides(tournament: Tournament, game: Game) -> dict[str, str]:
    return {
        "white": tournament.side_name(game.side(Colour.WHITE)),
        "black": tournament.side_name(game.side(Colour.BLACK)),
    }


def outcome(words: Words, tournament: Tournament, game: Game, result: Result) -> str:
    """`Ada (White) beat Ben.`"""
    kind = "team" if game.partners else "game"
    return words(
        f"outcome-{result.name.lower().replace('_', '-')}", kind=kind, **_sides(tournament, game)
    )


def place(words: Words, tournament: Tournament, game: Game) -> str:
    """`Round 2, board 3`, and which game if the pairing has several."""
    several = tournament.state.settings.games > 1 or game.leg > 1
    key = "game-place-leg" if several else "game-place"
    return words(key, round=game.round, board=game.board, leg=game.leg)


def label(words: Words, tournament: Tournament, game: Game) -> str:
    return words("game-label", round=game.round, **_sides(tournament, game))


def described(words: Words, tournament: Tournament, game: Game) -> str:
    """`Round 2, board 3: Ada (White) beat Ben.`"""
    if game.counted:
        what = outcome(words, tournament, game, game.counted)
    else:
        what = words("game-open", status=game.status, **_sides(tournament, game))
    return f"{place(words, tournament, game)}: {what}"


def decider_due(words: Words, tournament: Tournament, game: Game) -> str:
    return words("decider-due", kind=game.kind, **_sides(tournament, game))


def listing(words: Words, tournament: Tournament, games: Sequence[Game]) -> str:
    shown = [described(words, tournament, game) for game in games[:_MOST_LISTED]]
    if rest := games[_MOST_LISTED:]:
        boards = ", ".join(dict.fromkeys(str(game.board) for game in rest[:100]))
        shown.append(words("more-boards", count=len(rest), boards=boards))
    return "\n".join(shown)


def status_text(words: Words, game: Game, reverse: bool = False) -> str:
    """Returns the result or status that follows the names on a board's line."""
    if result := game.counted:
        return score(result.reversed if reverse else result)
    return "" if game.status is GameStatus.PENDING else words(f"mark-{game.status}")


def board_lines(
    words: Words,
    tournament: Tournament,
    round_: Round,
    name: Callable[[int], str],
    time_of: Callable[[Game], str],
) -> Iterator[tuple[str, str]]:
    """Returns each board's names and its results separately, as only the results change."""
    state, regular_kind = tournament.state, GameKind.REGULAR
    is_plain = not (tournament.links or state.arrangements or tournament.rules.has_bracket(state))
    for board, (*games,) in groupby(round_.games, attrgetter("board")):
        first = games[0]
        if is_plain and len(games) == 1 and first.kind is regular_kind and not first.partners:
            yield f"{board}. {name(first.white)} – {name(first.black)}", status_text(words, first)
            continue
        regular = [game for game in games if game.kind is regular_kind]
        heading = _heading(words, tournament, first)
        for seating in regular[0].seatings if regular else ():
            results = [
                status_text(words, g, seating.reversed != (g.white != regular[0].white))
                for g in regular
            ]
            shown = ", ".join(result or "…" for result in results) if any(results) else ""
            shown = dotted(shown, time_of(regular[-1]))
            if tournament.links:
                shown = site_links.beside(words, tournament, regular, shown)
            yield f"{heading}{seating.board}. {name(seating.white)} – {name(seating.black)}", shown
            heading = ""
        for game in games[len(regular) :]:
            yield (
                words("board-decider", kind=game.kind, **_sides(tournament, game)),
                site_links.beside(words, tournament, [game], status_text(words, game)),
            )


def _heading(words: Words, tournament: Tournament, game: Game) -> str:
    """Returns a heading for a board that needs more than the names, if it does."""
    if game.partners:
        return words("board-teams", **_sides(tournament, game)) + "\n"
    state = tournament.state
    bracket = tournament.rules.bracket(state) if game.board == 2 else None
    if bracket and bracket.third_place and game.round == len(bracket.rounds):
        return words("board-third-place") + "\n"
    return ""


def bye_lines(words: Words, tournament: Tournament, round_: Round) -> Iterator[str]:
    rules = tournament.rules

    def kind(bye: Bye) -> str:
        if bye.unpaired and bye.mark is Mark.ZERO_BYE:
            return "no-game"
        return (
            "advances"
            if bye.mark is Mark.PAIRING_BYE and rules.has_bracket(tournament.state)
            else bye.mark
        )

    grouped: dict[str, list[Bye]] = {}
    for bye in round_.byes:
        grouped.setdefault(kind(bye), []).append(bye)
    for name, byes in grouped.items():
        names = ", ".join(tournament.name(bye.player) for bye in byes)
        worth = bye_worth(words, tournament, byes[0].mark)
        yield words("bye-line", kind=name, names=names, worth=worth)


def bye_worth(words: Words, tournament: Tournament, mark: Mark) -> str:
    share = tournament.rules.bye_share(tournament.state, mark)
    if share is not None:
        return words("worth-share", share=str(share))
    points = tournament.rules.bye_points(tournament.state, mark)
    return words("worth-points", points=points, plural=points > 1 or points == 0)


def own_game(words: Words, tournament: Tournament, game: Game, player: int) -> str:
    """`Round 2, board 3: you have White against Ben.`"""
    seating = game.seating_of(player)
    text = words(
        "own-game",
        place=place(words, tournament, changed(game, board=seating.board)),
        colour=seating.colour_of(player),
        opponent=tournament.name(seating.opponent_of(player)),
    )
    if game.partners:
        partner = next(each for each in game.side(game.side_of(player)) if each != player)
        return f"{text} {words('own-partner', partner=tournament.name(partner))}"
    decider = "" if game.kind is GameKind.REGULAR else words(f"own-{game.kind}")
    return " ".join(filter(None, (text, decider, site_links.own_line(words, tournament, game))))
