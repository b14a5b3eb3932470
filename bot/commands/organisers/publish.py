"""/publish: a link to the read-only web page of a tournament, or of the club."""

import secrets
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Literal

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import AnyButton, Button, File, Reply, Style
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament
from bot.commands.common.help_entry import HelpEntry, Topic
from bot.documents import qr
from bot.model.club import CLUB_PAGE, Phase, Publication, Role
from bot.model.tournament import Tournament
from bot.publishing.names import short_name
from bot.storage import publications
from bot.text import markup
from bot.text.folding import fold
from bot.views import web_links
from bot.views.posts import PostKind
from bot.work.posts import refresh_posts

_TOKEN_BYTES = 12
_MOST_OFFERED = 2
# By the word that may be typed without a key, its option and value.
_WORDS = {
    **dict.fromkeys(("club", "klub", "kulup"), ("what", "club")),
    **dict.fromkeys(("renew", "new", "reset"), ("link", "renew")),
    **dict.fromkeys(("withdraw", "off", "stop", "no", "remove", "hide"), ("link", "withdraw")),
    **dict.fromkeys(("short", "shorten", "shortened", "initials"), ("names", "short")),
    "full": ("names", "full"),
}
_FILLERS = ("on", "yes", "the", "with", "link", "name", "names", "page")
_BESIDE_A_TITLE = ("renew", "withdraw", "off", "stop", "short", "shorten", "full", "names")


class PublishArguments(InTournament, frozen=True):
    what: Literal["tournament", "club"] = "tournament"
    names: Literal["short", "full"] | None = None
    link: Literal["renew", "withdraw"] | None = None
    # A button asks first, since a tap is easily made and the old link cannot come back.
    ask: Annotated[bool, Hint.HIDDEN] = False

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """Known words may stand before or after a title, but "Club Championship" is a title."""
        keys = ["" if word.quoted else fold(word.text) for word in loose.words]
        known = {*_WORDS, *_FILLERS}
        if not known.issuperset(keys):
            known = set(_BESIDE_A_TITLE)
        title = [index for index, key in enumerate(keys) if key not in known]
        start, end = (title[0], title[-1] + 1) if title else (0, 0)
        found = dict(_WORDS[key] for key in keys[:start] + keys[end:] if key in _WORDS)
        name = " ".join(word.text for word in loose.words[start:end])
        return found | ({"tournament": name} if name else {})


async def publish(call: Call, arguments: PublishArguments) -> Reply:
    words = call.words
    whole = None if arguments.what == "club" else await _whole(call, arguments.tournament)
    if whole is None:
        call.unused("tournament")
    title, page = (whole.title, whole.id) if whole else (call.club.name, CLUB_PAGE)
    old = call.club.publication(page)
    if arguments.link == "withdraw" and not old.token:
        return replace(answers.reply(words("publish-not-published", title=title)), ok=False)
    if arguments.link and arguments.ask and old.token:
        label = words(f"button-{arguments.link}-link")
        sure = answers.again(call, label, Style.DANGER, ask=None)
        raise answers.Question(words("publish-sure", title=title), [[sure]])
    new = _changed(old, arguments, call.services.config.web.address)
    if (new.token, new.short_names) != (old.token, old.short_names):
        await _save(call, page, new, link_changed=new.token != old.token)
    if arguments.link == "withdraw":
        return answers.reply(words("publish-withdrawn", title=title))
    if not new.url:
        return _without_server(call, whole, new, arguments)
    told = [
        words("publish-club" if whole is None else "publish-done"),
        markup.link(new.url, new.url),
        words("publish-renewed") if old.token and old.token != new.token else "",
        _about_names(call, whole, new),
        "" if call.services.config.web.url else words("publish-local"),
    ]
    rows = [web_links.row(words, new), *_buttons(call, new)]
    rows += [[each] for each in await _unpublished(call)] if whole is None else []
    code = File("qr-code.png", qr.png(new.url), words("publish-code", title=title))
    return answers.reply(*told, title=title, buttons=rows, files=[code])


def keep_short_names(call: Call, tournament: Tournament, earlier: Tournament) -> None:
    """The next edition of a children's event is not published, but will shorten names too."""
    if call.club.publication(earlier.parent or earlier.id).short_names:
        call.write(*publications.save(call.club.id, tournament.id, Publication(short_names=True)))


async def _whole(call: Call, reference: str | None) -> Tournament:
    """One link covers all the sections of an event."""
    found = await lookup.tournament_or_event(call, reference)
    call.subject = await call.load(found.parent) if found.parent else found
    return call.subject


def _changed(old: Publication, arguments: PublishArguments, web_address: str) -> Publication:
    token = old.token
    if arguments.link == "withdraw":
        token = None
    elif web_address and (arguments.link == "renew" or not token):
        token = secrets.token_hex(_TOKEN_BYTES)
    short = arguments.names == "short" if arguments.names else old.short_names
    return Publication(token, short, web_address)


async def _save(call: Call, page: int, publication: Publication, *, link_changed: bool) -> None:
    call.write(*publications.save(call.club.id, page, publication))
    call.club = replace(call.club, publications={**call.club.publications, page: publication})
    if page == CLUB_PAGE or not link_changed:
        return
    await refresh_posts(call, await call.load(page), (PostKind.ROUND, PostKind.SECTION_ROUNDS))


def _about_names(call: Call, whole: Tournament | None, publication: Publication) -> str:
    words = call.words
    example = short_name(words("publish-sample-name"), call.club.language)
    if publication.short_names:
        return words("publish-short", example=example, club=whole is None)
    if call.club.publication(CLUB_PAGE).short_names:
        return words("publish-short-by-club")
    some = any(each.short_names for each in call.club.publications.values())
    return words("publish-full", some=some)


def _without_server(
    call: Call, whole: Tournament | None, publication: Publication, arguments: PublishArguments
) -> Reply:
    """The choice of names is kept all the same, as the file follows it."""
    words, rows = call.words, []
    if whole:
        reference = command_line.ref(whole.id)
        label = words("button-page-as-file")
        rows.append([command_line.button(label, "export", what="html", tournament=reference)])
    names = _about_names(call, whole, publication) if arguments.names else ""
    reply = answers.reply(names, words("publish-no-server"), buttons=rows)
    return replace(reply, ok=bool(names))


def _buttons(call: Call, publication: Publication) -> Iterator[list[AnyButton]]:
    def button(key: str, **changes: object) -> Button:
        blank = {"names": None, "link": None, "ask": None}
        return answers.again(call, call.words(f"button-{key}"), **(blank | changes))

    names = "full" if publication.short_names else "short"
    yield [button(f"{names}-names", names=names)]
    yield [button(f"{each}-link", link=each, ask=True) for each in ("renew", "withdraw")]


async def _unpublished(call: Call) -> list[Button]:
    """Offers the running tournaments that the club's page does not show yet."""
    club = call.club
    running = dict.fromkeys(club.parents.get(each, each) for each in club.in_phase(Phase.RUNNING))
    hidden = [each for each in running if not club.publication(each).token]
    return [
        command_line.button(
            call.words("publish-offer", title=(await call.load(each)).title),
            "publish",
            tournament=command_line.ref(each),
        )
        for each in hidden[-_MOST_OFFERED:]
    ]


COMMAND = Command("publish", PublishArguments, Role.ORGANISER, publish, help=HelpEntry(Topic.RUN))
