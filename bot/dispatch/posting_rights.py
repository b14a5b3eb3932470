"""A command can arrive from a channel in which the bot may not post. The caller is told at once."""

from bot.chat.platform import Address, Permission
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.model.club import Club
from bot.views.permissions import missing_permissions


def check_posting_rights(call: Call, before: Club) -> None:
    """Refuses to choose such a channel for posts, and warns if it was chosen earlier."""
    chat = call.update.chat
    own = call.club.chat(chat.platform, chat.id)
    if not chat.missing or own is None:
        return
    here = Address(chat.platform, chat.id, chat.place)
    posting = [
        each.id for each in call.changes.tournaments.values() if each.address_in(own) == here
    ]
    chosen = any(number not in before.tournaments for number in posting) or (
        call.command == "club" and any(call.values.get(job) for job in ("here", "join"))
    )
    text = missing_permissions(call.words, chat.place_name, chat.missing)
    # Without files the posts still get through.
    if chosen and chat.missing != (Permission.FILES,):
        raise Question(f"{text} {call.words('nothing-changed')}")
    if chosen or (posting and chat.missing != (Permission.FILES,)):
        call.notes.append(text)
