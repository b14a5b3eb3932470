"""The buttons that several messages share."""

from collections.abc import Sequence
from typing import Protocol

from bot import lines
from bot.competition import Competition
from bot.replies import Button, Style
from bot.views.games import score
from bot.wording import Words
from engine.tournament.games import Game, Result
from engine.tournament.results import Claim
from engine.tournament.rounds import blocking_games, rounds_left

_MOST_RULINGS = 4


class Maker(Protocol):
    def __call__(
        self, key: str, command: str, style: Style = ..., /, **values: object
    ) -> Button: ...


def maker(words: Words, competition: Competition) -> Maker:
    """Makes buttons for this tournament. The label `button-KEY` may use the button's values."""

    def make(key: str, command: str, style: Style = Style.NORMAL, /, **values: object) -> Button:
        label = words(f"button-{key}", **values)
        return lines.button(label, command, style, **values, tournament=lines.ref(competition.id))

    return make


def claims(words: Words, competition: Competition, round_number: int) -> list[list[Button]]:
    """I won / Draw / I lost. Whose game it is follows from the round and the presser."""
    button, games = maker(words, competition), competition.state.settings.games
    if games == 1:
        return [[button(claim, "result", outcome=claim, round=round_number) for claim in Claim]]
    return [
        [
            button(f"{claim}-of", "result", outcome=claim, round=round_number, game=leg)
            for claim in Claim
        ]
        for leg in range(1, games + 1)
    ]


def claims_for(words: Words, competition: Competition, game: Game) -> list[Button]:
    button = maker(words, competition)
    return [button(claim, "result", outcome=claim, id=game.id) for claim in Claim]


def answers(words: Words, competition: Competition, game: Game) -> list[Button]:
    """Confirm or dispute what the opponent reported. Confirm names the result that was shown."""
    button = maker(words, competition)
    confirm = button("confirm", "result", Style.PRIMARY, outcome=game.result, id=game.id, own=True)
    dispute = button("dispute", "result", Style.DANGER, outcome="dispute", id=game.id)
    return [lines.answering(confirm), lines.answering(dispute)]


def ruling(competition: Competition, game: Game, prefix: str = "") -> list[Button]:
    results = [result for result in Result if result is not Result.DOUBLE_FORFEIT]
    return [
        lines.button(
            prefix + score(result),
            "result",
            outcome=result,
            id=game.id,
            tournament=lines.ref(competition.id),
        )
        for result in results
    ]


def rulings(competition: Competition, games: Sequence[Game]) -> list[list[Button]]:
    """A row for each of the first few boards, for its first game. No two rows look alike."""
    several_rounds = len({game.round for game in games}) > 1
    first: dict[str, Game] = {}
    for game in games:
        first.setdefault(
            f"R{game.round}·{game.board}: " if several_rounds else f"{game.board}: ", game
        )
    return [ruling(competition, first[prefix], prefix) for prefix in list(first)[:_MOST_RULINGS]]


def dead_end(words: Words, competition: Competition, round_number: int) -> list[Button]:
    """The ways on when a round has no legal pairing."""
    button = maker(words, competition)
    return [
        button("rematches", "pair", round=round_number, rematches=True),
        button("finish", "finish"),
    ]


def come_back(words: Words, competition: Competition, player: int) -> Button:
    return maker(words, competition)("return", "return", Style.PRIMARY, player=lines.ref(player))


def next_step(words: Words, competition: Competition) -> list[Button]:
    """What an organiser does next, once nothing stands in the way."""
    state, button = competition.state, maker(words, competition)
    if state.final or blocking_games(state):
        return []
    if rounds_left(state) > 0:
        return [button("pair", "pair", Style.PRIMARY, round=state.round_number + 1)]
    return [] if state.open_games() else [button("finish", "finish", Style.PRIMARY)]
