"""A full tournament's waiting list, closed entries, and an organiser's wishes for the pairing."""

import pytest

from engine import trf
from engine.pairing import dutch
from tests.club import ORGANISER


async def waiting(club):
    tournament = await club.tournament()
    return [tournament.name(player) for player in tournament.state.waiting]


async def byes(club):
    tournament = await club.tournament()
    return [tournament.name(bye.player) for bye in tournament.state.rounds[-1].byes]


async def assert_checkable(club):
    """The Dutch system, given only the file, comes to the same boards in every round."""
    [file] = (await club.do("/export trf")).files
    report = trf.read(file.content)
    assert report.system == "FIDE_DUTCH"
    for number in range(1, report.table.rounds + 1):
        cells = {card.number: card.cells[number - 1] for card in report.table.cards}
        played = {
            (n, cell.opponent)
            for n, cell in cells.items()
            if cell.opponent and cell.colour == "white"
        }
        assert set(dutch.pair(report.field_before(number)).pairs) == played


async def test_the_waiting_list_moves_up_by_itself(club):
    await club.open(3, "max_players=3 rounds=3")
    assert "number 1 on the waiting list" in (await club.press("Dev", "Join the waiting list")).text
    assert "On the waiting list (2): Ece and Feri" in (await club.do("/add Ece, Feri")).text
    assert "Waiting list (3): Dev, Ece and Feri" in club.posts().text
    for line in ("/register", "/return", "/pause", "/bye 1"):
        assert "number 1 on the waiting list" in (await club.refused("Dev", line)).text

    await club.say("Ada", "/withdraw")
    assert "A place has come free" in club.posts("Dev").text
    await club.say("Ada", "/undo")
    assert await waiting(club) == ["Dev", "Ece", "Feri"]
    await club.say("Cleo", "/undo")
    assert await waiting(club) == ["Ece", "Feri"]

    await club.say("Ben", "/withdraw")
    assert "Ece moved up from the waiting list" in club.posts().text
    assert "number 2 on the waiting list" in (await club.say("Ben", "/return")).text
    await club.do("/set entries closed")
    assert "Entries are closed" in (await club.refused("Gus", "/register")).text
    assert not club.posts().messages[0].buttons
    await club.do("/return Feri")
    await club.restart()
    await club.do("/pair")
    assert len(await club.boards()) == 2
    assert "Ben" not in (await club.points())

    await club.do("/new Next from=#1")
    assert not (await club.state()).entries_closed
    assert await waiting(club) == ["Feri", "Ben"]
    await club.do("/set max_players none tournament=Next")
    assert await waiting(club) == []


async def test_a_list_brings_its_waiting_rows(club):
    text = b"Name,Rating\nMia Arden,1850\nTom Brill,900\nWaiting list:,\nUla Corry,1500\n"
    preview = await club.do("/import", file=("open.csv", text))
    await club.press(ORGANISER, next(iter(preview.buttons)), preview)
    assert await waiting(club) == ["Ula Corry"]
    await club.do("/set max_players 3")
    assert await waiting(club) == []


async def test_a_house_player_plays_only_to_even_the_field(club):
    await club.open(7, "rounds=3")
    await club.do("/player Gus house=yes")
    await club.do("/pair")
    assert (len(await club.boards()), await byes(club)) == (3, [])
    assert "was not needed in round 1" in (await club.do("/why Gus")).text
    await club.play_round()
    await club.do("/withdraw Ben")
    await club.do("/pair")
    assert (len(await club.boards()), await byes(club)) == (3, [])
    assert "the number of players was odd" in (await club.do("/why Gus")).text
    await club.play_round()
    await assert_checkable(club)


@pytest.mark.parametrize(
    ("strict", "bye", "why"),
    [("no", "Feri", "It went to Feri"), ("yes", "Gus", "FIDE's rules alone")],
)
async def test_a_player_is_spared_the_bye_unless_the_pairing_is_strict(club, strict, bye, why):
    await club.open(7, f"rounds=3 strict={strict}")
    said = await club.do("/player Gus spare_bye=yes")
    assert ("no effect" in said.text) == (strict == "yes")
    await club.do("/pair")
    assert await byes(club) == [bye]
    for name in {"Gus", bye}:
        assert why in (await club.do(f"/why {name}")).text
    await club.do("/why Ada")
    await club.play_round()
    await club.do("/pair")
    await club.play_round()
    await assert_checkable(club)


@pytest.mark.parametrize(
    ("oak", "meetings"), [("Ada Ece Ben Feri", 0), ("Ada Ece Ben Feri Gus", 1)]
)
async def test_a_school_is_kept_apart_in_the_early_rounds_as_far_as_it_can_be(club, oak, meetings):
    await club.open(8, "rounds=3 apart=school apart_rounds=2 strict=yes")
    for name in oak.split():
        await club.do(f"/player {name} school=Oak")
    for _ in range(2):
        await club.do("/pair")
        met = [board for board in (await club.boards()).values() if set(board) <= set(oak.split())]
        assert len(met) == meetings
        await club.play_round()
    assert ("Not everybody could be kept apart" in club.posts().text) == bool(meetings)
    why = (await club.do(f"/why {met[0][0] if met else 'Ada'}")).text
    assert ("have the same school, but" if met else "Ada was kept apart from") in why
    await club.do("/pair")
    await club.play_round()
    assert list((await club.state()).wishes) == [1, 2]
    await assert_checkable(club)


async def test_a_family_is_known_by_its_name(club):
    await club.do("/new Cup apart=family")
    await club.do("/add Ada King 2000, Ben Oak 1900, Cleo King 1800, Dev Elm 1700")
    await club.do("/pair")
    assert {"Ada King", "Cleo King"} not in map(set, (await club.boards()).values())


async def test_each_section_has_its_own_places(club):
    await club.do('/new Weekend sections="Open, U1600" max_players=2')
    await club.do("/add Ada 2000, Ben 1900, Gus 1700")
    await club.say("Cleo", "/register 1500")
    assert "Ada and Ben.\nWaiting list (1): Gus" in club.posts().text


async def test_quads_each_get_the_prizes_and_nobody_from_the_waiting_list(club):
    await club.open(9, "sections=quads max_players=8")
    await club.do("/prizes 1st 30")
    assert "Ivo" not in (await club.do("/pair")).text
    assert "A place has come free" not in club.posts("Ivo").text
    assert (await club.do("/prizes")).text.count("1st: 30") == 2


async def test_a_team_event_has_no_limit_on_players(club):
    opened = await club.do("/new League format=team-swiss boards=1 max_players=2")
    assert "max_players has no effect in this format" in opened.text
    await club.do("/team Reds Ada, Ben, Cleo")
    assert await waiting(club) == []
