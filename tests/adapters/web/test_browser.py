"""The pages in Chromium. These are skipped where there is none."""

import io
import shutil

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright, expect
from pypdf import PdfReader

from benchmarks.browser import launch

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")

# A busy machine may take longer than the usual five seconds.
expect.set_options(timeout=30_000)

PHONE = {"width": 360, "height": 640}
LONG_NAME = "Maximiliana-Wolfeschlegelsteinhausen Bergerdorff-Featherstone"
FIELD = f"Çağla Işık 1900, {LONG_NAME} 1800, " + ", ".join(
    f"Sample Player{letter} {1700 - n}" for n, letter in enumerate("abcdefghijklmnopqrstuvwxyz")
)


@pytest.fixture
async def browser():
    async with async_playwright() as playwright, await launch(playwright) as launched:
        yield launched


async def opened(browser, url, *, frozen=False, **options):
    """A test can move the page's clock on. `page.faults` has what went wrong."""
    page = await browser.new_page(**{"viewport": PHONE} | options)
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(str(error)))
    page.on("console", lambda message: page.faults.append(message.text))
    await page.clock.install(time=0)
    if frozen:
        await page.clock.pause_at(3600)
    await page.goto(url)
    return page


async def round_in_play(club):
    await club.do('/new "Test Open" rounds=5')
    await club.do(f"/add {FIELD}")
    await club.do('/schedule start="2031-03-11 19:00" every=week')
    await club.do("/pair")
    return await club.publish()


async def test_a_parent_follows_a_child_and_sees_the_result_arrive(club, browser, tmp_path):
    url = await round_in_play(club)
    page = await opened(browser, url + "names", timezone_id="Asia/Tokyo")
    await page.get_by_role("searchbox").fill("isik cagla")
    await expect(page.locator("tbody tr:visible")).to_have_count(2)
    await page.get_by_role("link", name="Çağla Işık").first.click()
    await page.get_by_role("button", name="Follow this player").click()

    await page.goto(url)
    colour = "White" if (await club.boards())[1][0] == "Çağla Işık" else "Black"
    await expect(page.locator("#followed")).to_contain_text(f"Board 1 {colour} against")
    await expect(page.locator("#followed")).to_be_in_viewport(ratio=1)
    await expect(page.locator("time")).to_contain_text("12 Mar, 04:00")
    await page.get_by_role("searchbox").fill("sample")
    await page.evaluate("scrollTo(0, 400)")
    await club.do("/result draw 1")
    await page.clock.run_for(4000)
    await expect(page.locator("#followed mark")).to_have_text("Draw")
    await expect(page.locator("tr.followed")).to_contain_text("½-½")
    await expect(page.get_by_role("searchbox")).to_be_focused()
    await expect(page.get_by_role("searchbox")).to_have_value("sample")
    assert await page.evaluate("scrollY") == 400
    async with page.expect_response(lambda response: response.status == 304):
        await page.clock.run_for(4000)
    assert page.faults == []

    await page.context.set_offline(True)
    await page.clock.run_for(4000)
    await expect(page.get_by_text("No connection")).to_be_visible()
    await page.context.set_offline(False)
    await club.do("/publish withdraw")
    await page.clock.run_for(4000)
    await expect(page.get_by_text("This page is not here")).to_be_visible()

    [file] = (await club.do("/export html")).files
    (tmp_path / file.name).write_bytes(file.content)
    page = await opened(browser, (tmp_path / file.name).as_uri(), offline=True)
    await page.get_by_role("link", name="Çağla Işık").first.click()
    await page.get_by_role("link", name="Why this opponent").click()
    await expect(page.locator(":target")).to_contain_text("Why this pairing?")
    assert page.faults == []


async def test_a_followed_child_is_found_again_when_quads_are_formed(club, browser):
    await club.do("/new Quads sections=quads")
    await club.do(f"/add {FIELD}")
    url = await club.publish()
    page = await opened(browser, url + "player-5")
    await page.get_by_role("button", name="Follow this player").click()
    await page.get_by_role("link", name="Players").click()
    await expect(page.locator("#followed")).to_contain_text("Entered")
    await club.do("/pair")
    await page.clock.run_for(4000)
    await expect(page.locator("#followed")).to_contain_text("Sample Playerc Quad 2 · Round 1")
    assert await violations(page) == []


async def test_the_projector_turns_its_own_pages_and_each_fits(club, browser):
    url = await round_in_play(club)
    page = await opened(
        browser, url + "projector", frozen=True, viewport={"width": 1024, "height": 768}
    )
    seen = []
    for _ in range(await page.locator(".slide").count()):
        await expect(page.locator(".shown tr").last).to_be_in_viewport(ratio=1)
        assert await page.evaluate("document.documentElement.scrollHeight") == 768
        seen.append(await page.locator(".shown").inner_text())
        await page.clock.fast_forward(10_000)
    assert len(set(seen)) == 5 and "\n".join(seen).count("Sample Playerz") == 3
    await page.get_by_role("button", name="Pause").click()
    await club.do("/result 0-1 1")
    await page.clock.run_for(15_000)
    await page.clock.resume()
    await expect(page.locator(".shown")).to_contain_text("0-1")
    assert page.faults == []
    assert await violations(page) == []


async def violations(page):
    found = (await Axe().run(page)).response["violations"]
    return [(page.url, each["id"], each["nodes"][0]["html"]) for each in found]


async def test_every_kind_of_page_fits_a_phone_and_passes_axe_in_light_and_dark(club, browser):
    await club.do("/season start=Autumn")
    await club.do("/new Cup format=knockout")
    await club.do(f"/add Ada King 1500, Ben Ito 1400, {LONG_NAME}")
    await club.do("/pair")
    await club.play_round()
    url, of_club = await club.publish(), await club.publish("club")
    page = await opened(browser, of_club)
    profile = await page.locator("td a").first.evaluate("link => link.href")
    await page.goto(url + "player-2")
    await page.get_by_role("button", name="Follow this player").click()
    views = ("", "crosstable", "bracket", "player-2", "why-2-1")
    for number, each in enumerate([of_club, profile, *(url + view for view in views)]):
        await page.emulate_media(color_scheme=("light", "dark")[number % 2])
        await page.goto(each)
        assert await page.evaluate("document.documentElement.scrollWidth") == 360, each
        assert await violations(page) == []
    assert page.faults == []


async def test_a_league_fits_a_phone_and_a_search_keeps_a_match_together(club, browser):
    await club.do("/new League team-round-robin boards=2")
    for team in "Herons", "Owls", "Wrens", "Northfield Grammar School":
        await club.do(f"/team {team}: Ada {team[:3]}varadi, Ben {team[:3]}croft")
    await club.do("/pair")
    await club.do("/result 1-0 1, draw 2")
    await club.do("/club language=hu")
    url = await club.publish()
    page = await opened(browser, url)
    for typed, rows in ("herons", 3), ("owlcroft", 2):
        await page.get_by_role("searchbox").fill(typed)
        await expect(page.locator("tbody tr:visible")).to_have_count(rows)
    for view in "names", "boards", "fixtures":
        await page.goto(url + view)
        assert await page.locator(".scroll").first.evaluate("e => e.scrollWidth <= e.clientWidth")
        # A name of two words takes two lines at most.
        lines = "links => links.every(link => link.getClientRects().length <= 2)"
        assert await page.locator("td a").evaluate_all(lines), view
    await expect(page.locator("#follow-hint")).to_be_hidden()
    assert await violations(page) == []


async def test_it_reads_and_prints_without_javascript(club, browser):
    url = await round_in_play(club)
    page = await browser.new_page(viewport=PHONE, java_script_enabled=False)
    await page.goto(url)
    await expect(page.get_by_role("searchbox")).to_have_count(0)
    await page.get_by_role("link", name="Çağla Işık").click()
    await expect(page.get_by_text("Board 1")).to_be_visible()
    await page.get_by_role("link", name="Standings").click()
    await page.wait_for_url("**/standings")
    printed = "".join(each.extract_text() for each in PdfReader(io.BytesIO(await page.pdf())).pages)
    assert "Playerz" in printed and "Buchholz" in printed and "Crosstable" not in printed
