"""A command can come from a channel that is private, or in which the bot may not post."""

from bot.chat.platform import Address, Permission
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.model.club import Club
from bot.views.permissions import missing_permissions


def check_posting_rights(call: Call, before: Club) -> None:
    """Refuses to choose a shut channel for posts, and warns if it was chosen earlier."""
    chat = call.update.chat
    if not (chat.missing or chat.confidential):
        return
    if (own := call.club.chat(chat.platform, chat.id)) is None:
        return
    here = Address(chat.platform, chat.id, chat.place)
    posting = {
        key for key, each in call.changes.tournaments.items() if each.address_in(own) == here
    }
    moves = call.command == "club" and any(call.values.get(job) for job in ("here", "join"))
    chosen = moves or any(number not in before.tournaments for number in posting)
    # Without files the posts still get through.
    shut = any(each is not Permission.FILES for each in chat.missing)
    if (chosen and chat.missing) or (posting and shut):
        text = missing_permissions(call.words, chat.place_name, chat.missing)
        if chosen and shut:
            raise Question(f"{text} {call.words('nothing-changed')}")
        call.notes.append(text)
    others = [each.title for each in call.club.chats if each != own]
    if chosen and chat.confidential and others:
        call.notes.append(call.words("also-posted-in", chats=others))
