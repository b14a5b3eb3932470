"""What a report and its confirmation cost in deliveries."""

from bot.delivery.mail import Mail
from bot.storage.outbox import Post
from bot.views.posts import PostKind


async def test_only_the_first_report_of_a_game_edits_the_round(club, monkeypatch):
    await club.do("/new Cup")
    for name in "Ada", "Ben":
        await club.say(name, "/register")
    await club.do("/pair")
    kinds, post = [], Mail.post

    def noted(mail, tournament, parcel, **options):
        kinds.append(parcel.kind)
        post(mail, tournament, parcel, **options)

    monkeypatch.setattr(Mail, "post", noted)
    assert (await club.say("Ada", "/result win")).ok
    assert kinds.count(PostKind.ROUND) == 1

    assert (await club.say("Ben", "/result loss")).ok
    assert kinds.count(PostKind.ROUND) == 1


def test_a_digest_does_not_stand_in_for_one_that_begins_earlier():
    earlier, later = (Post(PostKind.CLAIMS, 1, fresh=True, since=action) for action in (7, 8))
    assert earlier.covers(later)
    assert not later.covers(earlier)
