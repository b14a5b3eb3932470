"""Files and pictures through the real adapters, and slow work through real processes."""

from io import BytesIO

import openpyxl
import pytest

from tests.both_platforms import BothPlatforms
from tests.stories.hall import NAMES, Hall, week

PDF, PNG = b"%PDF", b"\x89PNG"


def entry_list(names):
    book, content = openpyxl.Workbook(), BytesIO()
    book.active.append(("Name", "Rating"))
    for place, name in enumerate(names):
        book.active.append((name, 2400 - 10 * place))
    book.save(content)
    return "Open.xlsx", content.getvalue()


def field(size):
    return [f"{name} {family}son" for family in NAMES[:5] for name in NAMES][:size]


async def only_file(member, line):
    [content] = (await member.say(line)).files.values()
    return content


@pytest.mark.parametrize("who", ["olga", "omar"])
async def test_files_come_in_and_go_out(club, who):
    organiser = getattr(club, who)
    preview = await organiser.say("/import", file=entry_list(NAMES[:4]))
    assert "4. Dev (2370)" in preview.text
    [added] = (await organiser.press("Add all (4)")).edited
    assert (added.id, added.buttons) == (preview.new[0].id, ("Undo",))
    assert "Players: 4." in added.text

    await organiser.say("/pair")
    await Hall(club).play(week(1))
    assert b"Cleo" in await only_file(organiser, "/export standings csv")
    assert (await only_file(organiser, "/export standings pdf")).startswith(PDF)
    assert (await only_file(organiser, "/standings picture")).startswith(PNG)
    standings = (await organiser.press("As text")).new[-1]
    assert "After round 1" in standings.text

    report = await only_file(organiser, "/export trf")
    assert "still has" in (await organiser.say("/finish")).text
    await organiser.press("Yes, finish now")
    imported = await organiser.say("/import", file=("open.trf", report))
    assert "Players: 4. Rounds paired: 1." in imported.text
    assert (await organiser.say("/standings")).text == standings.text


async def test_a_weekend_open_of_sixty_is_played_to_the_end(club):
    hall, names = Hall(club), field(60)
    await club.olga.say('/new "Weekend Open" swiss 5 G/60 d5')
    await hall.register(names[:2])
    await club.omar.say("/import", file=entry_list(names[2:]))
    await club.omar.press("Add all (58)")
    await club.omar.say("/pair")
    for number in range(1, 6):
        await hall.play(week(number))
        await club.omar.press(f"Pair round {number + 1}" if number < 5 else "Finish")

    assert len(hall.met) == 5 * 30
    assert f"{min(names)} · 5" in hall.post("Weekend Open is over")
    on_discord = await club.olga.say("/standings crosstable")
    on_telegram = await club.omar.say("/standings crosstable")
    assert len(on_discord.files) > 1 and on_discord.files == on_telegram.files


async def test_answers_and_refusals_come_back_from_worker_processes(tmp_path):
    async with BothPlatforms(tmp_path / "club.db", processes=True) as club:
        olga, omar, names = club.olga, club.omar, field(100)
        await omar.say("/import", file=entry_list(names))
        await omar.press("Add all (100)")
        await olga.say("/pair")
        assert len(Hall(club).boards(week(1))) == 50
        assert "Round 1, board 1" in (await omar.say(f"/why {names[0]}")).text
        assert "a Swiss of 7 rounds" in (await olga.say("/rounds 100")).text
        pictures = (await omar.say("/standings picture")).files.values()
        assert {picture[:4] for picture in pictures} == {PNG}
        assert (await only_file(olga, "/export pairings pdf")).startswith(PDF)
        damaged = await omar.say("/import", file=("list.xlsx", b"PK\x03\x04 cut short"))
        assert "I cannot read list.xlsx" in damaged.text
