"""Starts the system's Chromium, for the browser tests and the README's picture."""

import shutil

from playwright.async_api import Browser, Playwright

# Left to itself, Chromium would contact its maker's servers.
_FLAGS = (
    *("--disable-quic", "--disable-background-networking", "--disable-component-update"),
    *("--disable-sync", "--no-first-run"),
)


async def launch(playwright: Playwright) -> Browser:
    return await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)
