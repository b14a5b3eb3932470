"""What is particular to a platform, with the real application behind it."""

import re

from adapters.lichess import Lichess
from bot.chat.replies import Message
from tests.both_platforms import BothPlatforms
from tests.fakes.lichess_server import LichessServer
from tests.stories.hall import NAMES, Hall, boards_in, latest, points_in, week

AWKWARD = ["@everyone", "<b>", "*_x_*", "<@1> `x`", "/finish", "||a|| &amp;"]


async def test_a_round_of_two_hundred_fits_both_platforms(club):
    hall = Hall(club)
    await club.olga.say("/new Big Open")
    await hall.register(NAMES[:2])
    entries = [f"{a} Sample-Longname {b}son" for a in NAMES[:18] for b in NAMES[:11]]
    for some in (entries[:99], entries[99:]):
        await club.olga.say("/add " + ", ".join(some))
    await club.omar.say("/pair")

    boards = hall.boards(week(1))
    assert sorted(name for names in boards.values() for name in names) == sorted(
        [*entries, "Ada", "Ben"]
    )
    echo = await hall.tap("Ben", "I won", week(1))
    assert len(echo.edited) == 1 and "Tap your result" in hall.post(week(1))
    await club.omar.say("/result " + ", ".join(f"{board}: 1-0" for board in boards))
    assert "All results are in" in hall.post(week(1))

    for member in (hall["Ada"], hall["Ben"]):
        text = (await member.say("/standings")).text
        for page in range(2, 6):
            turned = await member.press(f"{page}/5 ›")
            assert not turned.new
            text += "\n" + turned.text
        rows = re.findall(r"^ *\d+ .+$", text, re.M)
        assert len(rows) == 200 and max(map(len, rows)) <= 34


async def test_awkward_names_are_shown_as_typed_and_ping_nobody(club):
    await club.olga.say('/new "@here <i>Open</i>"')
    for place, name in enumerate(AWKWARD):
        await (club.on_telegram if place % 2 else club.on_discord)(name).press("Join")
    await club.omar.say("/pair")
    await club.omar.say("/standings")
    await club.olga.say("/standings")

    for posts in (club.discord_posts(), club.telegram_posts()):
        pairings = latest(posts, week(1)).text
        assert pairings.startswith("@here <i>Open</i>")
        assert {name for names in boards_in(pairings).values() for name in names} == set(AWKWARD)
        assert all(name in posts[-1].text for name in AWKWARD)
        assert not any(note.pings for note in posts)
    assert not any(post.marked("command") for post in club.group.posts)


async def test_a_players_presses_add_nothing_to_a_telegram_group(club):
    hall = Hall(club)
    await club.olga.say("/new Open swiss 3")
    await hall.register(NAMES[:20])
    await club.olga.say("/pair")
    tess = hall["Tess"]
    await tess.say("/me")
    posts = len(club.telegram_posts())

    assert "already in Open" in (await tess.press("Join")).toast
    assert "beat Tess" in (await tess.press("I lost")).toast
    assert "Tess is in place" in (await tess.press("Why?")).text
    glance = (await tess.press("Standings")).toast.splitlines()
    assert glance[0] == "1. Jo · 1" and "2. Tess · 0" in glance
    await tess.say("/standings")
    assert (await tess.press("Picture")).edited[0].files
    assert len(club.telegram_posts()) == posts + 1


async def test_a_deep_link_joins_and_moves_the_news_to_a_private_chat(club):
    ada, ben = club.on_discord("Ada"), club.on_telegram("Ben")
    await club.olga.say("/new Open")
    await ada.press("Join")
    await ben.press("Join, with private messages")
    assert "Ben is in Open" in ben.inbox()[-1].text

    await club.olga.say("/pair")
    assert "against Ada" in ben.inbox()[-1].text
    await ada.press("I won")
    assert "Ada has reported your game" in ben.inbox()[-1].text
    assert "Confirmed" in (await ben.press("Confirm")).text
    await club.wait(minutes=10)
    assert not ben.pings()


async def test_a_link_makes_two_accounts_one_player(club):
    ada, also_ada, ben = club.on_discord("Ada"), club.on_telegram("A. L."), club.on_telegram("Ben")
    await club.olga.say("/new Open")
    await ada.press("Join")
    await ben.press("Join")
    [secret] = (await ada.say("/link")).new
    assert secret.ephemeral
    pasted = re.search(r"/link code:\S+", secret.text)[0]
    assert "now Ada too" in (await also_ada.say(pasted, private=True)).text

    await club.olga.say("/pair")
    assert "beat Ben" in (await also_ada.press("I won")).toast
    assert points_in((await ada.say("/standings")).text) == {"Ada": 1, "Ben": 0}

    assert (await ben.say("/link")).buttons == ["Open a private chat"]
    await ben.press("Open a private chat")
    assert "It works once" in ben.inbox()[-1].text and "It works once" not in club.group.text


async def test_a_tournament_stays_in_its_forum_topic(tmp_path):
    async with BothPlatforms(tmp_path / "club.db", forum=True) as club:
        topic, earlier = club.group.new_topic(), len(club.group.posts)
        await club.omar.say("/new Open", topic=topic)
        await club.olga.say("/add Ada, Ben")
        await club.olga.say("/pair")
        assert [post.topic for post in club.group.posts[earlier:]] == [topic, topic]

        club.group.delete_topic(topic)
        await club.olga.say("/result 1-0 1")
        assert "All results are in" in latest(club.telegram_posts(), week(1)).text
        club.telegram.refusals.clear()


async def test_an_anonymous_administrator_organises_but_cannot_play(club):
    club.group = club.telegram.group("Another club")
    somebody = club.on_telegram("Somebody")
    for line in ("/new Open", "/add Ada, Ben", "/pair"):
        await somebody.say(line, speaking_as="group")

    assert len(boards_in(latest(club.telegram_posts(), week(1)).text)) == 1
    assert "anonymous" in (await somebody.say("/register", speaking_as="group")).text
    assert "Only an organiser" in (await somebody.say("/finish")).text
    assert "Somebody" not in (await somebody.say("/history")).text


async def test_a_tournament_follows_its_group_into_a_supergroup(tmp_path):
    async with BothPlatforms(tmp_path / "club.db", supergroup=False) as club:
        hall = Hall(club)
        await club.omar.say("/new Open swiss 2")
        await hall.register(NAMES[:4])
        await club.omar.say("/pair")
        club.group.migrate()

        await hall["Ada"].press("I won")
        await club.wait(seconds=5)
        await hall["Ben"].press("I won")
        assert "All results are in" in hall.post(week(1))
        await club.omar.press("Pair round 2")
        assert set(hall.boards(week(2))[1]) == {"Ada", "Ben"}


async def test_mail_written_while_a_group_moves_reaches_the_supergroup(tmp_path):
    async with BothPlatforms(tmp_path / "club.db", supergroup=False) as club:
        old_id = club.group.id

        async def announce(work):
            # The move makes the job run a second time.
            if club.group.id == old_id:
                club.group.migrate()
                await club.settle()
            work.mail.announce(None, Message(("Addressed to the old id",)))

        await club.olga.say("/new Open")
        await club.app.dispatcher.act((await club.tournament()).club, announce)
        await club.wait(seconds=5)
        assert club.group.text == "Addressed to the old id"


async def test_discord_shows_examples_as_its_own_options(club):
    assert {"result", "pair", "new", "rounds"} <= club.discord.commands.keys()
    assert "result" in club.telegram.menus["default", ""]
    assert "/rounds question:24 G/30 d5 weekend" in club.discord_posts()[0].text
    assert "/setup@" in (await club.omar.say("/help")).text
    assert "@" not in (await club.omar.press("Playing")).text


async def test_a_draft_names_who_is_left_out_and_makes_way_once_published(club):
    hall = Hall(club)
    await club.olga.say("/new Open check_in=yes")
    await hall.register(NAMES[:3])
    for name in ("Ada", "Ben"):
        await hall[name].press("Check in")
    [draft] = (await club.omar.say("/pair preview")).new
    assert draft.text.startswith("Draft: Open") and "Not checked in: Cleo" in draft.text

    assert "Only an organiser" in (await hall["Ben"].press("Publish")).toast
    await club.omar.press("Publish")
    assert "Draft" not in club.group.text
    assert "did not check in" in hall["Cleo"].pings()[-1].text


async def test_a_date_too_distant_for_telegram_to_mark_is_plain_text(club):
    await club.olga.say("/new Jubilee swiss 2")
    await Hall(club).register(NAMES[:4])
    await club.olga.say('/schedule start="2034-03-06 19:00" every=2w')
    await club.omar.say("/pair")

    post = latest(club.telegram_posts(), week(1))
    assert post.source.marked("tg-time") == ["Mon 6 Mar 2034, 19:00"]
    assert "Mon 20 Mar 2034, 19:00" in post.text


async def test_an_online_round_has_its_links_until_a_player_is_forgotten(club):
    async def follow():
        club.clock.advance(seconds=15)
        await club.app.follower.catch_up()
        await club.settle()
        return [latest(posts(), week(1)) for posts in (club.discord_posts, club.telegram_posts)]

    hall = Hall(club)
    async with LichessServer(club.clock) as lichess:
        club.app.services.site_client.connect(Lichess(lichess.url, club.clock))
        await club.olga.say("/new Online online=yes time=15+10")
        await hall.register(NAMES[:4])
        # Telegram first: simcord would sit out the timer of a connection opened from Discord.
        for name in reversed(NAMES[:4]):
            lichess.sign_up(f"{name}Plays")
            await hall[name].say(f"/link lichess={name}Plays")
        await club.omar.say("/pair")
        posts = await follow()
        games = tuple(f"{lichess.url}/{game}" for game in lichess.challenges)
        assert len(games) == 2 and [post.links for post in posts] == [games, games]
        assert games[0] in (await hall["Ada"].say("/me")).text
        assert games[1] in (await hall["Ben"].say("/me")).links

        for name in ("Ada", "Ben"):
            lichess.accept(lichess.offer_for(f"{name}Plays"), "mate", "white")
        assert [post.text.count("1-0 · Game") for post in await follow()] == [2, 2]

        for name in ("Ada", "Ben"):
            await hall[name].say("/forget")
            assert "are erased" in (await hall[name].press("Yes, erase me")).text
        for post in await follow():
            assert (post.text.count("Former player"), post.links) == (2, ())
