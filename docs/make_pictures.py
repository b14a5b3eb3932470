"""Makes the README's pictures again: `python -m docs.make_pictures`."""

import asyncio
import base64
from pathlib import Path

from playwright.async_api import async_playwright

from adapters.console import ConsoleAdapter
from adapters.web import serving
from benchmarks.browser import launch
from benchmarks.samples import CLUB, sample_tournament
from bot.documents.sheets import render
from bot.terminal.demo_club import sample_club
from engine.tournament.settings import FormatName, Settings

FOLDER = Path(__file__).parent / "pictures"
NAMES = [
    f"{name} Sample"
    for name in ("Ada", "Bence", "Çağla", "Dev", "Élodie", "Feri", "Győző", "Hana", "Işıl", "Jo")
]


async def web_picture() -> bytes:
    """The demo's pages on three phones, side by side. It needs Chromium."""
    club = sample_club(lambda app: ConsoleAdapter(app, app.flush, "en"), serving, 0)
    async with club as url, async_playwright() as playwright, await launch(playwright) as browser:
        page = await browser.new_page(
            viewport={"width": 360, "height": 640}, device_scale_factor=1.5
        )
        await page.goto(url)
        shots = [await page.screenshot()]
        await page.get_by_role("link", name="Club Championship").click()
        await page.get_by_role("link", name="Kata Példa").click()
        await page.get_by_role("button", name="Follow this player").click()
        for tab in "Pairings", "Crosstable":
            await page.emulate_media(color_scheme="light" if tab == "Pairings" else "dark")
            await page.get_by_role("link", name=tab).click()
            await page.wait_for_selector("#followed .seat")
            shots.append(await page.screenshot())
        images = "".join(
            f'<img width=360 src="data:image/png;base64,{base64.b64encode(shot).decode()}">'
            for shot in shots
        )
        await page.goto("about:blank")
        await page.set_viewport_size({"width": 1128, "height": 664})
        await page.set_content(
            f'<body style="margin:12px;display:flex;gap:12px;background:#aab3ae">{images}'
        )
        return await page.screenshot()


def main() -> None:
    swiss = sample_tournament(NAMES, Settings(rounds=5, time="G/30 d5"), 4, "Sample Open")
    knockout = sample_tournament(NAMES[:7], Settings(FormatName.KNOCKOUT), 3, "Sample Cup")
    for kind, tournament in (("standings", swiss), ("crosstable", swiss), ("bracket", knockout)):
        [file] = render(tournament, CLUB, kind, picture=True).files
        (FOLDER / f"{kind}.png").write_bytes(file.content)
    (FOLDER / "web.png").write_bytes(asyncio.run(web_picture()))


if __name__ == "__main__":
    main()
