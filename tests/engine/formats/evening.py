"""A Swiss or round robin, run through the engine's own decisions."""

from bot.wording import words_for
from engine.formats import format_of
from engine.tournament import results, roster, rounds
from engine.tournament.events.base import fold
from engine.tournament.events.play import RoundPaired
from engine.tournament.games import Result
from engine.tournament.settings import Settings
from engine.tournament.state import Tournament


class Evening:
    """Player 1 has the highest rating."""

    def __init__(self, size, seed=0, **settings):
        self.state = Tournament(Settings(**settings), seed)
        for number in range(size):
            self.enter(2400 - number)

    @property
    def rules(self):
        return format_of(self.state)

    @property
    def round(self):
        return self.state.rounds[-1]

    @property
    def boards(self):
        return [(game.white, game.black) for game in self.round.games]

    def do(self, decision, *arguments, **options):
        self.state = fold(self.state, decision(self.state, *arguments, **options))

    def enter(self, rating=1000):
        self.do(roster.enter, rating, by_organiser=True)

    def pair(self, **options):
        events = rounds.pair_next(self.state, **options)
        index = next(n for n, event in enumerate(events) if isinstance(event, RoundPaired))
        self.before, self.as_paired = fold(self.state, events[:index]), events[index].round
        self.state = fold(self.state, events)
        return self.round

    def score(self, result_of=lambda game: Result.WHITE_WINS):
        for game in self.round.games:
            if game.is_open:
                self.do(results.rule, game, result_of(game))

    def play(self, count=1):
        for _ in range(count):
            self.pair()
            self.score()

    def why(self, player):
        return worded(self.rules.explain(self.before, self.as_paired, player))


def worded(statements):
    """The statements, having checked that the catalogue can say each."""
    for statement in statements:
        assert words_for("en").statement(statement).strip()
    return statements
