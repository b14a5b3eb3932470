"""What crosses to the web server. It can only read."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class WebPage:
    gzipped_html: bytes
    # It changes when the content does, and only then.
    version: str


class Busy(Exception):
    """Too many pages are waiting to be drawn."""


class Pages(Protocol):
    # The Content-Security-Policy that the pages are written for.
    content_policy: str

    async def get(self, token: str, name: str) -> WebPage | None:
        """Returns a published page, or None. An empty `name` is the link's first page."""

    def not_found(self, languages: list[str]) -> WebPage:
        """Returns a page that says so, and is the same whatever the reason."""
