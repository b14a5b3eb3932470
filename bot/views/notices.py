"""Messages that the bot sends unasked, once."""

from collections.abc import Sequence

from bot.chat import command_line
from bot.chat.replies import Button, Message, Style, Table
from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views import buttons, editions, games, rules, standings
from engine.tournament.events.roster import Cause
from engine.tournament.games import Game, GameKind, GameStatus, Round

_PODIUM_ROWS = 10


def notice(tournament: Tournament, *blocks: str, rows: Sequence[Sequence[Button]] = ()) -> Message:
    return Message(
        tuple(filter(None, blocks)), tournament.title, tuple(tuple(row) for row in rows if row)
    )


def plain(words: Words, tournament: Tournament, key: str, **arguments: object) -> Message:
    return notice(tournament, words(key, **arguments))


def own_round_lines(words: Words, tournament: Tournament, round_: Round, player: int) -> list[str]:
    if own := round_.games_of(player):
        return [
            games.own_game(words, tournament, game, player)
            if game.status is GameStatus.PENDING
            else games.described(words, tournament, game)
            for game in own
        ]
    bye = round_.bye_of(player)
    if bye and tournament.rules.has_bracket(tournament.state):
        return [words("own-advance", round=round_.number)]
    if bye:
        return [
            words(
                "own-bye", round=round_.number, worth=games.bye_worth(words, tournament, bye.mark)
            )
        ]
    return [words("own-no-game", round=round_.number)]


def own_round(words: Words, tournament: Tournament, round_: Round, player: int) -> Message:
    playing = any(game.is_open for game in round_.games_of(player))
    rows = buttons.claims(words, tournament, round_.number) if playing else []
    return notice(tournament, *own_round_lines(words, tournament, round_, player), rows=rows)


def boards_changed(
    words: Words,
    tournament: Tournament,
    round_: Round,
    players: Sequence[int],
    added: Sequence[Game],
) -> Message:
    if len(added) == 1 and added[0].kind is not GameKind.REGULAR:
        game = added[0]
        text = games.decider_due(words, tournament, game)
        return notice(tournament, text, rows=[buttons.claims_for(words, tournament, game)])
    seats = [games.described(words, tournament, game) for game in added]
    seats += [
        words("now-without-game", name=tournament.name(player), round=round_.number)
        for player in players
        if not round_.games_of(player)
    ]
    return notice(tournament, words("boards-changed"), *seats)


def claim(words: Words, tournament: Tournament, game: Game) -> Message:
    name = tournament.name(game.reported_by or game.white)
    text = words("claim-notice", name=name, game=games.described(words, tournament, game))
    return notice(tournament, text, rows=[buttons.answers(words, tournament, game)])


def corrected(words: Words, tournament: Tournament, game: Game) -> Message:
    return plain(words, tournament, "result-changed", game=games.described(words, tournament, game))


def own_ruling(words: Words, tournament: Tournament, game: Game) -> Message:
    return plain(words, tournament, "own-ruling", game=games.described(words, tournament, game))


def invitation(words: Words, tournament: Tournament, inviter: int) -> Message:
    accept = buttons.maker(words, tournament)(
        "accept", "partner", Style.PRIMARY, player=command_line.ref(inviter)
    )
    return notice(
        tournament, words("partner-invitation", name=tournament.name(inviter)), rows=[[accept]]
    )


def paused(words: Words, tournament: Tournament, cause: Cause) -> Message:
    back = buttons.maker(words, tournament)("return", "return", Style.PRIMARY)
    return notice(tournament, words("paused-notice", cause=cause), rows=[[back]])


def rules_changed(words: Words, before: Tournament, after: Tournament) -> Message | None:
    changed = rules.changes(words, before, after)
    return notice(after, words("rules-changed"), *changed) if changed else None


def finished(words: Words, tournament: Tournament) -> Message:
    final = tournament.standings()
    blocks: list[str | Table] = [*standings.podium(words, tournament, final)]
    if not tournament.rules.has_bracket(tournament.state):
        blocks += standings.table(words, tournament, final, final.rows[:_PODIUM_ROWS])
    more = buttons.maker(words, tournament)("standings", "standings", glance=True)
    row = (more, *editions.offer(words, tournament))
    return Message(
        tuple(filter(None, blocks)), words("final-title", title=tournament.title), (row,)
    )
