"""Messages that the bot sends unasked, once."""

from collections.abc import Sequence

from bot import lines
from bot.competition import Competition
from bot.replies import Button, Message, Style, Table
from bot.views import buttons, games, rules, standings
from bot.wording import Words
from engine.tournament.events.roster import Cause
from engine.tournament.games import Game, GameKind, GameStatus, Round

_PODIUM_ROWS = 10


def notice(
    competition: Competition, *blocks: str, rows: Sequence[Sequence[Button]] = ()
) -> Message:
    return Message(
        tuple(filter(None, blocks)), competition.title, tuple(tuple(row) for row in rows if row)
    )


def plain(words: Words, competition: Competition, key: str, **arguments: object) -> Message:
    return notice(competition, words(key, **arguments))


def own_round_lines(
    words: Words, competition: Competition, round_: Round, player: int
) -> list[str]:
    if own := round_.games_of(player):
        return [
            games.own_game(words, competition, game, player)
            if game.status is GameStatus.PENDING
            else games.described(words, competition, game)
            for game in own
        ]
    bye = round_.bye_of(player)
    if bye and competition.rules.bracket(competition.state):
        return [words("own-advance", round=round_.number)]
    if bye:
        return [
            words(
                "own-bye", round=round_.number, worth=games.bye_worth(words, competition, bye.mark)
            )
        ]
    return [words("own-no-game", round=round_.number)]


def own_round(words: Words, competition: Competition, round_: Round, player: int) -> Message:
    playing = any(game.is_open for game in round_.games_of(player))
    rows = buttons.claims(words, competition, round_.number) if playing else []
    return notice(competition, *own_round_lines(words, competition, round_, player), rows=rows)


def boards_changed(
    words: Words,
    competition: Competition,
    round_: Round,
    players: Sequence[int],
    added: Sequence[Game],
) -> Message:
    if len(added) == 1 and added[0].kind is not GameKind.REGULAR:
        game = added[0]
        text = games.decider_due(words, competition, game)
        return notice(competition, text, rows=[buttons.claims_for(words, competition, game)])
    seats = [games.described(words, competition, game) for game in added]
    seats += [
        words("now-without-game", name=competition.name(player), round=round_.number)
        for player in players
        if not round_.games_of(player)
    ]
    return notice(competition, words("boards-changed"), *seats)


def claim(words: Words, competition: Competition, game: Game) -> Message:
    name = competition.name(game.reported_by or game.white)
    text = words("claim-notice", name=name, game=games.described(words, competition, game))
    return notice(competition, text, rows=[buttons.answers(words, competition, game)])


def corrected(words: Words, competition: Competition, game: Game) -> Message:
    return plain(
        words, competition, "result-changed", game=games.described(words, competition, game)
    )


def own_ruling(words: Words, competition: Competition, game: Game) -> Message:
    return plain(words, competition, "own-ruling", game=games.described(words, competition, game))


def invitation(words: Words, competition: Competition, inviter: int) -> Message:
    accept = buttons.maker(words, competition)(
        "accept", "partner", Style.PRIMARY, player=lines.ref(inviter)
    )
    return notice(
        competition, words("partner-invitation", name=competition.name(inviter)), rows=[[accept]]
    )


def paused(words: Words, competition: Competition, cause: Cause) -> Message:
    back = buttons.maker(words, competition)("return", "return", Style.PRIMARY)
    return notice(competition, words("paused-notice", cause=cause), rows=[[back]])


def rules_changed(words: Words, before: Competition, after: Competition) -> Message | None:
    old = set(rules.announced(words, before))
    changed = [line for line in rules.announced(words, after) if line not in old]
    return notice(after, words("rules-changed"), *changed) if changed else None


def finished(words: Words, competition: Competition) -> Message:
    final = competition.standings()
    blocks: list[str | Table] = [*standings.podium(words, competition, final)]
    if competition.rules.bracket(competition.state) is None:
        blocks += standings.table(words, competition, final, final.rows[:_PODIUM_ROWS])
    more = buttons.maker(words, competition)("standings", "standings", glance=True)
    return Message(
        tuple(filter(None, blocks)), words("final-title", title=competition.title), ((more,),)
    )
