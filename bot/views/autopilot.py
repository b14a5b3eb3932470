"""What the autopilot says."""

from collections.abc import Callable, Sequence
from datetime import datetime

from bot.club import Club, ClubChat
from bot.competition import Competition
from bot.replies import Message, Style
from bot.scheduler.agenda import is_check_in
from bot.storage.jobs import Job
from bot.storage.outbox import Post
from bot.views import buttons, standings
from bot.views import games as game_views
from bot.views.notices import notice
from bot.views.schedule import moment, next_date
from bot.views.statements import few, word
from bot.wording import Words
from engine.pairing.field import NoLegalPairing
from engine.statements import Refusal
from engine.tournament import rounds
from engine.tournament.calendar import silent
from engine.tournament.games import Game
from engine.tournament.schedule import Overdue, Silence

AboutGames = Callable[..., Message]

_MOST_NAMES = 20
_OVERDUE = {
    Overdue.TELL: "deadline-passed",
    Overdue.POSTPONE: "deadline-postponed",
    Overdue.FORFEIT: "deadline-forfeited",
}


def call_post(club: Club, competition: Competition, chat: ClubChat, post: Post) -> list[Message]:
    """Who is coming; or, before round 1, who has checked in."""
    words, state, number = club.words, competition.state, post.number
    if number <= state.round_number:
        return [notice(competition, words("call-closed", round=number))]
    if state.final or competition.log.is_void or number > competition.rules.planned_rounds(state):
        return [notice(competition, words("call-cancelled", round=number))]
    check_in = is_check_in(state, number)
    unheard = silent(state)
    away = [player for player in state.active if state.players[player].request(number)]
    coming = [player for player in state.active if player not in {*unheard, *away}]
    groups = {"coming": coming, "away": away, "missing" if check_in else "silent": unheard}
    lists = [
        words(
            f"call-{key}",
            count=len(players),
            names=few(words, [*map(competition.name, players)], _MOST_NAMES),
        )
        for key, players in groups.items()
        if players
    ]
    button = buttons.maker(words, competition)
    row = [button("check-in" if check_in else "coming", "here", Style.PRIMARY, round=number)]
    if competition.rules.free_pairing:
        row.append(button("away", "bye", round=number))
    strict = state.autopilot.silence is Silence.AWAY and not check_in
    return [
        notice(
            competition,
            words("call-check-in") if check_in else words("call-question", round=number),
            next_date(words, state),
            words("autopilot-silence", silence=Silence.AWAY) if strict else "",
            *lists,
            rows=[row],
        )
    ]


def standings_post(
    club: Club, competition: Competition, chat: ClubChat, post: Post
) -> list[Message]:
    """The first page; the button leads to the rest."""
    words, state = club.words, competition.state
    if post.number > state.round_number:
        return [notice(competition, words("round-taken-back", round=post.number))]
    after = None if competition.rules.bracket(state) else post.number
    first, *rest = standings.messages(words, competition, competition.standings(after), after)
    more = ((buttons.maker(words, competition)("standings", "standings"),),) if rest else ()
    return [Message(tuple(filter(None, first.blocks)), first.title, more)]


def reminder(
    words: Words, competition: Competition, games: Sequence[Game], due: datetime | None
) -> Message:
    state = competition.state
    number, measure = games[0].round, state.autopilot.overdue
    if number < state.round_number:
        due = None
    if measure is Overdue.POSTPONE and not competition.rules.postpones:
        measure = Overdue.TELL
    return notice(
        competition,
        words("reminder"),
        game_views.listing(words, competition, games),
        words("reminder-deadline", overdue=measure, date=moment(words, state, due)) if due else "",
        rows=buttons.claims(words, competition, number),
    )


def overdue(
    words: Words, competition: Competition, games: Sequence[Game], measure: Overdue
) -> Message:
    number = competition.state.round_number
    rows = {
        Overdue.TELL: buttons.rulings(competition, games),
        Overdue.POSTPONE: buttons.claims(words, competition, number),
    }
    names = [game_views.label(words, competition, game) for game in games]
    return notice(
        competition,
        words(_OVERDUE[measure], round=number),
        few(words, names, _MOST_NAMES),
        rows=rows.get(measure, ()),
    )


def blocked(words: Words, competition: Competition, job: Job, refusal: Refusal) -> Message:
    rows = []
    if isinstance(refusal, rounds.ResultsMissing | rounds.GamesStillOpen):
        rows = buttons.rulings(competition, refusal.games)
    elif isinstance(refusal, NoLegalPairing):
        rows = [buttons.dead_end(words, competition, job.round)]
    intro = words("autopilot-blocked", job=job.kind, round=job.round)
    return notice(competition, intro, word(words, competition, refusal), rows=rows)


def stands_back(words: Words, competition: Competition) -> Message:
    text = words("autopilot-stands-back", round=competition.state.round_number + 1)
    return notice(competition, text, rows=[buttons.next_step(words, competition)])
