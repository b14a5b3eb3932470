"""A list whose columns are in doubt, and a report with dates of birth, on both platforms."""

import pytest

LIST = ("juniors.csv", b"Mia,Arden,2012,1850,f\nTom,Brill,2011,900,m\n")


@pytest.mark.parametrize(("who", "sees_births"), [("olga", True), ("omar", False)])
async def test_from_a_doubtful_list_to_a_report(club, who, sees_births):
    organiser = getattr(club, who)
    asked = await organiser.say("/import", file=LIST)
    assert "Which column has the players' names?" in asked.text
    await organiser.press("Column 1 + 2")
    await organiser.press("Column 4")
    await organiser.press("Add all (2)")
    await organiser.say("/player Mia born=2012-04-02")
    await organiser.say("/pair")

    [report] = (await organiser.say("/export trf")).files.values()
    [zipped] = (await organiser.say("/export uscf")).files.values()

    assert b"Arden, Mia                        1850" in report
    # Only Discord can answer a command in a group so that nobody else sees it.
    assert (b"2012/04/02" in report) == sees_births
    assert zipped.startswith(b"PK")
