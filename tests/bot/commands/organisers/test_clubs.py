import asyncio
import re

from bot.chat.platform import Chat, Sender
from tests.club import ORGANISER, Club, private_chat

SECOND = Chat("test", "second", title="Second chat")
SECOND_ADMIN = Sender("Sam", "Sam", admin=True)


def command_in(shown):
    return re.search(r"/(link |club join=)\S+", shown.text)[0]


async def join_second_chat(club):
    await club.say(SECOND_ADMIN, command_in(await club.do("/club invite")), chat=SECOND)


async def test_a_joined_chat_shares_the_tournament_but_its_admins_get_no_rights(club):
    await club.open(1)
    await join_second_chat(club)

    await club.press("Ben", "Join", club.posts("second"), chat=SECOND)
    refusal = await club.refused(SECOND_ADMIN, "/pair", chat=SECOND)
    assert "Only an organiser can do" in refusal.text
    await club.say(SECOND_ADMIN, "/register", chat=SECOND)
    await club.do("/club organiser=Sam")
    await club.say(SECOND_ADMIN, "/pair", chat=SECOND)

    assert club.posts("second").messages[-1] == club.posts().messages[-1]
    refusal = await club.refused(SECOND_ADMIN, "/club organiser=Ben", chat=SECOND)
    assert "Only the club's owners" in refusal.text
    refusal = await club.refused(SECOND_ADMIN, "/club invite", chat=SECOND)
    assert "Only the club's owners" in refusal.text


async def test_a_chat_that_has_left_a_club_sees_nothing_more_of_it(club):
    await club.open(2)
    await join_second_chat(club)
    assert "Test Open" in (await club.say(SECOND_ADMIN, "/status", chat=SECOND)).text

    await club.say(ORGANISER, "/club leave", chat=SECOND)
    # The club that was left is in memory again.
    await club.app.services.store.club(1)

    assert "no tournament yet" in (await club.refused(SECOND_ADMIN, "/status", chat=SECOND)).text


async def test_clubs_see_nothing_of_each_other(club):
    await club.open(2)

    for line in ("/standings", "/standings t=#1", "/pair t=#1", "/undo 2 t=#1", "/register t=#1"):
        assert "Test Open" not in (await club.refused(SECOND_ADMIN, line, chat=SECOND)).text
    refusal = await club.refused("Sam", "/standings t=#1 club=1", chat=private_chat("Sam"))
    assert "do not know your club" in refusal.text
    refusal = await club.refused("Sam", "/register t=#1", chat=private_chat("Sam"))
    assert "do not know your club" in refusal.text


async def test_a_link_code_works_once_and_makes_two_accounts_one_player(club):
    await club.start(2)
    link = command_in(await club.say("Ada", "/link"))

    await club.say("Ada's phone", link.lower(), chat=private_chat("Ada's phone"))
    await club.say("Ada's phone", "/result win", chat=private_chat("Ada's phone"))

    assert (await club.points())["Ada"] == 1
    assert "That code is wrong" in (await club.refused("Thief", link)).text


async def test_codes_expire_and_guesses_are_limited(club):
    expired = command_in(await club.say("Ada", "/link"))
    await club.wait(minutes=16)
    assert "minutes old" in (await club.refused("Ben", expired)).text

    good = command_in(await club.say("Ada", "/link"))
    for _ in range(5):
        assert "That code is wrong" in (await club.refused("Guesser", "/link AAAAA-AAAAA")).text
    assert "Too many wrong codes" in (await club.refused("Guesser", good)).text
    await club.say("Ben", good)


async def test_a_code_is_never_shown_where_others_can_read_it(club):
    for line in ("/link", "/club invite"):
        assert "private chat" in (await club.refused(SECOND_ADMIN, line, chat=SECOND)).text
    assert await club.sql("SELECT * FROM codes") == []


async def test_an_owner_keeps_their_rights_in_private_only_while_they_are_an_admin(club):
    await club.open(2)
    await club.do("/settings rounds=1", chat=private_chat(ORGANISER))

    club.platform.admins.clear()

    refusal = await club.refused(ORGANISER, "/pair", chat=private_chat(ORGANISER))
    assert "Only an organiser can do" in refusal.text


async def test_a_command_finds_its_section(club):
    await club.start(2)
    await club.do("/new Juniors")

    question = await club.refused("Cleo", "/register")
    await club.press("Cleo", "Juniors", question)
    await club.say("Dev", "/register tournament=jun")
    await club.say("Ada", "/result win")

    assert (await club.tournament(2)).names == {1: "Cleo", 2: "Dev"}
    assert not (await club.tournament(1)).state.open_games()


async def test_a_private_chat_finds_the_club_of_the_open_game_or_asks(club):
    await club.start(2)
    await club.say(SECOND_ADMIN, "/new Elsewhere", chat=SECOND)
    await club.say("Ada", "/register", chat=SECOND)
    alone = private_chat("Ada")

    await club.say("Ada", "/result win", chat=alone)
    question = await club.refused("Ada", "/status", chat=alone)

    assert "Elsewhere" in (await club.press("Ada", "Second chat", question, chat=alone)).text


async def test_a_button_too_long_for_a_platform_is_stored_and_survives_a_restart(club):
    await club.open(0)
    await club.do("/new Juniors")
    name = "Ádám Üllői-Kőszegi of the Very Long Name"
    question = await club.refused("Ada", f"/register {name}")
    assert max(len(line.encode()) for line in question.buttons.values()) <= 64
    await club.restart()

    await club.press("Ada", "Juniors", question)

    assert (await club.tournament()).names == {1: name}


async def test_one_users_flood_is_throttled_and_warned_of_once(club):
    replies = [await club.app.handle(club.update("Flo", "/help result")) for _ in range(70)]

    assert [reply.ok for reply in replies if reply] == [True] * 60 + [False]
    await club.say("Ada", "/help")
    await club.wait(minutes=1)
    await club.say("Flo", "/help")


async def test_two_programs_on_one_database_lose_nothing(club):
    await club.do("/new Test")

    async def register(through, prefix):
        for number in range(15):
            await through.say(f"{prefix}{number}", "/register", id=None)

    async with Club(club.path) as other:
        await asyncio.gather(register(club, "A"), register(other, "B"))

    await club.restart()
    assert len((await club.state()).players) == 30
