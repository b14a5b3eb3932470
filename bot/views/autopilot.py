"""What the autopilot says."""

from collections.abc import Callable, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.replies import Message, Style
from bot.model.agenda import Job, is_check_in
from bot.model.club import Club, ClubChat
from bot.model.tournament import Tournament
from bot.storage.outbox import Post
from bot.text.wording import Words
from bot.views import buttons, game_times, standings, teams
from bot.views import games as game_views
from bot.views.notices import notice
from bot.views.schedule import moment, next_date
from bot.views.statements import few, word
from engine.decisions import rounds
from engine.decisions.arranging import arrangement
from engine.decisions.calendar import players_yet_to_answer
from engine.pairing.field import NoLegalPairing
from engine.statements import Refusal
from engine.tournament.games import Game
from engine.tournament.schedule import Overdue, Silence

AboutGames = Callable[..., Message]

_MOST_NAMES = 20
_OVERDUE = {
    Overdue.TELL: "deadline-passed",
    Overdue.POSTPONE: "deadline-postponed",
    Overdue.FORFEIT: "deadline-forfeited",
}


def call_post(club: Club, tournament: Tournament, chat: ClubChat, post: Post) -> list[Message]:
    """Builds the post that shows who is coming or, before round 1, who has checked in."""
    words, state, number = club.words, tournament.state, post.number
    if number <= state.round_number:
        return [notice(tournament, words("call-closed", round=number))]
    if state.final or tournament.log.is_void or number > tournament.rules.planned_rounds(state):
        return [notice(tournament, words("call-cancelled", round=number))]
    check_in = is_check_in(state, number)
    unheard = players_yet_to_answer(state)
    away = [player for player in state.active if state.players[player].request(number)]
    coming = [player for player in state.active if player not in {*unheard, *away}]
    groups = {"coming": coming, "away": away, "missing" if check_in else "silent": unheard}
    lists = [
        words(
            f"call-{key}",
            count=len(players),
            names=few(words, [*map(tournament.name, players)], _MOST_NAMES),
        )
        for key, players in groups.items()
        if players
    ]
    button = buttons.maker(words, tournament)
    row = [button("check-in" if check_in else "coming", "here", Style.PRIMARY, round=number)]
    if tournament.rules.takes_absences:
        row.append(button("away", "bye", round=number))
    row += teams.next_round_row(words, tournament)[:1]
    strict = state.autopilot.silence is Silence.AWAY and not check_in
    return [
        notice(
            tournament,
            words("call-check-in") if check_in else words("call-question", round=number),
            next_date(words, state),
            words("autopilot-silence", silence=Silence.AWAY) if strict else "",
            *lists,
            rows=[row],
        )
    ]


def standings_post(club: Club, tournament: Tournament, chat: ClubChat, post: Post) -> list[Message]:
    """Builds the first page of the standings, with a button for the rest."""
    words, state = club.words, tournament.state
    if post.number > state.round_number:
        return [notice(tournament, words("round-taken-back", round=post.number))]
    after = None if tournament.rules.has_bracket(state) else post.number
    first, *rest = standings.messages(words, tournament, tournament.standings(after), after)
    more = ((buttons.maker(words, tournament)("standings", "standings"),),) if rest else ()
    return [Message(tuple(filter(None, first.blocks)), first.title, more)]


def reminder(
    words: Words, tournament: Tournament, games: Sequence[Game], due: datetime | None
) -> Message:
    state = tournament.state
    number, measure = games[0].round, state.autopilot.overdue
    if number < state.round_number:
        due = None
    if measure in (Overdue.POSTPONE, Overdue.AT_FAULT) and not tournament.rules.postpones:
        measure = Overdue.TELL
    arrange = game_times.round_row(words, tournament, games)
    # Without a deadline or dates the game may just as well be going on now.
    nudges = arrange and due and not any(arrangement(state, game).agreed for game in games)
    return notice(
        tournament,
        words("when-nudge" if nudges else "reminder"),
        game_views.listing(words, tournament, games),
        words("reminder-deadline", overdue=measure, date=moment(words, state, due)) if due else "",
        rows=[*buttons.claims(words, tournament, number), arrange],
    )


def overdue(
    words: Words, tournament: Tournament, games: Sequence[Game], measure: Overdue, zone: ZoneInfo
) -> Message:
    number = tournament.state.round_number
    rows = {
        Overdue.TELL: buttons.rulings(tournament, games),
        Overdue.POSTPONE: [
            *buttons.claims(words, tournament, number),
            game_times.round_row(words, tournament, games)[:1],
        ],
    }
    listed = few(words, [game_views.label(words, tournament, game) for game in games], _MOST_NAMES)
    if any(arrangement(tournament.state, game).heard_from for game in games):
        listed = game_times.overview(words, tournament, games, zone)
    return notice(
        tournament,
        words(_OVERDUE[measure], round=number),
        listed,
        rows=rows.get(measure, ()),
    )


def effort(words: Words, tournament: Tournament, games: Sequence[Game], zone: ZoneInfo) -> Message:
    """Shows the organisers who offered times and who never answered, with buttons to rule."""
    return notice(
        tournament,
        words("when-report", round=games[0].round),
        game_times.overview(words, tournament, games, zone),
        rows=buttons.rulings(tournament, games),
    )


def blocked(words: Words, tournament: Tournament, job: Job, refusal: Refusal) -> Message:
    rows = []
    if isinstance(refusal, rounds.ResultsMissing | rounds.GamesStillOpen):
        rows = buttons.rulings(tournament, refusal.games)
    elif isinstance(refusal, NoLegalPairing):
        rows = [buttons.no_pairing_options(words, tournament, job.round)]
    intro = words("autopilot-blocked", job=job.kind, round=job.round)
    return notice(tournament, intro, word(words, tournament, refusal), rows=rows)


def stands_back(words: Words, tournament: Tournament) -> Message:
    text = words("autopilot-stands-back", round=tournament.state.round_number + 1)
    return notice(tournament, text, rows=[buttons.next_step(words, tournament)])
