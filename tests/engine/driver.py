"""A tournament driven through the engine's own decisions."""

from bot.text.wording import words_for
from engine.decisions import results, roster, rounds
from engine.decisions.consequences import with_consequences
from engine.formats import format_of
from engine.tournament.events.base import apply_events
from engine.tournament.events.play import ResultRecorded, RoundPaired
from engine.tournament.games import Backing, Result
from engine.tournament.settings import Settings
from engine.tournament.state import Status, TournamentState


def _won_by(player, game):
    return results.result_of(results.Claim.WIN, game, player)


class Club:
    """Player 1 has the highest rating, player 2 the next, and so on."""

    def __init__(self, size, seed=0, *, rated=True, **settings):
        self.state = TournamentState(Settings(**settings), seed)
        for index in range(size):
            self.enter(2400 - 10 * index if rated else None)

    @property
    def rules(self):
        return format_of(self.state)

    @property
    def round(self):
        return self.state.rounds[-1]

    def do(self, events):
        events = with_consequences(self.state, events)
        self.state = apply_events(self.state, events)
        return events

    def enter(self, rating=1000):
        self.do(roster.enter(self.state, rating, by_organiser=True))
        return self.state.last_player

    def set_status(self, player, status):
        self.do(roster.change_status(self.state, player, status))

    def withdraw(self, *players):
        for player in players:
            self.set_status(player, Status.WITHDRAWN)

    def away(self, player, mark=None):
        self.do(roster.ask_for_bye(self.state, player, self.state.round_number + 1, mark))

    def publish(self, **options):
        events = rounds.pair_next(self.state, **options)
        index = next(i for i, event in enumerate(events) if isinstance(event, RoundPaired))
        self.before, self.as_paired = apply_events(self.state, events[:index]), events[index].round
        self.do(events)

    def pair(self):
        self.publish(rematches=True)
        return self.meetings()

    def meetings(self, number=None):
        round_ = rounds.round_at(self.state, number)
        return [set(game.players) for game in round_.games if game.leg == 1]

    def rule(self, game, result):
        return self.do(results.rule(self.state, self.state.game(game.id), result, sure=True))

    def game_of(self, player):
        return self.state.open_games(player)[0]

    def win(self, player, game=None):
        game = game or self.game_of(player)
        return self.rule(game, _won_by(player, game))

    def draw(self, player):
        self.rule(self.game_of(player), Result.DRAW)

    def decide_round(self, winner):
        self.do(
            [
                ResultRecorded(game.id, _won_by(winner(game.players), game), Backing.RULING)
                for game in self.state.open_games()
            ]
        )

    def favourites_win(self):
        self.decide_round(min)

    def play_at_random(self, random):
        while games := self.state.open_games():
            weights = [1 if each.is_forfeit or each.is_penalty else 6 for each in Result]
            self.rule(random.choice(games), random.choices(list(Result), weights)[0])

    def play_out(self):
        self.favourites_win()
        while rounds.rounds_left(self.state):
            self.pair()
            self.favourites_win()

    def ranks(self, after_round=None):
        rows = self.rules.standings(self.state, after_round).rows
        return {player: row.rank for row in rows for player in row.players}

    def points(self, after_round=None):
        rows = self.rules.standings(self.state, after_round).rows
        return {player: row.points for row in rows for player in row.players}

    def why(self, player):
        return self.rules.explain(self.before, self.as_paired, player)

    def why_place(self, player):
        return self.rules.explain_place(self.state, player)

    def word_everything(self):
        """Raises if the catalogue lacks a message or one of its arguments."""
        for player in self.before.players:
            for statement in self.why(player) + self.why_place(player):
                words_for("en").statement(statement)
