"""The buttons that several messages share."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from bot.chat import command_line
from bot.chat.replies import Button, StartButton, Style
from bot.model.club import Club
from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views.games import score
from engine.decisions.results import Claim
from engine.decisions.rounds import blocking_games, rounds_left
from engine.tournament.games import Game, Result

_MOST_RULINGS = 4


class Maker(Protocol):
    def __call__(
        self, key: str, command: str, style: Style = ..., /, **values: object
    ) -> Button: ...


def open_chat(words: Words, club: Club, wish: str = "") -> StartButton:
    """Opens the private chat with the bot, where /start is given the wish."""
    return StartButton(words("button-open-chat"), f"{club.key}-{wish}" if wish else club.key)


def maker(words: Words, tournament: Tournament) -> Maker:
    """Makes buttons for this tournament. The label `button-KEY` may use the button's values."""

    def make(key: str, command: str, style: Style = Style.NORMAL, /, **values: object) -> Button:
        label, line = _label_and_line(words, key, command, **values)
        return Button(label, f"{line} {command_line.TOURNAMENT}=#{tournament.id}", style)

    return make


@lru_cache(maxsize=512, typed=True)
def _label_and_line(words: Words, key: str, command: str, /, **values: object) -> tuple[str, str]:
    """Every club has much the same buttons, and their values hold no names."""
    return words(f"button-{key}", **values), command_line.write(command, values)


def claims(words: Words, tournament: Tournament, round_number: int) -> list[list[Button]]:
    """Returns I won / Draw / I lost. The game is found from the round and who presses."""
    button, games = maker(words, tournament), tournament.state.settings.games
    link = new_link(words, tournament, round_number)
    if games == 1:
        row = [button(claim, "result", outcome=claim, round=round_number) for claim in Claim]
        return [row, link] if link else [row]
    rows = [
        [
            button(f"{claim}-of", "result", outcome=claim, round=round_number, game=leg)
            for claim in Claim
        ]
        for leg in range(1, games + 1)
    ]
    # A row of its own could take the message past its five.
    return [*rows[:-1], rows[-1] + link]


def claims_for(words: Words, tournament: Tournament, game: Game) -> list[Button]:
    button = maker(words, tournament)
    row = [button(claim, "result", outcome=claim, id=game.id) for claim in Claim]
    return row + new_link(words, tournament, game.round)


def new_link(words: Words, tournament: Tournament, round_number: int) -> list[Button]:
    """Returns the button for a link that has died, if the round has online games left."""
    if not (tournament.is_online and tournament.state.rounds[round_number - 1].open_games):
        return []
    return [maker(words, tournament)("new-link", "newlink", round=round_number)]


def answers(words: Words, tournament: Tournament, game: Game) -> list[Button]:
    """Confirm or dispute what the opponent reported. Confirm names the result that was shown."""
    button = maker(words, tournament)
    confirm = button("confirm", "result", Style.PRIMARY, outcome=game.result, id=game.id, own=True)
    dispute = button("dispute", "result", Style.DANGER, outcome="dispute", id=game.id)
    return [command_line.answering(confirm), command_line.answering(dispute)]


def ruling(tournament: Tournament, game: Game, prefix: str = "") -> list[Button]:
    results = [each for each in Result if each is not Result.DOUBLE_FORFEIT and not each.is_penalty]
    return [
        command_line.button(
            prefix + score(result),
            "result",
            outcome=result,
            id=game.id,
            tournament=command_line.ref(tournament.id),
        )
        for result in results
    ]


def rulings(tournament: Tournament, games: Sequence[Game]) -> list[list[Button]]:
    """A row for each of the first few boards, for its first game. No two rows look alike."""
    several_rounds = len({game.round for game in games}) > 1
    first: dict[str, Game] = {}
    for game in games:
        first.setdefault(
            f"R{game.round}·{game.board}: " if several_rounds else f"{game.board}: ", game
        )
    return [ruling(tournament, first[prefix], prefix) for prefix in list(first)[:_MOST_RULINGS]]


def no_pairing_options(words: Words, tournament: Tournament, round_number: int) -> list[Button]:
    """Returns the buttons to offer when a round has no legal pairing."""
    button = maker(words, tournament)
    return [
        button("rematches", "pair", round=round_number, rematches=True),
        button("finish", "finish", sure=True),
    ]


def come_back(words: Words, tournament: Tournament, player: int) -> Button:
    return maker(words, tournament)(
        "return", "return", Style.PRIMARY, player=command_line.ref(player)
    )


def next_step(words: Words, tournament: Tournament) -> list[Button]:
    """What an organiser does next, once nothing stands in the way."""
    state, button = tournament.state, maker(words, tournament)
    if state.final or blocking_games(state):
        return []
    if rounds_left(state) > 0:
        return [button("pair", "pair", Style.PRIMARY, round=state.round_number + 1)]
    return [] if state.open_games() else [button("finish", "finish", Style.PRIMARY)]
