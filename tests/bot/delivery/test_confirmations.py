"""A confirmation changes nothing that a round's post shows, so it costs no delivery."""

from bot.delivery.mail import Mail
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
