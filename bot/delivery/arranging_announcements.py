"""Carries offers, agreements and requests to postpone from one opponent to the other."""

from collections.abc import Callable
from functools import partial

from bot.chat.replies import Message
from bot.delivery.mail import Mail
from bot.model.tournament import Tournament
from bot.storage.outbox import Post
from bot.text.wording import Words
from bot.views import arranging
from bot.views.arranging import OwnGame
from bot.views.posts import PostKind
from engine.decisions.arranging import arrangement
from engine.tournament.events import arranging as events
from engine.tournament.games import Game

_MOST_ORGANISERS_ASKED = 5
_ANSWERS = (events.PostponementGranted, events.PostponementRefused)
_NEWS: dict[type, str] = {
    events.TimesOffered: "",
    events.PostponementAsked: "",
    events.TimeAgreed: "when-news-agreed",
    events.PostponementGranted: "when-news-granted",
    events.PostponementRefused: "when-news-refused",
}


def announce_arrangements(mail: Mail, before: Tournament, after: Tournament) -> None:
    action = after.log.actions[-1]
    source = after.log.action(action.reversal.action) if action.reversal else action
    undone = bool(action.reversal and not action.reversal.restores)
    for event in source.events:
        if not isinstance(event, events.ArrangingEvent) or not (game := _game_of(after, event)):
            continue
        if arrangement(before.state, game).agreed != arrangement(after.state, game).agreed:
            mail.post(after, Post(PostKind.ROUND, game.round))
        news = "when-news-undone" if undone else _NEWS[type(event)]
        # An organiser's answer is news to both players, and a player's word only to the other.
        speaker = next((p for p in game.players if after.person_of(p) == action.by), None)
        if speaker is None and not (action.reversal or isinstance(event, _ANSWERS)):
            speaker = event.player
        for player in set(game.players) - {speaker}:
            tell_player(mail, after, game, player, partial(_card, news=news))
        if isinstance(event, events.PostponementAsked) and not undone:
            _ask_organisers(mail, after, game, event.player)


def tell_player(
    mail: Mail,
    tournament: Tournament,
    game: Game,
    player: int,
    view: Callable[[Words, OwnGame], Message],
) -> None:
    own = OwnGame(mail.club, tournament, game, player, mail.now)
    person, name = tournament.person_of(player), tournament.name(player)
    mail.tell_one(tournament, person, name, lambda words: view(words, own))


def _card(words: Words, own: OwnGame, news: str) -> Message:
    return arranging.card(words, own, words(news, name=own.opponent_name) if news else "")


def _game_of(tournament: Tournament, event: events.ArrangingEvent) -> Game | None:
    games = tournament.state.open_games(event.player)
    return next((g for g in games if g.round == event.round and event.other in g.players), None)


def _ask_organisers(mail: Mail, tournament: Tournament, game: Game, asker: int) -> None:
    wording = partial(
        arranging.request_for_organisers, tournament=tournament, game=game, asker=asker
    )
    for person in tournament.neutral_organisers(mail.club, game)[:_MOST_ORGANISERS_ASKED]:
        mail.tell_one(tournament, person.id, person.name, wording)


def tell_both(
    mail: Mail, tournament: Tournament, game: Game, view: Callable[[Words, OwnGame], Message]
) -> None:
    for player in game.players:
        tell_player(mail, tournament, game, player, view)
