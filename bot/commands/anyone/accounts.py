"""/link, and the /start with which a private chat opens."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import Reply
from bot.commands.anyone import site_account
from bot.commands.anyone.entries import RegisterArguments, register
from bot.commands.common import answers, codes, lookup
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, Command, MissingArgument
from bot.commands.common.help_entry import HelpEntry, Topic
from bot.commands.common.lookup import NoClub
from bot.commands.organisers.exporting import REPORT_WISH, ExportArguments, export
from bot.commands.refusals import refusal_message
from bot.commands.sections import files, joining
from bot.model.club import Phase, Role
from bot.model.members import Member
from bot.model.tournament import Tournament
from bot.storage import clubs, members, tokens
from bot.text import markup
from bot.views import buttons
from bot.views.greeting import greeting
from bot.work.merging import combined, join_records
from bot.work.services import Services
from engine.statements import Refusal

_ON_LICHESS = re.compile(
    r"(?i)(?:my )?lichess(?: (?:user)?name| account)?(?: is|:)? (\S+)"
    r"|((?:https?://)?(?:www\.)?lichess\.org/\S+)"
)
# A code is written as two groups of five.
_MAY_BE_USERNAME = re.compile(r"(?!\w{5}-\w{5}$)@?[A-Za-z0-9][A-Za-z0-9_-]{1,29}")


@dataclass
class AlreadyLinked(Refusal):
    pass


@dataclass
class CodeOfOtherClub(Refusal):
    pass


class LinkArguments(Arguments, frozen=True):
    positional = ("code",)
    code: str | None = None
    lichess: str | None = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """Tells `lichess AdaPlays`, or a profile's address, from a code."""
        if account := _ON_LICHESS.fullmatch(loose.text):
            return {"lichess": account[1] or account[2]}
        if loose.text.lower() == "lichess":
            raise MissingArgument("lichess")
        # The other platform is where the code will be sent.
        is_platform = loose.text.lower() in ("discord", "telegram")
        return {} if is_platform else super().natural(loose, named)


class StartArguments(Arguments, frozen=True):
    positional = ("payload",)
    # A club's key, and after a hyphen a tournament to join, or a secret or report to ask for.
    payload: str = ""


def require_privacy(call: Call, wish: str) -> None:
    """A code must not be shown where others can read it."""
    if not call.update.chat.whispers:
        opening = buttons.open_chat(call.words, call.club, wish)
        raise Question(call.words("only-in-private"), [[opening]])


async def link(call: Call, arguments: LinkArguments) -> Reply:
    call.caller.require_identity()
    if arguments.code:
        call.unused("lichess")
        return await _redeem(call, arguments.code)
    if not call.club.id:
        raise NoClub
    if arguments.lichess:
        return await site_account.claim(call, arguments.lichess)
    require_privacy(call, "link")
    call.save_caller()
    command = markup.code(f"/link {codes.issue(call, call.caller.person.id)}")
    return replace(
        answers.reply(call.words("link-code", command=command, minutes=codes.CODE_MINUTES)),
        private=True,
    )


async def _redeem(call: Call, code: str) -> Reply:
    try:
        club, owner = await codes.redeem(call, code, personal=True)
    except codes.BadCode as wrong:
        if not _MAY_BE_USERNAME.fullmatch(code):
            raise
        line = markup.code(f"/link lichess={code.lstrip('@')}")
        hint = call.words("link-may-be-lichess", command=line)
        raise Question(f"{hint}\n{call.words.statement(wrong)}") from None
    if club != call.club.id or owner is None:
        raise CodeOfOtherClub
    dropped = call.caller.person
    records = await members.by_ids(call.services.store.database, club, [owner, dropped.id])
    record = combined(records[owner], records.get(dropped.id) or Member(dropped.id, dropped.name))
    # An organiser's code is for a member who has no account yet.
    kept = call.club.people.get(owner) or await clubs.person(call.services.store.database, owner)
    if kept.id == dropped.id:
        raise AlreadyLinked
    running = await call.tournaments(Phase.RUNNING)
    twice = [each.title for each in running if _entered_twice(each, kept.id, dropped.id)]
    call.save_account(replace(call.caller.account, person=kept.id))
    await join_records(call, record, dropped.id)
    call.changes.rewritten |= call.club.tournaments.keys()
    merged = replace(
        kept,
        rating=kept.rating or dropped.rating,
        language=kept.language or dropped.language,
        organiser=kept.organiser or dropped.organiser,
        site_account=kept.site_account or dropped.site_account,
        timezone=kept.timezone or dropped.timezone,
    )
    call.save_caller(merged, replace(call.caller.account, person=kept.id))
    note = call.words("linked-entries-twice", titles=twice) if twice else ""
    return answers.reply(call.words("linked", name=kept.name), note)


def _entered_twice(tournament: Tournament, *ids: int) -> bool:
    labels = tournament.labels.players.values()
    return sum(label.member in ids or label.person in ids for label in labels) > 1


async def _club_of_code(services: Services, values: Mapping[str, object]) -> int | None:
    code = codes.normal_form(str(values.get("code", "")))
    found = await tokens.look_up_code(services.store.database, code, services.clock.now())
    return found[0] if found else None


async def start(call: Call, arguments: StartArguments) -> Reply:
    words, (key, _, wish) = call.words, arguments.payload.partition("-")
    if not call.update.chat.private:
        return Reply((greeting(words),))
    if not call.club.id or key != call.club.key:
        return answers.reply(words("greeting-private"))
    if wish == "link":
        return await link(call, LinkArguments())
    if wish == "invite":
        call.caller.require(Role.OWNER)
        return invitation(call)
    if wish.startswith(REPORT_WISH) and (number := wish.removeprefix(REPORT_WISH)).isdecimal():
        return await _report(call, int(number[:18]))
    call.save_caller(account=replace(call.caller.account, direct=True))
    told = words("messages-set", on=True)
    if not wish.isdecimal():
        return answers.reply(told)
    tournament = await lookup.tournament_or_event(call, command_line.ref(int(wish[:18])))
    event = await call.event_of(tournament)
    is_in = lookup.own_section(call, event.sections if event else [tournament])
    if is_in or not call.club.is_running(tournament.id):
        return answers.reply(told)
    # From here on it is a registration, and the buttons of any question must say so.
    call.command, call.values = "register", {}
    entering = RegisterArguments(tournament=command_line.ref(tournament.id))
    try:
        reply = await joining.register(call, entering, register)
    except Question as question:
        # A refusal stores nothing, so a newcomer's answer to it would not find the club.
        return Reply((refusal_message(question, words, None, call),))
    [message] = reply.messages
    return replace(reply, messages=(replace(message, blocks=(*message.blocks, told)),))


async def _report(call: Call, tournament: int) -> Reply:
    call.caller.require(Role.ORGANISER)
    call.command, call.values = "export", {"what": "trf"}
    wanted = ExportArguments(what="trf", tournament=command_line.ref(tournament))
    return await files.export(call, wanted, export)


def invitation(call: Call) -> Reply:
    require_privacy(call, "invite")
    command = markup.code(f"/club join={codes.issue(call, None)}")
    return replace(
        answers.reply(call.words("club-code", command=command, minutes=codes.CODE_MINUTES)),
        private=True,
    )


async def _club_of_key(services: Services, values: Mapping[str, object]) -> int | None:
    return await clubs.of_key(
        services.store.database, str(values.get("payload", "")).partition("-")[0]
    )


COMMANDS = (
    Command(
        "link",
        LinkArguments,
        Role.ANYONE,
        link,
        needs_club=False,
        finds_club=_club_of_code,
        help=HelpEntry(Topic.ACCOUNT),
    ),
    Command(
        "start",
        StartArguments,
        Role.ANYONE,
        start,
        listed=False,
        needs_club=False,
        finds_club=_club_of_key,
    ),
)
