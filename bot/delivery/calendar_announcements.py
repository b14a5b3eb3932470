"""Who is told what because of the calendar or the autopilot, when a tournament changes."""

from bot.delivery.mail import Mail
from bot.model.agenda import Job, Kind, agenda
from bot.model.tournament import Tournament
from bot.storage.outbox import Post
from bot.views import autopilot, games, notices
from bot.views.mentions import mentions, reached_in
from bot.views.posts import PostKind
from bot.views.schedule import date_line
from engine.tournament.games import Round
from engine.tournament.schedule import OwnPairings


def announce_calendar_changes(mail: Mail, before: Tournament, after: Tournament) -> None:
    old, new = before.state, after.state
    # A tournament that opens with its dates has them in its first post.
    if before.log.head and old.dates is not new.dates and old.dates != new.dates:
        _dates_changed(mail, before, after)
    if not (old.autopilot or new.autopilot):
        return
    paired = new.round_number > old.round_number
    if paired or (old.players, old.dates, old.final, old.autopilot) != (
        new.players,
        new.dates,
        new.final,
        new.autopilot,
    ):
        mail.post(after, Post(PostKind.CALL, old.round_number + 1))
    if new.autopilot.standings and old.rounds != new.rounds:
        # The latest table is that of the round in play or of the one before it.
        for number in range(max(1, old.round_number - 1), old.round_number + 1):
            if old.rounds[:number] != new.rounds[:number]:
                mail.post(after, Post(PostKind.STANDINGS, number))
    if paired and new.autopilot.pairings is OwnPairings.ALL:
        _mention_pairings(mail, after, new.rounds[-1])
    if new.round_number < old.round_number:
        due = agenda(after).get(Job(after.id, Kind.PAIR, old.round_number))
        if due and due <= mail.now:
            mail.tell_organisers(after, lambda words: autopilot.stands_back(words, after))


def _dates_changed(mail: Mail, before: Tournament, after: Tournament) -> None:
    state, words = after.state, mail.club.words
    mail.post(after, Post(PostKind.ENTRY))
    if state.rounds:
        mail.post(after, Post(PostKind.ROUND, state.round_number))
    # An edit alerts nobody, and whoever misses a new date turns up on the wrong day.
    changed = [
        line
        for number in range(max(1, state.round_number), after.rules.planned_rounds(state) + 1)
        if before.state.dates.of(number) not in (None, state.dates.of(number))
        and (line := date_line(words, state, number))
    ]
    if changed and state.players:
        mail.announce(after, notices.notice(after, words("schedule-changed"), "\n".join(changed)))


def _mention_pairings(mail: Mail, tournament: Tournament, round_: Round) -> None:
    """Mentions the players who get no private messages: one post a chat, a line a board."""
    club, words = mail.club, mail.club.words
    for chat in club.chats:
        lines = []
        for game in round_.games:
            names = reached_in(club, tournament, chat, game.players)
            if names and game.leg == 1:
                lines.append(f"{mentions(names)}: {games.described(words, tournament, game)}")
        if lines:
            intro = words("own-pairings", round=round_.number)
            mail.to_chat(tournament, chat, notices.notice(tournament, intro, *lines))
