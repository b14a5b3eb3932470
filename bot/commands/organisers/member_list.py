"""The club's list of members: showing it, adding to it, and giving it as a file."""

from dataclasses import replace
from functools import partial

from bot.chat.replies import File, Reply
from bot.commands.common import answers, member_matches
from bot.commands.common.call import Call
from bot.files import member_table
from bot.files.entry_list import EntryList
from bot.model.members import Applicant, Member
from bot.runtime.threads import leave_loop
from bot.storage import members
from bot.text import names
from bot.views import members as member_views
from bot.views.statements import few
from bot.work import slow
from bot.work.members import find_or_create_members

# So many of the longest lines fit one message.
_A_PAGE = 20


async def show(call: Call, page: int | None) -> Reply:
    words, database = call.words, call.services.store.database
    count = await members.count(database, call.club.id)
    last = 1 if call.at_terminal else max(1, -(-count // _A_PAGE))
    number = min(page or 1, last)
    shown = await (
        _everybody(call)
        if call.at_terminal
        else members.alphabetical(database, call.club.id, (number - 1) * _A_PAGE, _A_PAGE)
    )
    turns = [
        answers.again(call, label.format(f"{to}/{last}"), page=to)
        for label, to in (("‹ {}", number - 1), ("{} ›", number + 1))
        if 1 <= to <= last
    ]
    reply = answers.reply(
        "\n".join(member_views.line(call.club, member) for member in shown),
        words("members-hint"),
        title=words("members-title", count=count),
        buttons=[
            turns,
            [answers.again(call, words("button-members-file"), page=None, export=True)],
        ],
    )
    return replace(reply, replaces=page is not None and call.update.pressed)


async def _everybody(call: Call) -> list[Member]:
    job = partial(members.everybody, club=call.club.id)
    return await call.services.store.database.read_in_thread(job)


async def add(call: Call, found: EntryList) -> Reply:
    words = call.words
    applicants = [Applicant(entry.name, entry.member_details) for entry in found.entries]
    matches = await find_or_create_members(call, applicants)
    listed = [
        replace(match.member, rating=entry.rating or match.member.rating, listed=True)
        for match, entry in zip(matches, found.entries, strict=True)
    ]
    await slow.let_others_run()
    call.save_members(listed)
    new = [
        names.with_rating(member.name, member.rating)
        for member, match in zip(listed, matches, strict=True)
        if not match.known
    ]
    rerated = [
        names.with_rating(member.name, member.rating)
        for member, match in zip(listed, matches, strict=True)
        if match.known and member.rating != match.member.rating
    ]
    told, buttons = await member_matches.report(call, matches)
    return answers.reply(
        words("members-added", names=few(words, new, 30), count=len(new)) if new else "",
        *told,
        words("members-rerated", names=few(words, rerated)) if rerated else "",
        *map(words.statement, found.notes),
        buttons=buttons,
    )


async def export(call: Call) -> Reply:
    await leave_loop()
    in_full, everybody = call.update.chat.whispers, await _everybody(call)
    content = member_table.write(everybody, in_full=in_full)
    file = File("members.csv", content)
    told = call.words("members-exported", count=len(everybody), full=in_full)
    return replace(answers.reply(told, files=[file]), private=in_full)
