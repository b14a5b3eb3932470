"""Members: finding, correcting, merging and taking over their records."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot.chat.platform import CONSOLE, Chat, Sender
from bot.text.similar_names import are_similar
from tests.bot.commands.anyone.test_erasure import confirmed, on_disk
from tests.club import GROUP, ORGANISER, Club, private_chat
from tests.test_frozen import FROZEN

# As in a Telegram group, everybody reads every answer.
OPEN_GROUP = replace(GROUP, whispers=False)
ADA, COPYCAT = Sender("ada", "Ada King"), Sender("copycat", "Ada King")


async def listed(club):
    return (await club.do("/members")).messages[0].blocks[0].splitlines()


async def members_in(club, number=None):
    tournament = await club.tournament(number)
    return {name: tournament.member_of(player) for player, name in tournament.names.items()}


async def past_event(club):
    await club.do("/new Spring rounds=1")
    await club.do("/add Ada King 1900, Ben Ito 1800")
    await club.do("/player Ada born=17.05.1990 sex=f fide_id=700070 club=Pond School")
    await club.do("/pair")
    await club.play_round()
    await club.do("/finish")
    await club.do("/new Autumn")
    return await members_in(club, 1)


@pytest.mark.parametrize(
    ("one", "other", "similar"),
    [
        *(("ada king", each, True) for each in ("king ada", "a. king", "ada", "ada m king")),
        ("ada lovelace", "ada lovelase", True),
        *(("ada king", each, False) for each in ("ben king", "ada kim", "b. king")),
        ("ada", "adam", False),
    ],
)
def test_similar_names(one, other, similar):
    assert are_similar(one, other) is are_similar(other, one) is similar


async def test_a_name_finds_its_member_and_a_near_one_is_offered(club):
    old = await past_event(club)
    found = await club.do('/add "king, ada"')
    assert "Already a member: Ada King." in found.text
    near = await club.do("/add B. Ito")
    await club.press(ORGANISER, "B. Ito = Ben Ito", near)
    assert await members_in(club) == {"king, ada": old["Ada King"], "B. Ito": old["Ben Ito"]}
    assert (
        "since been merged"
        in (await club.press(ORGANISER, "B. Ito = Ben Ito", near, ok=False)).text
    )

    split = await club.press(ORGANISER, "No, somebody else", found)
    assert (await members_in(club))["king, ada"] not in old.values()
    await club.press(ORGANISER, "Undo", split)
    assert (await members_in(club))["king, ada"] == old["Ada King"]
    refusal = await club.refused(ORGANISER, "/members merge Ben into Ada")
    assert "played each other in Spring" in refusal.text


async def test_slips_leave_no_member_behind(club):
    old = await past_event(club)
    await club.do("/add Nobody Real")
    await club.do("/undo")
    await club.do("/add Bne")
    await club.do("/player Bne name=Ben Ito")
    await club.restart()
    assert await members_in(club) == {"Ben Ito": old["Ben Ito"]}
    assert await listed(club) == ["Ada King (1900)", "Ben Ito (1800)", "Olga · Test"]
    await confirmed(club, ORGANISER, "/forget Nobody Real")
    await confirmed(club, ORGANISER, "/forget Ben")
    assert on_disk(club, "Nobody Real", "Ben Ito") == []
    assert await club.sql("SELECT name FROM members ORDER BY 1") == [("Ada King",), ("Olga",)]


async def test_birth_and_sex_are_shown_only_in_private(club):
    await past_event(club)
    await club.do("/add Ada King")
    for line in "/members Ada", "/player Ada", "/player Ada born=1990-05-17", "/members export":
        seen = {}
        for chat in OPEN_GROUP, private_chat(ORGANISER):
            shown = await club.do(line, chat=chat)
            seen[chat.private] = shown.text + "".join(f.content.decode() for f in shown.files)
        assert "700070" in seen[False] and "1990-05-17" in seen[True], line
        assert not any(secret in seen[False] for secret in ("1990", "female", ",f,")), line
    assert "1991" not in (await club.refused(ORGANISER, "/members Ada born=3/4/1991")).text
    assert "date of birth" in (await club.refused(ORGANISER, "/members Ada born=2099")).text
    assert "1990" not in club.posts().text
    await confirmed(club, ORGANISER, "/forget Ada")
    assert on_disk(club, "1990-05-17", "700070", "Pond School", "Ada King") == []


async def test_the_list_goes_out_and_comes_in_again(club, tmp_path):
    await club.do("/members add Ada King 1900, =Ben Ito")
    await club.do("/members Cleo Park born=2015 school=St Mary's title=wcm federation=hun")
    await club.do("/members Ada us_id=12345678 sex=f given_name=Ada family_name=King")
    [file] = (await club.do("/members export")).files
    async with Club(tmp_path / "other.db") as other:
        for _ in range(2):
            await other.do("/members import", file=(file.name, file.content))
        assert (await other.do("/members export")).files == [file]


async def test_a_copied_name_gets_neither_the_record_nor_the_power_to_erase_it(club):
    old = await past_event(club)
    await club.do("/add Ada King")
    question = await club.refused(COPYCAT, "/register")
    claimed = await club.press(COPYCAT, next(iter(question.buttons)), question)
    assert "asked an organiser" in claimed.text
    assert "1990" not in (await club.say(COPYCAT, "/me details")).text
    await club.press(COPYCAT, "Yes, this is Ada King", ok=False)
    await confirmed(club, COPYCAT, "/forget")
    assert await members_in(club) == {"Ada King": old["Ada King"]}
    assert (await club.tournament()).person_of(1) is None

    await club.say(ADA, "/me record=Ada King")
    assert "ada" in club.posts().pings
    await club.press(ORGANISER, "Yes, this is Ada King", chat=private_chat(ORGANISER))
    assert "1990-05-17" in (await club.say(ADA, "/me details")).text
    assert "1990" not in (await club.say(ADA, "/me details", chat=OPEN_GROUP)).text
    await club.say(ADA, "/withdraw")
    assert "already belongs" in (await club.refused(COPYCAT, "/me record=Ada King")).text
    refusal = await club.refused(ORGANISER, "/members Ada merge=Olga")
    assert "join them themselves" in refusal.text
    await club.do("/members Ada account=none")
    assert "1990" not in (await club.say(ADA, "/me details")).text


async def test_a_newcomer_is_entered_at_once_and_can_take_over_by_code(club):
    await past_event(club)
    assert "asked an organiser" in (await club.say(ADA, "/register")).text
    assert (
        "private" in (await club.refused(ORGANISER, "/members Ben code=yes", chat=OPEN_GROUP)).text
    )
    code = (await club.do("/members Ben code=yes")).text.split()[-1]
    await club.say("benny", f"/link {code}", chat=private_chat("benny"))
    assert "Ben Ito" in (await club.say("benny", "/me t=Spring")).text
    assert "Ben Ito (1800) · Test" in await listed(club)


async def test_a_list_does_not_show_a_birth_date_to_whoever_has_the_name(club):
    await club.say(COPYCAT, "/link")
    await club.do("/members", file=("list.csv", b"name,rating,born\nAda King,1900,1990-05-17\n"))
    assert "1990" not in (await club.say(COPYCAT, "/me details")).text
    await club.press(ORGANISER, "Yes, the same person", await club.do("/members Ada"))
    assert "1990" in (await club.say(COPYCAT, "/me details")).text


async def test_at_the_console_a_name_is_the_member(club):
    console = Chat(CONSOLE, "console", whispers=True)
    await club.do("/members Ada born=1990", chat=console)
    ada = Sender("ada", "Ada", known_by_name=True)
    assert "Born: 1990" in (await club.say(ada, "/me details", chat=console)).text


async def test_old_entries_become_members(tmp_path):
    path = Path(shutil.copy(FROZEN / "1" / "club.sqlite3", tmp_path))
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE labels SET person = NULL WHERE text LIKE 'Ada%'")
        old.execute("DELETE FROM accounts WHERE platform = 'console'")
    async with Club(path) as club:
        typed = await club.sql(
            "SELECT count(DISTINCT member), count(*) FROM labels"
            " WHERE present AND person IS NULL AND member GROUP BY text"
        )
        assert {members for members, _ in typed} == {1}
        assert max(entries for _, entries in typed) > 1
        for (text,) in await club.sql("SELECT text FROM labels WHERE present AND member IS NULL"):
            assert text.startswith("Former player")


async def test_a_listed_rating_is_entered_until_there_is_a_club_rating(club):
    await club.do("/members add Ada 1900, Ben 1700")
    await club.do("/new Spring rounds=1")
    assert (
        "Ada (1900), Ben (1500), Cleo and" in (await club.do("/add Ada, Ben 1500, Cleo, Dev")).text
    )
    await club.do("/members Cleo rating=1600")
    await club.do("/pair")
    assert [each.rating for each in (await club.state()).players.values()] == [
        1900,
        1500,
        1600,
        None,
    ]
    await club.play_round("1/2-1/2")
    await club.do("/finish")
    await club.do("/new Summer")
    await club.do("/add Ada")
    assert (await club.state()).players[1].entered_rating is None


async def test_the_list_shows_entered_ratings_and_no_console_organiser(club):
    console = Chat(CONSOLE, "console", whispers=True)
    organiser = Sender("organiser", "Organiser", admin=True)
    for line in "/new Spring", "/add Ben 1700, Cleo":
        await club.say(organiser, line, chat=console)
    listed = await club.say(organiser, "/members", chat=console)
    assert listed.text.splitlines()[:3] == ["2 members", "Ben (1700)", "Cleo"]
    assert "Rating 1700" in (await club.say(organiser, "/members Ben", chat=console)).text


async def test_a_corrected_name_shows_in_every_tournament(club):
    await club.do("/new Spring")
    await club.do("/add Adda, Ben")
    await club.do("/members Adda name=Ada")
    await club.do("/new Summer from=Spring")
    for number in 1, 2:
        assert [*(await club.tournament(number)).names.values()] == ["Ada", "Ben"]


async def test_a_second_member_of_one_name_is_pointed_out(club):
    await club.do("/new Spring")
    await club.do('/add "King, Eve" 1400, Ben')
    assert "More than one player" in (await club.do("/add Eve King")).text
    assert "Another member has this name" in (await club.do("/members Ben name=Eve King")).text


async def test_renaming_in_words_and_a_list_that_brings_new_ratings(club):
    await club.do("/members add Ada King 1900")
    await club.do("/members rename Ada King to Ada Lovelace")
    told = await club.do("/members add Ada Lovelace 1950, Ben 1500")
    assert "New entry ratings: Ada Lovelace (1950)." in told.text


async def test_a_newcomers_profile_offers_the_paper_record_of_their_name(club):
    await club.do("/members add Ada King 1900")
    offer = await club.refused("Ada King", "/profile")
    assert "asked an organiser" in (await club.press("Ada King", "That is me", offer)).text
    assert not (await club.refused("Ben", "/profile")).buttons


async def test_the_question_of_which_tournament_names_the_option_in_doubt(club):
    await club.do("/new Spring A")
    await club.do("/new Spring B")
    assert "from=NAME" in (await club.refused("Olga", "/new Next from=Spring")).text
