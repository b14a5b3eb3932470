async def second_round(club, *names):
    await club.do("/new Open rounds=3")
    await club.do("/add " + ", ".join(f"{name} {2000 - n}" for n, name in enumerate(names)))
    await club.do("/pair")
    await club.do("/result 1/2-1/2 1")
    assert "1 game is still open" in (await club.do("/standings")).text
    await club.do("/result 1/2-1/2 2")
    assert "still open" not in (await club.do("/standings")).text
    await club.do("/pair")
    await club.play_round()
    return (await club.do("/pairings")).text


async def test_short_names_get_ratings_and_the_scores_from_before_the_round(club):
    assert "Ada (2000, ½)" in await second_round(club, "Ada", "Ben", "Cleo", "Dev")
    first = (await club.do("/pairings 1")).text
    assert "Ada (2000)" in first


async def test_longer_names_keep_the_scores(club):
    names = ("Ada Smith", "Ben Jones", "Cleo Kaya", "Dev Patel")
    assert "Ada Smith (½)" in await second_round(club, *names)


async def test_a_score_beside_a_name_is_explained(club):
    await club.start(4, "rounds=2")
    assert "In brackets" not in (await club.do("/pairings")).text
    await club.play_round()
    await club.do("/pair")
    assert "In brackets: rating, points so far." in (await club.do("/pairings")).text


async def test_a_replay_does_not_change_the_figures_that_are_shown(club):
    await club.do("/new Cup knockout")
    await club.do("/add Ada 1900, Benedicta 1800, Cleo Longname 1700, Dev 1600")
    await club.do("/pair")
    await club.do("/result draw player=Cleo")
    assert "Ada (1900)" in (await club.do("/pairings")).text
