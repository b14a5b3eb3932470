"""Who is told of a place that came free, and when the prize list is posted."""

from functools import partial

from bot.delivery.mail import Mail
from bot.model.tournament import Tournament
from bot.storage.outbox import Post
from bot.views import entries, notices, prize_post
from bot.views.posts import PostKind
from bot.views.statements import few


def announce_entries(mail: Mail, before: Tournament, after: Tournament) -> None:
    if before.state.players is after.state.players:
        return
    moved = entries.moved_up(before, after)
    told = [player for player in moved if after.person_of(player) is not None]
    for player in told:
        wording = partial(entries.place_came_free, tournament=after)
        mail.tell_one(after, after.person_of(player), after.name(player), wording)
    # Those without an account can only hear of it from somebody else.
    if names := [after.name(player) for player in moved if player not in told]:
        words = mail.club.words
        mail.announce(
            after, notices.plain(words, after, "waiting-moved-up", names=few(words, names))
        )


def announce_prizes(mail: Mail, before: Tournament, after: Tournament) -> None:
    if not before.log.head:
        return
    old, new = before.state.prizes, after.state.prizes
    changed = old is not new and old != new
    if changed:
        mail.post(after, Post(PostKind.ENTRY))
    was_due, is_due = prize_post.is_due(before), prize_post.is_due(after)
    if was_due != is_due or (is_due and changed):
        mail.post(after, Post(PostKind.PRIZES, fresh=not was_due))
