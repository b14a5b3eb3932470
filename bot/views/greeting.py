"""What the bot says first in a group."""

from bot.chat import command_line
from bot.chat.replies import Message, Style
from bot.text.wording import Words


def greeting(words: Words) -> Message:
    set_up = command_line.button(words("button-setup"), "setup", Style.PRIMARY)
    return Message((words("greeting"),), buttons=((set_up,),))
