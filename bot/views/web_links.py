"""The button that leads from a post to the tournament's web page."""

from urllib.parse import urlsplit

from bot.chat.replies import AnyButton, LinkButton
from bot.model.club import Publication
from bot.text.wording import Words


def row(words: Words, publication: Publication) -> list[AnyButton]:
    """Both platforms refuse a whole message for a link to a host with no dot, such as localhost."""
    if not publication.token or "." not in (urlsplit(publication.url).hostname or ""):
        return []
    return [LinkButton(words("button-live-page"), publication.url)]
