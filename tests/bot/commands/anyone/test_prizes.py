"""A junior open is rewarded: prizes, standings by age, and the school table."""

from tests.club import ORGANISER, private_chat

PLAYERS = {
    "Ada": (2000, "born=1990 sex=f school=Oak"),
    "Ben": (1900, "born=1965-03-04 sex=m school=Elm"),
    "Cleo": (1550, "born=2019-06-17 sex=f school=oak"),
    "Dev": (1400, "born=2020 sex=m school=Elm"),
    "Ece": (1300, "born=2021-02-03 sex=f school=Oak"),
    "Feri": (0, ""),
}


async def play(club, prizes):
    """Everybody meets, and the higher rated player wins each game."""
    await club.do("/new Juniors format=round-robin")
    for name, (rating, details) in PLAYERS.items():
        await club.say(name, f"/register {rating}")
        if details:
            await club.do(f"/player {name} {details}")
    saved = await club.do(f"/prizes {prizes}")
    for _ in range(5):
        await club.do("/pair")
        for board, (white, black) in (await club.boards()).items():
            await club.do(f"/result {'1-0' if white < black else '0-1'} {board}")
    return saved


async def csv(club, what="prizes"):
    [file] = (await club.do(f"/export {what}")).files
    return file.content.decode("utf-8-sig").splitlines()


async def test_prizes_from_the_list_to_the_podium_and_the_next_year(club):
    saved = await play(club, "1st £100, 2nd 80, 3rd 60, U1600 70, U12 trophy, best girl medal")
    assert "Prize fund: £310." in saved.text
    assert "no year of birth: Feri" in saved.text
    assert "Prizes: 1st: £100 · 2nd: £80" in club.posts().text

    shown = (await club.say("Dev", "/prizes")).text
    assert "3rd: Dev · £60\n↳ Place 4, points: 2. Cleo is ahead, but gets another prize." in shown
    assert "Feri" not in shown
    assert "organiser" in (await club.refused("Dev", "/prizes 1st to Dev")).text
    assert "“game”" in (await club.refused(ORGANISER, "/prizes 1st 5, best game 20")).text
    assert "none for “2nd”" in (await club.refused(ORGANISER, "/prizes 1st 5, 3rd 2")).text

    await club.do("/finish")
    assert "U1600: Cleo · £70\nU12: Ece · trophy\nGirls: medal" in club.posts().text
    await club.do("/prizes best girl to Cleo")
    assert "Girls: Cleo · medal" in club.posts().text
    await club.do("/undo")
    await club.restart()
    paid = ["1st,Ada,100", "2nd,Ben,80", "3rd,Dev,60", "U1600,Cleo,70", "U12,Ece,trophy"]
    assert await csv(club) == ["prize,name,amount", *paid, "Girls,,medal"]
    assert (await club.do("/prizes pdf")).files[0].content.startswith(b"%PDF")
    assert not any(year in club.posts().text for year in ("1990", "1965", "2019", "2020", "2021"))

    asked = await club.attempt("Ece", "/forget")
    await club.press("Ece", next(iter(asked.buttons)), asked)
    kept = (await csv(club))[5]
    assert kept.endswith(",trophy")
    assert kept not in ("U12,,trophy", paid[-1])

    await club.do("/prizes exclude Ada")
    assert (await csv(club))[1] == "1st,Ben,100"
    [file] = (await club.do("/export json")).files
    rules = (await club.state()).prizes
    await club.do("/import", file=(file.name, file.content))
    assert (await club.state()).prizes == rules
    await club.do("/new Again from=#1")
    assert (await club.state()).prizes == rules.without_rulings()


async def test_standings_by_age_sex_and_school(club):
    await play(club, "best school trophy")

    async def names(line):
        text = (await club.say("Ada", line)).text
        return [name for name in PLAYERS if name in text]

    assert await names("/standings U12") == ["Cleo", "Dev", "Ece"]
    assert await names("/standings women") == ["Ada", "Cleo", "Ece"]
    assert await names("/standings girls U1400") == ["Ece"]
    assert await names("/standings 2 60+") == ["Ben"]
    assert "no player in “U6”" in (await club.refused("Ada", "/standings U6")).text

    assert "Feri" not in (await club.do("/standings U12")).text
    assert "no year of birth: Feri" in club.posts(ORGANISER).text
    assert "Feri" in (await club.do("/standings U12", chat=private_chat(ORGANISER))).text

    assert "Oak: Ada 5, Cleo 3\n" in (await club.say("Ada", "/standings schools best=2")).text
    assert (await csv(club, "schools"))[1:] == ["1,Oak,9,3", "2,Elm,6,2"]
    assert (await csv(club))[1] == "School or club,Oak,trophy"
    await club.do("/settings school_best=2 school_min=1 school_b_teams=yes school_girls=1")
    assert (await csv(club, "schools"))[1:] == [
        "1,Oak,8,2",
        "2,Elm,4,1",
        "3,Elm B,2,1",
        "4,Oak B,1,1",
    ]


async def test_each_section_has_its_own_prizes(club):
    await club.do('/new Weekend sections="Open, U1600"')
    await club.do("/prizes 1st 100 tournament=Open")
    await club.do("/prizes 1st 50 tournament=U1600")
    shown = (await club.say("Ada", "/prizes")).text
    assert "Open · Prizes\n1st: 100" in shown
    assert "U1600 · Prizes\n1st: 50" in shown
    assert "1st: 100" not in (await club.say("Ada", "/prizes U1600")).text
    assert "U1600: nobody yet.\nPrizes: 1st: 50" in club.posts().text


async def test_unrated_players_are_in_a_band_only_if_the_organiser_says_so(club):
    await club.do("/new Duel")
    await club.do("/add Ada 2000, Ben")
    await club.do("/prizes U1600 70")
    await club.do("/pair")
    await club.play_round("1/2")
    assert (await csv(club))[1:] == ["U1600,,70"]
    await club.do("/prizes unrated=yes")
    assert (await csv(club))[1:] == ["U1600,Ben,70"]
    await club.do("/prizes add 1st 100, U1600 25 sharing=equal")
    assert (await csv(club))[1:] == ["U1600 + 1st,Ada,62.5", "U1600 + 1st,Ben,62.5"]
