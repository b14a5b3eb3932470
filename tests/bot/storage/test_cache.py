"""What stays in memory."""


async def test_a_finished_tournament_is_freed_and_read_again_when_asked_for(club):
    await club.open(2)
    store = club.app.services.store
    running = await store.tournament(1)
    store.drop_finished()
    assert await store.tournament(1) is running

    for line in "/pair", "/result 1-0 1", "/finish":
        await club.do(line)
    finished = await store.tournament(1)
    store.drop_finished()

    again = await store.tournament(1)
    assert again is not finished
    assert again.state == finished.state
