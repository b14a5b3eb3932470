"""Blocks of a message as Discord's Markdown, in which plain text stays plain."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from bot.chat.platform import Core
from bot.chat.replies import Table
from bot.text.markup import Code, Link, Mention, Moment, Plain, Span, spans

# discord.utils.escape_markdown lets mentions, times, emoji and numbered lists through.
_SPECIAL = re.compile(
    r"[\\*_~`|<>\[\]#@]"
    r"|:(?=//|[\w+-]+:)"  # an address or an emoji's name
    r"|(?<!\S)[-+](?=\s)"  # a bullet
    r"|(?<=\d)\.(?=\s)"  # a numbered list, which Discord would number afresh
)
_PLAIN_LABEL = re.compile(r"(?:[^\W_]|[ .,()’'-])+")
# Nothing can be escaped inside code, so an invisible space keeps a backtick from ending it.
_LONE_BACKTICK = "`\u200b"


def escape(text: str) -> str:
    return _SPECIAL.sub(lambda special: "\\" + special[0], text)


def markdown(blocks: Iterable[str | Table], core: Core | None, *, compact: bool = False) -> str:
    """`compact` gives times and links as their bare text, which takes less room."""
    return "\n".join(
        _table(block)
        if isinstance(block, Table)
        else "".join(_span(span, core, compact) for span in spans(block))
        for block in blocks
    )


def _table(table: Table) -> str:
    lines = "\n".join(table.lines).replace("`", _LONE_BACKTICK)
    return f"```\n{lines}\n```"


def _slash_command(line: str, core: Core) -> str:
    """As Discord writes it, so that pasting it fills in the options."""
    command = core.as_options(line)
    if command is None:
        return line
    name, options = command
    return " ".join([f"/{name}", *(f"{key}:{value}" for key, value in options.items())])


def _link(text: str, url: str) -> str:
    target = quote(url, safe="%/:?#@!$&'*+,;=")
    if text == url:
        return f"<{target}>"
    # Inside a link Discord shows backslashes, so a text that needs them stands beside it.
    return f"[{text}]({target})" if _PLAIN_LABEL.fullmatch(text) else f"{escape(text)} <{target}>"


def _span(span: Span, core: Core | None, compact: bool) -> str:
    match span:
        case Code(text) if "`" in text:
            return f"`` {text.replace('`', _LONE_BACKTICK)} ``"
        case Code(text) if text.startswith("/") and core and not compact:
            return f"`{_slash_command(text, core)}`"
        case Code(text):
            return f"`{text}`" if text else ""
        case Moment(_, when) if not compact:
            return f"<t:{int(when.timestamp())}:F>"
        case Link(text, url) if not compact:
            return _link(text, url)
        # A mention in an embed pings nobody, and shows as a number to those who have not seen
        # the member lately. So the name stands here, and the ping above the embed.
        case Plain() | Mention() | Moment() | Link():
            return escape(span.text)
