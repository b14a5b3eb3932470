"""Lists with details and doubtful columns, through /import."""

from bot.storage import members, tokens
from tests.bot.files.test_list_kinds import LISTS

DOUBTFUL = ("juniors.csv", b"Mia,Arden,2012,1850,f\nTom,Brill,2011,900,m\n")


async def details(club):
    found = await members.in_tournament(club.app.services.store.database, await club.tournament())
    return {number: member.details for number, member in found.items()}


async def test_details_reach_the_members_and_never_the_group(club):
    file = b"Name,Rating,DOB,Sex,FIDE ID,School\nFM Mia Arden,2310,2012-04-02,F,900001,Pond\n"
    shown = await club.do("/import", file=("a.csv", file))
    await club.restart()
    added = await club.press("Olga", "Add all (1)", shown)

    assert "1. FM Mia Arden (2310)" in shown.text
    assert "2012" not in shown.text + added.text + club.posts().text
    assert (await details(club))[1].given() == {
        "born": "2012-04-02",
        "sex": "f",
        "title": "FM",
        "fide_id": "900001",
        "club": "Pond",
    }


async def test_the_organiser_taps_the_columns(club):
    names = await club.refused("Olga", "/import", file=DOUBTFUL)
    assert "Column 1 + 2: Mia Arden; Tom Brill" in names.text
    ratings = await club.press("Olga", "Column 1 + 2", names, ok=False)
    assert "Column 4: 1850; 900" in ratings.text
    assert "2012" not in names.text + ratings.text
    shown = await club.press("Olga", "Column 4", ratings)
    await club.press("Olga", "Add all (2)", shown)

    tournament = await club.tournament()
    assert (tournament.title, tournament.names) == ("juniors", {1: "Mia Arden", 2: "Tom Brill"})
    assert tournament.state.players[2].rating == 900


async def test_a_judgement_can_be_changed_for_a_day(club):
    shown = await club.do("/import", file=("a.csv", b"Name,Rating,Blitz\nMia,1850,1700\n"))
    asked = await club.press("Olga", "Choose other columns", shown, ok=False)
    assert "Mia (1700)" in (await club.press("Olga", "Blitz", asked)).text
    assert "With a rating: 0" in (await club.press("Olga", "No ratings", asked)).text

    await club.wait(days=2)
    await club.app.services.store.database.write(tokens.expired(club.clock.now()))
    assert "Send it again" in (await club.press("Olga", "Blitz", asked, ok=False)).text


async def test_columns_as_options(club):
    shown = await club.do("/import name_column=2 rating_column=D", file=DOUBTFUL)
    assert "2. Brill (900)" in shown.text


async def test_the_preview_shows_sections(club):
    shown = await club.do("/import", file=("a.csv", (LISTS / "sections.csv").read_bytes()))
    assert "Open:\n1. FM Mia Arden (2310)\n2. Tom Brill (2050)\nU1600:\n3. Ula" in shown.text


async def test_an_invisible_character_does_not_hide_a_player(club):
    await club.do("/import sure=yes", file=("a.txt", (LISTS / "empty-slots.txt").read_bytes()))
    assert "Ben Ali" in (await club.do("/player Ben")).text
