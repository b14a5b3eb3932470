"""Looking at an event in sections from a test."""

from bot.model.club import Phase
from bot.model.sections import section_name

FIELD = "Ada 2105\nBen 1900\nCleo 1500\nDev 1400"


async def sections(club, *phases):
    """The club's running tournaments, or those in these phases, by their own names."""
    store = club.app.services.store
    numbers = (await store.club(1)).in_phase(*phases or [Phase.RUNNING])
    return {section_name(each): each for each in [await store.tournament(n) for n in numbers]}


async def players(club):
    found = await sections(club)
    return {name: sorted(map(each.name, each.state.active)) for name, each in found.items()}


async def rounds(club):
    return [each.state.round_number for each in (await sections(club)).values()]


async def open_event(club, settings="rounds=2"):
    await club.do(f'/new "Spring Cup" sections="Open, U1600" {settings}')
    await club.do(f"/add {FIELD}")
