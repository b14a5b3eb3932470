"""A Swiss or round robin, run through the engine's own decisions."""

from bot.text.wording import words_for
from engine.decisions import results
from engine.tournament.games import Result
from tests.engine.driver import Club


class Evening(Club):
    """Pairs without rematches unless asked, and words every reason."""

    @property
    def boards(self):
        return [(game.white, game.black) for game in self.round.games]

    def decide(self, decision, *arguments, **options):
        self.do(decision(self.state, *arguments, **options))

    def pair(self, **options):
        self.publish(**options)
        return self.round

    def score(self, result_of=lambda game: Result.WHITE_WINS):
        for game in self.round.games:
            if game.is_open:
                self.decide(results.rule, game, result_of(game))

    def play(self, count=1):
        for _ in range(count):
            self.pair()
            self.score()

    def why(self, player):
        return worded(super().why(player))


def worded(statements):
    """The statements, having checked that the catalogue can say each."""
    for statement in statements:
        assert words_for("en").statement(statement).strip()
    return statements
