"""Results in plain words: after /result, in a private chat, and in reply to the round's post."""

from adapters.console import ConsoleAdapter
from bot.chat.platform import Sender
from tests.club import NAMES, ORGANISER, private_chat

CLAIMS = ["I won", "Draw", "I lost"]


async def privately(club, who, text):
    return await club.attempt(who, text, chat=private_chat(who))


async def test_a_sentence_records_a_result_and_a_doubtful_one_gets_the_buttons(club):
    (a, b), (c, d), (e, f), (g, h) = reversed((await club.start(8)).values())
    for text in ("I didn't win", f"I beat {c}", "I won?", "nem nyertem", f"/result I beat {d}"):
        shown = await club.refused(a, text, chat=private_chat(a))
        assert list(shown.buttons)[:3] == CLAIMS, text
        assert f"against {b}" in shown.text
    await privately(club, b, f"won vs {a}")
    await club.say(c, f"/result got crushed by {d} :(")
    await club.say(f, "/drew")
    await privately(club, ORGANISER, f"{h} 0-1 {g}")
    assert await club.results() == {1: "0-1", 2: "0-1", 3: "1/2-1/2", 4: "1-0"}
    assert "Round 1" in (await club.say(e, "/results")).text


async def test_the_opponents_name_picks_among_two_open_games(club):
    white, black = (await club.start(4, "rounds=3"))[1]
    await club.do("/postpone 1")
    await club.do("/result 1-0 2")
    await club.do("/pair")
    assert len((await club.refused(white, "I won", chat=private_chat(white))).buttons) == 2
    await privately(club, white, f"I lost to {black}")
    assert (await club.results(1))[1] == "0-1"
    assert set((await club.results(2)).values()) == {None}


async def test_a_reply_in_the_group_is_answered_only_if_it_reports_that_round(club):
    (other, _), (white, black) = (await club.start(4, "rounds=3")).values()
    entry, first_round = "0", "1"

    async def reply(who, text, post=first_round):
        return await club.app.handle(club.update(who, text, reply_to=post))

    for chatter in ("who won?", "I hope I win", "he won", "nice win", "tue 19:00", "ok", "gg"):
        assert await reply(white, chatter) is None, chatter
    assert await reply(other, f"{white} won") is None
    assert await reply("Zed", "I won") is None
    assert await reply(white, "I won", entry) is None
    assert list((await club.refused(white, "I think I won", reply_to="1")).buttons)[:3] == CLAIMS
    await club.say(black, "I won!", reply_to=first_round)
    assert await reply(black, "I won!") is None
    await club.play_round()
    await club.do("/pair")
    assert await reply(black, "I won") is None
    assert await club.results(1) == {1: "0-1", 2: "1-0"}
    assert set((await club.results(2)).values()) == {None}


async def test_a_no_show_is_a_claim_that_the_opponent_can_dispute(club):
    white, black = (await club.start(4))[1]
    asked = await club.refused(black, "/result +-")
    assert f"gives {white} the point" in asked.text
    await club.press(black, "Opponent didn't show", asked)
    assert (await club.results())[1] == "-+"
    await club.wait(minutes=6)
    await club.press(white, "Dispute")
    assert (await club.results())[1] is None


async def test_the_console_reads_sentences_and_only_notes_a_forfeit_against_oneself(club):
    console = ConsoleAdapter(club.app, club.app.flush, "en")
    await club.app.attach(console)
    for line in ("/new Open", *(f"{name}: /join" for name in NAMES[:4]), "/pair"):
        assert (await console.enter(line))[0], line
    (white, _), (_, black) = (await club.boards()).values()
    assert (await console.enter(f"{white}: no show"))[0]
    ok, text = await console.enter(f"{black}: /result +-")
    assert ok
    assert "you did not come" in text
    assert await club.results() == {1: "+-", 2: "+-"}


async def test_a_mention_must_name_the_real_opponent(club):
    await club.do("/new Open")
    players = [Sender(str(number), name) for number, name in enumerate(NAMES[:4], 1)]
    for rating, player in enumerate(players):
        await club.say(player, f"/register {2000 - rating}")
    await club.do("/pair")
    asked = await club.refused(players[0], "/result I beat <@2>")
    assert "against Cleo. How did it end?" in asked.text
    assert "beat Cleo" in (await club.say(players[0], "/result I beat <@3>")).text


async def test_a_question_in_private_is_answered_and_a_wish_is_only_offered(club):
    white, black = (await club.start(4, "rounds=3"))[1]
    for text in "who do I play?", "what's my score", "kivel játszom?", "rakibim kim":
        assert f"against {black}" in (await privately(club, white, text)).text, text
    for text in "who's winning?", "mi az állás?", "puan durumu":
        assert "During round 1" in (await privately(club, white, text)).text, text
    for text, label in (
        ("I want to quit", "Leave the tournament"),
        ("oops, wrong button", "Take back my last action"),
        ("jövő héten nem tudok jönni", "Miss the next round"),
        ("haftaya gelemeyeceğim", "Miss the next round"),
        ("I can't come next week", "Miss the next round"),
    ):
        offer = await club.refused(white, text, chat=private_chat(white))
        assert list(offer.buttons) == [label], text
    assert "round 2" in (await club.press(white, label, offer, chat=private_chat(white))).text
    assert "not understand" not in (await privately(club, white, "thanks!")).text
    assert await club.app.handle(club.update(white, "who do I play?", reply_to="1")) is None


async def test_a_town_in_a_sentence_sets_the_zone_and_other_places_do_not(club):
    await club.open(2)
    assert "Budapest" in (await privately(club, "Ada", "I am in Szeged")).text
    refusal = await privately(club, "Ada", "I am in trouble")
    assert not refusal.ok and "did not understand" in refusal.text


async def test_slips_with_the_number_first_and_a_doubtful_one(club):
    await club.start(12)
    for slip in "1. tábla 1-0", "2-es tábla döntetlen", "3. masa 0-1", "4 remi", "5 1-0 ff":
        assert (await privately(club, ORGANISER, slip)).ok, slip
    assert "6: 1-0" in (await privately(club, ORGANISER, "6 1-0?")).buttons
    await privately(club, ORGANISER, "black won on board 6")
    assert await club.results() == {
        1: "1-0",
        2: "1/2-1/2",
        3: "0-1",
        4: "1/2-1/2",
        5: "+-",
        6: "0-1",
    }
